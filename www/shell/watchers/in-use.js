import { sound } from "./sound.js";
import { speech } from "./speech.js";
import { wakeLock } from "./wake-lock.js";

/** The watchers that arrive with the first touch, key or move. */
export const IN_USE = [sound, speech, wakeLock];
