import { Grid3x3, ListOrdered, MailOpen, Megaphone, Printer, Puzzle } from "lucide";
import { item, list } from "../../shell/controls/list.js";

/** @import { Context, Sheet } from "../../types.js" */

/**
 * From the screen to paper, and back.
 * @param {Context} context
 * @returns {() => Sheet}
 */
export function paperSheet({ t, open, close, send }) {
  function edit() {
    close();
    return send("edit");
  }
  const inviteGroup = () => open("paper/invitation", { forGroup: true });
  return () => ({
    title: t("paper-home-title"),
    body: [
      list(
        item({ title: t("paper-title"), hint: t("paper-home-kit"), icon: Printer, run: () => open("paper/kit") }),
        item({
          title: t("paper-puzzles-title"),
          hint: t("paper-home-puzzles"),
          icon: Puzzle,
          run: () => open("paper/puzzles"),
        }),
        item({
          title: t("paper-invitation-neighbor.title"),
          hint: t("paper-home-invitation"),
          icon: MailOpen,
          run: () => open("paper/invitation"),
        }),
        item({
          title: t("paper-invitation-group.title"),
          hint: t("paper-home-group"),
          icon: Megaphone,
          run: inviteGroup,
        }),
      ),
      list(
        item({ title: t("paper-editor-title"), hint: t("paper-home-editor"), icon: Grid3x3, run: edit }),
        item({
          title: t("paper-tap-in"),
          hint: t("paper-tap-in.hint"),
          icon: ListOrdered,
          run: () => open("records/tap-in"),
        }),
      ),
    ],
  });
}
