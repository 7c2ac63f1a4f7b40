export type Format = "transcript" | "ggf" | "sgf" | "pgn";

export interface ReadOptions {
  /** For records that hold no rules: transcripts, spreadsheets and board strings. */
  rules?: string | Partial<Rules>;
  /** WTHOR's `.JOU` file. */
  players?: Uint8Array;
  /** WTHOR's `.TRN` file. */
  tournaments?: Uint8Array;
  /** The user's language, such as `"ja"`: a hint to the encoding of a file that is not in Unicode. */
  language?: string;
}

/** What is wrong, for programs that say it in their own words. */
export type Cause =
  | { kind: "not_a_square" | "unknown_rules"; text: string }
  | { kind: "occupied" | "no_flip" | "outside_center" | "after_the_end"; square: string }
  | { kind: "wrong_player"; square: string; turn: Player }
  | { kind: "needless_pass"; turn: Player }
  | { kind: "wrong_result"; recorded: string; dark: number; light: number }
  | { kind: "bad_position"; fault: "board" | "turn" | "empty_center" | "placed" | "too_many_placed" }
  | { kind: "board_size"; size: number }
  | { kind: "other_game" | "other_file"; name: string }
  | { kind: "bad_names"; extension: string }
  | { kind: "wrong_count"; promised: number; found: number }
  | { kind: "bad_json"; line: number; column: number }
  | { kind: "too_large" | "too_many_games" | "too_deep" | "too_long"; limit: number }
  | { kind: "edited_board" | "breaks_off" | "no_moves" | "anti_reversi" | "chess" }
  | { kind: "bad_link"; fault: "cut_short" | "altered" | "newer" }
  | { kind: "only_names" | "no_games" | "bad_argument" };

export interface Problem {
  code: ReversiError["code"];
  /** The place and the cause, in English. */
  message: string;
  cause: Cause;
  /** Which game of the input, from 1, broken ones counted. */
  game?: number;
  /** Which disc of that game, from 1. Passes are not counted. */
  move?: number;
  /** The line on which the game starts, in a transcript or a spreadsheet, or the line of unread text. */
  line?: number;
  /** The start of something that looks like a game or a name, but that no game took in. */
  unread?: string;
  /** The game up to the bad move. */
  partial?: Game;
}

export interface Reading {
  games: Game[];
  problems: Problem[];
}

/** What a list shows of a game. */
export interface Summary {
  info: Info;
  rules: Rules;
  board: string;
  score: Counts;
  outcome: Outcome | null;
  turn: Player | null;
  moves: number;
}

export interface Placing {
  player: Player;
  /** `null` for a disc that was there at the start. */
  number: number | null;
}
