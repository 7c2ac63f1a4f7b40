import { Board } from "../../board/board.js";
import { boardKeys } from "../../board/keys.js";
import { guardTouches } from "../../board/touch.js";
import { h, setAttribute, setText } from "../../dom.js";
import { narrator, withBoard } from "../../words/narrator.js";
import { createActions } from "./actions.js";
import { chooseLayout } from "./layout.js";
import { createNotes } from "./notes.js";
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

/** The main screen: the board and the panels beside it. */
export class Screen {
  #app;
  #seats = { dark: createSeat("dark"), light: createSeat("light") };
  #title = h("h2", { class: "title" });
  #status = createStatus();
  #extra = h("div", { class: "extra" });
  #additions = h("div", { class: "additions" });
  #talk = h("div", { class: "talk" }, this.#status.element, this.#additions);
  #actions = createActions();
  #keys = h("p", { id: "keys", hidden: true });
  /** The theme, view and seating that the board was last fitted for. */
  #look = "";
  #extraRoom = 0;
  /** @type {Snapshot | undefined} */
  #shown;
  /** The snapshot as it is drawn, with the board of a view that has its own. */
  #drawn;
  /** @type {Side["tap"]} */
  #viewTap;

  /** Hears whatever the status region says. @type {(text: string) => void} */
  listener = () => {};

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#drawn = app.snapshot;
    this.board = new Board((square) => this.#tap(square), app.signal);
    const { dark, light } = this.#seats;
    const panels = [this.#title, dark.element, light.element, this.#talk, this.#extra, this.#actions.element];
    this.play = h("div", { class: "play" }, this.board.element, ...panels, this.#keys);
    this.main = h("div", { class: "main" }, this.play);
    this.notes = createNotes(app, this.#talk, this.main);
    this.element = h("div", { class: "table" }, this.main);
    guardTouches(this.element, () => this.board.squares.element.offsetWidth / 8);
    onSchemeChange(() => app.draw(), app.signal);
    this.#listenToKeys();
  }

  /** @param {HTMLElement} stage */
  mount(stage) {
    stage.replaceChildren(this.element);
    const observer = new ResizeObserver(() => this.#fit());
    observer.observe(this.play);
    this.#app.signal.addEventListener("abort", () => observer.disconnect());
  }

  /**
   * @param {Snapshot} table
   * @param {Side} side
   * @param {ScreenName} view
   */
  update(table, side, view) {
    const { root, common, loader } = this.#app;
    const snapshot = side.board ? withBoard(table, side.board, side.names) : table;
    this.#drawn = snapshot;
    this.#viewTap = side.tap;
    const tell = narrator({ snapshot, common });
    const focused = root.activeElement;
    const scene = { ...sceneOf(snapshot), ...side.scene };
    const refusal = tell.notice();
    const message = tell.join(refusal, side.message);

    this.board.show(scene);
    this.board.squares.rename((square, index) => tell.square(square, index, scene));
    setAttribute(this.board.squares.element, "aria-label", side.title ?? common.board);
    setText(this.#keys, common.keys);
    setText(this.#title, side.title ?? "");
    for (const player of /** @type {const} */ (["dark", "light"])) {
      this.#seats[player].update(snapshot, common, tell.name(player), message);
    }
    this.#say(refusal ? "" : (side.spoken ?? ""), message, Boolean(refusal) && snapshot !== this.#shown);
    if (this.#extra.firstChild !== (side.extra ?? null))
      this.#extra.replaceChildren(...(side.extra ? [side.extra] : []));
    this.#actions.update(side.actions);
    this.#shown = snapshot;

    const { theme, settings } = snapshot;
    const look = {
      "data-scheme": schemeFor(theme),
      "data-view": view.split("/")[1],
      "data-facing": settings.face_to_face,
      lang: loader.language,
    };
    setAttribute(this.element, "data-titled", Boolean(side.title));
    this.#extraRoom = side.extraRoom ?? 0;
    const fitted = JSON.stringify([look, this.#extraRoom]);
    if (fitted !== this.#look) {
      this.#look = fitted;
      for (const [name, value] of Object.entries(look)) setAttribute(this.element, name, value);
      this.#fit();
    }
    if (focused && !focused.isConnected) this.board.squares.focus();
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

  /** @param {string} square */
  #tap(square) {
    if (this.#viewTap) this.#viewTap(square);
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
   * @param {string} lead
   * @param {string} message
   * @param {boolean} again
   */
  #say(lead, message, again) {
    const before = this.#status.element.textContent;
    this.#status.update(lead, message, again);
    const after = this.#status.element.textContent ?? "";
    if (after !== before) this.listener(after);
    // Text that has to scroll must be within reach of the keyboard.
    setAttribute(this.#talk, "tabindex", message.length > 100 && 0);
    this.notes.place();
  }

  #fit() {
    const facing = this.#app.snapshot.settings.face_to_face;
    const { wide, compact, room } = chooseLayout(
      this.play.clientWidth,
      this.play.clientHeight,
      this.main.clientHeight,
      facing,
      this.#extraRoom,
    );
    setAttribute(this.element, "data-wide", wide);
    setAttribute(this.element, "data-compact", compact);
    this.board.resize(room);
    this.notes.place();
  }

  #listenToKeys() {
    const app = this.#app;
    const { squares } = this.board;
    /** @param {string} square */
    const typed = (square) => {
      const before = this.#drawn.board.cells;
      this.#tap(square);
      return this.#drawn.board.cells !== before;
    };
    /** @param {string} key */
    const readOut = (key) => {
      const answer = narrator({ snapshot: this.#drawn, common: app.common }).readOut(key);
      if (answer) this.say(answer);
      return Boolean(answer);
    };
    const handle = boardKeys(squares, typed, readOut);
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const [target] = event.composedPath();
      const covered = this.main.hasAttribute("inert");
      if (covered || event.ctrlKey || event.metaKey || event.altKey || target instanceof HTMLInputElement) return;
      const onSquare = target === app.host || squares.element.contains(/** @type {Node} */ (target));
      if (handle(event, onSquare)) event.preventDefault();
    };
    app.host.addEventListener("keydown", onKey, { signal: app.signal });
  }
}
