// Companions hear every snapshot and draw nothing. They are all in the first download, so one that
// is large imports its bulk when it is first needed.
import { freshness } from "./freshness.js";
import { languageOffer } from "./language-offer.js";
import { offline } from "./offline.js";
import { opponent } from "./opponent.js";
import { ownTab } from "./own-tab.js";
import { records } from "./records.js";
import { speech } from "./speech.js";
import { wakeLock } from "./wake-lock.js";
import { warnings } from "./warnings.js";

/** @type {((app: import("../types.js").App) => import("../types.js").Companion)[]} */
export const companions = [freshness, languageOffer, offline, ownTab, opponent, records, speech, wakeLock, warnings];
