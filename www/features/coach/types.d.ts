// What the coach's calls answer. `src/coach/` says what each field means.
import type { Counts, Player } from "../../types.js";

export type Reason =
  | { kind: "only_move" | "wins_at_once" | "takes_corner" | "search_prefers" }
  | { kind: "forces_pass" }
  | { kind: "keeps_corner_shut"; corner: string; rival: string }
  | { kind: "wins_corner"; corner: string; line: string[] }
  | { kind: "saves_corner"; corner: string; rival: string; line: string[] }
  | { kind: "stable_discs"; discs: string[] }
  | { kind: "last_in_region"; region: string[] }
  | { kind: "fewer_replies"; replies: string[]; rival: string; instead_of: number }
  | { kind: "gives_up_corner"; corner: string };

export type Nudge =
  | { kind: "only_move" | "finish" | "corners" | "safe_discs" }
  | { kind: "replies" }
  | { kind: "edge"; edge: "top" | "bottom" | "left" | "right"; squares: string[] }
  | { kind: "region"; region: string[] }
  | { kind: "quarter"; quarter: "top_left" | "top_right" | "bottom_left" | "bottom_right" };

export interface Recommendation {
  square: string;
  reasons: Reason[];
  proof: "wins" | "draws" | "loses" | null;
}

export interface Advice {
  nudge: Nudge;
  candidates: string[];
  best: Recommendation;
}

export interface Comparison {
  better: Recommendation | null;
}

export interface Judgment {
  player: Player;
  square: string;
  loss: number;
  edge: number | null;
  explained: boolean;
  best: Recommendation;
}

export interface Note {
  discs: Counts;
  margin: number;
  exact: boolean;
  ahead: Player | null;
  discs_mislead: boolean;
  next: Judgment | null;
}

export interface Summary {
  turning_points: number[];
  good_moves: number[];
  misled: number;
}

export interface Answers {
  advise: Advice;
  compare: Comparison;
  review_position: Note;
  summarize: Summary;
}
