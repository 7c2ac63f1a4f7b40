import { Copy, Download } from "lucide";
import { h } from "../../../dom.js";
import init, { Game } from "../../../module/index.js";
import { button, buttonRow } from "../../../old-base/controls/button.js";
import { bind, Form, field } from "../../../old-base/controls/form.js";
import { smallBoard } from "../../../old-base/controls/small-board.js";
import { callout, newsLine } from "../../../old-base/controls/text.js";
import { copyField } from "../../../platform/clipboard.js";
import { isoDay } from "../../../platform/day.js";
import { datedName, saveFile } from "../../../platform/files.js";
import { isolate } from "../../../words/isolate.js";
import { numberedDiagram } from "./diagram.js";

/** @import { GameData } from "../../../module/index.js" */
/** @import { Context, Sheet } from "../context.js" */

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
 * @returns {Promise<Sheet>}
 */
export default async function exportSheet(context, data = shownGame(context)) {
  await init();
  const game = Game.from_json(data);
  const words = context.words.export;
  const [info, score, { moves }] = [game.info(), game.score(), data];
  const { format, has_names: hasNames, has_resignation_or_opening: hasMore } = game.export_offer();
  const chosen = { format };
  const form = new Form();
  const text = h("textarea", { rows: 3, readonly: true, class: "record" });
  const news = newsLine();
  form.follow(() => {
    text.value = game.export(chosen.format);
    news.textContent = "";
  });

  async function copy() {
    news.textContent = (await copyField(text)) ? words.copied : words.copyByHand;
  }

  function save() {
    const extension = chosen.format === "transcript" ? "txt" : chosen.format;
    // With a text type, Safari would add ".txt" to the name.
    saveFile(datedName("reversi", extension), new Blob([text.value], { type: "application/octet-stream" }));
  }

  /** @type {(title: string, canvas: HTMLCanvasElement, label: string, stem: string) => HTMLElement} */
  function picture(title, canvas, label, stem) {
    const savePng = () => canvas.toBlob((png) => png && saveFile(datedName(stem, "png"), png));
    return h("section", { class: "picture" }, h("h3", {}, title), canvas, button(label, savePng, { icon: Download }));
  }

  const { player, count } = context.common;
  const standing = count(info.dark ?? player.dark, score.dark, info.light ?? player.light, score.light);
  const position = smallBoard(context, { cells: game.board(), last: moves ? [moves.slice(-2)] : [] }, standing);
  const caption = [
    `● ${isolate(info.dark ?? player.dark)} ${score.dark}`,
    `○ ${isolate(info.light ?? player.light)} ${score.light}`,
    info.date && isolate(info.date),
  ];
  const diagram = numberedDiagram(
    game.diagram(),
    caption.filter(Boolean).join("     "),
    words.diagramOf(moves.length / 2),
  );

  const body = h(
    "div",
    {},
    form.choice(
      bind(() => chosen, "format"),
      words.format,
      [
        ["transcript", words.transcript],
        ["ggf", "GGF"],
        ["sgf", "SGF"],
        ["pgn", "PGN"],
      ],
    ),
    form.when(() => moves !== "" && !game.fits(chosen.format), callout(words.loses, { warning: true })),
    form.when(() => hasNames && chosen.format === "transcript" && game.fits("transcript"), callout(words.losesNames)),
    form.when(() => hasMore && chosen.format === "transcript" && game.fits("transcript"), callout(words.losesMore)),
    field(words.record, text),
    buttonRow(
      button(words.copy, copy, { icon: Copy, primary: true }),
      button(words.saveFile, save, { icon: Download }),
    ),
    news,
    h(
      "div",
      { class: "pair" },
      picture(words.picture, position, words.savePicture, "reversi-position"),
      picture(words.diagram, diagram, words.saveDiagram, "reversi-diagram"),
    ),
  );
  return { title: words.title, body };
}
