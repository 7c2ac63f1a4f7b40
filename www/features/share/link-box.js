import { h, setText } from "../../dom.js";
import { homeAddress } from "../../platform/address.js";
import { copyField } from "../../platform/clipboard.js";
import { field } from "../../shell/controls/form.js";
import { newsLine } from "../../shell/controls/text.js";

/** @import { Context } from "./context.js" */

/**
 * The live game's link in a field, and a line that says whether it was copied.
 * @param {Context} context
 * @param {string} [options] to go before the game in the link, ending in "&"
 */
export function linkBox(context, options = "") {
  const words = context.words.share;
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "text", readonly: true, onfocus: () => input.select() });
  const news = newsLine();
  return {
    element: field(words.link, input),
    input,
    news,
    /** @param {{ names: boolean, positionOnly: boolean }} wanted */
    async fill({ names, positionOnly }) {
      const answer = await context.send({ make_link: { names, position_only: positionOnly } });
      input.value = answer?.link ? `${homeAddress(context)}#${options}game=${answer.link}` : "";
      setText(news, "");
    },
    copy: async () => setText(news, (await copyField(input)) ? words.copied : words.notCopied),
  };
}
