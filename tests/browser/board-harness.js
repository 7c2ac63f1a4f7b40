// Reads the board as it is drawn.

/** Waits until no disc is turning. */
export const settled = (table) => table.element.locator("[data-turning]").first().waitFor({ state: "detached" });

/** The board as it is on the screen, as text to compare. */
export async function boardPixels(table) {
  await settled(table);
  const clip = await table.element.getByRole("grid").boundingBox();
  return (await table.page.screenshot({ clip })).toString("base64");
}

/** Takes a screenshot. The result gives its color at a point of a square, in squares from the center. */
export async function colorsOn(table) {
  const clip = await table.element.getByRole("grid").boundingBox();
  const size = await table.element.locator(".squares > *").count();
  const png = await table.page.screenshot({ clip });
  const pen = await table.page.evaluateHandle(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    return pen;
  }, png.toString("base64"));
  return (square, across = 0, down = 0) =>
    pen.evaluate(
      (pen, [x, y]) => [...pen.getImageData(x * pen.canvas.width, y * pen.canvas.width, 1, 1).data].slice(0, 3),
      [("abcdefgh".indexOf(square[0]) + 0.5 + across) / size, (square[1] - 0.5 + down) / size],
    );
}

/** Holds every animation at its start, and counts the frames that script asks for. */
export function holdAnimations() {
  const { animate } = Element.prototype;
  const request = requestAnimationFrame;
  Object.assign(window, { held: [], frameCount: 0 });
  Element.prototype.animate = function (...how) {
    const animation = animate.apply(this, how);
    animation.pause();
    window.held.push(animation);
    return animation;
  };
  window.requestAnimationFrame = (draw) => {
    window.frameCount += 1;
    return request(draw);
  };
}

/** Which way up these squares' discs are, this long into the animations that are held. */
export async function facesAt(table, ms, squares) {
  await table.page.evaluate((ms) => window.held?.map((animation) => Object.assign(animation, { currentTime: ms })), ms);
  const colorAt = await colorsOn(table);
  const colors = await Promise.all(squares.map((square) => colorAt(square)));
  return colors.map(([red]) => (red < 128 ? "X" : "O")).join("");
}

/** The WCAG contrast ratio of two colors. */
export function contrast(...colors) {
  const linear = (value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const light = colors.map(([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05);
  return Math.max(...light) / Math.min(...light);
}
