import { button, buttonRow } from "../../../shell/controls/button.js";
import { textField } from "../../../shell/controls/form.js";
import { each, html } from "../../../shell/controls/html.js";
import { withId } from "../../../shell/controls/ids.js";
import { folded, hint, paragraph } from "../../../shell/controls/text.js";
import { dateText, inALine, mergedText, rulesName, standing } from "../../../words/games.js";
import { infoFields, tidied } from "../info.js";

/** @import { Game } from "../../../module/index.js" */
/** @import { Context, GameData, Player, Summary } from "../../../types.js" */
/** @import { Reading } from "./reading.js" */

/** One tap must not bury the players' own games under a whole archive. */
const MOST_TO_KEEP_AT_ONCE = 5000;
const PAGE = 20;

/**
 * Puts a game on the board: to be played if it is unfinished, or else to be looked at.
 * @param {Context} context
 * @param {GameData} walk
 * @param {boolean} isToBePlayed
 */
export async function putOnBoard({ hall, close, send }, walk, isToBePlayed) {
  const [, id] = isToBePlayed ? await hall.import_games([walk]) : [];
  close();
  await send(typeof id === "number" ? { open: id } : { walk });
}

/**
 * The games of a reading, each with its names and its note, which can be corrected before it is kept.
 * @param {Context} context
 * @param {Reading} reading
 * @param {(text: () => string) => unknown} say
 */
export function foundGames(context, reading, say) {
  const { t } = context;
  const { collection, kept } = reading;
  const rawGame = (/** @type {number} */ index) => /** @type {Game} */ (collection.game(index)).to_json();
  const gameAt = (/** @type {number} */ index) => tidied(rawGame(index));
  let shown = PAGE;
  let searched = { of: "", matches: /** @type {number[]} */ ([]) };

  /** A game that is being corrected stays in the list, so this goes only by the query and the count. */
  function matches() {
    const of = `${collection.game_count()} ${reading.query}`;
    if (of !== searched.of) searched = { of, matches: [...collection.search(reading.query)] };
    return searched.matches;
  }

  /** @param {number[]} indexes */
  async function keep(indexes) {
    say(() => (indexes.length > 1 ? t("import-keeping") : ""));
    const [merged] = await context.hall.import_games(indexes.map(gameAt)).finally(() => say(() => ""));
    say(() => mergedText(t, merged));
    for (const index of indexes) kept.add(index);
  }

  /** @param {number} index */
  function changeMove(index) {
    const back = () => context.open("records/import");
    const done = (/** @type {GameData} */ game) => {
      collection.replace(index, game);
      return back();
    };
    return context.takeOver("records/scoresheet", { game: gameAt(index), done, cancelled: back });
  }

  /** @param {number} index */
  function row(index) {
    const summary = /** @type {Summary} */ (collection.summary(index));
    const { info, score, rules, turn } = summary;
    const { resigned } = rawGame(index);
    const isKept = kept.has(index);
    const name = (/** @type {Player} */ player) => info[player]?.trim() || t(`player-${player}`);
    const seat = (/** @type {Player} */ player) =>
      html`<span class="with-disc"><span class="disc ${player}" role="img" aria-label=${t(`player-${player}`)}></span><bdi>${name(player)}</bdi> <b>${score[player]}</b></span>`;
    const corrections = folded(
      t("import-correct"),
      infoFields(t, info, (changed) => collection.replace(index, { ...rawGame(index), info: changed })),
      buttonRow(button({ label: t("import-change-move"), run: () => changeMove(index) })),
    );
    return withId(
      (id) =>
        html`<li class="game"><div role="group" aria-labelledby=${id}>${[
          html`<div class="game-seats" id=${id}>${seat("dark")} ${seat("light")}</div>`,
          paragraph(inALine(standing(t, summary, name), resigned && t("game-resigned", { name: name(resigned) }))),
          hint(inALine(info.date && dateText(context.language, info.date), info.event, rulesName(t, rules))),
          info.note && html`<p class="found-note" dir="auto">${info.note}</p>`,
          !isKept && corrections,
          buttonRow(
            turn !== null && button({ label: t("game-play-on"), run: () => putOnBoard(context, gameAt(index), true) }),
            button({ label: t("game-replay"), run: () => putOnBoard(context, gameAt(index), false) }),
            button({ label: t(isKept ? "import-kept" : "import-keep"), run: () => keep([index]) }),
            button({ label: t("import-export"), run: () => context.open("records/export", gameAt(index)) }),
          ),
        ]}</div></li>`,
    );
  }

  /** @param {string} query */
  function search(query) {
    [reading.query, shown] = [query, PAGE];
  }

  return () => {
    const found = matches();
    const count = found.length;
    const keepAll =
      count > MOST_TO_KEEP_AT_ONCE
        ? hint(t("import-too-many-to-keep", { most: MOST_TO_KEEP_AT_ONCE }))
        : buttonRow(button({ label: t("import-keep-all", { count }), run: () => keep(found) }));
    return [
      collection.game_count() > 1 && [
        textField({ label: t("games-search"), type: "search", value: reading.query, set: search }),
        html`<p class="hint" aria-live="polite">${count > 0 ? t("games-count", { count }) : t("games-no-match")}</p>`,
      ],
      count > 1 && keepAll,
      html`<ul class="games">${each(found.slice(0, shown), (index) => index, row)}</ul>`,
      count > shown && buttonRow(button({ label: t("games-more"), run: () => (shown += PAGE) })),
    ];
  };
}
