export interface Puzzle {
  /** It always means the same puzzle. */
  id: string;
  /** 64 characters in board order: `X` dark, `O` light, `-` empty. */
  board: string;
  turn: "dark" | "light";
  /** The idea that finds the answer, such as "corners". */
  theme: string;
  /** From 1 to 5. */
  grade: number;
  /** With "win", the first move is the only one that wins. With "best", it is clearly the best. */
  goal: "win" | "best";
  /** Both players' moves without passes, the solver's first. */
  solution: string[];
}

/** Every puzzle. */
export function puzzles(): Promise<Puzzle[]>;

/** The puzzle of a day such as "2027-01-05". Anything else is rejected with the code `bad_format`. */
export function puzzle_for(day: string): Promise<Puzzle>;
