export type Player = "dark" | "light";
export type Outcome = Player | "draw" | "unfinished";

export interface Counts {
  dark: number;
  light: number;
}

export interface Move {
  square: string;
  player: Player;
  flipped: string[];
  /** Who must now miss a turn. */
  passed: Player | null;
}

export interface Rules {
  opening: "fixed" | "free";
  first: Player;
  stuck: "pass" | "ends_game";
  discs: "shared" | "32_each";
  head_start?: { player: Player; corners: number } | null;
}

export interface Info {
  dark?: string;
  light?: string;
  date?: string;
  event?: string;
  result?: string;
}

export interface GameData {
  version: number;
  rules: Rules;
  setup?: { board: string; turn: Player; placed: Counts };
  moves: string;
  stopped: boolean;
  /** Who resigned, if that is how it stopped. */
  resigned?: Player;
  info: Info;
  /** What a record said beyond `info`, such as the round. It is carried along for the next export. */
  tags?: string;
}

/** What a refused call throws. */
export interface ReversiError extends Error {
  code:
    | "bad_square"
    | "occupied"
    | "no_flip"
    | "outside_center"
    | "game_over"
    | "bad_rules"
    | "bad_position"
    | "bad_format";
}
