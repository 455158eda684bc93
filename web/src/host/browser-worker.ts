import type { Request } from "./messages.js";
import { serve } from "./serve.js";

const answer = serve((reply, transfer) => postMessage(reply, { transfer }));
addEventListener("message", (event: MessageEvent<Request>) => answer(event.data));
