export interface Shelved {
  id: number;
  /** Milliseconds since 1970. */
  updated: number;
  computer: Player | null;
  summary: Summary;
}

export interface Listing {
  games: Shelved[];
  unreadable: number;
}

export interface Merged {
  added: number;
  updated: number;
  known: number;
  unreadable: number;
  not_saved: number;
}

export type NotRestored = "not_a_backup" | "damaged" | "newer";
export type Suggestion = "backup" | "home_screen";

/** Text under keys. No method throws; `set` says whether the text will outlast the page. */
export interface Storage {
  get(key: string): string | null;
  set(key: string, text: string): boolean;
  remove(key: string): void;
  keys(): string[];
  getForTab(key: string): string | null;
  setForTab(key: string, text: string): void;
}
