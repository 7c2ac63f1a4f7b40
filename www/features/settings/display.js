import { disc } from "../../board/disc.js";
import { h } from "../../dom.js";
import { localVoice } from "../../platform/voice.js";
import { bind, Form } from "../../shell/controls/form.js";

/** @import { Context, Sheet, Theme } from "./context.js" */

/**
 * A dark and a light disc, exactly as large as on the board.
 * @param {HTMLCanvasElement} canvas
 * @param {Context} context
 */
function paintSample(canvas, context) {
  const cell = context.board.squares.element.offsetWidth / 8;
  const side = Math.round(cell * devicePixelRatio);
  Object.assign(canvas, { width: 2 * side, height: side });
  canvas.style.width = `${2 * cell}px`;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const palette = context.board.palette();
  pen.fillStyle = palette.felt;
  pen.fillRect(0, 0, 2 * side, side);
  for (const dark of [true, false]) {
    pen.setTransform(side, 0, 0, side, side * (dark ? 0.5 : 1.5), side / 2);
    disc(pen, palette, dark, context.snapshot.settings.large_discs);
  }
}

/**
 * How this device shows and speaks the game.
 * @param {Context} context
 * @returns {Sheet}
 */
export default function displaySheet(context) {
  const words = context.words.display;
  const settings = { ...context.snapshot.settings };
  const form = new Form(() => context.send({ set_settings: settings }));
  /** @param {"large_discs" | "face_to_face" | "speak"} name */
  const toggle = (name) =>
    form.toggle(
      bind(() => settings, name),
      words[name].label,
      words[name].hint,
    );

  const sample = h("canvas", { class: "sample", role: "img", "aria-label": words.sample });
  form.follow(() => paintSample(sample, context));
  // The colors arrive with the transition that carries them.
  const closing = new AbortController();
  const repaint = () => paintSample(sample, context);
  context.board.element.addEventListener("transitionend", repaint, { signal: closing.signal });

  const theme = { get: () => context.snapshot.theme, set: bind(() => settings, "theme").set };
  const themes = /** @type {[Theme, string][]} */ (Object.entries(words.themes));
  const noVoice = form.when(
    () => settings.speak && !localVoice(context.language),
    h("p", { class: "callout" }, words.noVoice),
  );
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", () => form.change(() => {}), {
    signal: closing.signal,
  });

  return {
    title: words.title,
    body: h(
      "div",
      {},
      h("div", { class: "check" }, sample, h("p", {}, h("b", {}, words.check), " ", words.checkHint)),
      toggle("large_discs"),
      form.choice(theme, words.colors, themes),
      toggle("face_to_face"),
      toggle("speak"),
      h("div", { "aria-live": "polite" }, noVoice),
    ),
    closed: () => closing.abort(),
  };
}
