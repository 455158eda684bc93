/** Modules and workers in a browser. Bundlers know these ways to name a file. */

import type { ModuleName, Reply, Thread } from "./messages.js";

export const cores: number = navigator.hardwareConcurrency || 2;

export async function read(name: ModuleName): Promise<BufferSource> {
  const response = await fetch(
    name === "solver"
      ? new URL("../wasm/solver_bg.wasm", import.meta.url)
      : new URL("../wasm/full_bg.wasm", import.meta.url),
  );
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
  return response.arrayBuffer();
}

export function start(hear: (reply: Reply) => void, fail: (cause: string) => void): Thread {
  const worker = new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = (event: MessageEvent<Reply>) => hear(event.data);
  worker.onerror = (event) => fail(event.message || "it could not be loaded");
  return {
    send: (request) => worker.postMessage(request),
    hold: () => undefined,
    end: () => worker.terminate(),
  };
}
