/** @import { Catalogs, CommonWords } from "../types.js" */

/** Each language, with what has to be said in it before any catalog has arrived. */
export const LANGUAGES = {
  en: {
    name: "English",
    title: "Neighborhood Reversi",
    offer: "Would you rather play in English?",
    loading: "Setting up the board…",
    downloadFailed: "The game could not be downloaded. Check the connection.",
    retry: "Try again",
  },
  es: {
    name: "Español",
    title: "Neighborhood Reversi: un juego para dos",
    offer: "¿Prefieres jugar en español?",
    loading: "Preparando el tablero…",
    downloadFailed: "No se pudo descargar el juego. Comprueba la conexión.",
    retry: "Reintentar",
  },
  ja: {
    name: "日本語",
    title: "Neighborhood Reversi：ふたりのリバーシ",
    offer: "日本語で遊びますか？",
    loading: "盤を準備しています…",
    downloadFailed: "ゲームを読み込めませんでした。接続を確認してください。",
    retry: "もう一度",
  },
};

/** @typedef {keyof typeof LANGUAGES} Language */

/** The first screen's words, which every feature may use too. @type {Catalogs<CommonWords>} */
export const COMMON_WORDS = {
  en: () => import("./common/en.js"),
  es: () => import("./common/es.js"),
  ja: () => import("./common/ja.js"),
};

/**
 * The language for a tag such as "es-MX", if the game speaks it.
 * @param {string | null | undefined} tag
 */
export function findLanguage(tag) {
  const [language = ""] = (tag ?? "").toLowerCase().split(/[-_]/);
  return Object.hasOwn(LANGUAGES, language) ? /** @type {Language} */ (language) : undefined;
}

/**
 * The same, or else English.
 * @param {string | null | undefined} tag
 */
export const chooseLanguage = (tag) => findLanguage(tag) ?? "en";
