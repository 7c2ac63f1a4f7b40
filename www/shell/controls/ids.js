import { Directive, directive } from "lit-html/directive.js";

let made = 0;

/** `withId((id) => …)`: an id that no other node has, and that stays the same from one drawing to the next. */
export const withId = directive(
  class extends Directive {
    #id = `id-${++made}`;

    /** @param {(id: string) => unknown} draw */
    render(draw) {
      return draw(this.#id);
    }
  },
);
