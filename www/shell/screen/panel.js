import { h, setAttribute } from "../../dom.js";

/** Buttons that take more of the panel than this leave too little for the words, and scroll with them. */
const BUTTONS_SHARE = 0.4;

/**
 * The words above the buttons. The words scroll if they must, so that nothing is cut off and the board stays still.
 * @param {HTMLElement[]} parts
 * @param {HTMLElement} buttons
 * @param {AbortSignal} signal
 */
export function createPanel(parts, buttons, signal) {
  const content = h("div", { class: "told" }, ...parts);
  const words = h("div", { class: "words" }, content);
  const element = h("div", { class: "panel" }, words, buttons);
  /** @type {HTMLElement | undefined} */
  let scroller;
  /** @type {HTMLElement | undefined} */
  let news;

  /** Unlike `scrollIntoView`, this leaves a host page where it is. */
  function scrollToNews() {
    if (scroller && news?.isConnected) {
      const [frame, { top, bottom }] = [scroller.getBoundingClientRect(), news.getBoundingClientRect()];
      scroller.scrollTop += Math.min(top - frame.top, Math.max(bottom - frame.bottom, -scroller.scrollTop));
    }
    news = undefined;
  }

  function measure() {
    const cramped = buttons.offsetHeight > BUTTONS_SHARE * element.clientHeight;
    setAttribute(element, "data-cramped", cramped);
    const box = cramped ? element : words;
    scroller = box.scrollHeight > box.clientHeight + 1 ? box : undefined;
    // Text that scrolls must be within reach of the keyboard.
    setAttribute(words, "tabindex", scroller === words && 0);
    scrollToNews();
  }
  // Waiting for the next frame keeps a change of size from looping within the observer.
  const observer = new ResizeObserver(() => requestAnimationFrame(measure));
  for (const node of [element, content, buttons]) observer.observe(node);
  signal.addEventListener("abort", () => observer.disconnect());

  return {
    element,
    /** Brings something new into view, if the panel scrolls. @param {HTMLElement} node */
    reveal(node) {
      news = node;
      if (scroller) requestAnimationFrame(measure);
    },
  };
}
