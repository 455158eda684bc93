/** The worker's side: it is given a module, and then makes calls on it. */

import type { Failure } from "../error.js";
import * as solver from "../wasm/solver.js";
import * as full from "../wasm/full.js";
import type { Event, Reply, Request } from "./messages.js";

/** Returns what to do with each request. */
export function serve(send: (reply: Reply, moved: ArrayBuffer[]) => void) {
  const gridlexEvent = (event: Event["event"], text: string) => send({ event, text }, []);
  Object.assign(globalThis, { gridlexEvent });
  let call = solver.call;
  return (request: Request): void => {
    try {
      if ("module" in request) {
        const library = { solver, full }[request.name];
        library.initSync({ module: request.module });
        call = library.call;
      } else {
        const bytes = call(request.call, request.options) as Uint8Array<ArrayBuffer>;
        send({ bytes }, [bytes.buffer]);
      }
    } catch (thrown) {
      const message = `gridlex ran out of memory, or met a fault of its own (${String(thrown)})`;
      const isRefusal = typeof thrown === "object" && thrown !== null && "kind" in thrown;
      send({ failure: isRefusal ? (thrown as Failure) : { message, kind: "internal" } }, []);
    }
  };
}
