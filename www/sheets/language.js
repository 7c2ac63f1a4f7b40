import { h } from "../dom.js";
import { LANGUAGES } from "../words/index.js";
import { button } from "./form.js";

/** @import { App, Sheet } from "../types.js" */

/**
 * Each language under its own name, so that it can be found from any other.
 * @param {App} app
 * @returns {Sheet}
 */
export default function languageSheet(app) {
  const choices = Object.entries(LANGUAGES).map(([language, { name }]) => {
    const choose = () => {
      app.close();
      app.setLanguage(language);
    };
    const choice = button(name, choose, language === app.language);
    choice.lang = language;
    choice.setAttribute("aria-pressed", String(language === app.language));
    return choice;
  });
  const { title, machineMade } = app.words.sheets.language;
  return { title, body: h("div", {}, h("p", { class: "hint" }, machineMade), h("div", { class: "menu" }, ...choices)) };
}
