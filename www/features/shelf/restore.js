import { Split } from "lucide";
import { readText } from "../../platform/files.js";
import { textField } from "../../shell/controls/form.js";
import { each } from "../../shell/controls/html.js";
import { item, list } from "../../shell/controls/list.js";
import { news } from "../../shell/controls/text.js";
import { mergedText } from "../../words/games.js";
import { nameOf } from "../../words/people.js";

/** @import { Context, NotRestored, Person, Restored, Sheet } from "../../types.js" */

const MOST_BYTES = 256 * 1024 * 1024;

/** @typedef {{ Ok: Restored } | { Err: NotRestored | "too_large" | "unread" }} Outcome */

/**
 * @param {Context["hall"]} hall
 * @param {Blob} file
 * @returns {Promise<Outcome>}
 */
async function restoreFile(hall, file) {
  if (file.size > MOST_BYTES) return { Err: "too_large" };
  const text = await readText(file).catch(() => undefined);
  return text === undefined ? { Err: "unread" } : hall.restore(text);
}

/**
 * Merges a backup in, and says what became of it. Without a file, it takes one that was copied as text.
 * @param {Context} context
 * @param {{ file?: Blob }} [given]
 * @returns {Promise<() => Sheet>}
 */
export async function restoreSheet({ t, hall, back }, { file } = {}) {
  let outcome = file && (await restoreFile(hall, file));
  let pasted = "";
  /** @type {Person[]} */
  const separated = [];

  async function restorePasted() {
    outcome = await restoreFile(hall, new Blob([pasted]));
  }

  /** @param {Person} person */
  function joining(person) {
    const name = nameOf(t, person);
    async function run() {
      await hall.change_person(person.id, "separate");
      separated.push(person);
    }
    if (separated.includes(person)) return item({ icon: Split, title: t("shelf-separated", { name }) });
    return item({
      icon: Split,
      title: t("shelf-separate", { name }),
      hint: t("shelf-joined", { name }),
      run,
      end: false,
    });
  }

  return () => {
    const restored = outcome && "Ok" in outcome ? outcome.Ok : undefined;
    const said = restored
      ? t.join(mergedText(t, restored.games), restored.has_club && t("shelf-club-restored"))
      : outcome && "Err" in outcome && t(`shelf-not-restored-${outcome.Err}`);
    const asks = !file && !restored;
    return {
      title: t("shelf-restore"),
      body: [
        asks && textField({ label: t("shelf-paste"), rows: 4, value: pasted, set: (text) => (pasted = text) }),
        news(said),
        list(each(restored?.joined ?? [], ({ id }) => id, joining)),
      ],
      main: asks ? { label: t("shelf-restore-it"), run: restorePasted } : { label: t("shelf-done"), run: back },
    };
  };
}
