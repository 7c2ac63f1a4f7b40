import { h, setText } from "../../dom.js";
import { button, buttonRow } from "../../old-base/controls/button.js";
import { bind, Form } from "../../old-base/controls/form.js";
import { newsLine } from "../../old-base/controls/text.js";
import { withArchive } from "../../platform/archive.js";
import { tryLink } from "./receive.js";

/** @import { Context, Sheet } from "./context.js" */

/**
 * Opens a link that spells out its moves or its position. If that is no game, gives what is wrong with it.
 * @param {Context} context
 * @param {string} link
 */
async function tryMovesLink(context, link) {
  const records = await import("../../module/index.js");
  await records.default();
  const game = records.read_games(link).games[0];
  if (!game) return context.words.fault.altered;
  const walk = game.to_json();
  const canPlay = game.turn() !== null && context.snapshot.mode !== "replay";
  const kept = canPlay && (await withArchive((archive) => archive.keep(JSON.stringify([walk]))));
  const id = kept ? JSON.parse(kept.result)[1] : null;
  context.close();
  await context.send(id === null ? { walk } : { open: id });
}

/**
 * For where a tapped link cannot arrive: a Home Screen app, an embed or the single file.
 * @param {Context} context
 * @returns {Sheet}
 */
export default function pasteSheet(context) {
  const { paste: words } = context.words;
  const pasted = { text: "" };
  const problem = newsLine();
  const open = async () => {
    const opener = /[#&?](moves|position)=/.test(pasted.text) ? tryMovesLink : tryLink;
    setText(problem, (await opener(context, pasted.text)) ?? "");
  };
  const box = new Form(() => setText(problem, "")).text(
    bind(() => pasted, "text"),
    words.field,
    { autocapitalize: "off", spellcheck: "false" },
  );
  return {
    title: words.title,
    body: h("div", {}, box, problem),
    footer: buttonRow(button(words.open, open, { primary: true })),
  };
}
