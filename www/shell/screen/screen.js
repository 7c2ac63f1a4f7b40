import { Board } from "../../board/board.js";
import { guardTouches } from "../../board/touch.js";
import { h, setAttribute, setText } from "../../dom.js";
import { setPageLanguage } from "../../platform/place.js";
import { narrator, other, withBoard } from "../../words/narrator.js";
import { createActions } from "./actions.js";
import { listenToKeys } from "./keyboard.js";
import { chooseLayout } from "./layout.js";
import { createNotes } from "./notes.js";
import { createPanel } from "./panel.js";
import { onSchemeChange, schemeFor } from "./scheme.js";
import { createSeat } from "./seats.js";
import { createStatus } from "./status.js";

/** @import { Scene } from "../../board/painter.js" */
/** @import { ScreenName, Side, Snapshot } from "../../types.js" */
/** @import { App } from "../app.js" */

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

/**
 * Leaves a node where it is if it is there already, so that it keeps the focus.
 * @param {HTMLElement} slot
 * @param {HTMLElement} [node]
 */
function fill(slot, node) {
  if (slot.firstChild !== (node ?? null)) slot.replaceChildren(...(node ? [node] : []));
}

/** The main screen: the board and the panel beside it. */
export class Screen {
  #app;
  #seats = { dark: createSeat("dark"), light: createSeat("light") };
  /** Repeats the status for a player who sits across the tablet. */
  #echo = h("p", { class: "echo", "aria-hidden": "true" });
  #far = h("div", { class: "far" }, this.#echo);
  #near = h("div", { class: "seats" });
  #title = h("h2", { class: "title" });
  #banner = h("div", { class: "banner" });
  #status = createStatus();
  #additions = h("div", { class: "additions" });
  #extra = h("div", { class: "extra" });
  #actions = createActions();
  /** @type {ReturnType<typeof createPanel>} */
  #panel;
  #keys = h("p", { id: "keys", hidden: true });
  /** One em wide, so that a change of the browser's text size is noticed. */
  #ruler = h("i", { class: "ruler" });
  /** @type {HTMLElement | undefined} */
  #stage;
  /** The theme, view and seating that the board was last fitted for. */
  #look = "";
  /** @type {Side} */
  #side = { message: "", actions: [] };

  /** Hears whatever the status region says. @type {(text: string) => void} */
  listener = () => {};
  /** Hears of each drawing, with the one before it. @type {(now: Snapshot, before: Snapshot) => void} */
  onlooker = () => {};

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    /** The snapshot as it is drawn, with the board of a view that has its own. */
    this.drawn = app.snapshot;
    this.board = new Board((square) => this.tap(square), app.signal);
    this.notes = createNotes(app, (note) => this.#panel.reveal(note));
    const parts = [this.#title, this.#near, this.#banner, this.#status.element, this.#additions, this.notes.element];
    this.#panel = createPanel([...parts, this.#extra], this.#actions.element, app.signal);
    this.main = h("div", { class: "main" }, this.board.element, this.#far, this.#panel.element, this.#keys);
    this.element = h("div", { class: "table" }, this.main);
    guardTouches(this.element, () => this.board.squares.element.offsetWidth / 8);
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
    const { root, common, loader } = this.#app;
    const before = this.drawn;
    const snapshot = side.board ? withBoard(table, side.board, side.names) : table;
    this.drawn = snapshot;
    this.#side = side;
    const tell = narrator({ snapshot, common });
    const focused = root.activeElement;
    const scene = { ...sceneOf(snapshot), ...side.scene };
    const refusal = tell.notice();
    const message = tell.join(refusal, side.message);
    const { theme, settings, live } = snapshot;

    this.board.show(scene);
    this.board.squares.rename((square, index) => tell.square(square, index, scene));
    setAttribute(this.board.squares.element, "aria-label", side.title ?? common.board);
    setText(this.#keys, common.keys);
    setText(this.#title, side.title ?? "");
    for (const player of /** @type {const} */ (["dark", "light"])) {
      this.#seats[player].update(snapshot, common, tell.name(player));
    }
    if (settings.face_to_face) setText(this.#echo, side.banner ? tell.turn() : message);
    this.#say(refusal ? "" : side.spoken, message, Boolean(refusal) && snapshot !== before);
    fill(this.#banner, side.banner);
    fill(this.#extra, side.extra);
    this.#actions.update(side.actions);

    const look = {
      "data-scheme": schemeFor(theme),
      "data-view": view.split("/")[1],
      "data-facing": settings.face_to_face,
      lang: loader.language,
    };
    setAttribute(this.element, "data-seatless", Boolean(side.title || side.banner));
    const fitted = JSON.stringify([look, side.extraRoom, live.far, live.computer]);
    if (fitted !== this.#look) {
      this.#look = fitted;
      for (const [name, value] of Object.entries(look)) setAttribute(this.element, name, value);
      setPageLanguage(this.#app.host, loader.language);
      this.notes.reword();
      this.#fit();
    }
    if (focused && !focused.isConnected) this.board.squares.focus();
    this.onlooker(snapshot, before);
  }

  /**
   * Puts a node beside the live game or, without one, takes it away.
   * @param {string} id
   * @param {HTMLElement} [node]
   */
  beside(id, node) {
    const before = this.#additions.querySelector(`[data-addition="${id}"]`);
    if (before === node) return;
    before?.remove();
    if (!node) return;
    node.dataset.addition = id;
    this.#additions.append(node);
  }

  /** What the view last said. */
  get message() {
    return this.#side.message;
  }

  /** @param {string} square */
  tap(square) {
    if (this.#side.tap) this.#side.tap(square);
    else if (!this.#app.takenOver) this.#app.send({ tap: square });
  }

  /**
   * Says something in the status region until the next update.
   * @param {string} message
   */
  say(message) {
    this.#say("", message, true);
  }

  /**
   * @param {string | undefined} spoken
   * @param {string} message
   * @param {boolean} again
   */
  #say(spoken, message, again) {
    const { element, update } = this.#status;
    const before = element.textContent;
    update({ ...this.#side, spoken, message }, again);
    if (element.textContent === before) return;
    this.listener(element.textContent ?? "");
    // A slider must not scroll away from the finger that moves it.
    if (!this.#side.extra) this.#panel.reveal(element);
  }

  #fit() {
    const { element } = this;
    const stage = this.#stage;
    if (!stage || this.#app.signal.aborted) return;
    const { settings, live } = this.#app.snapshot;
    const { wide, compact, far, room } = chooseLayout(
      stage.clientWidth,
      stage.clientHeight,
      Number.parseFloat(getComputedStyle(stage).fontSize),
      settings.face_to_face,
      this.#side.extraRoom ?? 0,
    );
    setAttribute(element, "data-wide", wide);
    setAttribute(element, "data-compact", compact);
    element.style.setProperty("--far", `${far}px`);
    // People keep their seats when they swap colors, and the computer always sits across.
    const across = live.computer?.side ?? live.far;
    const { dark, light } = this.#seats;
    this.#near.replaceChildren(...(far ? [this.#seats[other(across)].element] : [dark.element, light.element]));
    if (far) this.#far.replaceChildren(this.#seats[across].element, this.#echo);
    if (!element.parentNode) stage.replaceChildren(element, this.#ruler);
    this.board.resize(room);
  }
}
