/** What passes between the package and its workers. */

import type { Failure } from "../error.js";

export type ModuleName = "solver" | "full";

export type Request =
  { name: ModuleName; module: WebAssembly.Module } | { call: string; options: object };

/** What a call sends before it ends. A result or a progress is JSON. */
export interface Event {
  event: "note" | "progress" | "result";
  text: string;
}

export type Reply = Event | { bytes: Uint8Array<ArrayBuffer> } | { failure: Failure };

/** A worker, in a browser or in Node. */
export interface Thread {
  send(request: Request): void;
  /** Whether it keeps the program from ending. */
  hold(isBusy: boolean): void;
  end(): void;
}
