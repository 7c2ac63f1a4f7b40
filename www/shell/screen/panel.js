import { setAttribute } from "../../dom.js";

/** Buttons that take more of the panel than this leave too little for the words, and scroll with them. */
const BUTTONS_SHARE = 0.6;

/**
 * Measures the panel. Its words scroll if they must, so that nothing is cut off and the board stays still.
 * @param {HTMLElement} main holds the panel, once drawn
 * @param {AbortSignal} signal
 * @returns {(news: string) => void} brings the node with this selector into view, if the panel scrolls
 */
export function followPanel(main, signal) {
  const find = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (main.querySelector(selector));
  const [panel, words, buttons] = [find(".panel"), find(".words"), find(".actions")];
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
    const cramped = buttons.offsetHeight > BUTTONS_SHARE * panel.clientHeight;
    setAttribute(panel, "data-cramped", cramped);
    const box = cramped ? panel : words;
    scroller = box.scrollHeight > box.clientHeight + 1 ? box : undefined;
    // Text that scrolls must be within reach of the keyboard.
    setAttribute(words, "tabindex", scroller === words && 0);
    scrollToNews();
  }
  // Waiting for the next frame keeps a change of size from looping within the observer.
  const observer = new ResizeObserver(() => requestAnimationFrame(measure));
  for (const node of [panel, find(".told"), buttons]) observer.observe(node);
  signal.addEventListener("abort", () => observer.disconnect());

  return (selector) => {
    news = find(selector);
    if (scroller) requestAnimationFrame(measure);
  };
}
