import type { Sentences } from "./ids.js";

/** Fetches one folder's sentences in a language, as Fluent text. */
export type Catalog = (language: string) => Promise<string>;

/** What is known of a language before any catalog has arrived. `start/en.ftl` explains each. */
export interface LanguageFacts {
  name: string;
  direction: "ltr" | "rtl";
  lists: string;
  title: string;
  offer: string;
  loading: string;
  failed: string;
  retry: string;
}

export type SentenceId = keyof Sentences;
/** An array becomes "A, B and C". */
export type Fact = string | number | Date | string[];

export interface Translate {
  /** A sentence, or with "id.hint" one of its attributes. */
  <Id extends SentenceId>(
    id: Id,
    ...facts: [Sentences[Id]] extends [never] ? [facts?: object] : [facts: Record<Sentences[Id], Fact>]
  ): string;
  /** For an id that comes from data which the types do not bound. */
  has<Id extends string>(id: Id): id is Extract<SentenceId, Id>;
  /** "A, B and C". */
  list(items: string[]): string;
  /** Whole sentences one after another, leaving out what is empty or false. */
  join(...sentences: (string | false | null | undefined)[]): string;
}
