import { join } from "node:path";
import { Words } from "../../www/words/words.js";
import { ROOT } from "../setup/shell.js";
import { catalogText, readLanguages } from "./catalogs.js";

/**
 * The page's `t`, for tests and benchmarks, with every sentence of one language.
 * @param {string} language
 * @param {string} [www]
 */
export async function wordsIn(language, www = join(ROOT, "www")) {
  const words = new Words(readLanguages(www), language);
  for (const folder of ["words/common", "words/shared", "features"]) {
    await words.add(async () => catalogText(join(www, folder), language));
  }
  return words.t;
}
