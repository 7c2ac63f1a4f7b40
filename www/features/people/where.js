// Under "Who is playing?": which board, and on which devices.
import { choice } from "../../shell/controls/form.js";
import { html } from "../../shell/controls/html.js";
import { smallBoard } from "../../shell/controls/small-board.js";
import { PLAYERS } from "./chairs.js";

/** @import { Choice, Content, Context, Seating } from "../../types.js" */

/** @typedef {(choice: Choice) => unknown} Choose */

/** A square is as large on the small board's picture as on the full one's, so that a child sees which is small. */
const SQUARE_PX = 8;

/** Only a screen reader hears such a question, as its choices say enough. @param {string} question */
const unseen = (question) => html`<span class="unseen">${question}</span>`;

/** @param {number} size */
function startingCells(size) {
  const margin = "-".repeat((size / 2 - 1) * (size + 1));
  return `${margin}OX${"-".repeat(size - 2)}XO${margin}`;
}

/** @type {(context: Context, seating: Seating, choose: Choose) => Content} */
export function boardField(context, { rules }, choose) {
  const { t } = context;
  const choices = /** @type {const} */ ([8, 6]).map((value) => {
    const picture = smallBoard(context, { cells: startingCells(value) }, { size: value * SQUARE_PX });
    return {
      value,
      label: html`<span class="with-icon">${picture}${t(value === 6 ? "game-small-board" : "people-full-board")}</span>`,
    };
  });
  return choice({ label: unseen(t("people-board")), value: rules.size ?? 8, set: (size) => choose({ size }), choices });
}

/** @type {(context: Context, seating: Seating, call: import("./chairs.js").Calling, choose: Choose) => Content} */
export function placeFields({ t, snapshot }, { home, far, people }, call, choose) {
  const sides = PLAYERS.map((value) => ({ value, label: html`<bdi>${call(value)}</bdi>` }));
  const here = people.light && !people.dark ? "light" : "dark";
  return [
    choice({
      label: unseen(t("people-where")),
      value: home !== null,
      set: (isApart) => choose({ home: isApart ? here : null }),
      choices: [
        { value: false, label: t("people-where-here") },
        { value: true, label: t("people-where-apart") },
      ],
    }),
    home &&
      choice({ label: t("people-home-question"), value: home, set: (side) => choose({ home: side }), choices: sides }),
    !home &&
      snapshot.settings.face_to_face &&
      choice({ label: t("people-who-far"), value: far, set: (side) => choose({ far: side }), choices: sides }),
  ];
}
