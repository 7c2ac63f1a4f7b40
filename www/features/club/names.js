import { Check, FolderOpen } from "lucide";
import { buttonRow } from "../../shell/controls/button.js";
import { fileButton } from "../../shell/controls/file-button.js";
import { choice, textField, toggle } from "../../shell/controls/form.js";
import { html } from "../../shell/controls/html.js";
import { icon } from "../../shell/controls/icon.js";
import { scrolling } from "../../shell/controls/list.js";
import { press } from "../../shell/controls/surface.js";
import { callout, hint, news } from "../../shell/controls/text.js";
import { openDesk } from "./desk.js";

/** @import { Content, Context, ListTaps, NameTable, Sheet, Translate } from "../../types.js" */

/** The same as in `crates/hall/src/club/names`, where it is too late: the file has been read by then. */
const MOST_BYTES = 1_000_000;
const EXAMPLES = 3;

/** @param {string[]} texts */
const some = (texts) => (texts.length > EXAMPLES ? [...texts.slice(0, EXAMPLES), "…"] : texts).join(" · ");

/**
 * Adds people from a pasted list or a spreadsheet's file, after showing how it was read.
 * @param {Context} context
 * @returns {Promise<() => Sheet>}
 */
export async function namesSheet(context) {
  const { t } = context;
  let text = "";
  let areHere = true;
  /** @type {ListTaps} */
  let taps = { rows: [], columns: [], join: null };
  const read = () => context.hall.read_names(text, taps);
  const desk = await openDesk(context, read, () => [text, taps]);

  /** @param {string} typed */
  function setText(typed) {
    [text, taps, desk.news] = [typed, { rows: [], columns: [], join: null }, ""];
  }

  /** @type {(kind: "rows" | "columns", place: number) => void} */
  function tap(kind, place) {
    taps[kind] = taps[kind].includes(place) ? taps[kind].filter((other) => other !== place) : [...taps[kind], place];
  }

  /** @param {NameTable["join"]} join */
  function setJoin(join) {
    taps.join = join;
    return desk.reload();
  }

  /** @param {File[]} files */
  async function open([file]) {
    const isSmall = file && file.size <= MOST_BYTES;
    const contents = isSmall && (await textOf(file, context.language));
    if (typeof contents === "string") setText(contents);
    else desk.news = t(isSmall ? "club-list-not-text" : "club-list-too_large");
  }

  async function add() {
    const answer = await read();
    const names = "Ok" in answer && answer.Ok.over === null ? answer.Ok.names : [];
    if (names.length > 0) await desk.finish({ add_names: { names, here: areHere } });
    else if (!text.trim()) desk.news = t("club-list-found", { count: 0 });
  }

  function verdict() {
    if ("Err" in desk.view) return t(`club-list-${desk.view.Err}`);
    const { names, over } = desk.view.Ok;
    if (over !== null) return t("club-list-too-many", { most: over });
    return text.trim() && t("club-list-found", { count: names.length });
  }

  return () => {
    const table = "Ok" in desk.view && desk.view.Ok.rows.length > 0 && desk.view.Ok;
    const body = [
      textField({ label: t("club-list-label"), rows: table ? 3 : 6, value: text, set: setText }),
      !table && hint(t("club-list-how")),
      buttonRow(fileButton({ label: t("club-list-file"), icon: FolderOpen, kind: "outline", picked: open })),
      table && preview(t, table, tap, setJoin),
      toggle({ label: t("club-list-are-here"), value: areHere, set: (here) => (areHere = here) }),
    ];
    return {
      title: t("club-names"),
      tall: true,
      body: html`<div class="club">${body}</div>`,
      footer: news(desk.news || verdict()),
      main: { label: t("club-list-add"), run: add },
    };
  };
}

/** @type {(file: File, language: string) => Promise<string | undefined>} */
async function textOf(file, language) {
  const records = await import("../../module/index.js");
  await records.default();
  return records.text_of(new Uint8Array(await file.arrayBuffer()), language);
}

/**
 * @param {Translate} t
 * @param {NameTable} table
 * @param {(kind: "rows" | "columns", place: number) => void} tap
 * @param {(join: NameTable["join"]) => unknown} setJoin
 * @returns {Content}
 */
function preview(t, { columns, rows, join, joins, names, repeated, too_long }, tap, setJoin) {
  /** @type {(label: string, isIn: boolean, run: () => void) => Content} */
  const tick = (label, isIn, run) =>
    html`<button type="button" class="tick" aria-label=${label} aria-pressed=${isIn} @click=${press(run)}>${icon(Check)}</button>`;
  /** @type {(isIn: boolean, place: number) => Content} */
  const heading = (isIn, place) =>
    html`<th scope="col">${tick(t("club-list-column", { number: place + 1 }), isIn, () => tap("columns", place))}</th>`;
  /** @param {[string, boolean]} cell */
  const cell = ([written, isTaken]) =>
    html`<td ?data-out=${!isTaken}><bdi>${written}</bdi>${
      written && !isTaken && html`<span class="unseen"> ${t("club-list-left-out")}</span>`
    }</td>`;
  /** @type {(row: NameTable["rows"][number], place: number) => Content} */
  const row = ({ is_in, cells }, place) =>
    html`<tr><th scope="row">${tick(t("club-list-row", { number: place + 1 }), is_in, () => tap("rows", place))}</th>${cells.map(cell)}</tr>`;
  const hasColumns = columns.length > 1 || columns.includes(false);
  const grid = html`<table class="name-table">${
    hasColumns && html`<thead><tr><td></td>${columns.map(heading)}</tr></thead>`
  }<tbody>${rows.map(row)}</tbody></table>`;
  const written = new Set(rows.flatMap(({ cells }) => cells.map(([text]) => text)));

  return [
    hint(t("club-list-tap")),
    scrolling(t("club-names"), grid),
    joins.length > 0 &&
      choice({
        label: t("club-list-join"),
        value: join,
        set: setJoin,
        choices: joins.map(([value, people]) => ({ value, label: t(`club-list-${value}`), hint: some(people) })),
      }),
    names.some((name) => !written.has(name)) &&
      html`<ul class="name-list" aria-label=${t("club-list-as-read")}>${names.map((name) => html`<li><bdi>${name}</bdi></li>`)}</ul>`,
    repeated.length > 0 && callout(t("club-list-repeated", { names: some(repeated) })),
    too_long.length > 0 && callout(t("club-list-too-long", { names: some(too_long) })),
  ];
}
