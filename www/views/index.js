// A view decides what stands beside the board. All but the live one load on demand.

/** @import { App, Snapshot, View } from "../types.js" */

/** @type {Record<string, () => Promise<{ default: (app: App) => View }>>} */
const VIEWS = {
  advice: () => import("./advice.js"),
  editor: () => import("./editor.js"),
  lesson: () => import("./lesson.js"),
  review: () => import("./review.js"),
  sketch: () => import("./sketch.js"),
  walk: () => import("./walk.js"),
};

/** @param {Snapshot} snapshot */
export function viewName({ view, live: { pending } }) {
  if (view.kind === "live" && pending !== "finished" && pending?.advice) return "advice";
  if (view.kind === "walk" && view.reviewed) return "review";
  return view.kind;
}

/** @param {string} name */
export async function loadView(name) {
  const load = VIEWS[name];
  if (!load) throw new Error(`There is no view called ${name}`);
  return (await load()).default;
}
