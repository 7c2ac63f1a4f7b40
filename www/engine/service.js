// The side of the protocol that runs the wasm: in a worker or, failing that, in the page.
import init, * as exported from "../../generated/engine/engine.js";

/**
 * @typedef {{ wasm: ArrayBuffer, longest_call_ms: number }} Start the first message
 * @typedef {{ name: string, args: object }} Call each later one, sent once the last is answered
 * @typedef {{ progress: unknown } | { result: unknown } | { refusal: { code: string, message: string } }
 *   | { crash: string }} Reply any number of the first kind, then one of the others
 */

/** @type {Record<string, unknown>} */
const calls = exported;

/**
 * @param {Start | Call} message
 * @param {(reply: Reply) => void} reply
 */
export async function serve(message, reply) {
  try {
    if ("wasm" in message) {
      await init({ module_or_path: message.wasm });
      return reply({ result: exported.prepare(message.longest_call_ms) });
    }
    const call = calls[message.name];
    if (typeof call !== "function" || !Object.hasOwn(calls, message.name)) {
      return reply({ refusal: { code: "bad_format", message: `The engine has no call "${message.name}".` } });
    }
    reply({ result: call(message.args, (/** @type {unknown} */ progress) => reply({ progress })) });
  } catch (error) {
    // Rust's refusals have a code. Anything else may have left the wasm in a broken state.
    const { code, message } = Object(error);
    reply(typeof code === "string" ? { refusal: { code, message } } : { crash: String(error) });
  }
}
