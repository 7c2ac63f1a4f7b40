import { h } from "../../../dom.js";
import init, { Game } from "../../../module/index.js";
import { copyField } from "../../../platform/clipboard.js";
import { datedName, isoDay, saveFile } from "../../../platform/files.js";
import { button } from "../../../shell/controls/button.js";
import { bind, Form } from "../../../shell/controls/form.js";
import { smallBoard } from "../../../shell/controls/small-board.js";
import { numberedDiagram } from "./diagram.js";

/** @import { Format, GameData } from "../../../module/index.js" */
/** @import { Context, Sheet } from "../context.js" */

/**
 * The game that the board shows. One played here is dated by its last move.
 * @param {Context} context
 * @returns {GameData}
 */
function shownGame({ snapshot: { view, live } }) {
  if (view.kind === "walk") return view.game;
  const { game, updated } = live;
  return { ...game, info: { date: isoDay(new Date(updated)), ...game.info } };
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
  /** @type {{ format: Format }} */
  const chosen = { format: game.fits("transcript") ? "transcript" : "ggf" };
  const form = new Form();
  const text = h("textarea", { rows: 3, readonly: true, class: "record" });
  const news = h("p", { class: "news", "aria-live": "polite" });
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
    return h("section", { class: "picture" }, h("h3", {}, title), canvas, button(label, savePng));
  }

  const { player, count } = context.common;
  const [info, score, { moves }] = [game.info(), game.score(), data];
  const standing = count(info.dark ?? player.dark, score.dark, info.light ?? player.light, score.light);
  const position = smallBoard(context, { cells: game.board(), last: moves ? [moves.slice(-2)] : [] }, standing);
  const caption = [
    `● ${info.dark ?? player.dark} ${score.dark}`,
    `○ ${info.light ?? player.light} ${score.light}`,
    info.date,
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
    form.when(() => moves !== "" && !game.fits(chosen.format), h("p", { class: "callout" }, words.loses)),
    h("label", { class: "field" }, h("b", {}, words.record), text),
    h("div", { class: "row" }, button(words.copy, copy, { primary: true }), button(words.saveFile, save)),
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
