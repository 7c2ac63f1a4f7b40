import { Lightbulb } from "lucide";
import { askCoach } from "../../../platform/engine.js";
import { EngineJob } from "../../../platform/engine-job.js";
import { before, Demonstration } from "../../../shell/controls/demonstration.js";
import { label, narrator } from "../../../words/narrator.js";
import { BARE, explainFault, explainMove, sayException } from "../explain.js";

/** @import { Action, Context, GameData, Moment, Side } from "../../../types.js" */
/** @typedef {Omit<Side, "actions">} Card */

/** One moment of a review. A mistake is put as a question, a try is judged, and then the two moves are played out. */
export class MomentStop {
  #context;
  #demonstration;
  #closerLook;
  #game = /** @type {GameData} */ ({});
  #moment = /** @type {Moment} */ ({});
  /** @type {{ square: string, verdict: "sound" | "unsound" | "doubtful" } | undefined} */
  #try;
  #isRevealed = false;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#demonstration = new Demonstration(context);
    this.#closerLook = new EngineJob(context, () => context.draw());
  }

  /**
   * @param {GameData} game
   * @param {Moment} moment
   */
  begin(game, moment) {
    [this.#game, this.#moment, this.#try] = [before(game, moment.move), moment, undefined];
    this.#isRevealed = moment.kind !== "mistake";
  }

  end() {
    this.#demonstration.stop();
    this.#closerLook.stop();
  }

  /** @param {string} square */
  #tap(square) {
    const { t, say, snapshot } = this.#context;
    const { square: played, sound, unsound, case: best } = this.#moment;
    if (!snapshot.board.legal.some((legal) => legal.square === square)) {
      const { cells } = snapshot.board;
      const cell = cells[Math.sqrt(cells.length) * (Number(square[1]) - 1) + square.charCodeAt(0) - 97];
      return say(t(cell === "-" ? "notice-no_flip" : "notice-occupied", { square: label(square) }));
    }
    this.end();
    this.#isRevealed = false;
    /** @param {boolean} isSound */
    const judge = (isSound) => {
      this.#try = { square, verdict: isSound ? "sound" : "unsound" };
      if (isSound) this.#demonstration.start(this.#game, [played, square]);
    };
    if (!unsound.some((each) => each.square === square && each.doubtful)) return judge(sound.includes(square));
    this.#try = { square, verdict: "doubtful" };
    this.#closerLook.start(async (signal) => {
      const { about_equal } = await askCoach("show", { game: this.#game, moves: [square, best.square] }, signal);
      if (!signal.aborted) judge(about_equal);
    });
  }

  #show() {
    const { square, foil } = this.#moment.case;
    // What someone has just tried is what they want to see fail.
    const weaker = this.#try?.verdict === "unsound" ? this.#try.square : foil;
    this.end();
    this.#isRevealed = true;
    if (weaker) this.#demonstration.start(this.#game, [weaker, square]);
  }

  /** @returns {Card} */
  #question() {
    const context = this.#context;
    const { t } = context;
    const { player, square, unsound, case: best } = this.#moment;
    if (!this.#try) {
      const fault = explainFault(context, player, square, best);
      const plain = best.idea === "counting" ? "moment-count-it" : "moment-find-better";
      const heading = t(best.exception ? "exception-ask" : best.reason ? `reason-${best.reason.kind}` : plain);
      return {
        ...fault,
        heading,
        spoken: t.join(narrator(context).turn(), t("moment-played", { square: label(square) }), fault.spoken),
      };
    }
    const { square: tried, verdict } = this.#try;
    if (verdict === "doubtful" && this.#closerLook.state === "working") {
      return { heading: `${label(tried)}?`, message: t("coach-thinking"), scene: { last: [], boxes: [tried] } };
    }
    const reason = unsound.find((each) => each.square === tried)?.reason ?? null;
    return {
      ...explainFault(context, player, tried, { reason }),
      heading: t(tried === square ? "moment-same-move" : "moment-try-another"),
    };
  }

  /** @returns {Card} */
  #answer() {
    const context = this.#context;
    const { t } = context;
    const { kind, player, case: best } = this.#moment;
    const isMistake = kind === "mistake";
    const square = this.#isRevealed ? best.square : (this.#try?.square ?? best.square);
    const heading = t(!isMistake ? "moment-well-played" : this.#isRevealed ? "moment-stronger" : "moment-found", {
      square: label(square),
    });
    const isBest = square === best.square;
    const lead = isBest ? sayException(context, best) : t("moment-as-good", { square: label(best.square) });
    const shown = this.#demonstration.side();
    if (shown) return { ...shown, heading, message: t.join(lead, shown.message) };
    if (!isBest) return { heading, message: t.join(lead), scene: { ...BARE, stars: [square, best.square] } };
    // A mistake's maxim came with its question.
    const why = explainMove(context, player, isMistake ? { ...best, maxim: null } : best);
    const wins = isMistake && !best.reason && best.proof === "wins" && t("proof-wins");
    return { ...why, heading, message: t.join(why.message, wins) };
  }

  /**
   * @param {Action | false} playOn
   * @returns {Side}
   */
  side(playOn) {
    const { t, snapshot } = this.#context;
    const { kind, case: best } = this.#moment;
    const show = { id: "own", icon: Lightbulb, label: t("play-out-show"), run: () => this.#show() };
    if (kind !== "mistake") return { ...this.#answer(), actions: [Boolean(best.foil) && show] };
    /** @param {string} square */
    const tap = (square) => this.#tap(square);
    if (this.#isRevealed || this.#try?.verdict === "sound") return { tap, ...this.#answer(), actions: [playOn] };
    const card = this.#question();
    const dots = snapshot.board.legal.map(({ square }) => square);
    return { ...card, tap, scene: { dots, ...card.scene }, actions: [{ ...show, primary: true }] };
  }
}
