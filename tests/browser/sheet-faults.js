/**
 * Runs in the page: gives the board each size in turn, and lists what is wrong with its open sheet.
 * Words longer than `longestWord` are people's names, which may break anywhere.
 */
export async function sheetFaults(host, { layouts, longestWord }) {
  const root = host.shadowRoot;
  const frame = () => new Promise(requestAnimationFrame);
  const quote = (node) => `"${(node.textContent || node.outerHTML).trim().slice(0, 50)}"`;
  const isShown = (node) => node.checkVisibility() && !node.closest(".unseen, textarea, option");
  const isBeside = (inner, outer) => inner.left < outer.left - 1 || inner.right > outer.right + 1;
  const scrollsSideways = (node) => node.closest("[tabindex]:not(.sheet-body, h2)")?.querySelector("table");

  function* textFaults(sheet) {
    const texts = document.createTreeWalker(sheet, NodeFilter.SHOW_TEXT);
    const range = new Range();
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const parent = text.parentElement;
      if (!text.data.trim() || !isShown(parent)) continue;
      range.selectNodeContents(text);
      const box = range.getBoundingClientRect();
      const holder = parent.closest("button, label, summary, .card, .callout, .list, .sheet-body, .sheet");
      const around = holder.getBoundingClientRect();
      const spills = holder.matches("button") && (box.top < around.top - 4 || box.bottom > around.bottom + 4);
      if (!scrollsSideways(parent) && (isBeside(box, around) || spills)) yield `${quote(text)} is cut off`;
      if (range.getClientRects().length === 1) continue;
      for (const { 0: word, index } of text.data.matchAll(/\p{Script=Latin}+/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const lines = new Set([...range.getClientRects()].filter(({ width }) => width > 0).map(({ top }) => top));
        if (word.length <= longestWord && lines.size > 1) yield `"${word}" is broken in ${quote(text)}`;
      }
    }
  }

  function* controlFaults(sheet) {
    for (const control of sheet.querySelectorAll("button, a.item, label, summary")) {
      if (!isShown(control)) continue;
      control.scrollIntoView({ block: "center" });
      const box = control.getBoundingClientRect();
      const hit = root.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      if (!scrollsSideways(control) && isBeside(box, sheet.getBoundingClientRect()))
        yield `${quote(control)} sticks out`;
      else if (!control.contains(hit)) yield `${quote(control)} is out of reach`;
      if (Math.min(box.width, box.height) < 43.5) yield `${quote(control)} is too small`;
    }
  }

  function* frameFaults(sheet) {
    const [box, room] = [sheet, host].map((node) => node.getBoundingClientRect());
    if (isBeside(box, room) || box.top < room.top || box.bottom > room.bottom + 1) yield "it is off the screen";
    const body = sheet.querySelector(".sheet-body");
    sheet.scrollTop = 0;
    const main = sheet.querySelector(".sheet-foot .primary");
    if (main?.checkVisibility() && main.getBoundingClientRect().bottom > room.bottom + 1)
      yield "its main button is out of view";
    for (const part of [sheet, body]) if (part.scrollWidth > part.clientWidth + 1) yield "it scrolls sideways";
    if (body.clientHeight < Math.min(body.scrollHeight, 0.4 * room.height) - 1) yield "its body has no room";
  }

  const faults = [];
  for (const { width, height, lang, doubled } of layouts) {
    if (root.querySelector(".table").lang !== lang) {
      const text = () => root.querySelector(".sheet").textContent;
      const before = text();
      host.setAttribute("lang", lang);
      while (text() === before) await frame();
    }
    const sheet = root.querySelector(".sheet");
    for (const part of sheet.querySelectorAll("details")) part.open = true;
    Object.assign(host.style, { width: `${width}px`, height: `${height}px` });
    // This is what a browser's font size of 32 px does to the element.
    root.querySelector(".stage").style.fontSize = doubled ? "36px" : "";
    for (const _ of [1, 2, 3]) await frame();
    const found = new Set([...frameFaults(sheet), ...textFaults(sheet), ...controlFaults(sheet)]);
    faults.push(...[...found].map((fault) => `${width}x${height} ${lang}${doubled ? " doubled" : ""}: ${fault}`));
  }
  return faults;
}
