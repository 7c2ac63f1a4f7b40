import { Check, CircleAlert, Ellipsis, Play } from "lucide";
import { h, setText } from "../../dom.js";
import { button, buttonRow } from "../../old-base/controls/button.js";
import { item, list } from "../../old-base/controls/list.js";
import { newsLine } from "../../old-base/controls/text.js";
import { TRIALS } from "./trials.js";

/** @import { Context, Sheet } from "./context.js" */
/** @import { Finding } from "./trials.js" */

/** A browser that blocks something often just never answers. Storing the site may take a poor connection this long. */
const PATIENCE_MS = 45_000;

/**
 * Tries all that the game needs from this device, and says what to do about each thing that fails.
 * @param {Context} context
 * @returns {Sheet}
 */
export default function checkSheet(context) {
  const words = context.words.check;
  const names = /** @type {(keyof typeof TRIALS)[]} */ (Object.keys(TRIALS));
  const rows = list(...names.map((name) => item({ title: words[name].title, icon: Ellipsis })));
  const news = newsLine();
  const start = button(words.start, run, { primary: true, icon: Play });
  let running = false;

  /**
   * @param {keyof typeof TRIALS} name
   * @param {number} place
   */
  async function attempt(name, place) {
    const { title, failed } = words[name];
    rows.children[place]?.replaceWith(item({ title, hint: words.trying, icon: Ellipsis }));
    /** @type {Finding} */
    const { works, text } = await new Promise((resolve) => {
      const fail = () => resolve({ works: false, text: failed });
      setTimeout(fail, PATIENCE_MS);
      TRIALS[name](context).then(resolve, fail);
    });
    const row = item({
      title: (works ? words.works : words.fails)(title),
      hint: text,
      icon: works ? Check : CircleAlert,
    });
    row.classList.toggle("fails", !works);
    rows.children[place]?.replaceWith(row);
    return works;
  }

  async function run() {
    if (running) return;
    running = true;
    setText(news, words.trying);
    // All at once, because sound, speech and the wake lock must start within the tap.
    const failures = (await Promise.all(names.map(attempt))).filter((works) => !works).length;
    setText(news, failures > 0 ? words.someFail(failures) : words.allWork);
    running = false;
  }

  return {
    title: words.title,
    body: h("div", { class: "check-up" }, h("p", {}, words.intro), rows),
    footer: h("div", {}, news, buttonRow(start)),
  };
}
