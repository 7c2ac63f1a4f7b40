import { h, setAttribute } from "../../dom.js";
import { newId } from "./ids.js";

/**
 * A row of tabs over a panel, which is made afresh each time that its tab is chosen.
 * @param {string} name for a screen reader
 * @param {{ label: Node | string, panel(): Node }[]} entries
 * @param {number} [first]
 */
export function tabs(name, entries, first = 0) {
  const id = newId();
  const panel = h("div", { role: "tabpanel", id });
  const buttons = entries.map(({ label }, place) =>
    h(
      "button",
      { type: "button", role: "tab", id: `${id}-${place}`, "aria-controls": id, onclick: () => select(place) },
      label,
    ),
  );
  let chosen = first;

  /** @param {number} place without it, the same panel is made again */
  function select(place = chosen) {
    chosen = place;
    buttons.forEach((button, each) => {
      setAttribute(button, "aria-selected", String(each === place));
      button.tabIndex = each === place ? 0 : -1;
    });
    setAttribute(panel, "aria-labelledby", `${id}-${place}`);
    panel.replaceChildren(entries[place]?.panel() ?? "");
  }

  const strip = h("div", { class: "segments", role: "tablist", "aria-label": name }, ...buttons);
  strip.addEventListener("keydown", (event) => {
    const place = { ArrowLeft: chosen - 1, ArrowRight: chosen + 1, Home: 0, End: -1 }[event.key];
    if (place === undefined) return;
    event.preventDefault();
    select((place + buttons.length) % buttons.length);
    buttons[chosen]?.focus();
  });
  select();
  return { element: h("div", { class: "tabs" }, strip, panel), select };
}
