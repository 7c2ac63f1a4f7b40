/** @import { Translate } from "../types.js" */

/**
 * The code of a failure that is to be expected, such as a refusal from Rust or a download. A bug has none.
 * @param {unknown} error
 */
export function codeOf(error) {
  const { code } = Object(error);
  return typeof code === "string" ? code : undefined;
}

/**
 * What to tell the players: the sentence "problem-" and the code, if there is one.
 * The error's other fields are that sentence's variables.
 * @param {Translate} t
 * @param {unknown} error
 */
export function sayProblem(t, error) {
  const id = `problem-${codeOf(error)}`;
  return t.has(id) ? t(id, Object(error)) : t("problem");
}

/**
 * Tells of an action that failed.
 * @param {import("./notes.js").Notes} notes
 * @param {Translate} t
 * @param {unknown} error
 */
export function showFailure(notes, t, error) {
  if (!codeOf(error)) reportError(error);
  notes.show("action", () => sayProblem(t, error));
}
