import { noChange } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { each, html } from "../../../shell/controls/html.js";
import { press } from "../../../shell/controls/surface.js";
import { label, narrator } from "../../../words/narrator.js";

/** @import { Context, Cost, Ply, StudyView } from "../../../types.js" */

/** @type {(scrolled: number, room: number, from: number, size: number) => number} */
const scrollFor = (scrolled, room, from, size) =>
  // An entry that is in sight stays under the finger that chose it.
  from >= scrolled && from + size <= scrolled + room ? scrolled : from - (room - size) / 2;

/**
 * Unlike `scrollIntoView`, this leaves a host page where it is.
 * @param {HTMLElement} list
 */
function reveal(list) {
  const current = /** @type {HTMLElement | null} */ (list.querySelector("[aria-current]"));
  if (!current) return;
  if (list.matches(":focus-within")) current.focus({ preventScroll: true });
  list.scrollLeft = scrollFor(list.scrollLeft, list.clientWidth, current.offsetLeft, current.offsetWidth);
  list.scrollTop = scrollFor(list.scrollTop, list.clientHeight, current.offsetTop, current.offsetHeight);
}

/** Keeps the current entry in sight as it changes, and as the list does in size. */
const following = directive(
  class extends Directive {
    /** @type {string | undefined} */
    #current;

    /** @param {string} _current */
    render(_current) {}

    /** @type {(part: any, given: [string]) => unknown} */
    update({ element }, [current]) {
      if (this.#current === undefined) new ResizeObserver(() => reveal(element)).observe(element);
      else if (current !== this.#current) queueMicrotask(() => reveal(element));
      this.#current = current;
      return noChange;
    }
  },
);

/**
 * Every move as a button, with the side lines set in. Together they are one tab stop.
 * @param {Context} context
 * @param {StudyView} study
 * @param {(ply: Ply) => Cost | null | undefined} costOf
 */
export function moveList(context, { list, shown }, costOf) {
  const { t, send } = context;
  const { name } = narrator(context);

  /** @param {Ply | null} ply without one, it is the start */
  function entry(ply) {
    const moves = ply?.moves ?? "";
    const number = moves.length / 2;
    const { discs = 0, question_marks = 0 } = (ply && costOf(ply)) ?? {};
    const text = ply ? label(moves.slice(-2)) + "?".repeat(question_marks) : t("review-list.start");
    const facts = ply && [
      `${number}. ${text}`,
      name(ply.player),
      ply.aside && t("review-list.aside"),
      question_marks > 0 && t("review-list.mistake"),
      discs > 0 && t("review-list.loses", { count: discs }),
    ];
    const isCurrent = moves === shown.moves;
    return html`<button type="button" data-repeats aria-label=${facts?.filter(Boolean).join(", ")}
      aria-current=${isCurrent && "step"} tabindex=${isCurrent ? 0 : -1} data-cost=${discs > 0 && `−${discs}`}
      data-player=${ply?.player} ?data-aside=${ply?.aside} ?data-mistake=${question_marks > 0}
      @click=${press(() => send({ jump: [moves, number] }))}><small>${ply && number}</small> <b>${text}</b></button>`;
  }

  return html`<div class="plies" role="group" aria-label=${t("review-list")} ${following(shown.moves)}>${each(
    [null, ...list],
    (ply) => ply?.moves,
    entry,
  )}</div>`;
}
