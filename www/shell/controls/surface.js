import { render } from "lit-html";

/** @import { Content } from "./html.js" */

const CONTROLS = "a[href], button, input, select, textarea, summary";

/**
 * A listener for `@click=${act(run)}` and the like. The screen is drawn again after it, and a failure is shown.
 * @template {Event} Happening
 * @param {(event: Happening) => unknown} run
 */
export const act = (run) =>
  /** @type {(this: Surface, event: Happening) => unknown} */ function (event) {
    return this.perform(() => run(event), /** @type {Element} */ (event.currentTarget));
  };

/**
 * The same for a button, which ignores presses until the promise of its last one has settled.
 * @param {() => unknown} run
 * @returns {ReturnType<typeof act<Event>>}
 */
export const press = (run) =>
  function (event) {
    const button = /** @type {Element} */ (event.currentTarget);
    return button.matches("[data-busy]:not([data-repeats])") || this.perform(run, button);
  };

/** A node that is drawn as a whole from one template. It carries out the controls' actions, and looks after the focus. */
export class Surface {
  #container;
  #template;
  #hooks;
  #drawing = false;
  /** The control that last asked for the focus. @type {Element | null} */
  #asker = null;

  /**
   * @param {HTMLElement} container
   * @param {() => Content} template
   * @param {object} [hooks]
   * @param {() => unknown} [hooks.began] hears that an action begins
   * @param {() => unknown} [hooks.changed] draws after an action, if more than this surface may have changed
   * @param {(error: unknown) => unknown} [hooks.failed]
   * @param {(nearest: HTMLElement | undefined) => unknown} [hooks.refocus] places the focus once its control is gone
   */
  constructor(container, template, hooks = {}) {
    this.#container = container;
    this.#template = template;
    this.#hooks = {
      changed: () => this.draw(),
      failed: (/** @type {unknown} */ error) => reportError(error),
      refocus: (/** @type {HTMLElement | undefined} */ nearest) => nearest?.focus({ preventScroll: true }),
      ...hooks,
    };
  }

  draw() {
    // Removing an input makes it send its last events, whose listeners ask for a drawing.
    if (this.#drawing) return queueMicrotask(() => this.draw());
    const container = this.#container;
    const root = /** @type {Partial<DocumentOrShadowRoot>} */ (container.getRootNode());
    const focused = /** @type {HTMLElement | null} */ (root.activeElement ?? null);
    const hadFocus = container.contains(focused);
    const place = hadFocus ? this.#controls().indexOf(/** @type {HTMLElement} */ (focused)) : -1;
    this.#drawing = true;
    try {
      render(this.#template(), container, { host: this });
    } finally {
      this.#drawing = false;
    }
    const asker = /** @type {HTMLElement | null} */ (container.querySelector("[data-takes-focus]"));
    const isNew = asker !== this.#asker;
    this.#asker = asker;
    if (asker && isNew) return asker.focus({ preventScroll: true });
    if (!hadFocus || root.activeElement === focused) return;
    // A row that has moved loses the focus on its way.
    if (focused?.isConnected) return focused.focus({ preventScroll: true });
    const shown = this.#controls().filter((control, each) => each <= place && control.offsetParent);
    this.#hooks.refocus(shown.at(-1));
  }

  /**
   * @param {() => unknown} run
   * @param {Element} control is marked as busy meanwhile
   */
  async perform(run, control) {
    const { began, changed, failed } = this.#hooks;
    began?.();
    try {
      const done = run();
      if (done instanceof Promise) {
        control.toggleAttribute("data-busy", true);
        changed();
        await done;
      }
    } catch (error) {
      failed(error);
    }
    control.removeAttribute("data-busy");
    changed();
  }

  #controls() {
    return /** @type {HTMLElement[]} */ ([...this.#container.querySelectorAll(CONTROLS)]);
  }
}
