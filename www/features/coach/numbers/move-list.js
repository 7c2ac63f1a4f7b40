import { h, setAttribute, setText } from "../../../dom.js";
import { label, narrator } from "../../../words/narrator.js";

/** @import { Context, Ply, StudyView } from "../context.js" */

/** The discs that a move must lose for one question mark, and for two. */
const MISTAKE = 4;
const BLUNDER = 10;

/**
 * Every move as a button, with the side lines set in. Together they are one tab stop.
 * @param {Context} context
 * @param {(moves: string) => unknown} jump
 */
export function createMoveList(context, jump) {
  const element = h("div", { class: "plies", role: "group" });
  /** By the transcript that ends with each. @type {Map<string, ReturnType<typeof createEntry>>} */
  const entries = new Map();
  /** @type {HTMLElement | undefined} */
  let current;

  /** @param {string} moves */
  function createEntry(moves) {
    const [number, square] = [h("small"), h("b")];
    const node = h("button", { type: "button", "data-repeats": true, onclick: () => jump(moves) }, number, " ", square);
    return { node, number, square };
  }

  /**
   * @param {Ply | undefined} ply without one, it is the start
   * @param {number} loss
   */
  function show(ply, loss) {
    const words = context.words.numbers;
    const moves = ply?.moves ?? "";
    const entry = entries.get(moves) ?? createEntry(moves);
    entries.set(moves, entry);
    const name = ply ? label(moves.slice(-2)) : words.start;
    const marks = loss >= BLUNDER ? "??" : loss >= MISTAKE ? "?" : "";
    const facts = ply && [
      `${moves.length / 2}. ${name}${marks}`,
      narrator(context).name(ply.player),
      ply.aside && words.aside,
      marks && words.mistake,
      loss > 0 && words.loses(loss),
    ];
    setText(entry.number, ply ? String(moves.length / 2) : "");
    setText(entry.square, name + marks);
    setAttribute(entry.node, "data-cost", loss > 0 && `−${loss}`);
    setAttribute(entry.node, "aria-label", facts?.filter(Boolean).join(", "));
    setAttribute(entry.node, "data-player", ply?.player);
    setAttribute(entry.node, "data-aside", ply?.aside);
    setAttribute(entry.node, "data-mistake", marks !== "");
    return entry.node;
  }

  /** Unlike `scrollIntoView`, this leaves a host page where it is. */
  function reveal() {
    if (!current) return;
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = current;
    // An entry that is in sight stays under the finger that chose it.
    /** @type {(scrolled: number, room: number, from: number, size: number) => number} */
    const place = (scrolled, room, from, size) =>
      from >= scrolled && from + size <= scrolled + room ? scrolled : from - (room - size) / 2;
    element.scrollLeft = place(element.scrollLeft, element.clientWidth, offsetLeft, offsetWidth);
    element.scrollTop = place(element.scrollTop, element.clientHeight, offsetTop, offsetHeight);
  }
  const observer = new ResizeObserver(reveal);
  observer.observe(element);
  context.signal.addEventListener("abort", () => observer.disconnect());

  return {
    element,
    /**
     * @param {StudyView} study
     * @param {(ply: Ply) => number | undefined} lossOf
     */
    update({ list, shown }, lossOf) {
      setAttribute(element, "aria-label", context.words.numbers.list);
      const hadFocus = element.matches(":focus-within");
      const nodes = [show(undefined, 0), ...list.map((ply) => show(ply, lossOf(ply) ?? 0))];
      for (const [moves, { node }] of entries) {
        if (!nodes.includes(node)) entries.delete(moves) && node.remove();
        setAttribute(node, "aria-current", moves === shown.moves && "step");
        setAttribute(node, "tabindex", moves === shown.moves ? 0 : -1);
      }
      nodes.forEach((node, place) => {
        if (element.children[place] !== node) element.insertBefore(node, element.children[place] ?? null);
      });
      const before = current;
      current = entries.get(shown.moves)?.node;
      if (current === before) return;
      if (hadFocus) current?.focus({ preventScroll: true });
      reveal();
    },
  };
}
