/** The attributes of <reversi-table> that are also fragment options of index.html. */
export const OPTIONS = [
  "rules",
  "position",
  "moves",
  "mode",
  "puzzle",
  "opponent",
  "opponent-side",
  "theme",
  "lang",
  "relay",
  "public",
  "notice",
];
