// The first release keyed a board by a count of renders, which an SEO plugin raises. What it saved under
// such a key moves to the board's present key, before the board starts.
const boards = [...document.querySelectorAll("reversi-table[data-counted-key]")];
const keys = boards.map((board) => board.getAttribute("storage-key") ?? "");

for (const [place, key] of keys.entries()) {
  const counted = boards[place]?.getAttribute("data-counted-key") ?? "";
  if (!key.startsWith("wordpress-") || keys.includes(counted)) continue;
  try {
    const saved = localStorage.getItem(`reversi:board:${counted}`);
    if (saved === null) continue;
    localStorage.setItem(`reversi:board:${key}`, saved);
    localStorage.removeItem(`reversi:board:${counted}`);
  } catch {
    // Where storage is blocked, nothing was saved.
  }
}
