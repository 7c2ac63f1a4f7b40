import { Equal, Eraser, Hourglass, Pointer, Tablet, Trash2 } from "lucide";
import { button, buttonRow } from "../../shell/controls/button.js";
import { textField, toggle } from "../../shell/controls/form.js";
import { html } from "../../shell/controls/html.js";
import { item, list } from "../../shell/controls/list.js";
import { callout, hint, news } from "../../shell/controls/text.js";
import { tile, tiles } from "../../shell/controls/tiles.js";
import { openDesk } from "./desk.js";
import { atTable, forfeitButton } from "./tables.js";
import { PLAYERS, sayHeadStart, sayResult, sayState } from "./wording.js";

/** @import { ClubTableView, Content, Context, GameData, Player, Sheet, TableResult } from "../../types.js" */
/** @import { Desk } from "./desk.js" */

/** In the order in which a head start fills them. */
const CORNERS = { 8: ["A1", "H8", "H1", "A8"], 6: ["A1", "F6", "F1", "A6"] };

/**
 * One table: its result, its terms, and its game on the tablet.
 * @param {Context} context
 * @param {{ day: string, id: string }} which
 * @returns {Promise<() => Sheet>}
 */
export async function tableSheet(context, { day, id }) {
  const { t } = context;
  const desk = await openDesk(context, async () => {
    const rounds = await context.hall.club_rounds(day);
    return rounds.flatMap(({ tables }) => tables).find((table) => table.id === id);
  });
  const fields = resultFields(desk);
  return () => {
    const table = desk.view;
    if (!table) return { title: t("club-title"), body: hint(t("club-refused-outdated")) };
    const body = [
      table.rivals.length > 0 && dispute(desk, table),
      table.forfeit && callout([html`<b>${sayState(desk, table)}</b>`, hint(t("club-make-up"))]),
      headStart(desk, table),
      fields(table),
      news(desk.news),
      further(desk, day, table),
    ];
    return {
      title: t("club-table", { table: table.number }),
      body: html`<div class="club">${body}</div>`,
      main: forfeitButton(desk, table, desk.finish),
    };
  };
}

/** @type {(desk: Desk, table: ClubTableView) => Content} */
function dispute(desk, table) {
  /** @param {TableResult} result */
  const choose = (result) =>
    button({
      label: sayResult(desk, table, result),
      kind: "outline",
      run: () => desk.finish(atTable(table, { confirm: result })),
    });
  const results = table.result ? [table.result, ...table.rivals] : table.rivals;
  return callout([desk.t("club-which-result"), buttonRow(results.map(choose))], { warning: true });
}

/** @type {(desk: Desk, table: ClubTableView) => Content} */
function headStart(desk, table) {
  const { t, name } = desk;
  const { head_start, people, size } = table;
  if (!head_start) return undefined;
  if (table.game !== null) return hint(sayHeadStart(desk, table));
  return toggle({
    label: t("club-give-corners", { name: name(people[head_start.player]), count: head_start.corners }),
    hint: t("club-give-corners.hint", { squares: CORNERS[size].slice(0, head_start.corners) }),
    value: table.takes_head_start,
    set: (taken) => desk.change(atTable(table, { take_head_start: taken })),
  });
}

/** @type {(desk: Desk) => (table: ClubTableView) => Content} */
function resultFields(desk) {
  const { t } = desk;
  /** What has been typed since the sheet opened, by person. @type {Map<string, string>} */
  const edited = new Map();

  return (table) => {
    const { result, people, size } = table;
    const name = (/** @type {Player} */ player) => ({ name: desk.name(people[player]) });
    const text = (/** @type {Player} */ player) => edited.get(people[player]) ?? `${table.typed?.[player] ?? ""}`;
    const counts = { dark: text("dark"), light: text("light") };
    const saveCounts = () => desk.finish(atTable(table, { result: { outcome: null, counts } }));

    /** @type {(outcome: TableResult["outcome"], look: Omit<Parameters<typeof tile>[0], "run">) => Content} */
    function choice(outcome, look) {
      const chosen = result?.outcome === outcome;
      // The counts of a result that is being corrected go with it.
      const typed = { outcome, counts: edited.size > 0 ? counts : { dark: "", light: "" } };
      const change = result && chosen && edited.size === 0 ? { confirm: result } : { result: typed };
      return tile({ ...look, chosen: result ? chosen : undefined, run: () => desk.finish(atTable(table, change)) });
    }
    /** @param {Player} player */
    const winner = (player) =>
      choice(player, {
        lead: desk.mark(people[player]),
        label: t("club-won", name(player)),
        hint: t(`player-${player}`),
      });

    /** @param {Player} player */
    function count(player) {
      const other = counts[player === "dark" ? "light" : "dark"].trim();
      const rest = other === "" ? Number.NaN : size * size - Number(other);
      return textField({
        label: t("club-discs-of", name(player)),
        inputMode: "numeric",
        value: counts[player],
        placeholder: rest >= 0 ? `${rest}` : undefined,
        set: (typed) => edited.set(people[player], typed),
        enter: saveCounts,
      });
    }
    const outcomes = tiles(
      PLAYERS.map(winner),
      choice("draw", { icon: Equal, label: t("club-draw") }),
      choice("unfinished", { icon: Hourglass, label: t("club-unfinished") }),
    );
    return html`<div class="outcomes">${outcomes}</div>${hint(t("club-counts"))}
      <div class="counts">${PLAYERS.map(count)}${button({ label: t("club-save-counts"), kind: "outline", run: saveCounts })}</div>`;
  };
}

/** @type {(desk: Desk, day: string, table: ClubTableView) => Content} */
function further(desk, day, table) {
  const { t, context } = desk;
  const { result, game, forfeit, people } = table;
  const { live } = context.snapshot;
  const hasBegun = Boolean(result) || game !== null;
  const areKnown = PLAYERS.every((player) => desk.people.has(people[player]));

  async function play() {
    const seating = game === null && (await context.hall.club_seating(table.id, live.seating));
    const intent = seating ? { sit_down: seating } : game !== null && { open: game };
    if (!intent) desk.news = t("club-refused-outdated");
    if (!intent || !(await context.send(intent))) return;
    context.close();
    context.board.squares.focus();
  }

  async function tapIn() {
    const start = await context.hall.club_scoresheet(table.id);
    async function cancelled() {
      await context.open("club/hour");
      await context.open("club/table", { day, id: table.id });
    }
    /** @param {GameData} tapped */
    async function done(tapped) {
      if (tapped.moves) await context.hall.club_change(atTable(table, { game: tapped }));
      await cancelled();
    }
    if (start) await context.takeOver("records/scoresheet", { game: start, done, cancelled });
  }

  return list(
    ((areKnown && !hasBegun) || game !== null) &&
      item({
        icon: Tablet,
        title: t(game === null ? "club-play" : "club-open-game"),
        hint: live.in_progress && live.id !== game ? t("club-shelves-game") : !result && t("club-play.hint"),
        run: play,
      }),
    game === null &&
      areKnown &&
      item({ icon: Pointer, title: t("club-tap-in"), hint: t("club-tap-in.hint"), run: tapIn }),
    !hasBegun &&
      toggle({
        label: t("club-size-6"),
        value: table.size === 6,
        set: (isSmall) => desk.change(atTable(table, { size: isSmall ? 6 : 8 })),
      }),
    (result || forfeit) &&
      item({
        icon: Eraser,
        title: t("club-clear"),
        hint: !table.typed && game !== null && t("club-clear.hint"),
        end: false,
        run: () => desk.finish(atTable(table, "clear_result")),
      }),
    !result &&
      item({
        icon: Trash2,
        title: t("club-remove"),
        hint: t("club-remove.hint"),
        end: false,
        run: () => desk.finish(atTable(table, "remove")),
      }),
  );
}
