import { textField } from "../../shell/controls/form.js";
import { news } from "../../shell/controls/text.js";
import { tryLink } from "./receive.js";

/** @import { Context, Fault, Sheet } from "../../types.js" */

/**
 * Opens a link that spells out its moves or its position.
 * @param {Context} context
 * @param {string} link
 * @returns {ReturnType<typeof tryLink>}
 */
async function tryMovesLink(context, link) {
  const records = await import("../../module/index.js");
  await records.default();
  const game = records.read_games(link).games[0];
  if (!game) return "altered";
  const walk = game.to_json();
  const canPlay = game.turn() !== null && context.snapshot.mode !== "replay";
  const id = canPlay ? (await context.hall.import_games([walk]))[1] : null;
  context.close();
  await context.send(id === null ? { walk } : { open: id });
  return "opened";
}

/**
 * For where a tapped link cannot arrive: a Home Screen app, an embed or the single file.
 * @param {Context} context
 * @returns {() => Sheet}
 */
export function pasteSheet(context) {
  const { t } = context;
  let text = "";
  /** @type {Fault | undefined} */
  let fault;

  /** @param {string} typed */
  function set(typed) {
    [text, fault] = [typed, undefined];
  }
  async function open() {
    const result = await (/[#&?](moves|position)=/.test(text) ? tryMovesLink : tryLink)(context, text);
    fault = result === "opened" || result === "not_opened" ? undefined : result;
  }

  return () => ({
    title: t("share-paste-title"),
    body: [
      textField({ label: t("share-paste-field"), inputMode: "url", value: text, set, enter: open }),
      news(fault && t(`link-fault-${fault}`)),
    ],
    main: { label: t("share-paste-open"), run: open },
  });
}
