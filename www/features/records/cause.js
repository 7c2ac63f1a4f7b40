import { label } from "../../words/narrator.js";

/** @import { Cause, MoveEdit, Translate } from "../../types.js" */

/**
 * What is wrong with a record, in the reader's language.
 * @param {Translate} t
 * @param {Cause} cause
 */
export function causeText(t, cause) {
  if (cause.kind === "bad_link") return t(`link-fault-${cause.fault}`);
  if (cause.kind === "bad_position") return t(`cause-position-${cause.fault}`);
  // The page always passes text or bytes.
  if (cause.kind === "bad_argument") return t("cause-no_games");
  const square = "square" in cause ? label(cause.square) : "";
  const player = "turn" in cause ? t(`player-${cause.turn}`) : "";
  return t(`cause-${cause.kind}`, Object({ ...cause, square, player }));
}

/** A square of a scoresheet, where something else may have been written. @param {string | null | undefined} square */
export const written = (square) => (square ? label(square) : "?");

/**
 * What a repair would do.
 * @param {Translate} t
 * @param {MoveEdit} repair
 * @param {(string | null)[]} moves as they are written
 */
export function repairText(t, repair, moves) {
  const { number } = repair;
  const was = written(moves[number - 1]);
  if (repair.kind === "remove") return t("repair-remove", { number, was });
  if (repair.kind === "swap") return t("repair-swap", { number, other: repair.other });
  const square = label(repair.square);
  return repair.kind === "insert"
    ? t("repair-insert", { number, square })
    : t("repair-change", { number, square, was });
}
