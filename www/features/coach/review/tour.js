import { ChevronLeft, ChevronRight } from "lucide";
import { followUpSide, habitSide } from "./habit.js";
import { MomentStop } from "./moment.js";

/** @import { Action, ByPlayer, Context, FollowUp, Player, Review, Side, WalkView } from "../../../types.js" */
/** @typedef {{ at: number, side(playOn: Action | false): Side }} Stop */

/** Leads through a review's moments, and ends with each person's habit. */
export class Tour {
  #context;
  #moment;
  /** @type {(Stop & { begin?(): void })[]} */
  #stops = [];
  /** Unset while people step through the game by themselves. @type {number | undefined} */
  #place;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#moment = new MomentStop(context);
  }

  /**
   * Goes to the first stop from the walk's move on.
   * @param {Review} review
   * @param {ByPlayer<FollowUp | null> | undefined} followUps
   * @param {WalkView} walk
   */
  join({ moments, moves, habits }, followUps, { at, subject }) {
    if (!subject) return;
    const context = this.#context;
    const { game, about } = subject;
    /** @type {Player[]} */
    const people = about ? [about] : ["dark", "light"];
    const ofMoments = moments.map((moment, place) => ({
      at: moment.move - 1,
      begin: () => this.#moment.begin(game, moment),
      /** @type {Stop["side"]} */
      side: (playOn) => ({
        ...this.#moment.side(playOn),
        eyebrow: context.t("moment-place", { place: place + 1, moments: moments.length, move: moment.move }),
      }),
    }));
    const ofPeople = people.flatMap((player) => {
      const [habit, followUp] = [habits[player], followUps?.[player]];
      const advice = () => habitSide(context, subject, player, habit, followUp);
      // A habit that is still the same one has its count on its own card.
      const sides =
        followUp && followUp.idea !== habit?.idea
          ? [() => followUpSide(context, subject, player, followUp), advice]
          : [advice];
      return sides.map((side) => ({ at: moves.length, side }));
    });
    this.#stops = [...ofMoments, ...ofPeople];
    return this.#go(at < moves.length ? this.#stops.findIndex((stop) => stop.at >= at) : 0);
  }

  leave() {
    this.#place = undefined;
    this.#moment.end();
  }

  /** @param {number} place */
  #go(place) {
    const stop = this.#stops[place];
    if (!stop) return;
    this.#moment.end();
    this.#place = place;
    stop.begin?.();
    return this.#context.send({ go_to: stop.at });
  }

  /**
   * The present stop, if the board shows it.
   * @param {WalkView} walk
   * @param {Action | false} playOn
   * @returns {Side | undefined}
   */
  side(walk, playOn) {
    const { t } = this.#context;
    const place = this.#place ?? -1;
    const stop = this.#stops[place];
    if (stop?.at !== walk.at) return undefined;
    const side = stop.side(playOn);
    const back = {
      id: "back",
      icon: ChevronLeft,
      label: t("review-back"),
      disabled: place === 0,
      run: () => this.#go(place - 1),
    };
    const next = place + 1 < this.#stops.length && {
      id: "next",
      icon: ChevronRight,
      label: t("review-next"),
      primary: !side.actions.some((action) => Object(action).primary),
      run: () => this.#go(place + 1),
    };
    return { ...side, actions: [back, next, ...side.actions] };
  }
}
