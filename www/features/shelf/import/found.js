import { h } from "../../../dom.js";
import { button, buttonRow } from "../../../old-base/controls/button.js";
import { callout, folded, hint } from "../../../old-base/controls/text.js";
import { isolate } from "../../../words/isolate.js";
import { mergedText } from "../backup.js";
import { gameRow, leaveFor, pagedList, searchBox } from "../game-list.js";
import { keepGames } from "../games.js";
import { causeText } from "./problem-text.js";

/** @import { Game, Problem, Summary } from "../../../module/index.js" */
/** @import { Context } from "../context.js" */
/** @import { Reading } from "./reading.js" */

/** One tap must not bury the players' own games under a whole archive. */
const MOST_TO_KEEP_AT_ONCE = 5000;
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

  /** @type {Set<number>} */
  const kept = new Set();

  /** @param {number[]} indexes */
  async function keep(indexes) {
    if (indexes.length > 1) say(words.keeping);
    const [merged] = await keepGames(indexes.map((index) => gameAt(index).to_json()));
    say(mergedText(context, merged));
    if (merged.not_saved === 0) for (const index of indexes) kept.add(index);
    return merged.not_saved === 0;
  }

  /** @param {number} index */
  function row(index) {
    const summary = /** @type {Summary} */ (collection.summary(index));
    const keepButton = button(kept.has(index) ? words.kept : words.keep, async () => {
      if (await keep([index])) keepButton.textContent = words.kept;
    });
    return gameRow(context, summary, gameAt(index).to_json().resigned, [
      summary.turn !== null && button(listWords.playOn, () => playOn(gameAt(index))),
      button(listWords.replay, () => leaveFor(context, { walk: gameAt(index).to_json() })),
      keepButton,
      button(words.export, () => context.open("share/export", gameAt(index).to_json())),
    ]);
  }

  /** @param {number} index */
  function problemRow(index) {
    const { cause, game, move, line, partial, unread } = /** @type {Problem} */ (collection.problem(index));
    const source = sources.length > 1 && isolate(sources[collection.input_of(index) ?? 0] ?? "");
    const later = line === 1 ? undefined : line;
    const place = [source, game ? words.place(game, move, later) : later && words.line(later)]
      .filter(Boolean)
      .join(" · ");
    const text = unread === undefined ? causeText(context, cause) : words.unread(isolate(unread));
    const content = h(
      "div",
      {},
      h("p", {}, place && h("b", {}, `${place}: `), text),
      partial && move !== 1 && buttonRow(button(words.openPartial, () => playOn(partial))),
    );
    return h("li", { class: "problem" }, callout(content, { warning: true }));
  }

  const problems = pagedList(context, PROBLEMS_AT_ONCE);
  const [gameCount, problemCount] = [collection.game_count(), collection.problem_count()];
  problems.show(problemCount, problemRow);
  const isLong = problemCount > PROBLEMS_AT_ONCE && gameCount > 0;

  const games = pagedList(context);
  const keepAll = buttonRow();
  const search = searchBox(context, (query) => {
    reading.query = query;
    const matches = collection.search(query);
    const list = () => games.show(matches.length, (place) => row(matches[place] ?? 0));
    list();
    const keepThem = async () => (await keep([...matches])) && reading.query === query && list();
    const offer =
      matches.length > MOST_TO_KEEP_AT_ONCE
        ? hint(words.tooManyToKeep(MOST_TO_KEEP_AT_ONCE))
        : button(words.keepAll(matches.length), keepThem);
    keepAll.replaceChildren(matches.length > 1 ? offer : "");
    search.sayCount(matches.length);
  });
  search.input.value = reading.query ?? "";
  search.run();

  return h(
    "div",
    {},
    ...reading.failed.map((name) => callout(words.fileFailed(isolate(name)), { warning: true })),
    reading.lacksNames && gameCount > 0 && callout(words.withoutNames),
    isLong ? folded(words.problems(problemCount), problems.element) : problems.element,
    gameCount > 1 && search.element,
    keepAll,
    games.element,
  );
}
