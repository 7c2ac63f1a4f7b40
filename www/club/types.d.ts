export interface Result {
  /** Such as "2027-01-05". */
  day: string;
  dark: string;
  light: string;
  /** An unfinished game counts as a meeting when pairing, and is neither played nor won. */
  winner: "dark" | "light" | "draw" | "unfinished";
  score?: { dark: number; light: number } | null;
}

export interface Bye {
  day: string;
  person: string;
}

/** What has been played, today included. People are any distinct strings. */
export interface Season {
  results?: readonly Result[];
  byes?: readonly Bye[];
}

export interface Round {
  tables: { dark: string; light: string }[];
  bye: string | null;
}

export interface Standing {
  person: string;
  played: number;
  wins: number;
  draws: number;
  losses: number;
  unfinished: number;
  byes: number;
  /** (wins + draws / 2 + 1) / (played + 2), or 0 with no game played. */
  share: number;
  /** From 1. Equal shares have the same place. */
  place: number;
}

/** Seats at most 400 people. Bad input is rejected with the code `bad_format`. */
export function pair_round(question: Season & { present: readonly string[]; day: string }): Promise<Round>;

/** Best first. Bad input is rejected with the code `bad_format`. */
export function standings(season: Season): Promise<Standing[]>;
