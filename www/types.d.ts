import type { Board } from "./board/board.js";
import type { Scene } from "./board/painter.js";
import type { BoardView, ByPlayer, Intent, Snapshot } from "./rust-types.js";
import type { Language } from "./words/languages.js";

export type * from "./rust-types.js";
export type { Language };
export type CommonWords = typeof import("./words/common/en.js").default;
export type Catalogs<Words> = Record<Language, () => Promise<{ default: Words }>>;

/** A sheet or a view, as "feature/name". */
export type ScreenName = `${string}/${string}`;

/** All that a feature is handed. Read its fields when they are needed: they change. */
export interface Context<Words = unknown> {
  readonly snapshot: Snapshot;
  /** Asks Rust to carry out an intent, and shows the result. Resolves to that, unless a download failed. */
  send(intent: Intent): Promise<Snapshot | undefined>;

  readonly language: Language;
  /** The feature's own sentences. A watcher has them only after `load`. */
  readonly words: Words;
  /** The first screen's sentences. */
  readonly common: CommonWords;
  /** Fetches the feature's words and styles. Sheets and views need not call it. */
  load(): Promise<unknown>;

  /** Opens a sheet, on top of any that is open. */
  open(sheet: ScreenName, argument?: unknown): Promise<unknown>;
  /** Closes the top sheet. */
  back(): void;
  /** Closes every sheet. */
  close(): void;
  /**
   * Closes every sheet and puts a view of a feature's own over the table's. It stays until `leave`, or until
   * any intent but `set`. Meanwhile the computer does not move.
   */
  takeOver(view: ScreenName, argument?: unknown): Promise<unknown>;
  leave(): void;
  /** Whether a view has taken over. */
  readonly takenOver: boolean;
  /** Whether a sheet is open. */
  readonly covered: boolean;
  /** Draws the view again, when it has something new to show. */
  draw(): unknown;

  /** Says something in the status region until the next drawing. */
  say(message: string): void;
  readonly notes: {
    /**
     * A later note with the same id replaces this one. `lang` is for one that is not in the board's language.
     * Text that is given as a function follows a change of language.
     */
    show(id: string, text: string | (() => string), offer?: { label: string; run(): unknown }, lang?: string): void;
    hide(id: string): void;
  };
  /** Puts a long-lived node beside the live game or, without one, takes it away. */
  beside(id: string, node?: HTMLElement): void;

  readonly board: Pick<Board, "element" | "palette" | "squares">;
  /** The `<reversi-table>`. */
  readonly host: HTMLElement;
  /** Aborts when the element is removed or starts again. */
  readonly signal: AbortSignal;
}

type Loader<Create> = () => Promise<{ default: Create }>;

/** What a feature's `index.js` exports. */
export interface Feature<Words = unknown> {
  words: Catalogs<Words>;
  styles?: string;
  sheets?: Record<string, Loader<(context: Context<Words>, argument: never) => Sheet | Promise<Sheet>>>;
  /** A view that takes over is made anew each time, and its signal aborts when it is left. */
  views?: Record<
    string,
    Loader<(context: Context<Words>, argument: never, signal: AbortSignal) => View | Promise<View>>
  >;
}

export interface Action {
  /** Keeps the button, and so the focus, from one snapshot to the next. */
  id: string;
  label: string;
  /** One of Lucide's, as in `import { Undo2 } from "lucide"`. */
  icon?: import("lucide").IconNode;
  run(): unknown;
  primary?: boolean;
  /** It looks unavailable, but a press still reaches `run`, which can say why. */
  dimmed?: boolean;
  /** It answers a question: it takes the focus as it appears, and the status is its description. */
  asks?: boolean;
  /** Quick taps are meant, as when stepping through a game. */
  repeats?: boolean;
}

/** What stands beside the board. */
export interface Side {
  /** Takes the place of the two seats. */
  title?: string;
  /** A long-lived card that takes the place of the two seats. */
  banner?: HTMLElement;
  /** A small line and a heading over the message. Either makes it a card. */
  eyebrow?: string;
  heading?: string;
  /** Heard before the message, and not shown. */
  spoken?: string;
  message: string;
  /** At most five. */
  actions: Action[];
  /** A long-lived node with further controls. */
  extra?: HTMLElement;
  /** How much more height than usual the panel needs, in em. The board gives it up, so no view of a game in play asks. */
  extraRoom?: number;
  /** Changes to what the board draws. */
  scene?: Partial<Scene>;
  /** A board to draw and read out in place of the table's. */
  board?: BoardView;
  /** Who sits at that board. Without them, the seats go by their colors. */
  names?: ByPlayer<string | null>;
  /** Gets the tapped and typed squares in place of the table. */
  tap?(square: string): unknown;
}

export type View = (snapshot: Snapshot) => Side;

/** Hears every snapshot and draws nothing. It cleans up when the context's signal aborts. */
export type Watcher = (snapshot: Snapshot) => unknown;

export interface Sheet {
  title: string;
  body: HTMLElement;
  /** Stays in sight while the body scrolls. */
  footer?: HTMLElement;
  /** A round button beside Close. */
  tool?: HTMLElement;
  /** It takes the whole height, so that a list that shrinks or a change of tab moves nothing. */
  tall?: boolean;
  /** It is on top again, and what it shows may have changed meanwhile. */
  returned?(): void;
  closed?(): void;
}
