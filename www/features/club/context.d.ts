export type * from "../../types.js";
export type Words = typeof import("./words/en.js").default;
export type Context = import("../../types.js").Context<Words>;
