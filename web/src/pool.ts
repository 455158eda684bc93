/** Workers that make one call at a time, and are kept for the next. */

import { read, start } from "#host";

import { GridlexError } from "./error.js";
import type { Event, ModuleName, Reply, Thread } from "./host/messages.js";

/**
 * A call that is given up has this long to end by itself, which saves its worker's tables. With no
 * shared memory, the only way to stop it is to end the worker.
 */
const GRACE_MS = 400;
/** An idle worker's memory is given back after this long. */
const IDLE_MS = 300_000;

type Bytes = Uint8Array<ArrayBuffer>;

const modules = new Map<ModuleName, Promise<WebAssembly.Module>>();

function compiled(name: ModuleName): Promise<WebAssembly.Module> {
  const compile = async () => {
    try {
      return await WebAssembly.compile(await read(name));
    } catch (cause) {
      modules.delete(name);
      throw new GridlexError({ message: `cannot load gridlex: ${String(cause)}`, kind: "io" });
    }
  };
  const module = modules.get(name) ?? compile();
  modules.set(name, module);
  return module;
}

/** A place for one worker, which is started when it is needed. */
class Seat {
  #thread?: Thread;
  #hear?: (reply: Reply) => void;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(readonly name: ModuleName) {}

  async call(call: string, options: object, tell: (event: Event) => void, signal: AbortSignal) {
    const module = await compiled(this.name);
    signal.throwIfAborted();
    clearTimeout(this.#timer);
    const thread = (this.#thread ??= this.#start(module));
    const giveUp = () => (this.#timer = setTimeout(() => this.#fail("it was stopped"), GRACE_MS));
    signal.addEventListener("abort", giveUp);
    try {
      return await new Promise<Bytes>((resolve, reject) => {
        this.#hear = (reply) => {
          if ("event" in reply) return tell(reply);
          if ("bytes" in reply) return resolve(reply.bytes);
          if (reply.failure.kind === "internal") this.#end();
          reject(new GridlexError(reply.failure));
        };
        thread.hold(true);
        thread.send({ call, options });
      });
    } finally {
      signal.removeEventListener("abort", giveUp);
      clearTimeout(this.#timer);
      this.#thread?.hold(false);
      this.#timer = setTimeout(() => this.#end(), IDLE_MS);
      if (typeof this.#timer === "object") this.#timer.unref();
    }
  }

  #start(module: WebAssembly.Module): Thread {
    // A worker that was ended may still have messages on their way.
    const thread: Thread = start(
      (reply) => thread === this.#thread && this.#hear?.(reply),
      (cause) => thread === this.#thread && this.#fail(cause),
    );
    thread.send({ name: this.name, module });
    return thread;
  }

  #fail(cause: string): void {
    this.#hear?.({ failure: { message: `a worker failed: ${cause}`, kind: "internal" } });
  }

  #end(): void {
    this.#thread?.end();
    this.#thread = undefined;
  }
}

export class Pool {
  /** The last to be used comes first, since it has the tables. */
  readonly #free: Seat[];
  readonly #waiting: ((seat: Seat) => void)[] = [];

  constructor(name: ModuleName, seats: number) {
    this.#free = Array.from({ length: seats }, () => new Seat(name));
  }

  async call(...call: Parameters<Seat["call"]>): Promise<Bytes> {
    const seat = this.#free.pop() ?? (await new Promise<Seat>((take) => this.#waiting.push(take)));
    try {
      return await seat.call(...call);
    } finally {
      const next = this.#waiting.shift();
      if (next) next(seat);
      else this.#free.push(seat);
    }
  }
}
