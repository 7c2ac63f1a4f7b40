import { Copy, Download } from "lucide";
import { Game } from "../../../module/index.js";
import { copyField } from "../../../platform/clipboard.js";
import { isoDay, localDay } from "../../../platform/day.js";
import { saveFile } from "../../../platform/files.js";
import { button } from "../../../shell/controls/button.js";
import { choice, field } from "../../../shell/controls/form.js";
import { guard, html } from "../../../shell/controls/html.js";
import { smallBoard } from "../../../shell/controls/small-board.js";
import { callout, news } from "../../../shell/controls/text.js";
import { isolate } from "../../../words/isolate.js";
import { loadRecords } from "../module.js";
import { numberedDiagram } from "./diagram.js";

/** @import { Content, Context, Format, GameData, Player, Sheet } from "../../../types.js" */

/**
 * The game that the board shows. One played here is dated by its last move.
 * @param {Context} context
 * @returns {GameData}
 */
function shownGame({ snapshot: { view, live } }) {
  if (view.kind === "walk") return view.game;
  const { game, last_played } = live;
  return last_played === null ? game : { ...game, info: { date: isoDay(new Date(last_played)), ...game.info } };
}

/**
 * A game as text for other programs, as a picture, and as a numbered diagram.
 * @param {Context} context
 * @param {GameData} [data]
 * @returns {Promise<() => Sheet>}
 */
export async function exportSheet(context, data = shownGame(context)) {
  await loadRecords();
  const { t } = context;
  const game = Game.from_json(data);
  const [{ info, moves }, score, offer] = [data, game.score(), game.export_offer()];
  const stem = game.file_stem(localDay());
  let { format } = offer;
  /** @type {"export-copied" | "export-copy-by-hand" | undefined} */
  let copied;
  /** @type {(selector: string) => any} */
  const find = (selector) => context.host.shadowRoot?.querySelector(selector);

  async function copy() {
    copied = (await copyField(find("textarea.record"))) ? "export-copied" : "export-copy-by-hand";
  }

  // With a text type, Safari would add ".txt" to the name.
  const save = () =>
    saveFile(
      `${stem}.${format === "transcript" ? "txt" : format}`,
      new Blob([game.export(format)], { type: "application/octet-stream" }),
    );

  /** @type {(kind: "position" | "diagram", canvas: Content) => Content} */
  function picture(kind, canvas) {
    const savePng = () =>
      find(`.picture.${kind} canvas`).toBlob(
        (/** @type {Blob | null} */ png) => png && saveFile(`${stem}-${kind}.png`, png),
      );
    return html`<section class="picture ${kind}"><h3>${t(`export-picture-${kind}`)}</h3>${canvas}${button({ label: t(`export-picture-${kind}.save`), icon: Download, run: savePng })}</section>`;
  }

  /** @param {Format} chosen */
  function choose(chosen) {
    [format, copied] = [chosen, undefined];
  }

  return () => {
    const name = (/** @type {Player} */ player) => info[player] ?? t(`player-${player}`);
    const description = t("count", {
      dark: name("dark"),
      darkCount: score.dark,
      light: name("light"),
      lightCount: score.light,
    });
    const caption = [
      `● ${isolate(name("dark"))} ${score.dark}`,
      `○ ${isolate(name("light"))} ${score.light}`,
      info.date && isolate(info.date),
    ];
    const diagram = () =>
      numberedDiagram(
        game.diagram(),
        caption.filter(Boolean).join("     "),
        t("export-diagram-of", { moves: moves.length / 2 }),
      );
    const isBare = format === "transcript" && game.fits(format);
    const losses = [
      offer.has_names && t("export-loses-names"),
      offer.has_note && t("export-loses-note"),
      offer.has_resignation_or_opening && t("export-loses-more"),
    ];
    return {
      title: t("export-title"),
      body: [
        choice({
          label: t("export-format"),
          value: format,
          set: choose,
          choices: [
            { value: "transcript", label: t("export-transcript") },
            { value: "ggf", label: "GGF" },
            { value: "sgf", label: "SGF" },
            { value: "pgn", label: "PGN" },
          ],
        }),
        moves !== "" && !game.fits(format) && callout(t("export-loses"), { warning: true }),
        isBare && losses.map((loss) => loss && callout(loss)),
        field(
          t("export-record"),
          html`<textarea rows="3" readonly class="record" .value=${game.export(format)}></textarea>`,
        ),
        html`<div class="pair">${[
          picture(
            "position",
            smallBoard(context, { cells: game.board(), last: moves ? [moves.slice(-2)] : [] }, { description }),
          ),
          picture("diagram", guard([context.language], diagram)),
        ]}</div>`,
      ],
      footer: news(copied && t(copied)),
      main: { label: t("export-copy"), icon: Copy, run: copy },
      others: [{ label: t("export-save-file"), icon: Download, run: save }],
    };
  };
}
