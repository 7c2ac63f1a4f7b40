import { h, setAttribute } from "../../dom.js";

/** In CSS pixels: a phone, either way up. */
const SMALL = 520;
/** In the text's own size: too few letters to a line to spare any for ornament. */
const NARROW = 15;
/** In em. Below this, two names have no room side by side. */
const TIGHT = 30;
/** Also in the text's size: too few lines to keep more than the main button in sight. */
const SHORT = 26;
const FOCUSABLE = "a[href], button, input, select, textarea, summary, [tabindex]";

/**
 * The shade over the board, which keeps the focus in its sheet. A modal dialog would freeze a host page.
 * @param {HTMLElement} under what it covers
 * @param {{ tapped(): void, resized(): void }} listeners `tapped` hears a tap beside the sheet
 */
export function createCover(under, { tapped, resized }) {
  /** @param {number} place */
  const wrapTo = (place) =>
    h("span", {
      class: "unseen",
      tabindex: 0,
      onfocus() {
        const nodes = /** @type {HTMLElement[]} */ ([...element.querySelectorAll(`.sheet :is(${FOCUSABLE})`)]);
        const stops = nodes.filter((node) => node.tabIndex >= 0);
        // Only trying tells whether a node is hidden, disabled or folded away.
        for (const stop of place === 0 ? stops : stops.reverse()) {
          stop.focus();
          if (stop.matches(":focus")) return;
        }
      },
    });
  const end = wrapTo(0);
  /** @type {HTMLElement} */
  const element = h("div", { class: "cover" }, wrapTo(-1), end);

  // A drag that starts in the sheet and ends beside it also clicks the cover.
  let pressedBeside = false;
  element.addEventListener("pointerdown", ({ target }) => {
    pressedBeside = target === element;
  });
  element.addEventListener("click", ({ target }) => target === element && pressedBeside && tapped());

  function measure() {
    const { clientWidth, clientHeight } = element;
    setAttribute(element, "data-small", Math.min(clientWidth, clientHeight) < SMALL);
    const em = Number.parseFloat(getComputedStyle(element).fontSize);
    setAttribute(element, "data-tight", clientWidth < TIGHT * em);
    setAttribute(element, "data-narrow", clientWidth < NARROW * em);
    setAttribute(element, "data-short", clientHeight < SHORT * em);
    resized();
  }
  // Waiting for the next frame keeps a change of size from looping within the observer.
  const observer = new ResizeObserver(() => requestAnimationFrame(measure));

  /** @param {boolean} covered */
  function setCovered(covered) {
    under.toggleAttribute("inert", covered);
    // iPadOS 15.4 does not know `inert`.
    if (!("inert" in HTMLElement.prototype)) under.style.visibility = covered ? "hidden" : "";
  }

  return {
    element,
    /** @param {HTMLElement} layer takes the place of any other */
    show(layer) {
      if (!element.isConnected) under.after(element);
      setCovered(true);
      element.querySelector(".layer")?.remove();
      end.before(layer);
    },
    /** @param {HTMLElement} content measured now, and again when it grows */
    follow(content) {
      observer.disconnect();
      for (const node of [element, content]) observer.observe(node);
      measure();
    },
    remove() {
      observer.disconnect();
      element.remove();
      setCovered(false);
    },
  };
}
