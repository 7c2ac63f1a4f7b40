import { freshness } from "./freshness.js";
import { speech } from "./speech.js";
import { wakeLock } from "./wake-lock.js";
import { warnings } from "./warnings.js";

/**
 * The shell's own listeners, which hear every snapshot and draw nothing.
 * @type {((app: import("../app.js").App) => import("../../types.js").Watcher)[]}
 */
export const WATCHERS = [freshness, speech, wakeLock, warnings];
