// The one way to show a consequence: the weaker move plays out on the big board, then the better one.
import { ChevronLeft, ChevronRight, Star, X } from "lucide";
import { playOut as pace } from "../../board/sequence.js";
import { label, narrator, other } from "../../words/narrator.js";
import { html } from "./html.js";
import { icon } from "./icon.js";
import { press } from "./surface.js";

/** @import { Scene } from "../../board/painter.js" */
/** @import { BoardView, Consequence, Context, Player, Playout, Side } from "../../types.js" */
/** @typedef {"weaker" | "better"} Which */
/** @typedef {{ which: Which, line: Playout, board: BoardView, moves: number }} Frame after so many of a line's moves */

/** Time to read what the first line led to. */
const BETWEEN_LINES_MS = 2200;

/** @param {Frame} frame */
const endsLine = ({ line, moves }) => moves === line.boards.length;

/**
 * @param {Frame} frame
 * @returns {Partial<Scene>}
 */
function sceneOf(frame) {
  const { which, line, board, moves } = frame;
  const { square, upshot } = line;
  if (moves === 0) return { dots: [], last: [], [which === "weaker" ? "marks" : "stars"]: [square] };
  const scene = { dots: [], lightsLines: true };
  if (!endsLine(frame)) return scene;
  if ("corner" in upshot) return { ...scene, boxes: [upshot.corner] };
  if ("discs" in upshot) return { ...scene, boxes: upshot.discs };
  const counted = upshot.kind === "moves" && upshot.player === board.turn ? board.legal : [];
  return { ...scene, dots: counted.map((move) => move.square) };
}

/**
 * @param {Context["t"]} t
 * @param {Frame} frame
 * @param {Record<Player, string>} names
 */
function sayUpshot(t, { which, line: { square: move, upshot }, board: { outcome, score } }, names) {
  const square = label(move);
  switch (upshot.kind) {
    case "ends":
      return outcome === "dark" || outcome === "light"
        ? t("upshot-wins", { square, name: names[outcome], most: score[outcome], fewest: score[other(outcome)] })
        : t("upshot-draw", { square });
    case "corner_taken":
      return upshot.corner === move
        ? t("upshot-is-corner", { square })
        : t("upshot-corner_taken", { square, name: names[upshot.player], corner: label(upshot.corner) });
    case "corner_empty":
      return t(which === "weaker" ? "upshot-corner-missed" : "upshot-corner_empty", {
        square,
        corner: label(upshot.corner),
      });
    case "moves":
      return t("upshot-moves", { square, name: names[upshot.player], count: upshot.count });
    case "stable":
      return t("upshot-stable", { square, name: names[upshot.player], count: upshot.discs.length });
    default:
      return t(`upshot-${upshot.kind}`, { square });
  }
}

export class PlayOut {
  #context;
  /** @type {Frame[]} */
  #frames;
  #place = 0;
  /** Set while the moves follow one another by themselves. @type {AbortController | undefined} */
  #running;

  /**
   * It starts at once. Draw `side()` from then on.
   * @param {Context} context
   * @param {Consequence} consequence
   * @param {Which[]} [lines] the weaker alone keeps the answer back
   * @param {Which[]} [played] those that play by themselves at first
   */
  constructor(context, consequence, lines = ["weaker", "better"], played = lines) {
    this.#context = context;
    this.#frames = lines.flatMap((which) => {
      const line = consequence[which];
      return [consequence.start, ...line.boards].map((board, moves) => ({ which, line, board, moves }));
    });
    context.signal.addEventListener("abort", () => this.stop());
    this.#play(played);
  }

  /** Whether the board shows what the last line led to. */
  get isAtEnd() {
    return this.#place === this.#frames.length - 1;
  }

  stop() {
    this.#running?.abort();
    this.#running = undefined;
  }

  /** @param {Which[]} lines */
  async #play(lines) {
    this.stop();
    this.#running = new AbortController();
    const { signal } = this.#running;
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    for (const which of lines) {
      if (which !== lines[0]) await new Promise((done) => setTimeout(done, BETWEEN_LINES_MS));
      const own = this.#frames.flatMap((frame, place) =>
        frame.which === which ? { ...sceneOf(frame), cells: frame.board.cells, place } : [],
      );
      /** @param {{ place: number }} step */
      const show = ({ place }) => {
        this.#place = place;
        queueMicrotask(() => this.#context.draw());
      };
      if (!(await pace(isStill ? own.slice(-1) : own, show, signal))) return;
    }
  }

  /** @param {number} by */
  #step(by) {
    this.stop();
    if (this.#frames[this.#place + by]) this.#place += by;
  }

  #controls() {
    const { t } = this.#context;
    const now = this.#frames[this.#place];
    /** @type {(by: number, shapes: typeof X, name: string) => unknown} */
    const stepper = (by, shapes, name) =>
      html`<button type="button" class="round" data-repeats aria-label=${name} title=${name}
        aria-disabled=${!this.#frames[this.#place + by] && "true"} @click=${press(() => this.#step(by))}>${icon(shapes)}</button>`;
    const lines = this.#frames.filter(endsLine).map(
      ({ which, line }) =>
        html`<button type="button" aria-pressed=${which === now?.which} aria-label=${t(`play-out.${which}`, { square: label(line.square) })}
          @click=${press(() => void this.#play([which]))}>${icon(which === "weaker" ? X : Star)}${label(line.square)}</button>`,
    );
    return html`<div class="play-out" role="group" aria-label=${t("play-out")}>${[
      stepper(-1, ChevronLeft, t("play-out.back")),
      html`<div class="segments">${lines}</div>`,
      stepper(1, ChevronRight, t("play-out.next")),
    ]}</div>`;
  }

  /**
   * The board, its sentence and the controls. The view adds its heading and its buttons.
   * @param {Record<Player, string>} [names] by default, those at the table
   * @returns {Omit<Side, "actions">}
   */
  side(names) {
    const { t } = this.#context;
    const { name } = narrator(this.#context);
    names ??= { dark: name("dark"), light: name("light") };
    const frame = /** @type {Frame} */ (this.#frames[this.#place]);
    const { line, board } = frame;
    const shown = { board, names, scene: sceneOf(frame), extra: this.#controls() };
    if (endsLine(frame)) {
      const moves = line.boards.map(({ last }) => label(last?.square ?? ""));
      return {
        ...shown,
        spoken: moves.length > 1 ? t("play-out-moves", { moves }) : "",
        message: sayUpshot(t, frame, names),
      };
    }
    // A screen reader could not keep up with moves that follow by themselves, so it hears them at the end.
    const { last } = board;
    if (this.#running || frame.moves === 0 || !last) {
      return { ...shown, message: t("play-out-watch", { square: label(line.square) }) };
    }
    const facts = { name: names[last.player], square: label(last.square), flipped: last.flipped.map(label) };
    return { ...shown, message: t(last.flipped.length > 0 ? "played-flipping" : "played", facts) };
  }
}
