// What it means for the main screen to fit.

/**
 * Runs in the page. Lists what is cut off, out of reach or broken in mid-word, and says whether the panel scrolls.
 * @param {HTMLElement} host
 */
export async function inspect({ shadowRoot }) {
  // One frame fits the board, the next measures the panel, and the third shows the outcome.
  for (let frame = 0; frame < 3; frame += 1) await new Promise(requestAnimationFrame);
  const find = (selector) => shadowRoot.querySelector(selector);
  const box = (node) => node.getBoundingClientRect();
  const within = (inner, outer, edges) =>
    edges.every((edge) => (inner[edge] - outer[edge]) * (/left|top/.test(edge) ? 1 : -1) >= -1.5);
  const [SIDES, ALL] = [
    ["left", "right"],
    ["left", "right", "top", "bottom"],
  ];
  const faults = [];

  for (const part of [".board", ".panel"])
    if (!within(box(find(part)), box(find(".table")), ALL)) faults.push(`${part} is outside`);
  const scrollers = [".far", ".panel", ".words"].map(find).filter((node) => node.clientHeight > 0);
  const em = Number.parseFloat(getComputedStyle(find(".table")).fontSize);
  for (const node of scrollers)
    if (node.scrollWidth > node.clientWidth + 1) faults.push(`${node.className} scrolls sideways`);
  if (find(".words").clientHeight < 2.6 * em) faults.push("the words have less than two lines");
  const buttons = [...shadowRoot.querySelectorAll(".actions button")];
  if (buttons.length > 5) faults.push("more than five buttons");
  for (const button of buttons) {
    // At twice the text size on a phone, the buttons alone are taller than the panel.
    if (em < 24 && !within(box(button), box(find(".table")), ALL)) faults.push(`${button.textContent} is out of view`);
    if (Math.min(box(button).width, box(button).height) < 44) faults.push(`${button.textContent} is small`);
    if (!button.querySelector("svg")) faults.push(`${button.textContent} has no icon`);
  }

  const texts = document.createTreeWalker(find(".main"), NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const { currentNode: text } = texts;
    const parent = text.parentElement;
    if (parent.closest(".unseen") || !parent.checkVisibility()) continue;
    const frame = parent.closest("button, .seat, .note, .banner, .told, .far");
    // Japanese sentences may break anywhere, but names and labels may not.
    const pattern = parent.closest(".actions, .seat") ? /[\p{L}\p{N}]+/gu : /[\p{Script=Latin}\p{N}]+/gu;
    for (const { 0: word, index } of text.data.matchAll(pattern)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const pieces = [...range.getClientRects()];
      const edges = frame.matches(".far") ? SIDES : ALL;
      if (!pieces.every((piece) => within(piece, box(frame), edges))) faults.push(`“${word}” is cut off`);
      // Only a word too long for a whole line of the panel may be broken.
      const length = pieces.reduce((sum, { width }) => sum + width, 0);
      const broken = pieces.some(({ top }) => Math.abs(top - pieces[0].top) > em / 2);
      if (broken && length < find(".told").clientWidth - 2.5 * em) faults.push(`“${word}” is broken`);
    }
  }
  const scrolls = scrollers.some((node) => node.scrollHeight > node.clientHeight + 1);
  const { x, y, width } = box(find(".board"));
  return { faults, scrolls, board: [x, y, width].join() };
}
