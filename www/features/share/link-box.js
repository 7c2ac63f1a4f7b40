import { h, setText } from "../../dom.js";
import { field } from "../../old-base/controls/form.js";
import { newsLine } from "../../old-base/controls/text.js";
import { homeAddress } from "../../platform/address.js";
import { copyField } from "../../platform/clipboard.js";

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
    /** @param {{ names: boolean, positionOnly: boolean, keepsHome?: boolean } | "make_letter"} wanted */
    async fill(wanted) {
      const answer = await context.send(
        typeof wanted === "string"
          ? wanted
          : {
              make_link: {
                names: wanted.names,
                position_only: wanted.positionOnly,
                keeps_home: wanted.keepsHome ?? false,
              },
            },
      );
      input.value = answer?.link ? `${homeAddress(context)}#${options}game=${answer.link}` : "";
      setText(news, "");
    },
    async copy() {
      const isCopied = await copyField(input);
      setText(news, isCopied ? words.copied : words.notCopied);
      return isCopied;
    },
  };
}
