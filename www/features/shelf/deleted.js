import { h } from "../../dom.js";
import { button, buttonRow } from "../../old-base/controls/button.js";
import { callout, hint } from "../../old-base/controls/text.js";
import { dropDeleted, dropExpired } from "./games.js";
import { gameRows } from "./rows.js";

/** @import { Context, Sheet } from "./context.js" */

/**
 * The games that can still be brought back.
 * @param {Context} context
 * @returns {Promise<Sheet>}
 */
export default async function deletedSheet(context) {
  const words = context.words.bin;
  const rows = gameRows(context, "deleted", { heading: "" });
  const none = h("p", { tabindex: -1 }, words.none);
  const keep = button(words.keep, () => ask(false), { primary: true });
  const empty = button(words.empty, () => ask(true), { kind: "danger" });
  // "Keep them" takes the place of "Empty now", so that a second tap does no harm.
  const question = h(
    "div",
    { hidden: true },
    callout(words.forGood, { warning: true }),
    buttonRow(button(words.confirm, remove, { kind: "danger" })),
    buttonRow(keep),
  );

  /** @param {boolean} isAsking */
  function ask(isAsking) {
    [question.hidden, empty.hidden] = [!isAsking, isAsking];
    (isAsking ? keep : empty).focus();
  }

  async function load() {
    none.hidden = (await rows.load()) !== 0;
    [question.hidden, empty.hidden] = [true, !none.hidden];
  }

  async function remove() {
    await dropDeleted();
    await load();
    none.focus();
  }

  await dropExpired();
  await load();
  return {
    title: words.title,
    tall: true,
    returned: load,
    body: h("div", {}, hint(words.howLong), none, rows.element),
    footer: h("div", {}, question, buttonRow(empty)),
  };
}
