export type ByPlayer<T> = Record<Player, T>;
export type Theme = "auto" | "light" | "dark" | "contrast";
export type Tool = "move" | "mark" | "compare";
export type Direction = "up" | "up_right" | "right" | "down_right" | "down" | "down_left" | "left" | "up_left";

export interface Line {
  from: string;
  direction: Direction;
  discs: string[];
  to: string;
}

export interface Help {
  marks: boolean;
  preview: boolean;
  flip_myself: boolean;
}

export interface Terms {
  takebacks: "free" | "ask" | "none";
  stop_at: number | null;
  help: ByPlayer<Help>;
  advice: ByPlayer<boolean>;
  computer: { side: Player; level: number } | null;
}

export interface Agreement {
  names: ByPlayer<string>;
  rules: Rules;
  terms: Terms;
}

export interface SavedGame {
  version: number;
  id: number;
  thread: number;
  series: number;
  swapped: boolean;
  game: GameData;
  terms: Terms;
  advice_asked: Counts;
  counts: boolean;
  started: number;
  updated: number;
}

export interface Settings {
  version: number;
  theme: Theme | null;
  lang: string | null;
  face_to_face: boolean;
  large_discs: boolean;
  speak: boolean;
  numbers: boolean;
  invitation: [place: string, time: string, stop: string];
}

export interface BoardView {
  cells: string;
  score: Counts;
  turn: Player | null;
  legal: { square: string; flips: number }[];
  show_legal: boolean;
  last: Move | null;
  passed: Player | null;
  in_opening: boolean;
  discs_left: Counts | null;
  outcome: Outcome | null;
  early_end: { kind: "wiped_out" | "out_of_discs" | "stuck"; player: Player } | { kind: "neither_can_move" } | null;
  preview: string | null;
  lines: Line[];
  marks: string[];
  candidates: string[];
}

export interface Candidate {
  played: Move;
  cells: string;
  replies: string[];
  corners: string[];
}

export interface SketchView {
  kind: "sketch";
  game: GameData;
  tool: Tool;
  can_step_back: boolean;
  comparison: Candidate[];
}

export interface WalkView {
  kind: "walk";
  game: GameData;
  at: number;
  reviewed: boolean;
}

export interface LessonView {
  kind: "lesson";
  name: string;
  step: number;
  steps: number;
  waiting: boolean;
}

export interface EditorView {
  kind: "editor";
  turn: Player;
  impossible: { kind: "empty_center" | "adrift"; squares: string[] } | { kind: "already_over" } | null;
  must_pass: boolean;
}

/** At most one key is set. */
export interface Pending {
  preview?: string;
  flipping?: string[];
  missed?: string[];
  consent?: Player;
  advice?: 1 | 2 | 3;
}

export interface LiveView {
  saved: SavedGame;
  in_progress: boolean;
  pending: Pending | "finished" | null;
  can_take_back: boolean;
  can_ask_advice: boolean;
  time_is_up: boolean;
  /** Set while the computer is to move. Its answer has to quote this. */
  computer_turn: string | null;
  next_agreement: Agreement;
  /** Set once the game has ended. */
  tally: { wins: Counts; draws: number; suggested_level: number | null } | null;
}

export interface Notice {
  kind:
    | "occupied"
    | "no_flip"
    | "outside_center"
    | "game_over"
    | "computer_to_move"
    | "not_enclosed"
    | "took_back"
    | "nothing_to_take_back"
    | "no_takebacks"
    | "takeback_declined"
    | "no_advice"
    | "no_review"
    | "put_aside"
    | "side_has_no_move"
    | "lesson_wants"
    | "look_only"
    | "changed_elsewhere"
    | "unreadable"
    | "link_continues"
    | "link_older"
    | "link_diverges";
  square?: string;
}

export interface Snapshot {
  mode: "play" | "replay" | "lesson";
  view: { kind: "live" } | SketchView | WalkView | LessonView | EditorView;
  board: BoardView;
  names: ByPlayer<string | null>;
  live: LiveView;
  theme: Theme;
  settings: Settings;
  save_failed: boolean;
  notice: Notice | null;
  bad_options: { attribute: string; message: string }[];
  events: { type: "move" | "undo" | "end"; detail?: unknown }[];
}

/** `src/table/intent.rs` says what each one does. */
export type Intent =
  | "refresh"
  | "take_back"
  | "done_flipping"
  | "dismiss"
  | "ask_advice"
  | "consult"
  | "review"
  | "stop"
  | "play_on"
  | "put_aside"
  | "finish"
  | "rematch"
  | "open_older_link"
  | "sketch"
  | "switch_side"
  | "lesson"
  | "edit"
  | "clear_board"
  | "play_from_here"
  | "leave"
  | { tap: string }
  | { consent: boolean }
  | { computer_plays: [square: string, turn: string] }
  | { new_game: Agreement }
  | { rename: ByPlayer<string> }
  | { set_help: ByPlayer<Help> }
  | { set_settings: Settings }
  | { open: number }
  | { receive: SavedGame }
  | { tool: Tool }
  | { walk: GameData | null }
  | { go_to: number };
