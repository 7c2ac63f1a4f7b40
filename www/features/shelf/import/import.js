import { FolderOpen } from "lucide";
import { h } from "../../../dom.js";
import loadRecords from "../../../module/index.js";
import { button, buttonRow, fileButton } from "../../../old-base/controls/button.js";
import { field } from "../../../old-base/controls/form.js";
import { hint, newsLine } from "../../../old-base/controls/text.js";
import { restoreBackup } from "../backup.js";
import { foundView } from "./found.js";
import { filesToRead, readInSlices } from "./reading.js";

/** @import { Context, Sheet } from "../context.js" */
/** @import { Reading } from "./reading.js" */

/**
 * What each board read last, so that the list is still there after a look at one of its games.
 * @type {WeakMap<Context, { text: string, files: File[], reading?: Reading }>}
 */
const remembered = new WeakMap();

/**
 * Paste, pick or drop records, then choose among their games.
 * @param {Context} context
 * @param {File[]} [dropped]
 * @returns {Promise<Sheet>}
 */
export default async function importSheet(context, dropped) {
  await loadRecords();
  const words = context.words.import;
  const last = remembered.get(context) ?? { text: "", files: [] };
  remembered.set(context, last);

  const plainText = { autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
  const box = h("textarea", { rows: 3, placeholder: words.example, ...plainText }, last.text);
  const progress = h("progress", { hidden: true, "aria-label": words.reading });
  const news = newsLine();
  const found = h("div", { class: "found" });
  /** Stands for the reading that is wanted, so that an earlier one stops. */
  let wanted = {};

  /** @param {string} text */
  function say(text) {
    news.textContent = text;
  }

  /** @param {Reading} reading */
  function show(reading) {
    const { collection } = reading;
    found.replaceChildren(foundView(context, reading, say));
    const problems = collection.problem_count() + reading.failed.length;
    const isOnlyBackups = reading.sources.length === 0 && reading.restored.length > 0;
    const counts = [
      ...reading.restored,
      !isOnlyBackups && words.found(collection.game_count()),
      problems > 0 && words.problems(problems),
    ];
    say(counts.filter(Boolean).join(context.common.betweenSentences));
  }

  /** @param {File[]} chosen */
  async function read(chosen) {
    last.files = filesToRead(last.files, chosen);
    const request = {};
    wanted = request;
    found.replaceChildren();
    last.reading?.collection.free();
    delete last.reading;
    say(words.reading);
    Object.assign(progress, { hidden: false, value: 0 });
    const restore = (/** @type {File} */ file) => restoreBackup(context, file);
    const reading = await readInSlices(last.files, context.language, restore, (share) => {
      if (wanted === request) progress.value = share;
      return wanted === request;
    });
    if (!reading) return;
    progress.hidden = true;
    last.reading = reading;
    show(reading);
    // The hint about WTHOR's names points to the button above.
    if (reading.lacksNames) return;
    const body = found.closest(".sheet-body");
    body?.scrollBy(0, found.getBoundingClientRect().top - body.getBoundingClientRect().top);
  }

  if (dropped) read(dropped);
  else if (last.reading) show(last.reading);

  const body = h(
    "div",
    {},
    field(words.paste, box),
    buttonRow(
      button(words.read, () => read([new File([box.value], "")]), { primary: true }),
      ...fileButton(words.pick, read, { icon: FolderOpen, multiple: true }),
    ),
    hint(words.formats),
    found,
  );
  const closed = () => {
    wanted = {};
    last.text = box.value;
  };
  return { title: words.title, tall: true, body, footer: h("div", {}, progress, news), closed };
}
