import type { Board } from "./board/board.js";
import type { Scene } from "./board/painter.js";
import type { BoardView, ByPlayer, HallCalls, Intent, Snapshot } from "./rust-types.js";
import type { Button } from "./shell/controls/button.js";
import type { Content } from "./shell/controls/html.js";
import type { Catalog, Translate } from "./words/types.js";

export type * from "./rust-types.js";
export type * from "./words/types.js";
export type { Button, Content };

/** A tag such as "es". */
export type Language = string;

/** Given as a function, it follows a change of language. */
export type Text = string | (() => string);
export interface Offer {
  label: Text;
  run(): unknown;
}

export type Query<Value> = Pick<import("./shell/query.js").Query<Value>, "value" | "loading" | "reload">;

/** A sheet or a view, as "feature/name". */
export type ScreenName = `${string}/${string}`;

/** The time that guests spend at a public table. */
export interface Visit {
  /** False if the `public` attribute made the table public, from which there is no way out. */
  readonly hasStaffCode: boolean;
  /** Whether it goes on from before a reload. */
  readonly isResumed: boolean;
  /** Forgets all of it, and starts the board again. */
  end(): void;
}

/** All that a feature is handed. Read its fields when they are needed: they change. */
export interface Context {
  readonly snapshot: Snapshot;
  /** Asks Rust to carry out an intent, and shows the result. Resolves to that, unless a download failed. */
  send(intent: Intent): Promise<Snapshot | undefined>;
  /**
   * All that outlasts a game. Each call is one transaction, and rejects with a `code`: "full", "lost" or "download".
   * At a public table it knows only this visit.
   */
  readonly hall: HallCalls;
  readonly visit: Visit | undefined;
  /**
   * Reads something stored, and keeps it fresh: it is asked again, and the screen drawn, whenever stored rows or
   * `dependsOn` change. A screen whose first answer fails does not open. A later failure is shown, with "Try again".
   */
  query<Value>(ask: () => Promise<Value>, dependsOn?: () => unknown): Promise<Query<Value>>;

  /** The first screen's sentences, the shared ones, and the feature's own. A watcher has the last two only after `load`. */
  readonly t: Translate;
  readonly language: Language;
  /** Fetches the feature's words and styles. Sheets and views need not call it. */
  load(): Promise<unknown>;

  /** Opens a sheet, on top of any that is open. */
  open(sheet: ScreenName, argument?: unknown): Promise<unknown>;
  /** Closes this sheet. Like `close` and `leave`, it does nothing once this screen is gone. */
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
  /** Draws the screens again. Only a timer or another source of your own needs it: actions and queries do it themselves. */
  draw(): unknown;

  /** Says something in the status region until there is something new to say. */
  say(message: string): void;
  /** Notes on the main screen, which stay until they are closed. */
  readonly notes: Pick<import("./shell/notes.js").Notes, "show" | "hide">;

  readonly board: Pick<Board, "cell" | "element" | "palette" | "squares">;
  /** The `<reversi-table>`. */
  readonly host: HTMLElement;
  /** Aborts when this sheet or view is gone. For a watcher, it is `boardSignal`. */
  readonly signal: AbortSignal;
  /** Aborts when the element is removed or starts again. */
  readonly boardSignal: AbortSignal;
}

/** Makes a screen each time that it opens, and gives the function that describes it at each drawing. */
type Maker<Describe> = (context: Context, argument: never) => Describe | Promise<Describe>;

/** What a feature's `index.js` exports. */
export interface Feature {
  words: Catalog;
  styles?: string;
  sheets?: Record<string, Maker<() => Sheet>>;
  views?: Record<string, Maker<View>>;
}

export type Action = Button & { id: string };
type Optional<Thing> = Thing | false | null | undefined;

/** What stands beside the board. */
export interface Side {
  /** Takes the place of the two seats. */
  title?: string;
  /** A card that takes the place of the two seats. */
  banner?: Content;
  /** A person's mark or an opponent's face for each seat. */
  marks?: ByPlayer<Content>;
  /** A small line and a heading over the message. Either makes it a card. */
  eyebrow?: string;
  heading?: string;
  /** Heard before the message, and not shown. */
  spoken?: string;
  /** Whose turn it is. It too is only heard, as the seats show it, and it is heard after a refusal as well. */
  turn?: string;
  message: string;
  /** At most five. */
  actions: Optional<Action>[];
  /** Further controls. */
  extra?: Content;
  /** How much more height than usual the panel needs, in em. The board gives it up, so no view of a game in play asks. */
  extraRoom?: number;
  /** The same for its width, where it stands beside the board. */
  extraWidth?: number;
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
  body: Content;
  /** The one main button, which is always in view. */
  main?: Optional<Button>;
  /** Lesser buttons beside it. */
  others?: Optional<Button>[];
  /** Stays in sight above the buttons, where there is room: a line of news, say. */
  footer?: Content;
  /** A round button beside Close. */
  tool?: Content;
  /** It takes the whole height, so that a list that shrinks or a change of tab moves nothing. */
  tall?: boolean;
}
