import { ArrowLeftRight, Eraser, Play, Trash2, X } from "lucide";
import { h, setAttribute, setText } from "../../dom.js";
import { icon } from "../../old-base/controls/icon.js";
import { label, narrator } from "../../words/narrator.js";

/** @import { Context, EditorView, Player, View } from "./context.js" */

/** @type {(Player | null)[]} */
const BRUSHES = ["dark", "light", null];

/**
 * Lets one finger, or the mouse, paint every square that it slides over. A tap is left to the board.
 * @param {Context} context
 * @param {(square: string) => void} paint
 * @param {AbortSignal} signal
 */
function paintBySliding(context, paint, signal) {
  const { element } = context.board.squares;
  const root = /** @type {ShadowRoot} */ (context.host.shadowRoot);
  /** @type {{ pointer: number, square: string } | undefined} */
  let stroke;
  /** The square under a pointer, unless it is only grazing one of the corners. @param {PointerEvent} event */
  const squareAt = ({ x, y, type }) => {
    const button = /** @type {HTMLElement | null} */ (root.elementFromPoint(x, y));
    const { left, top, width } = button?.getBoundingClientRect() ?? new DOMRect();
    const inside = type === "pointerdown" || Math.hypot(x - left - width / 2, y - top - width / 2) < 0.4 * width;
    return inside ? button?.dataset.square : undefined;
  };
  /** @param {PointerEvent} event */
  const begin = (event) => {
    const editing = context.snapshot.view.kind === "editor" && !context.takenOver;
    const square = editing && event.isPrimary && squareAt(event);
    stroke = square ? { pointer: event.pointerId, square } : undefined;
  };
  /** @param {PointerEvent} event */
  const slide = (event) => {
    if (event.buttons === 0) stroke = undefined;
    const square = stroke?.pointer === event.pointerId && squareAt(event);
    if (!stroke || !square || square === stroke.square) return;
    for (const each of [stroke.square, square]) paint(each);
    stroke.square = square;
  };
  element.addEventListener("pointerdown", begin, { signal });
  element.addEventListener("pointermove", slide, { signal });
}

/**
 * Copies a paper board into the game: choose a color, and paint.
 * @param {Context} context
 * @param {undefined} _argument
 * @param {AbortSignal} signal
 * @returns {View}
 */
export default function editorView(context, _argument, signal) {
  /** @type {Player | null} */
  let chosen = "dark";
  let painted = "";
  const brushes = BRUSHES.map((brush) => {
    const word = h("span");
    const onclick = () => {
      chosen = brush;
      context.draw();
    };
    const sign = brush ? h("i", { class: `disc ${brush}` }) : icon(Eraser);
    return { brush, word, node: h("button", { type: "button", onclick }, sign, word) };
  });
  const extra = h("div", { class: "segments brushes", role: "group" }, ...brushes.map(({ node }) => node));
  /** @param {string} square */
  const paint = (square) => {
    painted = `${label(square)}, ${context.common.cell[chosen ?? "empty"]}.`;
    context.send({ paint: [square, chosen] });
  };
  paintBySliding(context, paint, signal);

  return (snapshot) => {
    const { turn, impossible, must_pass } = /** @type {EditorView} */ (snapshot.view);
    const words = context.words.editor;
    const { player, count } = context.common;
    const tell = narrator(context);
    const { score } = snapshot.board;
    setAttribute(extra, "aria-label", words.brushes);
    for (const { brush, word, node } of brushes) {
      setText(word, brush ? player[brush] : words.erase);
      setAttribute(node, "aria-pressed", String(brush === chosen));
    }
    const squares = impossible && "squares" in impossible ? impossible.squares : [];
    const fault = impossible && words.impossible[impossible.kind](tell.list(squares));
    const news = snapshot.notice?.kind === "link_waits" && words.linkWaits;
    const advice = fault ?? (must_pass ? words.mustPass(player[turn]) : words.how);
    const start = () => (fault ? context.say(fault) : context.open("people/who", { fromEditor: true }));
    const spoken = painted;
    painted = "";
    return {
      title: words.title,
      spoken,
      message: tell.join(news || advice, count(player.dark, score.dark, player.light, score.light)),
      scene: { boxes: squares },
      tap: paint,
      extra,
      actions: [
        { id: "turn", icon: ArrowLeftRight, label: words.toMove(player[turn]), run: () => context.send("switch_side") },
        { id: "clear", icon: Trash2, label: words.clear, run: () => context.send("clear_board") },
        { id: "leave", icon: X, label: words.cancel, run: () => context.send("leave") },
        { id: "start", icon: Play, label: words.start, primary: !fault, dimmed: Boolean(fault), run: start },
      ],
    };
  };
}
