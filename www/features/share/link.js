import { ClipboardPaste, ExternalLink, FileImage, Mail } from "lucide";
import { isFramed } from "../../platform/place.js";
import { choice, toggle } from "../../shell/controls/form.js";
import { linkBox } from "../../shell/controls/link-box.js";
import { item, list } from "../../shell/controls/list.js";
import { card, hint, paragraph } from "../../shell/controls/text.js";
import { addressOf } from "./address.js";

/** @import { Context, Sheet } from "../../types.js" */

/**
 * The live game as a link and a QR code, and the way to its pictures and files.
 * @param {Context} context
 * @returns {Promise<() => Sheet>}
 */
export async function shareSheet(context) {
  const { t, open } = context;
  const wanted = { names: false, position_only: false, keeps_home: false };
  const write = async () => linkBox(context, await addressOf(context, { make_link: wanted }));
  let link = await write();

  /** @param {"names" | "position_only"} name */
  const bound = (name) => ({
    value: wanted[name],
    /** @param {boolean} value */
    async set(value) {
      wanted[name] = value;
      link = await write();
    },
  });

  return () => {
    const { game, in_progress, home, terms } = context.snapshot.live;
    const extents = [
      { value: false, label: t("share-whole-game") },
      { value: true, label: t("share-position") },
    ];
    const body = [
      card({ picture: link.qr() }, paragraph(t("share-how")), hint(t("share-scan")), link.field()),
      link.warning(),
      in_progress &&
        game.moves !== "" &&
        choice({ label: t("share-what"), choices: extents, ...bound("position_only") }),
      Boolean(game.info.dark ?? game.info.light) && toggle({ label: t("share-names"), ...bound("names") }),
      list(
        !terms.computer &&
          item({
            title: t(home ? "share-letter-title" : "share-homes-title"),
            icon: Mail,
            run: () => open(home ? "share/letter" : "share/homes"),
          }),
        item({
          title: t("share-others"),
          hint: t("share-others.hint"),
          icon: FileImage,
          run: () => open("records/export"),
        }),
        item({ title: t("share-paste-title"), icon: ClipboardPaste, run: () => open("share/paste") }),
        isFramed && item({ title: t("share-own-tab-title"), icon: ExternalLink, run: () => open("share/tab") }),
      ),
    ];
    return { title: t("share-title"), body, ...link.foot() };
  };
}
