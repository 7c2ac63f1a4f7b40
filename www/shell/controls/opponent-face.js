import { html } from "lit-html";

const SMILE = "M15 27q5 4 10 0";
const GRIN = "M15 26h10a5 5 0 0 1-10 0";
const CALM = "M16 28h8";
const EYES = "M15 20v1M25 20v1";
const SHUT_EYES = "M12.5 20q2.5 3 5 0M22.5 20q2.5 3 5 0";
const GLASSES = `${EYES}M11 20.5a4 4 0 1 0 8 0a4 4 0 1 0-8 0M21 20.5a4 4 0 1 0 8 0a4 4 0 1 0-8 0`;
const BROWS = `${EYES}M12 16l5 1.5M28 16l-5 1.5`;

/**
 * By level: the ground's color, what is on the head, and the features. Shape alone tells them apart.
 * @type {Record<string, [ground: string, top: string, features: string]>}
 */
const FACES = {
  1: ["#8fcf7a", "M20 10q-7 0-7-6q7 0 7 6q0-6 7-6q0 6-7 6", EYES + GRIN],
  2: ["#f2b45a", "M9 15a12 12 0 0 1 22 0h6v-2", EYES + SMILE],
  3: ["#8cc7e0", "M3 14h34l-8-3l-2-6H13l-2 6z", SHUT_EYES + SMILE],
  4: ["#f0a3a0", "M8 18a12 10 0 0 1 24 0q-8-1-12-6q-4 5-12 6M16 5a4 3.5 0 1 0 8 0a4 3.5 0 1 0-8 0", EYES + SMILE],
  5: ["#c9b5e8", "M9 15a11 9 0 0 1 22 0zM18 4a2 2 0 1 0 4 0a2 2 0 1 0-4 0", EYES + SMILE],
  6: ["#c8b99a", "M13 28q4-5 7-2q3-3 7 2q-4 1-7-1q-3 2-7 1", GLASSES],
  7: ["#6cc5b0", "M10 13h20l1.5 3h-23zM31 14l6-3v6z", EYES + GRIN],
  7.2: ["#7fa6e6", "M9 15h22l-2-3l4-6q-13-4-26 0l4 6z", BROWS + SMILE],
  7.4: ["#f08f5f", "M9 16l-1-9l6 3l2-7l4 6l4-6l2 7l6-3l-1 9q-11-7-22 0", BROWS + CALM],
  7.6: ["#b7c76a", "M20 3l16 6l-7 2v3H11v-3L4 9z", GLASSES + CALM],
  7.8: ["#b08fd0", "M11 26q9 5 18 0q-2 8-9 12q-7-4-9-12", `${SHUT_EYES}M11 16l6-1M29 16l-6-1`],
  8: ["#e8c83f", "M11 14L9 4l6 4l5-6l5 6l6-4l-2 10z", BROWS + GRIN],
};

/**
 * A computer opponent's picture. It always stands beside the name, so a screen reader skips it.
 * @param {string} level
 */
export function opponentFace(level) {
  const [ground, top, features] = FACES[level] ?? [];
  return html`<svg class="face" viewBox="0 0 40 40" width="40" height="40" aria-hidden="true"
    stroke="#2b2118" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round">
    <rect width="40" height="40" rx="11" fill=${ground} stroke="none" />
    <circle cx="20" cy="22" r="13" fill="#fffaf0" />
    <path d=${top} fill="#4d4036" />
    <path d=${features} fill="none" />
  </svg>`;
}
