// Whether advice singles its move out, judged by the tests' referee, and how often a line shows its point.
import init, { Game } from "neighborhood-reversi";
import { load_engine } from "neighborhood-reversi/engine";
import { shareOf } from "../../tests/node/coach/claims.js";
import { Referee } from "../../tests/node/coach/referee.js";
import { positive } from "./engine/measure.js";

/** @import { Hint, Showing } from "../../www/types.js" */

/** Nothing was tuned on these seeds. */
const FIRST_SEED = 7000;
const DEPTH = 8;
const EXACT_EMPTIES = 14;
/** Playing two lines out takes longer than the advice, so it is done at one move in this many. */
const SHOWN_EVERY = 5;

/** @type {(part: number, whole: number) => string} */
const share = (part, whole) => `${((100 * part) / whole).toFixed(1)}% of ${whole}`;

/** @param {import("../bench.js").BenchOptions} options */
export default async function benchAdvice(options) {
  await init();
  const engine = await load_engine();
  let [advised, reasons, singling, exceptions, shown] = [0, 0, 0, 0, 0];
  /** @type {Record<string, number>} */
  const upshots = {};

  for (let seed = FIRST_SEED; seed < FIRST_SEED + positive(options, "games", 20); seed++) {
    const game = new Game();
    const levels = { dark: 1 + (seed % 5), light: 1 + (Math.floor(seed / 5) % 5) };
    for (let turn = game.turn(); turn; turn = game.turn()) {
      const before = Referee.of(game);
      const depth = before.empty.length <= EXACT_EMPTIES ? EXACT_EMPTIES : DEPTH;
      const question = { game: game.to_json(), depth };
      /** @type {Hint} */
      const { best, any_will_do } = await engine.request("hint", question);
      if (!any_will_do) advised++;
      if (!any_will_do && best.exception) exceptions++;
      if (best.reason) {
        const { moves } = await engine.analyze(game, { depth, every_move: true });
        reasons++;
        if (shareOf(before, moves, best) <= 0.5) singling++;
      }
      if (best.foil && advised % SHOWN_EVERY === 0) {
        /** @type {Showing} */
        const { consequence } = await engine.request("show", { ...question, moves: [best.foil, best.square] });
        const { kind } = consequence.weaker.upshot;
        upshots[kind] = (upshots[kind] ?? 0) + 1;
        shown++;
      }
      game.play(await engine.choose(game, { level: levels[turn], seed }));
    }
  }
  console.log(`Advice that gives a reason: ${share(reasons, advised)}`);
  console.log(`Reasons that hold for at most half of the legal moves: ${share(singling, reasons)}`);
  console.log(`Advice that is an exception to a rule of thumb: ${share(exceptions, advised)}`);
  console.log(`Lines whose cost can be seen on the board: ${share(shown - (upshots.later ?? 0), shown)}`, upshots);
  engine.close();
}
