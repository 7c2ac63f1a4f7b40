import { Grid3x3, MailOpen, Megaphone, Printer, Puzzle } from "lucide";
import { h } from "../../dom.js";
import { item, list } from "../../old-base/controls/list.js";

/** @import { Context, Sheet } from "./context.js" */

/**
 * From the screen to paper, and back.
 * @param {Context} context
 * @returns {Sheet}
 */
export default function paperSheet(context) {
  const { words } = context;
  const { home } = words;
  const edit = () => {
    context.close();
    context.send("edit");
  };
  const entries = list(
    item({ title: words.title, hint: home.kit, icon: Printer, run: () => context.open("paper/kit") }),
    item({ title: words.puzzles.title, hint: home.puzzles, icon: Puzzle, run: () => context.open("paper/puzzles") }),
    item({
      title: words.invitation.title,
      hint: home.invitation,
      icon: MailOpen,
      run: () => context.open("paper/invitation"),
    }),
    item({
      title: words.invitation.group.title,
      hint: home.group,
      icon: Megaphone,
      run: () => context.open("paper/invitation", { forGroup: true }),
    }),
    item({ title: words.editor.title, hint: home.editor, icon: Grid3x3, run: edit }),
  );
  return { title: home.title, body: h("div", {}, entries) };
}
