import { isoDay, localDay } from "../../platform/day.js";
import { dateText, standing, timeText } from "../../words/games.js";
import { levelName } from "../../words/narrator.js";
import { nameOf } from "../../words/people.js";

/** @import { Context, Listed, Person, Player } from "../../types.js" */

/**
 * @param {Context} context
 * @param {number} time
 */
function dayText({ t, language }, time) {
  const near = { [localDay()]: t("shelf-today"), [localDay(-1)]: t("shelf-yesterday") };
  return near[isoDay(new Date(time))] ?? timeText(language, { dateStyle: "full" }, time);
}

/**
 * A game of the shelf in words.
 * @param {Context} context
 * @param {Listed} game
 * @param {Person[]} people
 */
export function describe(context, game, people) {
  const { t, language } = context;
  const { summary, computer, home, updated, resigned } = game;
  const { info, score, outcome, turn, rules } = summary;
  /** @param {Player} player */
  function name(player) {
    if (computer?.side === player) return levelName(t, computer.level);
    const person = people.find(({ id }) => id === game.people[player]);
    return person ? nameOf(t, person) : info[player] || t(`player-${player}`);
  }
  const isDated = game.was_played || !game.imported;
  const [most = 0, fewest = 0] = [score.dark, score.light].sort((one, other) => other - one);
  const fromHome = turn === home ? t("your-turn") : turn && t("shelf-waiting-for", { name: name(turn) });
  const counted = outcome && outcome !== "unfinished" && t("shelf-score", { most, fewest });
  const opening = /** @type {const} */ (`opening-${game.opening}`);
  return {
    players: t("game-players", { dark: name("dark"), light: name("light") }),
    state: [
      game.needs_sending && t("shelf-to-send"),
      (home && !game.needs_sending && fromHome) || standing(t, summary, name),
      resigned ? t("game-resigned", { name: name(resigned) }) : counted,
      game.second_try && t("shelf-second-try"),
      t.has(opening) && t(opening),
    ],
    size: rules.size === 6 && t("game-small-board"),
    day: isDated ? dayText(context, updated) : "",
    time: isDated ? timeText(language, { timeStyle: "short" }, updated) : info.date && dateText(language, info.date),
  };
}
