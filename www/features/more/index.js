/** @type {import("../../types.js").Feature<import("./context.js").Words>} */
export default {
  words: {
    en: () => import("./words/en.js"),
    es: () => import("./words/es.js"),
    ja: () => import("./words/ja.js"),
  },
  sheets: {
    resign: () => import("./resign.js"),
    more: () => import("./menu.js"),
    game: () => import("./this-game.js"),
  },
};
