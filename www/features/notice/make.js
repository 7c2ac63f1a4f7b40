// The organizer's choices for the notice board, over a preview of exactly what becomes public.
import { choice, menu, textField, toggle } from "../../shell/controls/form.js";
import { html } from "../../shell/controls/html.js";
import { list } from "../../shell/controls/list.js";
import { folded, hint, section } from "../../shell/controls/text.js";
import { nameOf } from "../../words/people.js";
import { noticeCards } from "./cards.js";

/** @import { Context, NoticeChange, NoticeDraft, Person, Sheet } from "../../types.js" */

const NAME_STYLES = /** @type {const} */ (["initial", "first", "whole"]);
/** As in `crates/hall/src/club/ledger/publishing.rs`, which would cut a longer text unseen. */
const LONGEST = { title: 80, note: 300 };

/**
 * @param {Context} context
 * @param {NoticeDraft} draft
 * @param {Person[]} people
 * @param {(change: NoticeChange) => unknown} change
 */
function contentMenus({ t, language }, { plan, tournaments, games }, people, change) {
  const sayDay = (/** @type {string} */ day) =>
    new Date(`${day}T12:00`).toLocaleDateString(language, { dateStyle: "medium" });
  const name = (/** @type {string} */ id) => people.find((person) => person.id === id)?.name ?? "";
  const tables = [
    { value: "season", label: t("notice-board-season") },
    ...tournaments.map(({ began, name, day }) => ({
      value: { tournament: began },
      label: `${name || t("notice-board-tournament")} · ${sayDay(day)}`,
    })),
    { value: "nothing", label: t("notice-make-none") },
  ];
  const played = games.map(([value, day, { dark, light }]) => ({
    value,
    label: `${name(dark)} – ${name(light)} · ${sayDay(day)}`,
  }));
  /** @type {(label: string, part: "table" | "game", choices: { value: unknown, label: string }[]) => unknown} */
  const pick = (label, part, choices) =>
    menu({
      label,
      value: JSON.stringify(plan[part]),
      set: (value) => change(/** @type {NoticeChange} */ ({ [part]: JSON.parse(value) })),
      choices: choices.map((each) => ({ ...each, value: JSON.stringify(each.value) })),
    });
  return [
    pick(t("notice-make-table"), "table", tables),
    played.length > 0
      ? pick(t("notice-board-game"), "game", [{ value: null, label: t("notice-make-none") }, ...played])
      : hint(t("notice-make-no-games")),
  ];
}

/**
 * @param {Context} context
 * @returns {Promise<() => Sheet>}
 */
export async function makeSheet(context) {
  const { t, hall } = context;
  const stored = await context.query(() => Promise.all([hall.notice_draft(), hall.people()]));
  const { title, meeting, note } = stored.value[0].plan;
  /** As they are being typed. The stored ones are trimmed. */
  const typed = { title, meeting, note };

  /** @param {NoticeChange} what */
  async function change(what) {
    await hall.change_notice(what);
    await stored.reload();
  }

  /** @param {keyof typeof typed} part */
  const bound = (part) => ({
    label: t(`notice-make-${part}`),
    value: typed[part],
    set(/** @type {string} */ text) {
      typed[part] = text;
      return hall.change_notice(/** @type {NoticeChange} */ ({ [part]: text }));
    },
  });

  return () => {
    const [draft, people] = stored.value;
    /** @param {Person} person */
    const shows = (person) =>
      toggle({
        label: html`<bdi>${nameOf(t, person)}</bdi>`,
        value: !draft.left_out.includes(person.id),
        set: (isShown) => change({ leave_out: [person.id, !isShown] }),
      });
    const byName = [...people].sort((one, other) => one.name.localeCompare(other.name, context.language));
    return {
      title: t("notice-board-title"),
      tall: true,
      body: [
        textField({ ...bound("title"), maxLength: LONGEST.title }),
        textField({ ...bound("meeting"), type: "datetime-local" }),
        textField({ ...bound("note"), rows: 2, maxLength: LONGEST.note }),
        contentMenus(context, draft, people, change),
        choice({
          label: t("notice-make-names"),
          value: draft.plan.names,
          set: (names) => change({ names }),
          choices: NAME_STYLES.map((value) => ({ value, label: t(`notice-make-names.${value}`) })),
        }),
        people.length > 0 && folded(t("notice-make-who"), list(byName.map(shows))),
        draft.view &&
          section(t("notice-make-preview"), noticeCards(context, draft.view, { week: hint(t("notice-make-week")) })),
      ],
      main: { label: t("notice-make-done"), run: () => context.open("notice/hand-out") },
    };
  };
}
