import { h } from "../dom.js";
import { freshPen, keepPainted, repaintOnReturn, stillCopy } from "./canvas.js";
import { fitBoard, sizeOf } from "./geometry.js";
import { paintGround } from "./ground.js";
import { moveBetween } from "./move.js";
import { createSwatches } from "./palette.js";
import { Pieces } from "./pieces.js";
import { Squares } from "./squares.js";

/** @import { Look, Scene } from "./painter.js" */

/** @param {Scene} scene */
const needsOverlay = ({ dots, last, ...others }) =>
  others.piles || others.lightsLines || Object.values(others).some((signs) => Array.isArray(signs) && signs.length > 0);

/** The empty board on one canvas, the discs on small ones, and the buttons over all. It knows no rules. */
export class Board {
  /** It stays in the page, unseen under its copy, to hear that it was lost and for a host page to read. */
  #ground = h("canvas");
  #groundCopy = h("canvas", { width: 0 });
  #drawing = h("div", { class: "drawing", "aria-hidden": "true" }, this.#ground, this.#groundCopy);
  #swatches = createSwatches(() => this.#restyle());
  #signal;
  #room = 0;
  /** @type {Scene} */
  #scene = { cells: "" };
  /** The move that led to the position on show. @type {import("./move.js").Move | undefined} */
  #move;
  /** @type {Look | undefined} */
  #look;
  /** @type {Pieces | undefined} */
  #pieces;
  /** @type {import("./overlay.js").Overlay | undefined} */
  #overlay;

  /**
   * @param {(square: string) => void} tapped
   * @param {AbortSignal} signal
   */
  constructor(tapped, signal) {
    this.#signal = signal;
    this.squares = new Squares(tapped);
    this.element = h("div", { class: "board" }, this.#drawing, this.squares.element, this.#swatches.element);
    repaintOnReturn(() => /** @type {ParentNode} */ (this.element.getRootNode()), signal);
    this.#followPixelRatio();
  }

  /** The colors in use, for drawing other boards to match. */
  palette() {
    return this.#swatches.read();
  }

  get scene() {
    return this.#scene;
  }

  /** The side of a square, in CSS pixels. */
  get cell() {
    return this.#look?.geometry.cell ?? 0;
  }

  /**
   * Nothing is painted until the board is in the page and has been given its room.
   * @param {number} room in CSS pixels
   */
  resize(room) {
    this.#room = room;
    this.#restyle();
  }

  /**
   * If the scene is one move away from the last, either way, its discs turn over.
   * @param {Scene} scene
   */
  show(scene) {
    const before = this.#scene;
    this.#scene = scene;
    if (scene.cells !== before.cells) this.#move = moveBetween(before.cells, scene.cells);
    const isResized = scene.cells.length !== before.cells.length;
    if (isResized) this.squares.layOut(sizeOf(scene.cells));
    if (isResized || !scene.largeDiscs !== !before.largeDiscs) this.#restyle();
    this.#pieces?.show(scene, this.#move);
    this.#showOverlay();
  }

  /** Paints everything again if the size, the pixel ratio or a color has changed. */
  #restyle() {
    if (!this.#room || !this.#scene.cells) return;
    const geometry = fitBoard(this.#room, this.squares.size);
    const cellPixels = Math.round(geometry.cell * devicePixelRatio);
    const look = { geometry, cellPixels, palette: this.palette(), largeDiscs: Boolean(this.#scene.largeDiscs) };
    if (JSON.stringify(look) === JSON.stringify(this.#look)) return;
    const { style } = this.element;
    style.setProperty("--size", String(geometry.size));
    style.setProperty("--cell", `${geometry.cell}px`);
    style.setProperty("--margin", `${geometry.frame}px`);
    style.setProperty("--frame-share", String(geometry.frame / geometry.cell));
    // Whatever has taken the ground's pixels has taken those of the other layers too.
    keepPainted(this.#ground, () => this.#paintAll({ ...look }));
  }

  /** @param {Look} look */
  #paintAll(look) {
    this.#look = look;
    this.#paintGround(look);
    const pieces = new Pieces(look);
    pieces.show(this.#scene);
    if (this.#pieces) this.#pieces.element.replaceWith(pieces.element);
    else this.#drawing.append(pieces.element);
    this.#pieces = pieces;
    this.#showOverlay();
  }

  /** @param {Look} look */
  #paintGround({ geometry, palette }) {
    const [ground, earlier] = [this.#ground, this.#groundCopy];
    paintGround(freshPen(ground, Math.round(geometry.width * devicePixelRatio)), geometry, palette);
    ground.style.opacity = "1";
    const copy = stillCopy(ground, () => copy === this.#groundCopy && ground.style.setProperty("opacity", "0"));
    this.#groundCopy = copy;
    earlier.replaceWith(copy);
    // Safari limits the memory of a page's canvases, and counts those that it has yet to collect.
    earlier.width = 0;
  }

  #showOverlay() {
    if (!this.#look) return;
    if (this.#overlay) this.#overlay.show(this.#scene, this.#look, this.#move);
    // If it cannot be had, the words say what the signs show, and the next scene tries again.
    else if (needsOverlay(this.#scene)) this.#fetchOverlay().catch(console.warn);
  }

  async #fetchOverlay() {
    const { Overlay } = await import("./overlay.js");
    if (this.#signal.aborted) return;
    this.#overlay ??= new Overlay(this.#drawing, this.#signal);
    this.#showOverlay();
  }

  #followPixelRatio() {
    const changed = () => {
      this.#restyle();
      this.#followPixelRatio();
    };
    const options = { once: true, signal: this.#signal };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, options);
  }
}
