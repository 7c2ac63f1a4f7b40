import { Board } from "../board/board.js";
import { boardKeys } from "../board/keys.js";
import { guardTouches } from "../board/touch.js";
import { h, setAttribute, setText } from "../dom.js";
import { viewName } from "../views/index.js";
import { narrator } from "../views/narrator.js";
import { createActions } from "./actions.js";
import { chooseLayout } from "./layout.js";
import { createNotes } from "./notes.js";
import { onSchemeChange, schemeFor } from "./scheme.js";
import { createSeat } from "./seats.js";
import { createStatus } from "./status.js";

/** @import { Scene } from "../board/painter.js" */
/** @import { App, Side, Snapshot } from "../types.js" */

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
  #talk = h("div", { class: "talk" }, this.#status.element);
  #actions = createActions();
  #keys = h("p", { id: "keys", hidden: true });
  /** The theme, view and seating that the board was last fitted for. */
  #look = "";
  #extraRoom = 0;
  /** @type {Snapshot | undefined} */
  #shown;

  /** Hears whatever the status region says. @type {(text: string) => void} */
  listener = () => {};

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.board = new Board((square) => app.send({ tap: square }), app.signal);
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
   * @param {Snapshot} snapshot
   * @param {Side} side
   */
  update(snapshot, side) {
    const { root, words, language } = this.#app;
    const tell = narrator(this.#app);
    const focused = root.activeElement;
    const scene = { ...sceneOf(snapshot), ...side.scene };
    const refusal = tell.notice();
    const message = tell.join(refusal, side.message);

    this.board.show(scene);
    this.board.squares.rename((square, index) => tell.square(square, index, scene));
    setAttribute(this.board.squares.element, "aria-label", side.title ?? words.table.board);
    setText(this.#keys, words.table.keys);
    setText(this.#title, side.title ?? "");
    for (const player of /** @type {const} */ (["dark", "light"])) {
      this.#seats[player].update(snapshot, words.table, tell.name(player), message);
    }
    this.#say(refusal ? "" : (side.spoken ?? ""), message, Boolean(refusal) && snapshot !== this.#shown);
    if (this.#extra.firstChild !== (side.extra ?? null))
      this.#extra.replaceChildren(...(side.extra ? [side.extra] : []));
    this.#actions.update(side.actions);
    this.#shown = snapshot;

    const { theme, settings } = snapshot;
    const look = {
      "data-scheme": schemeFor(theme),
      "data-view": viewName(snapshot),
      "data-facing": settings.face_to_face,
      lang: language,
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
      const before = app.snapshot.board.cells;
      app.send({ tap: square });
      return app.snapshot.board.cells !== before;
    };
    /** @param {string} key */
    const readOut = (key) => {
      const answer = narrator(app).readOut(key);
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
