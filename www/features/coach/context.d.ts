import type { ReviewedMove, Standing, Review as WholeReview } from "../../types.js";

export type * from "../../old-base/types.js";
export type Words = typeof import("./words/en.js").default;
export type Context = import("../../old-base/types.js").Context<Words>;

/** The moves of a random opening keep their places, with nothing said about them. */
export type Review = Omit<WholeReview, "moves" | "standings"> & {
  moves: (ReviewedMove | null)[];
  standings: (Standing | null)[];
};
