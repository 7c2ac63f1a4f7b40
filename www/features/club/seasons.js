import { CalendarPlus, CalendarRange, Undo2 } from "lucide";
import { h, setText } from "../../dom.js";
import { bind, Form } from "../../old-base/controls/form.js";
import { item, list } from "../../old-base/controls/list.js";
import { newsLine, section } from "../../old-base/controls/text.js";
import { change, readClub } from "./ledger.js";
import { sayRefusal, seasonName } from "./wording.js";

/** @import { ClubChange, Context, Sheet } from "./context.js" */

/**
 * Names a season, starts a new one, or looks back at an old one.
 * @param {Context} context
 * @param {{ season: number, show(began: number | undefined): void }} shown
 * @returns {Promise<Sheet>}
 */
export default async function seasonsSheet(context, { season: began, show }) {
  const words = context.words.seasons;
  const { season } = await readClub(began);
  const news = newsLine();
  const edited = { began, name: season.seasons[season.place]?.name ?? "", ranks: season.ranks };
  const latest = season.seasons.length - 1;

  /** @param {ClubChange} wanted */
  async function save(wanted) {
    const refusal = await change(wanted);
    setText(news, sayRefusal(context, refusal));
    return !refusal;
  }

  /** @param {number} [other] */
  function leaveFor(other) {
    show(other);
    if (news.isConnected) context.back();
  }

  /** @param {ClubChange} wanted */
  const saveAndLeave = (wanted) => async () => (await save(wanted)) && leaveFor();

  const others = season.seasons.map(
    (each, place) =>
      place !== season.place &&
      item({
        icon: CalendarRange,
        title: h("bdi", {}, seasonName(context, season, place)),
        hint: place === latest && words.present,
        run: () => leaveFor(place === latest ? undefined : each.began),
      }),
  );
  const isUnplayed = season.place > 0 && season.evenings.every(({ games }) => games === 0);
  return {
    title: context.words.season.seasons.title,
    body: h(
      "div",
      {},
      new Form(() => save({ edit_season: { ...edited } })).text(
        bind(() => edited, "name"),
        words.name,
        { maxlength: 60, placeholder: context.words.season.numbered(season.place + 1) },
      ),
      news,
      isUnplayed
        ? item({ icon: Undo2, ...words.undo, end: false, run: saveAndLeave({ undo_season: { began } }) })
        : season.place === latest &&
            item({ icon: CalendarPlus, ...words.begin, end: false, run: saveAndLeave({ new_season: { name: "" } }) }),
      latest > 0 && section(words.others, list(...others.reverse())),
    ),
  };
}
