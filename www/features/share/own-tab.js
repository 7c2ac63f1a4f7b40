import { Copy, ExternalLink } from "lucide";
import { h, setText } from "../../dom.js";
import { button, buttonRow } from "../../old-base/controls/button.js";
import { linkBox } from "./link-box.js";

/** @import { Context, Sheet } from "./context.js" */

/**
 * Takes the game out of a frame.
 * @param {Context} context
 * @returns {Promise<Sheet>}
 */
export default async function ownTabSheet(context) {
  const { ownTab: words, share } = context.words;
  const link = linkBox(context, `lang=${context.language}&theme=${context.snapshot.theme}&`);
  await link.fill({ names: true, positionOnly: false, keepsHome: true });
  const openTab = () => {
    // With "noopener" there would be no telling whether a sandbox refused.
    if (window.open(link.input.value)) context.close();
    else setText(link.news, words.refused);
  };
  const buttons = buttonRow(
    button(share.copy, link.copy, { icon: Copy }),
    button(words.open, openTab, { icon: ExternalLink, primary: true }),
  );
  return {
    title: words.title,
    body: h("div", {}, h("p", {}, words.how), link.element),
    footer: h("div", {}, link.news, buttons),
  };
}
