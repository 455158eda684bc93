import { parentPort } from "node:worker_threads";

import { serve } from "./serve.js";

parentPort?.on(
  "message",
  serve((reply, transfer) => parentPort?.postMessage(reply, transfer)),
);
