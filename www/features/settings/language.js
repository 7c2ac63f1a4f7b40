import { h } from "../../dom.js";
import { button } from "../../shell/controls/button.js";
import { LANGUAGES } from "../../words/languages.js";

/** @import { Context, Sheet } from "./context.js" */

/**
 * Each language under its own name, so that it can be found from any other.
 * @param {Context} context
 * @returns {Sheet}
 */
export default function languageSheet(context) {
  const choices = Object.entries(LANGUAGES).map(([language, { name }]) => {
    const choose = () => {
      context.close();
      context.send({ set_settings: { ...context.snapshot.settings, lang: language } });
    };
    const choice = button(name, choose, { primary: language === context.language });
    choice.lang = language;
    choice.setAttribute("aria-pressed", String(language === context.language));
    return choice;
  });
  const { title, machineMade } = context.words.language;
  return { title, body: h("div", {}, h("p", { class: "hint" }, machineMade), h("div", { class: "menu" }, ...choices)) };
}
