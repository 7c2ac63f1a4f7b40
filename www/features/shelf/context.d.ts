export type * from "../../old-base/types.js";
export type Words = typeof import("./words/en.js").default;
export type Context = import("../../old-base/types.js").Context<Words>;
