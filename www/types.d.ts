import type { Scene } from "./board/painter.js";

export type * from "../generated/table/table.js";
export type { App } from "./app.js";
export type Words = typeof import("./words/en/index.js").default;

export interface Action {
  /** Keeps the button, and so the focus, from one snapshot to the next. */
  id: string;
  label: string;
  run(): unknown;
  primary?: boolean;
  /** It looks unavailable, but a press still reaches `run`, which can say why. */
  dimmed?: boolean;
  /** Quick taps are meant, as when stepping through a game. */
  repeats?: boolean;
}

/** What stands beside the board. */
export interface Side {
  /** Takes the place of the two seats. */
  title?: string;
  /** Heard before the message, and not shown. */
  spoken?: string;
  message: string;
  /** At most five. */
  actions: Action[];
  /** A long-lived node with further controls. */
  extra?: HTMLElement;
  /** The height in CSS pixels that `extra` needs beyond the usual panels. */
  extraRoom?: number;
  /** Changes to what the board draws. */
  scene?: Partial<Scene>;
}

export type View = (snapshot: import("../generated/table/table.js").Snapshot) => Side;

/** Hears every snapshot and draws nothing. It cleans up when `app.signal` aborts. */
export type Companion = (snapshot: import("../generated/table/table.js").Snapshot) => void;

export interface Sheet {
  title: string;
  body: HTMLElement;
  /** Stays in sight while the body scrolls. */
  footer?: HTMLElement;
  /** A style sheet of its own. */
  styles?: URL;
  closed?(): void;
}
