import { PLAYERS } from "./chairs.js";

/** @import { ByPlayer, Chair, Choice, HelpSwitch, Plan, Player, Seating } from "../../types.js" */

/** The next game, while it is being set up: who has sat down, and what they have touched. Rust works out the rest. */
export class Draft {
  /** A person's id, "guest" or "computer". @type {ByPlayer<string | undefined>} */
  sitters = { dark: undefined, light: undefined };
  /** @type {Choice[]} */
  #choices = [];
  /** Help that was chosen for a person, which goes with them and not with their chair. @type {[string, HelpSwitch][]} */
  #ownHelp = [];
  #before;

  /**
   * @param {Seating} before the live game's
   * @param {boolean} fromPosition
   */
  constructor(before, fromPosition) {
    this.#before = before;
    this.fromPosition = fromPosition;
  }

  /** @param {Choice[]} choices */
  choose(...choices) {
    this.#choices.push(...choices);
  }

  /**
   * @param {Player} player
   * @param {HelpSwitch} change
   */
  help(player, change) {
    const chair = this.#chair(player);
    if (typeof chair === "object") this.#ownHelp.push([chair.person, change]);
    else this.choose({ help: [player, change] });
  }

  swap() {
    this.sitters = { dark: this.sitters.light, light: this.sitters.dark };
    this.choose("swap_colors");
  }

  /** @returns {Plan} */
  plan = () => {
    /** @type {Choice[]} */
    const help = PLAYERS.flatMap((player) =>
      this.#ownHelp.flatMap(([id, change]) => (id === this.sitters[player] ? { help: [player, change] } : [])),
    );
    return {
      chairs: { dark: this.#chair("dark"), light: this.#chair("light") },
      before: this.#before,
      choices: [...this.#choices, ...help],
      from_position: this.fromPosition,
    };
  };

  /**
   * @param {Player} player
   * @returns {Chair}
   */
  #chair(player) {
    const sitter = this.sitters[player] ?? "guest";
    return sitter === "guest" || sitter === "computer" ? sitter : { person: sitter };
  }
}
