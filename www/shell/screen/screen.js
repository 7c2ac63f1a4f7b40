import { Board } from "../../board/board.js";
import { guardTouches } from "../../board/touch.js";
import { h, setAttribute } from "../../dom.js";
import { narrator, other, withBoard } from "../../words/narrator.js";
import { button } from "../controls/button.js";
import { each, html } from "../controls/html.js";
import { Surface } from "../controls/surface.js";
import { Notes } from "../notes.js";
import { setPageLanguage } from "../page-language.js";
import { showFailure } from "../problem.js";
import { listenToKeys } from "./keyboard.js";
import { chooseLayout } from "./layout.js";
import { noteList } from "./notes.js";
import { followPanel } from "./panel.js";
import { onSchemeChange, schemeFor } from "./scheme.js";
import { seat } from "./seats.js";
import { status, wholeText } from "./status.js";

/** @import { Scene } from "../../board/painter.js" */
/** @import { Action, Player, ScreenName, Side, Snapshot } from "../../types.js" */
/** @import { App } from "../app.js" */
/** @import { Told } from "./status.js" */

/** @typedef {{ snapshot: Snapshot, scene: Scene }} Drawn */

/**
 * @param {Snapshot} snapshot
 * @returns {Scene}
 */
function sceneOf({ board, settings }) {
  return {
    cells: board.cells,
    dots: board.show_legal ? board.legal.map(({ square }) => square) : [],
    darkToMove: board.turn === "dark",
    last: board.last ? [board.last.square] : [],
    previews: board.preview ? [board.preview] : [],
    marks: board.marks,
    candidates: board.candidates,
    lines: board.lines,
    largeDiscs: settings.large_discs,
  };
}

/** The main screen: the board and the panel beside it. */
export class Screen {
  #app;
  #surface;
  main = h("div", { class: "main" });
  element = h("div", { class: "table" }, this.main);
  /** One em wide, so that a change of the browser's text size is noticed. */
  #ruler = h("i", { class: "ruler" });
  /** @type {HTMLElement | undefined} */
  #stage;
  /** The theme, view and seating that the board was last fitted for. */
  #look = "";
  /** Whether one seat lies beyond the board. */
  #hasFarSeat = false;
  /** @type {ReturnType<typeof followPanel> | undefined} */
  #reveal;
  /** @type {Side} */
  #side = { message: "", actions: [] };
  /** What the status region says. @type {Told} */
  #told = { message: "" };
  /** The snapshot and the words that the status came from. Until either changes, it keeps what `say` put there. */
  #toldOf = { snapshot: {}, text: "" };

  /** Hears whatever the status region says. @type {(text: string) => void} */
  listener = () => {};
  /** Hears of each drawing, with the one before it. @type {(now: Drawn, before: Drawn) => void} */
  onlooker = () => {};

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    /** The snapshot as it is drawn, with the board of a view that has its own. */
    this.drawn = app.snapshot;
    this.board = new Board((square) => this.tap(square), app.signal);
    this.notes = new Notes((isNew) => {
      this.#render();
      if (isNew) this.#reveal?.(".note:last-child");
    });
    this.#surface = new Surface(this.main, () => this.#template(), {
      began: () => this.notes.hide("action"),
      changed: () => app.draw(),
      failed: (error) => showFailure(this.notes, app.words.t, error),
      refocus: () => this.board.squares.focus(),
    });
    guardTouches(this.element, () => this.board.cell);
    onSchemeChange(() => app.draw(), app.signal);
    listenToKeys(app, this);
  }

  /**
   * The screen goes onto the stage with its first drawing, so that it is laid out only once.
   * @param {HTMLElement} stage
   */
  mount(stage) {
    this.#stage = stage;
    const observer = new ResizeObserver(() => this.#look && this.#fit());
    for (const node of [this.element, this.#ruler]) observer.observe(node);
    this.#app.signal.addEventListener("abort", () => observer.disconnect());
  }

  /**
   * @param {Snapshot} table
   * @param {Side} side
   * @param {ScreenName} view
   */
  update(table, side, view) {
    const { words, host } = this.#app;
    const { t } = words;
    const before = { snapshot: this.drawn, scene: this.board.scene };
    const snapshot = side.board ? withBoard(table, side.board, side.names) : table;
    this.drawn = snapshot;
    this.#side = side;
    const tell = narrator({ snapshot, t });
    const scene = { ...sceneOf(snapshot), ...side.scene };
    this.board.show(scene);
    this.board.squares.rename((square, index) => tell.square(square, index, scene));
    setAttribute(this.board.squares.element, "aria-label", side.title ?? t("board"));

    const refusal = tell.notice();
    const { eyebrow, heading, spoken, message, turn } = side;
    // A refusal is heard first, and without the story of the move before.
    const told = refusal
      ? { eyebrow, heading, message: t.join(refusal, message), after: turn }
      : { eyebrow, heading, message, spoken: t.join(spoken, turn) };
    const text = wholeText(told);
    const isNews = table !== this.#toldOf.snapshot;
    if (isNews || text !== this.#toldOf.text) this.#tell(told, isNews && Boolean(refusal));
    this.#toldOf = { snapshot: table, text };

    const look = {
      "data-scheme": schemeFor(snapshot.theme),
      "data-view": view.split("/")[1],
      "data-facing": snapshot.settings.face_to_face,
      lang: words.language,
      dir: words.direction,
    };
    setAttribute(this.element, "data-seatless", Boolean(side.title || side.banner));
    const fitted = JSON.stringify([look, side.extraRoom, side.extraWidth]);
    if (fitted === this.#look) this.#render();
    else {
      this.#look = fitted;
      for (const [name, value] of Object.entries(look)) setAttribute(this.element, name, value);
      setPageLanguage(host, words.language);
      this.#fit();
    }
    this.onlooker({ snapshot, scene }, before);
  }

  /** What the view last said. */
  get message() {
    return this.#side.message;
  }

  /** @param {string} square */
  tap(square) {
    if (this.#side.tap) this.#surface.perform(() => this.#side.tap?.(square), this.board.element);
    else if (!this.#app.takenOver) this.#app.send({ tap: square });
  }

  /**
   * Says something in the status region, until there is something new to say.
   * @param {string} message
   */
  say(message) {
    const { eyebrow, heading } = this.#side;
    this.#tell({ eyebrow, heading, message }, true);
    this.#render();
  }

  /**
   * @param {Told} told
   * @param {boolean} again have it read out even if it has not changed
   */
  #tell(told, again) {
    const before = wholeText(this.#told);
    this.#told = again && told.message === this.#told.message ? { ...told, message: `${told.message}\u00a0` } : told;
    if (wholeText(this.#told) === before) return;
    this.listener(wholeText(this.#told));
    // A slider must not scroll away from the finger that moves it, nor a game's result from under its explanation.
    if (!this.#side.extra && !this.#side.banner) this.#reveal?.(".status");
  }

  #render() {
    if (!this.#look) return;
    this.#surface.draw();
    this.#reveal ??= followPanel(this.main, this.#app.signal);
  }

  #template() {
    const { t } = this.#app.words;
    const { title, banner, extra, marks, actions } = this.#side;
    const snapshot = this.drawn;
    const { settings, live } = snapshot;
    // People keep their seats when they swap colors, and the computer always sits across.
    const across = live.terms.computer?.side ?? live.far;
    const seatOf = (/** @type {Player} */ player) =>
      seat({ snapshot, t, host: this.#app.host }, player, marks?.[player]);
    const near = this.#hasFarSeat ? [other(across)] : /** @type {const} */ (["dark", "light"]);
    const { heading, message } = this.#told;
    const echo = settings.face_to_face && (banner ? narrator({ snapshot, t }).turn() : message || heading);
    const buttons = /** @type {Action[]} */ (actions.filter(Boolean));
    return html`${this.board.element}
      <div class="far">${this.#hasFarSeat && seatOf(across)}<p class="echo" aria-hidden="true">${echo}</p></div>
      <div class="panel"><div class="words"><div class="told">${[
        title && html`<h2 class="title">${title}</h2>`,
        html`<div class="seats">${near.map(seatOf)}</div>`,
        banner && html`<div class="banner">${banner}</div>`,
        status(this.#told),
        noteList(this.notes, t),
        extra && html`<div class="extra">${extra}</div>`,
      ]}</div></div><div class="actions">${each(buttons, ({ id }) => id, button)}</div></div>
      <p id="keys" hidden>${t("keys")}</p>`;
  }

  #fit() {
    const { element } = this;
    const stage = this.#stage;
    if (!stage || this.#app.signal.aborted) return;
    const { wide, compact, far, room } = chooseLayout(
      stage.clientWidth,
      stage.clientHeight,
      Number.parseFloat(getComputedStyle(stage).fontSize),
      this.#app.snapshot.settings.face_to_face,
      this.#side,
    );
    setAttribute(element, "data-wide", wide);
    setAttribute(element, "data-compact", compact);
    element.style.setProperty("--far", `${far}px`);
    this.#hasFarSeat = far > 0;
    this.#render();
    if (!element.parentNode) stage.replaceChildren(element, this.#ruler);
    this.board.resize(room);
  }
}
