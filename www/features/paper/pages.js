import { Game } from "../../../generated/hall/hall.js";
import { html } from "../../shell/controls/html.js";
import { boardDrawing, piecesDrawing } from "./drawings.js";
import { line, page } from "./printing.js";

/** @import { Content, Context, Player, Rules, Size, Translate } from "../../types.js" */

const SCALES = {
  small: { square: 19, piece: 15, across: 11, strips: 6 },
  large: { square: 38, piece: 32, across: 5, strips: 3 },
};
const QUARTERS = /** @type {const} */ ([1, 2, 3, 4]);

/** @typedef {{ scale: keyof typeof SCALES, size: Size }} Kit */

/**
 * @param {Translate} t
 * @param {Rules} rules
 */
function ruleList(t, { opening, first, stuck, discs, size }) {
  const isSmall = size === 6;
  const sentences = [
    isSmall && opening === "fixed" ? t("paper-small-opening") : t(`rules-opening-${opening}.hint`),
    t(`rules-first-${first}.hint`),
    t(`rules-stuck-${stuck}.hint`),
    isSmall ? t(`paper-small-discs-${discs}`) : t(`rules-discs-${discs}.hint`),
  ];
  return html`<ul>${sentences.map((sentence) => html`<li>${sentence}</li>`)}</ul>`;
}

/** @satisfies {Record<string, (context: Context, kit: Kit) => Content[]>} */
export const PARTS = {
  board({ t }, { scale, size }) {
    const board = { square: SCALES[scale].square, cells: "-".repeat(size * size) };
    if (scale === "small") return [page(t("paper-game"), boardDrawing(board))];
    return QUARTERS.map((number) =>
      page(
        t(`paper-quarters-${number}`),
        line(t("paper-join-quarters")),
        boardDrawing({ ...board, quarter: number - 1 }),
      ),
    );
  },

  back({ t, snapshot }, { size }) {
    const rules = { ...snapshot.live.game.rules, size };
    const opening = boardDrawing({ square: 9, cells: new Game(rules).board() });
    return [
      page(
        t("paper-opening"),
        opening,
        line(t("paper-how-to-play-1")),
        line(t("paper-how-to-play-2")),
        ruleList(t, rules),
      ),
    ];
  },

  pieces({ t }, { scale, size }) {
    const { piece, across, strips } = SCALES[scale];
    const [pieces, perPage] = [size * size, across * strips];
    return Array.from({ length: Math.ceil(pieces / perPage) }, (_, place) => {
      const count = Math.min(perPage, pieces - place * perPage);
      return page(t("paper-pieces"), line(t("paper-fold-pieces")), piecesDrawing(count, piece, across));
    });
  },

  position({ t, snapshot }) {
    const game = Game.from_json(snapshot.live.game);
    game.resume();
    const [turn, score, rules, info] = [game.turn(), game.score(), game.rules(), game.info()];
    /** @param {Player} player */
    const name = (player) => {
      const color = t(`player-${player}`);
      return info[player] ? t("paper-named", { name: info[player], color }) : color;
    };
    const count = t("count", {
      dark: name("dark"),
      darkCount: score.dark,
      light: name("light"),
      lightCount: score.light,
    });
    return [
      page(
        t("paper-position"),
        boardDrawing({ square: 15, cells: game.board() }),
        line(t.join(count, turn ? t("turn", { name: name(turn) }) : t("paper-over"))),
        rules.discs === "32_each" && line(t("paper-placed", { each: game.board().length / 2, ...game.placed() })),
        ruleList(t, rules),
      ),
    ];
  },
};
