// The build bundles this into generated/engine/worker.js: one classic script, because a sandboxed
// iframe or a file:// page can start no other kind of worker.
import { serve } from "./service.js";

globalThis.onmessage = ({ data }) => serve(data, (reply) => globalThis.postMessage(reply));
