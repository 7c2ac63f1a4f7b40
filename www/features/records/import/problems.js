import { Wrench } from "lucide";
import { button, buttonRow } from "../../../shell/controls/button.js";
import { html } from "../../../shell/controls/html.js";
import { item, list } from "../../../shell/controls/list.js";
import { callout, folded, paragraph } from "../../../shell/controls/text.js";
import { causeText, repairText } from "../cause.js";
import { putOnBoard } from "./games.js";

/** @import { Problem } from "../../../module/index.js" */
/** @import { Context, GameData, MoveEdit } from "../../../types.js" */
/** @import { Reading } from "./reading.js" */

const PAGE = 3;

/**
 * The problems of a reading. A broken game comes with the repairs that would make it whole.
 * @param {Context} context
 * @param {Reading} reading
 * @param {(text: () => string) => unknown} say
 */
export function foundProblems(context, { collection, sources }, say) {
  const { t } = context;
  let shown = PAGE;
  /** Looking for repairs takes too long to do at each drawing. @type {ReturnType<typeof examine>[]} */
  let examined = [];

  /** @param {number} index */
  function examine(index) {
    const sheet = collection.scoresheet(index);
    const problem = /** @type {Problem} */ (collection.problem(index));
    return { index, problem, sheet, moves: sheet?.view(0).moves ?? [], repairs: sheet?.repairs() ?? [] };
  }

  /** @type {(index: number, game: GameData) => void} */
  function mend(index, game) {
    collection.mend(index, game);
    examined = [];
    say(() => t("import-mended"));
  }

  /** @param {Problem} problem */
  function placeOf({ game, move, line = 1 }) {
    const place = game && (move ? t("import-place-move", { game, move }) : t("import-place-game", { game }));
    return place && line > 1 ? t("import-place-line", { place, line }) : place;
  }

  /** @param {ReturnType<typeof examine>} examined */
  function row({ index, problem, sheet, moves, repairs }) {
    const source = sources.length > 1 && html`<bdi>${sources[collection.input_of(index) ?? 0]}</bdi>`;
    const place = placeOf(problem);
    const where = (source || place) && html`<b>${source}${source && place && " · "}${place}: </b>`;
    const partial = () => /** @type {GameData} */ (problem.partial?.to_json());
    const back = () => context.open("records/import");

    /** @param {MoveEdit} repair */
    function accept(repair) {
      if (sheet?.edit(repair)) mend(index, sheet.game().to_json());
    }
    /** @param {GameData} game */
    function done(game) {
      mend(index, game);
      return back();
    }
    const rest = moves.slice((problem.move ?? 1) - 1);
    const onBoard = () => context.takeOver("records/scoresheet", { game: partial(), rest, done, cancelled: back });
    const offer = (/** @type {MoveEdit} */ repair) =>
      item({ title: repairText(t, repair, moves), icon: Wrench, end: false, run: () => accept(repair) });
    return html`<li class="problem">${[
      callout(paragraph([where, causeText(t, problem.cause)]), { warning: true }),
      repairs.length > 0 && [paragraph(t("repair-offers", { count: repairs.length })), list(repairs.map(offer))],
      sheet &&
        buttonRow(
          button({ label: t("import-mend"), run: onBoard }),
          problem.move !== 1 &&
            button({
              label: t("import-open-partial"),
              run: () => putOnBoard(context, partial(), Boolean(problem.partial?.turn())),
            }),
        ),
    ]}</li>`;
  }

  return () => {
    const count = collection.problem_count();
    while (examined.length < Math.min(shown, count)) examined.push(examine(examined.length));
    const rows = [
      html`<ul class="games">${examined.map(row)}</ul>`,
      count > shown && buttonRow(button({ label: t("games-more"), run: () => (shown += PAGE) })),
    ];
    return count > PAGE && collection.game_count() > 0 ? folded(t("import-problems", { count }), rows) : rows;
  };
}
