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
