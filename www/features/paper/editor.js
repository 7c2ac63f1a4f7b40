import { ArrowLeftRight, Eraser, Play, Scaling, Trash2, X } from "lucide";
import { html } from "../../shell/controls/html.js";
import { icon } from "../../shell/controls/icon.js";
import { press } from "../../shell/controls/surface.js";
import { label, narrator } from "../../words/narrator.js";

/** @import { Context, EditorView, Intent, Player, View } from "../../types.js" */

/** @type {(Player | null)[]} */
const BRUSHES = ["dark", "light", null];

/**
 * Lets one finger, or the mouse, paint every square that it slides over. A tap is left to the board.
 * @param {Context} context
 * @param {(square: string) => void} paint
 */
function paintBySliding(context, paint) {
  const { signal } = context;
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
 * @returns {View}
 */
export function editorView(context) {
  const { t, send } = context;
  /** @type {Player | null} */
  let chosen = "dark";
  /** What was last painted, until the board changes in another way. */
  let painted = "";
  /** @param {string} square */
  function paint(square) {
    painted = `${label(square)}, ${t(`cell-${chosen ?? "empty"}`)}.`;
    return send({ paint: [square, chosen] });
  }
  paintBySliding(context, paint);

  /** @param {Intent} intent */
  function change(intent) {
    painted = "";
    return send(intent);
  }

  /** @param {Player | null} brush */
  const brushButton = (brush) =>
    html`<button type="button" aria-pressed=${brush === chosen} @click=${press(() => (chosen = brush))}>${
      brush ? html`<i class="disc ${brush}"></i>` : icon(Eraser)
    }<span>${brush ? t(`player-${brush}`) : t("paper-editor-erase")}</span></button>`;

  return (snapshot) => {
    const { turn, impossible, must_pass } = /** @type {EditorView} */ (snapshot.view);
    const { score, size } = snapshot.board;
    const player = t(`player-${turn}`);
    const squares = impossible && "squares" in impossible ? impossible.squares : [];
    const fault =
      impossible && t(`paper-editor-impossible-${impossible.kind}`, { squares: narrator(context).list(squares) });
    const news = snapshot.notice?.kind === "link_waits" && t("paper-editor-link-waits");
    const advice = fault ?? (must_pass ? t("paper-editor-must-pass", { player }) : t("paper-editor-how"));
    const count = t("count", {
      dark: t("player-dark"),
      darkCount: score.dark,
      light: t("player-light"),
      lightCount: score.light,
    });
    const start = () => (fault ? context.say(fault) : context.open("people/who", { fromEditor: true }));
    const other = size === 8 ? 6 : 8;
    return {
      title: t("paper-editor-title"),
      spoken: painted,
      message: t.join(news || advice, count),
      scene: { boxes: squares },
      tap: paint,
      extra: html`<div class="segments brushes" role="group" aria-label=${t("paper-editor-brushes")}>${BRUSHES.map(brushButton)}</div>`,
      actions: [
        {
          id: "turn",
          icon: ArrowLeftRight,
          label: t("paper-editor-to-move", { player }),
          run: () => change("switch_side"),
        },
        { id: "clear", icon: Trash2, label: t("paper-editor-clear"), run: () => change("clear_board") },
        { id: "size", icon: Scaling, label: `${other} × ${other}`, run: () => change({ resize_board: other }) },
        { id: "leave", icon: X, label: t("paper-editor-cancel"), run: () => send("leave") },
        {
          id: "start",
          icon: Play,
          label: t("paper-editor-start"),
          primary: !fault,
          dimmed: Boolean(fault),
          run: start,
        },
      ],
    };
  };
}
