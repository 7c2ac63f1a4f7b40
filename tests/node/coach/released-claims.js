// For each thing that the coach can say, what must be true on the referee's board.
import assert from "node:assert/strict";
import { CORNERS, other, place, SQUARES } from "./referee.js";

/** Past this, the referee's plain search of every ending is too slow. */
const SOLVABLE_EMPTIES = 7;

function repliesTo(before, square) {
  const after = before.after(square);
  return after.turn === other(before.turn) ? after.moves() : [];
}

/** Checks that `line` is how the engine expects play to begin, and gives who gets its corner. */
function cornerTaker({ before, value }, line, corner) {
  assert.deepEqual(line, value(line[0]).line.slice(0, line.length));
  assert.deepEqual([line.at(-1), line.filter((square) => CORNERS.includes(square))], [corner, [corner]]);
  return before.follow(line).at(-1).player;
}

export const REASONS = {
  only_move: ({ before, square }) => assert.deepEqual(before.moves(), [square]),
  wins_at_once: ({ after, mover }) => assert.ok(after.turn === null && after.lead(mover) > 0),
  takes_corner: ({ square }) => assert.ok(CORNERS.includes(square)),
  forces_pass: ({ after, mover }) => assert.equal(after.turn, mover),
  keeps_corner_shut({ before, square }, { corner, rival }) {
    assert.ok(!repliesTo(before, square).some((reply) => CORNERS.includes(reply)));
    assert.ok(CORNERS.includes(corner) && repliesTo(before, rival).includes(corner));
  },
  wins_corner(facts, { corner, line }) {
    assert.deepEqual([line[0], cornerTaker(facts, line, corner)], [facts.square, facts.mover]);
    assert.ok(!facts.before.moves().includes(corner));
  },
  saves_corner(facts, { corner, rival, line }) {
    const { before, square, mover, value } = facts;
    assert.deepEqual([line[0], cornerTaker(facts, line, corner)], [rival, other(mover)]);
    assert.notEqual(before.follow(value(square).line).find((next) => next.square === corner)?.player, other(mover));
    assert.ok(!repliesTo(before, square).includes(corner));
  },
  stable_discs({ before, after, mover }, { discs }) {
    const risky = after.atRisk(mover);
    assert.ok(discs.length >= 2);
    for (const disc of discs)
      assert.ok(before.owner[disc] !== mover && after.owner[disc] === mover && !risky.has(disc));
  },
  last_in_region({ before, square, mover, value }, { region }) {
    assert.deepEqual(region, before.region(square));
    const inside = before.follow(value(square).line).filter((next) => region.includes(next.square));
    assert.deepEqual([inside.length, inside.at(-1).player], [region.length, mover]);
  },
  fewer_replies({ before, square }, { replies, rival, instead_of }) {
    assert.deepEqual([replies, instead_of], [repliesTo(before, square), repliesTo(before, rival).length]);
    assert.ok(replies.length < instead_of);
  },
  gives_up_corner({ before, square, mover }, { corner }) {
    assert.ok(CORNERS.includes(corner) && repliesTo(before, square).includes(corner));
    assert.ok(!before.moves(other(mover)).includes(corner));
  },
  search_prefers({ reasons }) {
    const merits = reasons.filter(({ kind }) => kind !== "gives_up_corner");
    assert.equal(merits.length, 1);
  },
};

/** Checks a recommended move against the referee, and against the engine's `analysis` of every move. */
export function checkRecommendation(before, analysis, { square, reasons, proof }) {
  const value = (move) => analysis.moves.find((each) => each.move === move);
  const facts = { before, after: before.after(square), mover: before.turn, square, reasons, value };
  assert.ok(reasons.length === 1 || reasons.length === 2);
  for (const reason of reasons) {
    REASONS[reason.kind](facts, reason);
    if (reason.rival) assert.ok(value(reason.rival).score < value(square).score);
  }
  if (!proof) return;
  assert.ok(analysis.exact);
  const solvable = before.empty.length <= SOLVABLE_EMPTIES;
  const result = solvable ? facts.after.result(before.turn) : Math.sign(value(square).score);
  assert.equal(proof, ["loses", "draws", "wins"][result + 1]);
}

export function checkAdvice(before, analysis, { nudge, candidates, best }) {
  checkRecommendation(before, analysis, best);
  assert.deepEqual([best.square, Boolean(best.proof)], [analysis.move, analysis.exact]);
  const leading = analysis.moves.slice(0, Math.min(Math.max(candidates.length, 2), 3)).map(({ move }) => move);
  assert.deepEqual(new Set(candidates), new Set(leading));

  const [column, row] = place(nudge.kind === "edge" ? best.reasons[0].corner : best.square);
  const [upOrDown, leftOrRight] = [row < 4 ? "top" : "bottom", column < 4 ? "left" : "right"];
  if (nudge.kind === "quarter") assert.equal(nudge.quarter, `${upOrDown}_${leftOrRight}`);
  if (nudge.kind === "edge") {
    assert.ok([upOrDown, leftOrRight].includes(nudge.edge));
    const mark = { top: "1", bottom: "8", left: "a", right: "h" }[nudge.edge];
    assert.deepEqual(
      nudge.squares,
      SQUARES.filter((square) => square.includes(mark)),
    );
  }
  if (nudge.kind === "region") assert.ok(nudge.region.length > 1 && nudge.region.includes(best.square));
}
