import { textField } from "../../shell/controls/form.js";
import { news } from "../../shell/controls/text.js";

/** @import { Context, Sheet } from "../../types.js" */

/**
 * Edits a game's note.
 * @param {Context} context
 * @param {{ id: number, note: string }} game
 * @returns {() => Sheet}
 */
export function noteSheet({ t, hall, back }, { id, note }) {
  let isGone = false;
  async function save() {
    isGone = !(await hall.set_note(id, note));
    if (!isGone) back();
  }
  return () => ({
    title: t("shelf-note"),
    body: [
      textField({ label: t("shelf-note-label"), rows: 6, focus: true, value: note, set: (text) => (note = text) }),
      news(isGone && t("shelf-gone")),
    ],
    main: { label: t("shelf-note-save"), run: save },
  });
}
