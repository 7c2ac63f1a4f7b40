import { secondTaps } from "./second-taps.js";
import { sound } from "./sound.js";
import { speech } from "./speech.js";
import { stopTime } from "./stop-time.js";
import { wakeLock } from "./wake-lock.js";

/** The watchers that arrive with the first touch, key or move. Each is also handed the latest press. */
export const IN_USE = [secondTaps, sound, speech, stopTime, wakeLock];
