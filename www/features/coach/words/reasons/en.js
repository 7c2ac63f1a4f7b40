import { plurals } from "../../../../old-base/words/plural.js";

/**
 * What a reason's sentences can mention.
 * @typedef {object} Facts
 * @property {string} rival the weaker move
 * @property {string} other the other player
 * @property {string} square the corner, gap or reply that it is about, or nothing
 * @property {string} line the expected play
 * @property {number} count of discs, squares or moves, for the better move
 * @property {number} against the same for the rival
 *
 * @typedef {object} Sentences
 * @property {string} ask a question that names no move
 * @property {(facts: Facts) => string} merit follows a heading that names the better move
 * @property {(facts: Facts) => string} fault about the rival, without giving the better move away
 * @property {string} why it matters
 */

const { counted } = plurals("en");
/** @param {number} count */
const replies = (count) => counted(count, "reply", "replies");
/** @param {number} count */
const safeMoves = (count) => (count === 0 ? "no safe move" : counted(count, "safe move", "safe moves"));

const ASK = {
  finish: "Can you end the game right now?",
  survive: "Can you stay in the game?",
  corner: "Can you take a corner?",
  cornerSoon: "Can you work toward a corner?",
  shut: "Can you keep the corners shut?",
  beside: "Can you avoid the squares beside a corner?",
  pass: "Can you force a pass?",
  stable: "Can you win some discs for good?",
  wedge: "Can you find a gap on an edge?",
  noWedge: "Can you keep your edges whole?",
  last: "Can you get the last move?",
  odd: "Can you find an odd pocket?",
  quiet: "Can you find a quieter move?",
  spare: "Which move can wait?",
  replies: "Can you leave fewer replies?",
  fewer: "Can you turn fewer discs?",
  leaveWall: "Can you leave their wall standing?",
  noEasy: "Can you leave no easy reply?",
  options: "Can you keep your choices open?",
};

const WHY = {
  finish: "The game ends as soon as nobody can move.",
  corner: "A corner can never be flipped.",
  beside: "A disc there is a stepping stone to the corner.",
  pass: "A pass gives you two moves in a row.",
  stable: "Only discs that stay yours count at the end.",
  wedge: "A wedge cannot be flipped, and often wins a corner.",
  last: "What the last move turns is rarely turned back.",
  odd: "Whoever opens an odd pocket usually moves last in it.",
  outside: "Outside discs give the other player places to play.",
  spare: "A spare move helps when the safe ones run out.",
  replies: "A player with few moves must soon play a bad one.",
  few: "Many discs early on mean few moves later.",
  wall: "You cannot play beyond your own wall.",
  safe: "Whoever runs out of safe moves gives up a corner.",
  theirWall: "Their own wall keeps them short of moves.",
  easy: "Without one, they must open new moves for you.",
};

/** @type {Record<import("../../context.js").Merit["kind"], Sentences>} */
export default {
  wins_at_once: {
    ask: ASK.finish,
    merit: () => "It ends the game with more discs.",
    fault: ({ rival }) => `${rival} lets the game go on.`,
    why: WHY.finish,
  },
  loses_at_once: {
    ask: ASK.survive,
    merit: ({ rival }) => `It stays in the game, while ${rival} loses at once.`,
    fault: ({ rival, other, square }) =>
      `${rival} loses at once${square && `: ${other} ends the game with ${square}`}.`,
    why: WHY.finish,
  },
  takes_corner: {
    ask: ASK.corner,
    merit: () => "It takes a corner.",
    fault: ({ rival }) => `${rival} passes up a corner.`,
    why: WHY.corner,
  },
  keeps_corner_shut: {
    ask: ASK.shut,
    merit: ({ rival, other, square }) => `It opens no corner, while ${rival} lets ${other} take ${square}.`,
    fault: ({ rival, other, square }) => `${rival} opens a corner: ${other} can take ${square}.`,
    why: WHY.corner,
  },
  x_square: {
    ask: ASK.beside,
    merit: ({ rival, square }) => `It avoids ${rival}, diagonally beside the empty corner ${square}.`,
    fault: ({ rival, square }) => `${rival} lies diagonally beside the empty corner ${square}.`,
    why: WHY.beside,
  },
  forces_pass: {
    ask: ASK.pass,
    merit: ({ other }) => `It leaves ${other} no move at all.`,
    fault: ({ rival, other }) => `${rival} still leaves ${other} a move.`,
    why: WHY.pass,
  },
  wins_corner: {
    ask: ASK.cornerSoon,
    merit: ({ square, line }) => `It should lead to the corner ${square} (${line}).`,
    fault: ({ rival }) => `${rival} misses a way to a corner.`,
    why: WHY.corner,
  },
  saves_corner: {
    ask: ASK.shut,
    merit: ({ rival, square }) => `It guards the corner ${square}, which ${rival} is likely to lose.`,
    fault: ({ rival, square, line }) => `${rival} is likely to lose the corner ${square} (${line}).`,
    why: WHY.corner,
  },
  stable_discs: {
    ask: ASK.stable,
    merit: ({ count }) => `It gains ${count} discs that can never flip.`,
    fault: ({ rival }) => `${rival} gains no disc that is safe for good.`,
    why: WHY.stable,
  },
  wedge: {
    ask: ASK.wedge,
    merit: ({ other }) => `It wedges in on the edge, between two of ${other}’s discs.`,
    fault: ({ rival, other }) => `${rival} misses a gap between ${other}’s discs on an edge.`,
    why: WHY.wedge,
  },
  allows_wedge: {
    ask: ASK.noWedge,
    merit: ({ rival, other, square }) => `It allows no wedge, while ${rival} lets ${other} in at ${square}.`,
    fault: ({ rival, other, square }) => `${rival} lets ${other} wedge into the edge at ${square}.`,
    why: WHY.wedge,
  },
  c_square: {
    ask: ASK.beside,
    merit: ({ rival, square }) => `It avoids ${rival}, alone beside the empty corner ${square}.`,
    fault: ({ rival, square }) => `${rival} stands alone beside the empty corner ${square}.`,
    why: WHY.beside,
  },
  last_in_region: {
    ask: ASK.last,
    merit: ({ count }) => `It should keep the last move in this pocket of ${count} squares.`,
    fault: ({ rival, other }) => `${rival} is likely to give ${other} the last move in a pocket.`,
    why: WHY.last,
  },
  parity: {
    ask: ASK.odd,
    merit: ({ rival, count }) => `It enters an odd pocket of ${count} squares, and ${rival} an even one.`,
    fault: ({ rival, against }) => `${rival} enters an even pocket of ${against} squares.`,
    why: WHY.odd,
  },
  quiet: {
    ask: ASK.quiet,
    merit: () => "It is quiet: it turns only discs on the inside.",
    fault: ({ rival }) => `${rival} turns discs on the outside.`,
    why: WHY.outside,
  },
  spare_move: {
    ask: ASK.spare,
    merit: ({ rival, other }) => `It keeps ${rival} for later, since ${other} cannot play there.`,
    fault: ({ rival, other }) => `${rival} could wait, since ${other} cannot play there.`,
    why: WHY.spare,
  },
  fewer_replies: {
    ask: ASK.replies,
    merit: ({ rival, other, count, against }) =>
      `It leaves ${other} ${replies(count)}, while ${rival} leaves ${against}.`,
    fault: ({ rival, other, count, against }) =>
      `${rival} leaves ${other} ${replies(against)}, where ${count} would be possible.`,
    why: WHY.replies,
  },
  flips_fewer: {
    ask: ASK.fewer,
    merit: ({ rival, count, against }) => `It turns only ${count}, while ${rival} turns ${against} discs.`,
    fault: ({ rival, against }) => `${rival} turns ${against} discs, early in the game.`,
    why: WHY.few,
  },
  wall: {
    ask: ASK.quiet,
    merit: ({ rival, count }) => `It avoids the wall of ${count} discs that ${rival} builds.`,
    fault: ({ rival, count }) => `${rival} builds a wall of ${count} discs.`,
    why: WHY.wall,
  },
  fewer_safe_replies: {
    ask: ASK.replies,
    merit: ({ rival, other, count, against }) =>
      `It leaves ${other} ${safeMoves(count)}, while ${rival} leaves ${against}.`,
    fault: ({ rival, other, count, against }) =>
      `${rival} leaves ${other} ${safeMoves(against)}, where ${count} would be possible.`,
    why: WHY.safe,
  },
  frontier: {
    ask: ASK.quiet,
    merit: ({ rival, count, against }) =>
      `It leaves ${count} of your discs on the outside, while ${rival} leaves ${against}.`,
    fault: ({ rival, against }) => `${rival} leaves ${against} of your discs on the outside.`,
    why: WHY.outside,
  },
  breaks_wall: {
    ask: ASK.leaveWall,
    merit: ({ rival, other }) => `It leaves more of ${other}’s outer discs alone than ${rival} does.`,
    fault: ({ rival, other }) => `${rival} breaks through ${other}’s outer discs.`,
    why: WHY.theirWall,
  },
  quiet_reply: {
    ask: ASK.noEasy,
    merit: ({ rival, other, square }) => `It leaves ${other} no safe, quiet move, while ${rival} leaves ${square}.`,
    fault: ({ rival, other, square }) => `${rival} leaves ${other} a safe, quiet move at ${square}.`,
    why: WHY.easy,
  },
  more_moves: {
    ask: ASK.options,
    merit: ({ count }) => `Whatever the reply, it keeps you ${safeMoves(count)} or more.`,
    fault: ({ rival, other, against }) => `After ${rival}, ${other} can leave you ${safeMoves(against)}.`,
    why: WHY.safe,
  },
  last_move: {
    ask: ASK.last,
    merit: () => "It should keep the last move of the game.",
    fault: ({ rival, other }) => `${rival} is likely to give ${other} the last move of the game.`,
    why: WHY.last,
  },
};
