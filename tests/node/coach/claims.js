// For each reason that the coach can give, what must be true on the referee's board.
// @ts-nocheck: a benchmark imports this, and tests have no types.
import assert from "node:assert/strict";
import { other, place } from "./referee.js";

const sorted = (squares) => [...squares].sort();
const same = (squares, expected) => assert.deepEqual(sorted(squares), sorted(expected));

/** A move as the referee sees it. `line` is the play that the engine expects from it. */
export class Seen {
  constructor(before, square, line = [square]) {
    Object.assign(this, { before, square, line, mover: before.turn, after: before.after(square) });
    this.corners = before.board.corners;
    this.isCorner = this.corners.includes(square);
    this.flips = before.squaresOf(other(this.mover)).filter((each) => this.after.owner[each] === this.mover);
    this.replies = this.after.turn === other(this.mover) ? this.after.moves() : [];
  }

  get answers() {
    return this.replies.map((reply) => new Seen(this.after, reply));
  }
  get openCorners() {
    return this.replies.filter((reply) => this.corners.includes(reply));
  }
  /** The empty corner that it touches diagonally. */
  get xCorner() {
    const corner = this.corners[this.before.board.xSquares.indexOf(this.square)];
    return this.before.owner[corner] ? undefined : corner;
  }
  get wins() {
    return this.after.turn === null && this.after.lead(this.mover) > 0;
  }
  get loses() {
    return (this.after.turn === null && this.after.lead(this.mover) < 0) || this.answers.some(({ wins }) => wins);
  }
  get frontier() {
    return this.after.frontier(this.mover);
  }
  get outside() {
    return this.frontier.filter((disc) => this.flips.includes(disc));
  }
  get alongEdge() {
    const [x, y] = place(this.square);
    const { neighbors, side } = this.before.board;
    return neighbors(this.square).filter((next) => {
      const [column, row] = place(next);
      return (column === x && x % (side - 1) === 0) || (row === y && y % (side - 1) === 0);
    });
  }
  get isWedge() {
    const theirs = this.alongEdge.filter((next) => this.after.owner[next] === other(this.mover));
    return theirs.length === 2 && !this.isCorner;
  }
  get safeAnswers() {
    const oursAlready = this.after.moves(this.mover);
    const opensNothing = (answer) => answer.openCorners.every((corner) => oursAlready.includes(corner));
    return this.answers.filter((each) => each.isCorner || (!each.xCorner && opensNothing(each)));
  }
  get region() {
    return this.before.region(this.square);
  }

  takerOf(square) {
    return this.before.follow(this.line).find((next) => next.square === square)?.player;
  }

  lastIn(region) {
    const inside = this.before.follow(this.line).filter(({ square }) => region.includes(square));
    return inside.length === region.length ? inside.at(-1).player : undefined;
  }
}

function leadsTo(move, { line, corner }, player) {
  assert.deepEqual(line, move.line.slice(0, line.length));
  assert.deepEqual([line.at(-1), line.filter((square) => move.corners.includes(square))], [corner, [corner]]);
  assert.equal(move.takerOf(corner), player);
}

function fewer(given, expected) {
  for (const [place, squares] of given.entries()) same(squares, expected[place]);
  assert.ok(given[0].length < given[1].length);
}

const squaresOf = (moves) => moves.map(({ square }) => square);

/** Each takes the move that the reason favors, its rival, and the reason. */
export const MERITS = {
  wins_at_once: (move, rival) => assert.ok(move.wins && !rival.wins),
  loses_at_once(move, rival, { reply }) {
    assert.ok(rival.loses && !move.loses);
    assert.ok(reply ? new Seen(rival.after, reply).wins : rival.after.turn === null);
  },
  takes_corner: (move, rival) => assert.ok(move.isCorner && !rival.isCorner),
  keeps_corner_shut: (move, rival, { corner }) =>
    assert.ok(move.openCorners.length === 0 && rival.openCorners.includes(corner)),
  x_square: (move, rival, { corner }) => assert.deepEqual([move.xCorner, rival.xCorner], [undefined, corner]),
  forces_pass: (move, rival) => assert.ok(move.after.turn === move.mover && rival.replies.length > 0),
  wins_corner(move, rival, reason) {
    assert.ok(move.replies.length <= rival.replies.length);
    leadsTo(move, reason, move.mover);
    assert.ok(!move.before.moves().includes(reason.corner) && rival.takerOf(reason.corner) !== move.mover);
  },
  saves_corner(move, rival, reason) {
    leadsTo(rival, reason, other(move.mover));
    assert.ok(!move.replies.includes(reason.corner) && move.takerOf(reason.corner) !== other(move.mover));
  },
  stable_discs({ after, mover, flips, square }, _, { discs }) {
    const risky = after.atRisk(mover);
    assert.ok(discs.length >= 2 && discs.every((disc) => [square, ...flips].includes(disc) && !risky.has(disc)));
  },
  wedge: (move, rival) => assert.ok(move.isWedge && !rival.isWedge),
  allows_wedge: (move, rival, { gap }) =>
    assert.ok(new Seen(rival.after, gap).isWedge && !move.answers.some(({ isWedge }) => isWedge)),
  c_square(move, rival, { corner }) {
    const emptyCorners = move.corners.filter((each) => !move.before.owner[each]);
    assert.ok(emptyCorners.includes(corner) && rival.alongEdge.includes(corner));
    assert.ok(!emptyCorners.flatMap(move.before.board.neighbors).includes(move.square));
  },
  last_in_region(move, rival, { region }) {
    assert.ok(move.replies.length <= rival.replies.length);
    assert.deepEqual([region, move.lastIn(region), rival.lastIn(region)], [move.region, move.mover, other(move.mover)]);
    assert.ok(region.length > 1);
  },
  parity(move, rival, { region, even }) {
    assert.deepEqual([region, even, region.length % 2, even.length % 2], [move.region, rival.region, 1, 0]);
    assert.ok(region.length > 1);
  },
  quiet(move, rival, { outside }) {
    fewer([[], outside], [move.outside, rival.outside]);
  },
  spare_move({ before, mover, answers }, { square }) {
    assert.ok(!before.moves(other(mover)).includes(square));
    assert.ok(answers.length > 0 && answers.every(({ replies }) => replies.includes(square)));
  },
  fewer_replies: (move, rival, { replies, rival_replies }) =>
    fewer([replies, rival_replies], [move.replies, rival.replies]),
  flips_fewer(move, rival, { flips, rival_flips }) {
    fewer([flips, rival_flips], [move.flips, rival.flips]);
    assert.ok(move.before.empty.length >= (3 / 8) * move.before.board.squares.length);
  },
  wall(_, { frontier, flips }, { wall }) {
    assert.ok(wall.every((disc) => frontier.includes(disc)) && wall.some((disc) => flips.includes(disc)));
    const [[left, top], [right, bottom]] = [place(wall[0]), place(wall.at(-1))];
    assert.ok(wall.length >= 4);
    assert.deepEqual([right - left, bottom - top].sort(), [0, wall.length - 1]);
  },
  fewer_safe_replies: (move, rival, { replies, rival_replies }) =>
    fewer([replies, rival_replies], [squaresOf(move.safeAnswers), squaresOf(rival.safeAnswers)]),
  frontier: (move, rival, { frontier, rival_frontier }) =>
    fewer([frontier, rival_frontier], [move.frontier, rival.frontier]),
  breaks_wall(move, rival, { discs }) {
    const them = other(move.mover);
    same(
      discs,
      move.before.frontier(them).filter((disc) => rival.flips.includes(disc)),
    );
    assert.ok(rival.after.frontier(them).length < move.after.frontier(them).length);
  },
  quiet_reply(move, rival, { reply }) {
    const quiet = ({ safeAnswers }) => squaresOf(safeAnswers.filter(({ outside }) => outside.length === 0));
    assert.ok(quiet(rival).includes(reply) && quiet(move).length === 0);
  },
  more_moves(move, rival, { moves, rival_moves }) {
    const atWorst = ({ answers }) => Math.min(...answers.map(({ safeAnswers }) => safeAnswers.length));
    assert.deepEqual([moves, rival_moves, moves > rival_moves], [atWorst(move), atWorst(rival), true]);
  },
  last_move: (move, rival) =>
    assert.deepEqual(
      [move.lastIn(move.before.empty), rival.lastIn(move.before.empty)],
      [move.mover, other(move.mover)],
    ),
};

const less = (count) => (move, rival) => count(move) < count(rival);
const isAnother = (move, rival) => move.square !== rival.square;

/** What each reason's sentence says of a move, which is less than what the coach checks before saying it. */
const SAYS = {
  wins_at_once: ({ wins }) => wins,
  loses_at_once: ({ loses }) => !loses,
  takes_corner: ({ isCorner }) => isCorner,
  keeps_corner_shut: ({ openCorners }) => openCorners.length === 0,
  x_square: isAnother,
  c_square: isAnother,
  spare_move: isAnother,
  forces_pass: ({ replies }) => replies.length === 0,
  wins_corner: (move, _, { corner }) => move.takerOf(corner) === move.mover,
  saves_corner: (move, _, { corner }) => move.takerOf(corner) !== other(move.mover),
  stable_discs: ({ after, mover, flips, square }) =>
    [square, ...flips].filter((disc) => !after.atRisk(mover).has(disc)).length >= 2,
  wedge: ({ isWedge }) => isWedge,
  allows_wedge: ({ answers }) => !answers.some(({ isWedge }) => isWedge),
  last_in_region: (move, _, { region }) => move.lastIn(region) === move.mover,
  parity: ({ region }) => region.length % 2 === 1,
  quiet: ({ outside }) => outside.length === 0,
  fewer_replies: less(({ replies }) => replies.length),
  flips_fewer: less(({ flips }) => flips.length),
  wall: ({ frontier }, _, { wall }) => !wall.every((disc) => frontier.includes(disc)),
  fewer_safe_replies: less(({ safeAnswers }) => safeAnswers.length),
  frontier: less(({ frontier }) => frontier.length),
  breaks_wall: less(({ after, mover }) => -after.frontier(other(mover)).length),
  quiet_reply: ({ safeAnswers }) => !safeAnswers.some(({ outside }) => outside.length === 0),
  more_moves: less(({ answers }) => -Math.min(...answers.map(({ safeAnswers }) => safeAnswers.length))),
  last_move: (move) => move.lastIn(move.before.empty) === move.mover,
};

/** The share of the legal moves that a case's reason could be said of. `moves` are the engine's, with their lines. */
export function shareOf(before, moves, { reason, rival }) {
  const all = moves.map(({ move, line }) => new Seen(before, move, line));
  const seenRival = all.find(({ square }) => square === rival);
  return all.filter((move) => SAYS[reason.kind](move, seenRival, reason)).length / all.length;
}
