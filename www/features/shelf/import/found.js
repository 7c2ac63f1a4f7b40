import { h } from "../../../dom.js";
import { button } from "../../../shell/controls/button.js";
import { folded } from "../../../shell/controls/text.js";
import { mergedText } from "../backup.js";
import { gameRow, leaveFor, pagedList, searchBox } from "../game-list.js";
import { keepGames } from "../games.js";
import { causeText } from "./problem-text.js";

/** @import { Game, Problem, Summary } from "../../../module/index.js" */
/** @import { Context } from "../context.js" */
/** @import { Reading } from "./reading.js" */

/** A whole archive would fill the browser's storage, and then games in play could not be saved. */
const MOST_TO_KEEP_AT_ONCE = 200;
const PROBLEMS_AT_ONCE = 3;

/**
 * The problems and the games that a reading found.
 * @param {Context} context
 * @param {Reading & { query?: string }} reading remembers the search
 * @param {(text: string) => void} say
 */
export function foundView(context, reading, say) {
  const { collection, sources } = reading;
  const { import: words, list: listWords } = context.words;
  /** @param {number} index */
  const gameAt = (index) => /** @type {Game} */ (collection.game(index));

  /**
   * Puts a game on the board to be played, or only to be looked at if it cannot be stored.
   * @param {Game} game
   */
  async function playOn(game) {
    const walk = game.to_json();
    const [, id] = game.turn() ? await keepGames([walk]) : [];
    leaveFor(context, typeof id === "number" ? { open: id } : { walk });
  }

  /** @param {number[]} indexes */
  async function keep(indexes) {
    const [merged] = await keepGames(indexes.map((index) => gameAt(index).to_json()));
    say(mergedText(context, merged));
    return merged.not_saved === 0;
  }

  /** @param {number} index */
  function row(index) {
    const summary = /** @type {Summary} */ (collection.summary(index));
    const keepButton = button(words.keep, async () => {
      if (await keep([index])) keepButton.textContent = words.kept;
    });
    const inPlay = summary.turn !== null;
    return gameRow(context, summary, [
      inPlay && button(listWords.playOn, () => playOn(gameAt(index)), { primary: true }),
      button(listWords.replay, () => leaveFor(context, { walk: gameAt(index).to_json() }), { primary: !inPlay }),
      keepButton,
    ]);
  }

  /** @param {number} index */
  function problemRow(index) {
    const { cause, game, move, line, partial } = /** @type {Problem} */ (collection.problem(index));
    const source = sources.length > 1 && sources[collection.input_of(index) ?? 0];
    const place = [source, game && words.place(game, move, line === 1 ? undefined : line)].filter(Boolean).join(" · ");
    return h(
      "li",
      { class: "callout problem" },
      h("p", {}, place && h("b", {}, `${place}: `), causeText(context, cause)),
      partial && move !== 1 && button(words.openPartial, () => playOn(partial)),
    );
  }

  const problems = pagedList(context, PROBLEMS_AT_ONCE);
  const [gameCount, problemCount] = [collection.game_count(), collection.problem_count()];
  problems.show(problemCount, problemRow);
  const isLong = problemCount > PROBLEMS_AT_ONCE && gameCount > 0;

  const games = pagedList(context);
  const keepAll = h("div", { class: "row keep-all" });
  const search = searchBox(context, (query) => {
    reading.query = query;
    const matches = collection.search(query);
    games.show(matches.length, (place) => row(matches[place] ?? 0));
    const fits = matches.length > 1 && matches.length <= MOST_TO_KEEP_AT_ONCE;
    keepAll.replaceChildren(fits ? button(words.keepAll(matches.length), () => keep([...matches])) : "");
    search.sayCount(matches.length);
  });
  search.input.value = reading.query ?? "";
  search.run();

  return h(
    "div",
    {},
    ...reading.failed.map((name) => h("p", { class: "callout problem" }, words.fileFailed(name))),
    isLong ? folded(words.problems(problemCount), problems.element) : problems.element,
    gameCount > 1 && search.element,
    keepAll,
    games.element,
  );
}
