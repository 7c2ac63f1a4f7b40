import { FolderOpen } from "lucide";
import { read_names } from "../../../generated/club/club.js";
import { h, setText } from "../../dom.js";
import { button, buttonRow, fileButton } from "../../old-base/controls/button.js";
import { bind, Form, field } from "../../old-base/controls/form.js";
import { callout, hint, newsLine } from "../../old-base/controls/text.js";
import { loadShelfModule, withArchive } from "../../platform/archive.js";
import { change } from "./ledger.js";
import { sayRefusal } from "./wording.js";

/** @import { BadList, Context, NameList, Sheet } from "./context.js" */

/** The same as in `crates/hall/src/club/names.rs`, where it is too late: the file has been read by then. */
const MOST_BYTES = 1_000_000;
const EXAMPLES = 3;

/**
 * Adds people from a pasted list or a spreadsheet's file, after showing how it was read.
 * @param {Context} context
 * @returns {Promise<Sheet>}
 */
export default async function namesSheet(context) {
  const words = context.words.names;
  await loadShelfModule();
  const news = newsLine();
  const found = h("div");
  const wanted = { reading: 0, areHere: true };
  /** @type {string[][]} */
  let readings = [];
  /** @type {HTMLTextAreaElement} */
  const text = h("textarea", { rows: 5, dir: "auto", autocapitalize: "words", oninput: () => read() });

  /** @param {string[]} lines */
  const some = (lines) => (lines.length > EXAMPLES ? [...lines.slice(0, EXAMPLES), "…"] : lines);

  function read() {
    /** @type {{ Ok: NameList } | { Err: BadList }} */
    const answer = JSON.parse(read_names(text.value));
    [readings, wanted.reading] = ["Ok" in answer ? answer.Ok.readings : [], 0];
    if ("Ok" in answer) return show(answer.Ok);
    found.replaceChildren();
    setText(news, answer.Err.kind === "too_many" ? words.tooMany(answer.Err.most) : words.refused[answer.Err.kind]);
  }

  /** @param {NameList} list */
  function show({ repeated, left_out }) {
    const form = new Form();
    const preview = h("ul", { class: "name-list" });
    form.follow(() => {
      const names = readings[wanted.reading] ?? [];
      preview.replaceChildren(...names.map((name) => h("li", {}, h("bdi", {}, name))));
      setText(news, words.found(names.length));
    });
    /** @type {[number, string, string][]} */
    const ways = readings.map((names, place) => [place, words.examples(some(names)), words.found(names.length)]);
    const choice = form.choice(
      bind(() => wanted, "reading"),
      words.whichReading,
      ways,
    );
    found.replaceChildren(
      ways.length > 1 ? choice : "",
      preview,
      repeated.length > 0 ? callout(words.repeated(some(repeated))) : "",
      left_out.length > 0 ? callout(words.leftOut(some(left_out))) : "",
    );
  }

  /** @param {File} file */
  async function textOf(file) {
    const records = await import("../../module/index.js");
    await records.default();
    return records.text_of(new Uint8Array(await file.arrayBuffer()), context.language);
  }

  /** @param {File[]} files */
  async function open([file]) {
    if (!file || file.size > MOST_BYTES) return setText(news, words.refused.too_large);
    const contents = await textOf(file).catch(() => null);
    if (typeof contents !== "string") return setText(news, contents === null ? words.notOpened : words.notText);
    text.value = contents;
    read();
  }

  async function add() {
    const names = readings[wanted.reading];
    if (!names) return read();
    const { result, unsaved } = await withArchive((archive) => archive.add_people(JSON.stringify(names)));
    const tick = () => (wanted.areHere ? change({ tick: { people: JSON.parse(result), here: true } }) : undefined);
    const refusal = unsaved.length > 0 ? /** @type {const} */ ({ kind: "not_saved" }) : await tick();
    setText(news, sayRefusal(context, refusal));
    if (!refusal && news.isConnected) context.back();
  }

  return {
    title: words.title,
    tall: true,
    body: h(
      "div",
      {},
      field(words.label, text),
      hint(words.how),
      found,
      new Form().toggle(
        bind(() => wanted, "areHere"),
        words.areHere,
      ),
    ),
    footer: h(
      "div",
      {},
      news,
      buttonRow(...fileButton(words.file, open, { icon: FolderOpen }), button(words.add, add, { primary: true })),
    ),
  };
}
