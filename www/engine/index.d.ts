import type { Game } from "../../generated/records/records.js";
import type { Contrast, Habit, Review } from "../rust-types.js";

export type { Contrast, Review };

/** A game, or what its `to_json` gave. */
export type GameOrData = Game | ReturnType<Game["to_json"]>;

/** A legal move and what it is worth. */
export interface MoveValue {
  /** Such as "f5". */
  move: string;
  /** The final margin in discs for the player to move, with empty squares going to the winner. */
  score: number;
  /** The play expected, starting with `move`. Passes are left out. */
  line: string[];
}

export interface Analysis extends MoveValue {
  /** True only if the values are proven. */
  exact: boolean;
  /** How many moves ahead the search looked. */
  depth: number;
  /** How many positions it visited. */
  nodes: number;
  /** With `every_move`: all legal moves, best first. */
  moves?: MoveValue[];
}

export interface RequestOptions<Progress = never> {
  /** Aborting rejects the call at once, with the signal's reason. */
  signal?: AbortSignal;
  on_progress?: (progress: Progress) => void;
}

/** A search ends at the first limit it meets, or with a proof. With none, it takes a second. */
export interface AnalyzeOptions extends RequestOptions<Analysis> {
  ms?: number;
  /** Take longer over hard choices and less over easy ones, to average about this over a game. */
  average_ms?: number;
  depth?: number;
  nodes?: number;
  /** Search until the value is proven. */
  exact?: boolean;
  /** Value every legal move, not only the best. */
  every_move?: boolean;
}

export interface ChooseOptions {
  /** From 1 to 8, or one of the steps between 7 and 8, such as 7.2. */
  level: number;
  /** A whole number. The same seed gives the same move; without one, moves vary. */
  seed?: number;
  signal?: AbortSignal;
}

export interface CompareOptions {
  /** In place of the coach's usual search. */
  depth?: number;
  signal?: AbortSignal;
}

/** Dark's expected margin in each position searched so far, and how many there are in all. */
export interface ReviewProgress {
  margins: number[];
  positions: number;
}

export interface ReviewOptions extends RequestOptions<ReviewProgress> {
  /** Makes the review this player's alone. */
  player?: "dark" | "light";
  /** The `costs` from the habits of each player's recent reviews, the latest first. */
  earlier?: Partial<Record<"dark" | "light", Partial<Habit["costs"]>[]>>;
}

/** Calls run one at a time, in the order they were made. None changes the game it is given. */
export interface Engine {
  analyze(game: GameOrData, options?: AnalyzeOptions): Promise<Analysis>;
  /** The move that the computer opponent plays. */
  choose(game: GameOrData, options: ChooseOptions): Promise<string>;
  /** What speaks for each of two legal moves, given by name or by index. */
  compare(game: GameOrData, a: string | number, b: string | number, options?: CompareOptions): Promise<Contrast>;
  /** What each move of a game cost, and the moments to talk about. */
  review(game: GameOrData, options?: ReviewOptions): Promise<Review>;
  /** Calls any export of the engine's wasm by name, with plain data. */
  request<Result = unknown, Progress = unknown>(
    name: string,
    args?: object,
    options?: RequestOptions<Progress>,
  ): Promise<Result>;
  /** False where no worker can start: calls then share the page's thread, and are cut short. */
  readonly in_worker: boolean;
  /** Frees the worker. Calls that are unfinished, or made later, reject with `engine_closed`. */
  close(): void;
}

/** The signal cancels the download, and the progress is how many bytes of it have arrived. */
export type LoadOptions = RequestOptions<{ bytes: number }>;

/** Downloads and starts the engine. Rejects with the code `engine_failed` if it cannot, or if the download stalls. */
export function load_engine(options?: LoadOptions): Promise<Engine>;
