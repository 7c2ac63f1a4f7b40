import { ChevronLeft, ChevronRight, GraduationCap, Lightbulb, Play, Puzzle } from "lucide";
import { label, narrator } from "../../words/narrator.js";
import { answerCard, attemptCard, habitCard, questionCard } from "./cards.js";
import { aboutWhom } from "./memory.js";

/** @import { Action, Context, Moment, Player, Review, Side, WalkView } from "./context.js" */
/** @typedef {{ at: number, player: Player, moment?: Moment }} Stop without a moment, it is the player's habit */

/** Leads through a review's moments, and ends with a habit for each person. */
export class Tour {
  #context;
  #review;
  /** @type {Stop[]} */
  #stops;
  /** Unset while people step through the game by themselves. @type {number | undefined} */
  #place;
  /** The last try at this moment, or true once its answer has been asked for. @type {string | true | undefined} */
  #tried;

  /**
   * @param {Context} context
   * @param {Review} review
   * @param {WalkView} walk
   */
  constructor(context, review, walk) {
    this.#context = context;
    this.#review = review;
    const alone = aboutWhom(walk);
    /** @type {Player[]} */
    const people = alone ? [alone] : ["dark", "light"];
    this.#stops = [
      ...review.moments.map((moment) => ({ at: moment.move - 1, player: moment.player, moment })),
      ...people.map((player) => ({ at: review.moves.length, player })),
    ];
  }

  /**
   * Goes to the first stop from this move on.
   * @param {number} at
   */
  join(at) {
    this.#go(at < this.#review.moves.length ? this.#stops.findIndex((stop) => stop.at >= at) : 0);
  }

  leave() {
    this.#place = undefined;
  }

  /** @param {number} place */
  #go(place) {
    const stop = this.#stops[place];
    if (!stop) return;
    [this.#place, this.#tried] = [place, undefined];
    this.#context.send({ go_to: stop.at });
  }

  /** @param {string | true} tried */
  #try(tried) {
    this.#tried = tried;
    this.#context.draw();
  }

  /**
   * The present stop, if the board shows it.
   * @param {WalkView} walk
   * @returns {Side | undefined}
   */
  side(walk) {
    const place = this.#place ?? -1;
    const stop = this.#stops[place];
    if (stop?.at !== walk.at) return undefined;
    const words = this.#context.words.walk;
    const back = {
      id: "back",
      icon: ChevronLeft,
      label: words.back,
      dimmed: place === 0,
      run: () => this.#go(place - 1),
    };
    const next = { id: "next", icon: ChevronRight, label: words.next, run: () => this.#go(place + 1) };
    const side = stop.moment ? this.#momentSide(stop.moment, place) : this.#habitSide(stop.player, walk);
    const leads = !side.actions.some((action) => Object(action).primary);
    const onward = place + 1 < this.#stops.length ? [{ ...next, primary: leads }] : [];
    return { ...side, actions: [back, ...onward, ...side.actions] };
  }

  /**
   * @param {Moment} moment
   * @param {number} place
   * @returns {Side}
   */
  #momentSide(moment, place) {
    const context = this.#context;
    const words = context.words.review;
    const { board, mode } = context.snapshot;
    const tried = this.#tried;
    const eyebrow = words.moment(place + 1, this.#review.moments.length, moment.move);
    const isOpen = moment.kind === "mistake" && tried !== true;
    const card = !isOpen
      ? answerCard(context, moment)
      : tried
        ? attemptCard(context, moment, tried)
        : questionCard(context, moment);
    const spoken = narrator(context).join(!tried && narrator(context).turn(), card.spoken);
    if (moment.kind !== "mistake") return { ...card, eyebrow, spoken, actions: [] };

    /** @param {string} square */
    const tap = (square) => {
      if (board.legal.some((legal) => legal.square === square)) return this.#try(square);
      const isEmpty = board.cells[8 * (Number(square[1]) - 1) + square.charCodeAt(0) - 97] === "-";
      context.say(context.common.notice[isEmpty ? "no_flip" : "occupied"]?.(label(square)) ?? "");
    };
    if (isOpen && !(tried && moment.sound.includes(tried))) {
      const scene = { dots: board.legal.map(({ square }) => square), ...card.scene };
      const show = { id: "coach", icon: Lightbulb, label: words.show, primary: true, run: () => this.#try(true) };
      return { ...card, eyebrow, spoken, scene, tap, actions: [show] };
    }
    const playOn = { id: "playOn", icon: Play, label: words.playOn, run: () => context.send("play_from_here") };
    return { ...card, eyebrow, spoken, tap, actions: mode === "replay" ? [] : [playOn] };
  }

  /**
   * @param {Player} player
   * @param {WalkView} walk
   * @returns {Side}
   */
  #habitSide(player, walk) {
    const context = this.#context;
    const words = context.words.habit;
    const habit = this.#review.habits[player];
    const about = { theme: habit?.idea, person: walk.people ? (walk.people[player] ?? "guest") : undefined };
    /** @type {Action[]} */
    const links = [
      { id: "lesson", icon: GraduationCap, label: words.lesson, run: () => context.open("learn/chapter", about) },
      { id: "puzzles", icon: Puzzle, label: words.puzzles, run: () => context.takeOver("learn/puzzle", about) },
    ];
    const eyebrow = aboutWhom(walk) ? words.forYou : words.for(narrator(context).name(player));
    return { ...habitCard(context, habit), eyebrow, actions: habit ? links : [] };
  }
}
