import { CalendarPlus, CalendarRange, Undo2 } from "lucide";
import { textField, toggle } from "../../shell/controls/form.js";
import { html } from "../../shell/controls/html.js";
import { item, list } from "../../shell/controls/list.js";
import { news, section } from "../../shell/controls/text.js";
import { openDesk } from "./desk.js";
import { seasonName } from "./wording.js";

/** @import { Context, SeasonChange, Sheet } from "../../types.js" */

/**
 * Names or ranks a season, starts a new one, or looks back at an old one.
 * @param {Context} context
 * @param {{ began: number, show(began: number | null): void }} shown `show` takes null for the present one
 * @returns {Promise<() => Sheet>}
 */
export async function seasonsSheet(context, { began, show }) {
  const { t } = context;
  const desk = await openDesk(context, () => context.hall.club_season(began));
  let name = desk.view.seasons[desk.view.place]?.name ?? "";

  /** @param {string} typed */
  function rename(typed) {
    name = typed;
    return context.hall.club_change({ season: { name: [began, typed] } });
  }

  /** @type {(id: "club-season-undo" | "club-season-begin", icon: typeof Undo2, season: SeasonChange) => unknown} */
  function leaving(id, icon, season) {
    function run() {
      show(null);
      return desk.finish({ season });
    }
    return item({ icon, title: t(id), hint: t(`${id}.hint`), end: false, run });
  }

  return () => {
    const { seasons, place, ranks, evenings } = desk.view;
    const latest = seasons.length - 1;
    const others = seasons.map(
      (each, at) =>
        at !== place &&
        item({
          icon: CalendarRange,
          title: html`<bdi>${seasonName(t, desk.view, at)}</bdi>`,
          hint: at === latest && t("club-season-present"),
          run() {
            show(at === latest ? null : each.began);
            context.back();
          },
        }),
    );
    const isUnplayed = place > 0 && evenings.every(({ games }) => games === 0);
    const placeholder = t("club-season-numbered", { season: place + 1 });
    const body = [
      textField({ label: t("club-season-name"), value: name, set: rename, maxLength: 60, placeholder }),
      list(
        toggle({
          label: t("club-season-ranks"),
          hint: t("club-season-ranks.hint"),
          value: ranks,
          set: (wanted) => desk.change({ season: { ranks: [began, wanted] } }),
        }),
        isUnplayed
          ? leaving("club-season-undo", Undo2, { undo: began })
          : place === latest && leaving("club-season-begin", CalendarPlus, "begin"),
      ),
      news(desk.news),
      latest > 0 && section(t("club-season-others"), list(others.reverse())),
    ];
    return { title: t("club-seasons"), body };
  };
}
