// The rules again, on a plain array and sharing nothing with the crate, to check what the coach says.

export const CORNERS = ["a1", "h1", "a8", "h8"];
export const SQUARES = Array.from({ length: 64 }, (_, index) => `${"abcdefgh"[index % 8]}${(index >> 3) + 1}`);
const AXES = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];
const CENTER = ["d4", "e4", "d5", "e5"];

export const other = (player) => (player === "dark" ? "light" : "dark");
export const place = (square) => [square.charCodeAt(0) - 97, Number(square[1]) - 1];

function ray(square, across, down) {
  const squares = [];
  for (let [x, y] = place(square); ; ) {
    [x, y] = [x + across, y + down];
    if (x < 0 || x > 7 || y < 0 || y > 7) return squares;
    squares.push(SQUARES[8 * y + x]);
  }
}

/** For each square and axis, the squares to one side and to the other. */
const SIDES = Object.fromEntries(
  SQUARES.map((square) => [square, AXES.map(([x, y]) => [ray(square, x, y), ray(square, -x, -y)])]),
);
const RAYS = Object.fromEntries(SQUARES.map((square) => [square, SIDES[square].flat()]));

export const neighbors = (square) => RAYS[square].flatMap((line) => line.slice(0, 1));

export class Referee {
  /** @param {import("neighborhood-reversi").Game} game */
  static of(game) {
    const owners = [...game.board()].map((cell, index) => [SQUARES[index], { X: "dark", O: "light" }[cell]]);
    const state = { owner: Object.fromEntries(owners), turn: game.turn(), rules: game.rules(), placed: game.placed() };
    return Object.assign(new Referee(), state);
  }

  squaresOf(player) {
    return SQUARES.filter((square) => this.owner[square] === player);
  }

  get empty() {
    return this.squaresOf(undefined);
  }

  flips(player, square) {
    return RAYS[square].flatMap((line) => {
      const end = line.findIndex((next) => this.owner[next] !== other(player));
      return end > 0 && this.owner[line[end]] === player ? line.slice(0, end) : [];
    });
  }

  moves(player = this.turn) {
    if (!player || (this.rules.discs === "32_each" && this.placed[player] >= 32)) return [];
    const center = CENTER.filter((square) => !this.owner[square]);
    return center.length > 0 ? center : this.empty.filter((square) => this.flips(player, square).length > 0);
  }

  after(square) {
    const { turn, rules, placed } = this;
    if (!this.moves().includes(square)) throw new Error(`${square} is not legal`);
    const opening = CENTER.some((each) => !this.owner[each]);
    const next = Object.assign(new Referee(), { rules, placed: { ...placed, [turn]: placed[turn] + 1 } });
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
      for (const square of this.squaresOf(player)) if (SIDES[square].some(exposed)) risky.add(square);
    }
    return risky;
  }

  /** The discs of `player` that touch an empty square. */
  frontier(player) {
    return this.squaresOf(player).filter((square) => neighbors(square).some((next) => !this.owner[next]));
  }

  /** The empty squares joined to `square`, in board order. */
  region(square) {
    const found = new Set([square]);
    for (const each of found) for (const [next] of RAYS[each]) if (next && !this.owner[next]) found.add(next);
    return SQUARES.filter((each) => found.has(each));
  }
}
