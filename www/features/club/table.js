import { Equal, Eraser, Hourglass, Tablet, Trash2 } from "lucide";
import { h, setText } from "../../dom.js";
import { button } from "../../old-base/controls/button.js";
import { bind, Form } from "../../old-base/controls/form.js";
import { item, list } from "../../old-base/controls/list.js";
import { hint, newsLine } from "../../old-base/controls/text.js";
import { tile, tiles } from "../../old-base/controls/tiles.js";
import { change, readRounds } from "./ledger.js";
import { playOnTablet } from "./tablet.js";
import { markFor, nameOf, PLAYERS, sayHeadStart, sayRefusal } from "./wording.js";

/** @import { ClubTableView, Context, Player, Sheet, TableChange, TableResult } from "./context.js" */
/** @import { People, Refusal } from "./ledger.js" */

/** @typedef {(wanted: TableChange) => Promise<boolean>} Save */

/** In the order in which a head start fills them. */
const CORNERS = ["A1", "H8", "H1", "A8"];

/**
 * One table: its result, its head start, and its game on the tablet.
 * @param {Context} context
 * @param {{ day: string, id: string }} which
 * @returns {Promise<Sheet>}
 */
export default async function tableSheet(context, { day, id }) {
  const { words } = context;
  const { rounds, people } = await readRounds(day);
  const table = rounds.flatMap(({ tables }) => tables).find((each) => each.id === id);
  if (!table) return { title: words.title, body: h("div", {}, hint(words.refused.outdated)) };
  const body = h("div", { class: "club" });
  const news = newsLine();

  /** @param {Refusal} [refusal] */
  function say(refusal) {
    setText(news, sayRefusal(context, refusal));
    if (refusal) news.scrollIntoView({ block: "nearest" });
  }
  /** @type {Save} */
  const save = async (wanted) => {
    const refusal = await change({ table: { id, people: table.people, change: wanted } });
    say(refusal);
    return !refusal;
  };
  /** @type {Save} */
  const saveAndClose = async (wanted) => {
    const isSaved = await save(wanted);
    if (isSaved && body.isConnected) context.back();
    return isSaved;
  };

  const { play, resume, clear, remove } = words.table;
  const gone = () => say({ kind: "outdated" });
  const tablet = () => playOnTablet(context, table, (game) => save({ play_on_tablet: game }), gone);
  const canPlay = !table.result && PLAYERS.every((player) => people.has(table.people[player]));
  const interrupts = context.snapshot.live.in_progress && context.snapshot.live.id !== table.game;
  body.append(
    headStartSwitch(context, people, table, save) ?? "",
    ...resultFields(context, people, table, saveAndClose),
    news,
    list(
      (table.game === null ? canPlay : !table.is_by_hand) &&
        item({
          icon: Tablet,
          title: table.game === null ? play.title : resume,
          hint: interrupts ? words.table.shelvesGame : play.hint,
          run: tablet,
        }),
      table.is_by_hand && item({ icon: Eraser, title: clear, end: false, run: () => saveAndClose("clear_result") }),
      !table.result && item({ icon: Trash2, ...remove, end: false, run: () => saveAndClose("remove") }),
    ),
  );
  return { title: words.table.numbered(table.number), body };
}

/** @type {(context: Context, people: People, table: ClubTableView, save: Save) => HTMLElement | undefined} */
function headStartSwitch(context, people, table, save) {
  const { head_start, game } = table;
  const said = sayHeadStart(context, people, table);
  if (!head_start || game !== null) return said ? hint(said) : undefined;
  const words = context.words.table;
  return new Form(() => save({ take_head_start: table.takes_head_start })).toggle(
    bind(() => table, "takes_head_start"),
    words.giveCorners(nameOf(context, people, table.people[head_start.player]), head_start.corners),
    words.corners(context.common.list(CORNERS.slice(0, head_start.corners))),
  );
}

/** @type {(context: Context, people: People, table: ClubTableView, save: Save) => HTMLElement[]} */
function resultFields(context, people, { result, people: seated }, save) {
  const words = context.words.table;
  const name = (/** @type {Player} */ player) => nameOf(context, people, seated[player]);
  const counts = { dark: `${result?.score?.dark ?? ""}`, light: `${result?.score?.light ?? ""}` };
  let isTyped = false;
  const form = new Form(() => {
    isTyped = true;
  });

  /** @type {(outcome: TableResult["outcome"], look: Omit<Parameters<typeof tile>[0], "run">) => HTMLElement} */
  function choice(outcome, look) {
    const chosen = result?.outcome === outcome;
    // The counts of a result that is being corrected go with it.
    const run = () => save({ result: { outcome, counts: isTyped || chosen ? counts : { dark: "", light: "" } } });
    return tile({ ...look, chosen: result ? chosen : undefined, run });
  }
  const winner = (/** @type {Player} */ player) =>
    choice(player, {
      lead: markFor(people, seated[player]),
      label: words.won(name(player)),
      hint: context.common.player[player],
    });
  const outcomes = tiles(
    ...PLAYERS.map(winner),
    choice("draw", { icon: Equal, label: words.draw }),
    choice("unfinished", { icon: Hourglass, label: words.unfinished }),
  );
  outcomes.classList.add("outcomes");

  const fields = PLAYERS.map((player) =>
    form.text(
      bind(() => counts, player),
      h("bdi", {}, words.discsOf(name(player))),
      { inputmode: "numeric", enterkeyhint: "done" },
    ),
  );
  const saveCounts = button(words.saveCounts, () => {}, { kind: "outline" });
  saveCounts.type = "submit";
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    save({ result: { outcome: null, counts } });
  };
  return [outcomes, hint(words.counts), h("form", { class: "counts", onsubmit }, ...fields, saveCounts)];
}
