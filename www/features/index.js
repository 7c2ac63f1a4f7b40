// The list of features, and all that the shell knows of them. Only the watchers and the live view
// are in the first download, so a watcher imports its bulk when that is first needed.
import watchCoach from "./coach/watch.js";
import watchHosting from "./hosting/watch.js";
import watchPlay from "./play/watch.js";
import watchPublic from "./public/watch.js";
import watchSettings from "./settings/watch.js";
import watchShare from "./share/watch.js";
import watchShelf from "./shelf/watch.js";

export { liveView } from "./play/live.js";

/** @import { Feature, ScreenName, Snapshot, Visit, Watcher } from "../types.js" */

/** @type {Record<string, { load(): Promise<{ default: Feature }>, watch?(context: any): Watcher }>} */
export const FEATURES = {
  club: { load: () => import("./club/index.js") },
  coach: { load: () => import("./coach/index.js"), watch: watchCoach },
  hosting: { load: () => import("./hosting/index.js"), watch: watchHosting },
  learn: { load: () => import("./learn/index.js") },
  more: { load: () => import("./more/index.js") },
  notice: { load: () => import("./notice/index.js") },
  paper: { load: () => import("./paper/index.js") },
  people: { load: () => import("./people/index.js") },
  play: { load: () => import("./play/index.js"), watch: watchPlay },
  public: { load: () => import("./public/index.js"), watch: watchPublic },
  records: { load: () => import("./records/index.js") },
  settings: { load: () => import("./settings/index.js"), watch: watchSettings },
  share: { load: () => import("./share/index.js"), watch: watchShare },
  shelf: { load: () => import("./shelf/index.js"), watch: watchShelf },
};

/** @satisfies {Record<Snapshot["view"]["kind"], ScreenName>} */
const TABLE_VIEWS = /** @type {const} */ ({
  live: "play/live",
  sketch: "coach/sketch",
  walk: "coach/review",
  lesson: "learn/lesson",
  editor: "paper/editor",
});

/**
 * The view that shows what the table is doing.
 * @param {Snapshot} snapshot
 * @param {Visit} [visit]
 * @returns {ScreenName}
 */
export function viewOf({ view, mode, live }, visit) {
  if (view.kind !== "live") return TABLE_VIEWS[view.kind];
  if (mode === "notice") return "notice/notices";
  if (live.pending?.advice) return "coach/advice";
  const isAtRest = visit && live.game.moves === "" && !live.pending && !live.terms.computer;
  return isAtRest ? "public/rest" : TABLE_VIEWS.live;
}

const OPEN_TO_GUESTS =
  /^((learn|coach|public)\/.+|more\/(game|resign)|people\/agreed|settings\/settings|notice\/game)$/;
/** @type {Record<string, ScreenName>} */
const FOR_GUESTS_INSTEAD = { "people/who": "public/new-game", "more/more": "public/menu" };

/**
 * What a guest at a public table gets for this screen. A new one is closed to them until it is listed here.
 * @param {ScreenName} name
 * @returns {ScreenName}
 */
export const screenForGuests = (name) =>
  OPEN_TO_GUESTS.test(name) ? name : (FOR_GUESTS_INSTEAD[name] ?? "public/closed");

/**
 * The view that takes over before a board is first shown, if its mode has one, and its argument.
 * @param {Snapshot} snapshot
 * @param {HTMLElement} host
 * @returns {[ScreenName, unknown] | false}
 */
export const openingView = ({ mode }, host) =>
  mode === "puzzle" && ["learn/puzzle", { name: host.getAttribute("puzzle") }];

/**
 * Opens the game in a link, and says whether it is now open and saved.
 * @param {(feature: string) => any} contextOf
 * @param {string} link
 */
export async function openLink(contextOf, link) {
  const context = contextOf("share");
  if (context.visit) return context.open("public/closed").then(() => false);
  // Meanwhile a tap would land on the game from before the link.
  context.board.squares.disable(true);
  try {
    return await (await import("./share/receive.js")).receiveLink(context, link);
  } finally {
    context.board.squares.disable(false);
  }
}

/**
 * The address that seats another device at this side of the live game.
 * @param {(feature: string) => import("../types.js").Context} contextOf
 * @param {"dark" | "light"} side
 */
export async function invite(contextOf, side) {
  if (contextOf("share").visit) throw Object.assign(new Error("A public table invites nobody."), { code: "public" });
  return (await import("./share/index.js")).invite(contextOf("share"), side);
}
