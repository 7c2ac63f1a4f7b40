import { FolderOpen } from "lucide";
import { buttonRow } from "../../../shell/controls/button.js";
import { fileButton } from "../../../shell/controls/file-button.js";
import { field } from "../../../shell/controls/form.js";
import { html } from "../../../shell/controls/html.js";
import { act } from "../../../shell/controls/surface.js";
import { callout, hint, news } from "../../../shell/controls/text.js";
import { loadRecords } from "../module.js";
import { foundGames } from "./games.js";
import { foundProblems } from "./problems.js";
import { filesToRead, readInSlices } from "./reading.js";

/** @import { Content, Context, Sheet } from "../../../types.js" */
/** @import { Reading } from "./reading.js" */

/**
 * What each board read last, so that the list is still there after a look at one of its games.
 * @type {WeakMap<AbortSignal, { text: string, files: File[], reading?: Reading }>}
 */
const remembered = new WeakMap();

/**
 * Paste, pick or drop records, then look over their games and choose among them.
 * @param {Context} context
 * @param {File[]} [dropped]
 * @returns {Promise<() => Sheet>}
 */
export async function importSheet(context, dropped) {
  await loadRecords();
  const { t } = context;
  const last = remembered.get(context.boardSignal) ?? { text: "", files: [] };
  remembered.set(context.boardSignal, last);
  /** The reading that is under way. An earlier one stops. @type {{ share: number } | undefined} */
  let wanted;
  /** @type {() => Content} */
  let found = () => false;
  let said = () => "";

  /** @param {Reading} reading */
  function show(reading) {
    const { collection, failed } = reading;
    last.reading = reading;
    const say = (/** @type {() => string} */ text) => (said = text);
    const [problems, games] = [foundProblems(context, reading, say), foundGames(context, reading, say)];
    found = () => [
      failed.map((name) => callout(t("import-file-failed", { name }), { warning: true })),
      reading.lacksNames && collection.game_count() > 0 && callout(t("import-without-names")),
      problems(),
      games(),
    ];
    const count = collection.problem_count() + failed.length;
    said = () =>
      t.join(t("import-found", { count: collection.game_count() }), count > 0 && t("import-problems", { count }));
  }

  /** @param {File[]} chosen */
  async function read(chosen) {
    last.files = filesToRead(last.files, chosen);
    const request = { share: 0 };
    [wanted, found, said] = [request, () => false, () => t("import-reading")];
    delete last.reading;
    const reading = await readInSlices(last.files, context.language, (share) => {
      request.share = share;
      context.draw();
      return wanted === request && !context.signal.aborted;
    });
    if (!reading) return;
    [wanted, said] = [undefined, () => ""];
    if (reading.sources.length + reading.failed.length > 0) show(reading);
    await context.draw();
    // The hint about WTHOR's names points to the button above.
    if (!reading.lacksNames) scrollToFound(context);
    for (const file of reading.backups) await context.open("shelf/restore", { file });
  }

  // A backup's sheet must come on top of this one, which is not yet open.
  if (dropped) setTimeout(read, 0, dropped);
  else if (last.reading) show(last.reading);

  const typed = act((event) => (last.text = Object(event.target).value));
  return () => ({
    title: t("import-title"),
    tall: true,
    body: [
      field(
        t("import-paste"),
        html`<textarea rows="3" placeholder=${t("import-example")} autocapitalize="off" autocorrect="off" spellcheck="false"
          .value=${last.text} @input=${typed}></textarea>`,
      ),
      buttonRow(fileButton({ label: t("import-pick"), icon: FolderOpen, multiple: true, picked: read })),
      !last.reading && hint(t("import-formats")),
      html`<div class="found">${found()}</div>`,
    ],
    footer: [
      html`<progress ?hidden=${!wanted} aria-label=${t("import-reading")} value=${wanted?.share ?? 0}></progress>`,
      news(said()),
    ],
    main: { label: t("import-read"), run: () => read([new File([last.text], "")]) },
  });
}

/** Unlike `scrollIntoView`, this leaves a host page where it is. @param {Context} context */
function scrollToFound({ host }) {
  const found = host.shadowRoot?.querySelector(".found");
  const body = found?.closest(".sheet-body");
  if (found && body) body.scrollBy(0, found.getBoundingClientRect().top - body.getBoundingClientRect().top);
}
