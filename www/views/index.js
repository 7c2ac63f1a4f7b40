// A view decides what stands beside the board. All but the live one load on demand.

/** @import { App, Snapshot, View } from "../types.js" */

/** @type {Record<string, () => Promise<{ default: (app: App) => View }>>} */
const VIEWS = {
  editor: () => import("./editor.js"),
  lesson: () => import("./lesson.js"),
  sketch: () => import("./sketch.js"),
  walk: () => import("./walk.js"),
};

/** @param {Snapshot} snapshot */
export function viewName({ view }) {
  return view.kind;
}

/** @param {string} name */
export async function loadView(name) {
  const load = VIEWS[name];
  if (!load) throw new Error(`There is no view called ${name}`);
  return (await load()).default;
}
