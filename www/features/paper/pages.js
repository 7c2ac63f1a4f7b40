import { h } from "../../dom.js";
import { explainRule, HOUSE_RULES } from "../../old-base/words/house-rules.js";
import { Game } from "../../platform/archive.js";
import { page, paragraph } from "../../platform/printer/index.js";
import { isolate } from "../../words/isolate.js";
import { boardDrawing, piecesDrawing } from "./drawings.js";

/** @import { Context, Rules } from "./context.js" */

const SIZES = {
  small: { square: 19, piece: 15, across: 11, strips: 6 },
  large: { square: 38, piece: 32, across: 5, strips: 3 },
};
const PIECES = 64;

/** @typedef {keyof typeof SIZES} Size */

/**
 * @param {Context} context
 * @param {Rules} rules
 */
const ruleList = ({ words }, rules) =>
  h("ul", {}, ...HOUSE_RULES.map((rule) => h("li", {}, explainRule(words.rules, rules, rule))));

/** @satisfies {Record<string, (context: Context, size: Size) => HTMLElement[]>} */
export const PARTS = {
  board({ words: paper }, size) {
    const { square } = SIZES[size];
    if (size === "small") return [page(paper.game, boardDrawing({ square }))];
    /** @type {[number, number][]} */
    const quarters = [
      [0, 0],
      [4, 0],
      [0, 4],
      [4, 4],
    ];
    return quarters.map((quarter, place) =>
      page(paper.quarters[place] ?? "", paragraph(paper.joinQuarters), boardDrawing({ square, quarter })),
    );
  },

  back(context) {
    const paper = context.words;
    const { rules } = context.snapshot.live.game;
    const opening = boardDrawing({ square: 9, cells: new Game(rules).board() });
    return [page(paper.opening, opening, ...paper.howToPlay.map(paragraph), ruleList(context, rules))];
  },

  pieces({ words: paper }, size) {
    const { piece, across, strips } = SIZES[size];
    const perPage = across * strips;
    return Array.from({ length: Math.ceil(PIECES / perPage) }, (_, place) => {
      const count = Math.min(perPage, PIECES - place * perPage);
      return page(paper.pieces, paragraph(paper.foldPieces), piecesDrawing(count, piece, across));
    });
  },

  position(context) {
    const { words: paper, common } = context;
    const data = context.snapshot.live.game;
    const game = Game.from_json(data);
    game.resume();
    const [turn, score, placed] = [game.turn(), game.score(), game.placed()];
    /** @param {"dark" | "light"} player */
    const name = (player) =>
      data.info[player] ? paper.named(isolate(data.info[player]), common.player[player]) : common.player[player];
    const count = common.count(name("dark"), score.dark, name("light"), score.light);
    return [
      page(
        paper.position,
        boardDrawing({ square: 15, cells: game.board() }),
        paragraph([count, turn ? common.turn(name(turn)) : paper.over].join(common.betweenSentences)),
        data.rules.discs === "32_each" && paragraph(paper.placed(placed.dark, placed.light)),
        ruleList(context, data.rules),
      ),
    ];
  },
};
