/** @import { App, Sheet } from "../types.js" */

/**
 * Every sheet, each loaded on demand. Its default export builds it from the app and an argument.
 * @satisfies {Record<string, () => Promise<{ default: (app: App, argument: never) => Sheet | Promise<Sheet> }>>}
 */
export const SHEETS = {
  about: () => import("./about.js"),
  agreed: () => import("./agreed.js"),
  agreement: () => import("./agreement.js"),
  compare: () => import("./compare.js"),
  display: () => import("./display.js"),
  export: () => import("./records/export.js"),
  import: () => import("./records/import.js"),
  invitation: () => import("./invitation.js"),
  language: () => import("./language.js"),
  more: () => import("./more.js"),
  offline: () => import("./offline.js"),
  paper: () => import("./paper.js"),
  players: () => import("./players.js"),
  share: () => import("./share.js"),
  shelf: () => import("./records/shelf.js"),
  summary: () => import("./summary.js"),
};

/** @typedef {keyof typeof SHEETS} SheetName */
