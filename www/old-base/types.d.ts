import type * as Now from "../types.js";

export type * from "../types.js";
export type CommonWords = ReturnType<typeof import("./context.js").commonWords>;
export type Catalogs<Words> = Record<string, () => Promise<{ default: Words }>>;

export interface Context<Words = unknown> extends Now.Context {
  readonly words: Words;
  readonly common: CommonWords;
}

type Loader<Create> = () => Promise<{ default: Create }>;

export interface Feature<Words = unknown> {
  words: Catalogs<Words>;
  styles?: string;
  sheets?: Record<string, Loader<(context: Context<Words>, argument: never) => Sheet | Promise<Sheet>>>;
  views?: Record<
    string,
    Loader<(context: Context<Words>, argument: never, signal: AbortSignal) => Now.View | Promise<Now.View>>
  >;
}

export interface Sheet {
  title: string;
  body: HTMLElement;
  footer?: HTMLElement;
  tool?: HTMLElement;
  tall?: boolean;
  returned?(): void;
  closed?(): void;
}
