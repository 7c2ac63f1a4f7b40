/** @import { Cause } from "../../../module/index.js" */
/** @import { Context } from "../context.js" */

/**
 * What is wrong with a record, in the reader's language.
 * @param {Context} context
 * @param {Cause} cause
 */
export function causeText({ words, common }, cause) {
  const own = words.cause;
  switch (cause.kind) {
    case "not_a_square":
    case "unknown_rules":
      return own[cause.kind](cause.text);
    case "occupied":
    case "no_flip":
    case "outside_center":
    case "after_the_end":
      return own[cause.kind](cause.square.toUpperCase());
    case "wrong_player":
      return own.wrong_player(cause.square.toUpperCase(), common.player[cause.turn]);
    case "needless_pass":
      return own.needless_pass(common.player[cause.turn]);
    case "wrong_result":
      return own.wrong_result(cause.recorded, cause.dark, cause.light);
    case "bad_position":
      return own.bad_position[cause.fault];
    case "bad_link":
      return words.fault[cause.fault];
    case "board_size":
      return own.board_size(cause.size);
    case "other_game":
    case "other_file":
      return own[cause.kind](cause.name);
    case "bad_names":
      return own.bad_names(cause.extension);
    case "wrong_count":
      return own.wrong_count(cause.promised, cause.found);
    case "bad_json":
      return own.bad_json(cause.line, cause.column);
    case "too_large":
    case "too_many_games":
    case "too_deep":
    case "too_long":
      return own[cause.kind](cause.limit);
    // The page always passes text or bytes.
    case "bad_argument":
      return own.no_games;
    default:
      return own[cause.kind];
  }
}
