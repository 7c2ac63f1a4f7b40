// The rules again, on a plain array and sharing nothing with the crate, to check what the coach says.
// @ts-nocheck: a benchmark imports this, and tests have no types.

const AXES = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

export const other = (player) => (player === "dark" ? "light" : "dark");
export const place = (square) => [square.charCodeAt(0) - 97, Number(square[1]) - 1];

function geometry(side) {
  const name = (x, y) => `${"abcdefgh"[x]}${y + 1}`;
  const squares = Array.from({ length: side * side }, (_, index) => name(index % side, Math.floor(index / side)));
  function ray(square, across, down) {
    const found = [];
    for (let [x, y] = place(square); ; ) {
      [x, y] = [x + across, y + down];
      if (x < 0 || x >= side || y < 0 || y >= side) return found;
      found.push(name(x, y));
    }
  }
  const around = (near, far) => [name(near, near), name(far, near), name(near, far), name(far, far)];
  const each = (of) => Object.fromEntries(squares.map((square) => [square, of(square)]));
  /** For each square and axis, the squares to one side and to the other. */
  const sides = each((square) => AXES.map(([x, y]) => [ray(square, x, y), ray(square, -x, -y)]));
  const rays = each((square) => sides[square].flat());
  const neighbors = (square) => rays[square].flatMap((line) => line.slice(0, 1));
  const [corners, xSquares, center] = [around(0, side - 1), around(1, side - 2), around(side / 2 - 1, side / 2)];
  return { side, squares, sides, rays, neighbors, corners, xSquares, center };
}

const BOARDS = { 64: geometry(8), 36: geometry(6) };

export class Referee {
  /** @param {import("neighborhood-reversi").Game} game */
  static of(game) {
    const board = BOARDS[game.board().length];
    const owners = [...game.board()].map((cell, index) => [board.squares[index], { X: "dark", O: "light" }[cell]]);
    const state = { owner: Object.fromEntries(owners), turn: game.turn(), rules: game.rules(), placed: game.placed() };
    return Object.assign(new Referee(), state, { board });
  }

  squaresOf(player) {
    return this.board.squares.filter((square) => this.owner[square] === player);
  }

  get empty() {
    return this.squaresOf(undefined);
  }

  flips(player, square) {
    return this.board.rays[square].flatMap((line) => {
      const end = line.findIndex((next) => this.owner[next] !== other(player));
      return end > 0 && this.owner[line[end]] === player ? line.slice(0, end) : [];
    });
  }

  moves(player = this.turn) {
    if (!player || (this.rules.discs === "32_each" && this.placed[player] >= this.board.squares.length / 2)) return [];
    const center = this.board.center.filter((square) => !this.owner[square]);
    return center.length > 0 ? center : this.empty.filter((square) => this.flips(player, square).length > 0);
  }

  after(square) {
    const { turn, rules, placed } = this;
    if (!this.moves().includes(square)) throw new Error(`${square} is not legal`);
    const opening = this.board.center.some((each) => !this.owner[each]);
    const next = Object.assign(new Referee(), {
      board: this.board,
      rules,
      placed: { ...placed, [turn]: placed[turn] + 1 },
    });
    next.owner = { ...this.owner };
    for (const each of [square, ...(opening ? [] : this.flips(turn, square))]) next.owner[each] = turn;
    const offered = rules.stuck === "pass" ? [other(turn), turn] : [other(turn)];
    next.turn = offered.find((player) => next.moves(player).length > 0) ?? null;
    return next;
  }

  /** Each square of a line of play with the player who gets it. */
  follow(line) {
    let state = this;
    return line.map((square) => {
      const player = state.turn;
      state = state.after(square);
      return { square, player };
    });
  }

  lead(player) {
    return this.squaresOf(player).length - this.squaresOf(other(player)).length;
  }

  /** 1, 0 or -1: how the game ends for `player` with best play. */
  result(player) {
    if (!this.turn) return Math.sign(this.lead(player));
    const hope = this.turn === player ? 1 : -1;
    let best = -hope;
    for (const square of this.moves()) {
      const result = this.after(square).result(player);
      if (result === hope) return hope;
      if (result === 0) best = 0;
    }
    return best;
  }

  /** Every disc of `player` that some future could flip, and perhaps more. */
  atRisk(player) {
    const risky = new Set();
    const mayEnclose = (side) => side.some((square) => this.owner[square] !== player || risky.has(square));
    const exposed = (sides) => sides.every(mayEnclose) && sides.flat().some((square) => !this.owner[square]);
    for (let size = -1; size < risky.size; ) {
      size = risky.size;
      for (const square of this.squaresOf(player)) if (this.board.sides[square].some(exposed)) risky.add(square);
    }
    return risky;
  }

  /** The discs of `player` that touch an empty square. */
  frontier(player) {
    return this.squaresOf(player).filter((square) => this.board.neighbors(square).some((next) => !this.owner[next]));
  }

  /** The empty squares joined to `square`, in board order. */
  region(square) {
    const found = new Set([square]);
    for (const each of found)
      for (const [next] of this.board.rays[each]) if (next && !this.owner[next]) found.add(next);
    return this.board.squares.filter((each) => found.has(each));
  }
}
