/** @import { Question } from "./messages.js" */

/**
 * Asks the service worker, once it has stored the release.
 * @param {Question} question
 * @returns {Promise<boolean>}
 */
export async function askWorker(question) {
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    active?.postMessage(question, [port2]);
  });
}
