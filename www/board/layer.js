import { h } from "../dom.js";

/** Making a 2D canvas is slow, so those of settled layers are used again. @type {HTMLCanvasElement[]} */
const spares = [];

/**
 * A square canvas that costs nothing while it is still. Without a GPU, Chromium copies every visible
 * 2D canvas to the screen on every frame, changed or not, but a bitmap only once. So a layer shows
 * its 2D canvas while it is being drawn on, and a bitmap of it once it has settled.
 */
export class Layer {
  element = h("div", { class: "layer" });
  /** @type {HTMLCanvasElement | undefined} */
  #live;
  /** @type {HTMLCanvasElement | undefined} */
  #still;
  #drawings = 0;
  #copied = 0;

  /**
   * Replaces what the layer shows.
   * @param {number} side in canvas pixels
   * @param {(pen: CanvasRenderingContext2D) => void} paint
   */
  draw(side, paint) {
    this.#live ??= spares.pop() ?? h("canvas", { width: 0 });
    const pen = /** @type {CanvasRenderingContext2D} */ (this.#live.getContext("2d"));
    if (this.#live.width === side) {
      pen.resetTransform();
      pen.clearRect(0, 0, side, side);
    } else Object.assign(this.#live, { width: side, height: side });
    this.#drawings += 1;
    // Drawing on a canvas that is in the page would first bring the page's styles up to date.
    paint(pen);
    if (this.element.lastChild !== this.#live) this.element.replaceChildren(this.#live);
  }

  clear() {
    this.#copied = ++this.#drawings;
    this.element.replaceChildren();
  }

  /** @param {boolean} [readable] keeps the 2D canvas in the page, unseen, for a host page to read */
  async settle(readable) {
    const drawing = this.#drawings;
    if (!this.#live || this.#copied === drawing) return;
    this.#copied = drawing;
    // With no memory for the copy, the 2D canvas stays, and shows the same.
    const bitmap = await createImageBitmap(this.#live).catch(() => {});
    if (!bitmap || drawing !== this.#drawings) return bitmap?.close();
    this.#still = Object.assign(this.#still ?? h("canvas"), { width: bitmap.width, height: bitmap.height });
    this.#still.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
    this.element.append(this.#still);
    if (readable) return;
    this.#live.remove();
    spares.push(this.#live);
    this.#live = undefined;
  }
}
