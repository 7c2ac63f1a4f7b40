import { textField, toggle } from "../../shell/controls/form.js";
import { hint } from "../../shell/controls/text.js";
import { sayTime } from "../../words/time.js";

/** @import { Content, Context } from "../../types.js" */

const MINUTE = 60_000;

/** @param {number} time */
const clockFace = (time) => new Date(time).toTimeString().slice(0, 5);

/**
 * The next moment at which the local clock shows this time.
 * @param {string} face "HH:MM"
 */
function nextAt(face) {
  const [hours = 0, minutes = 0] = face.split(":").map(Number);
  const time = new Date();
  time.setHours(hours, minutes, 0, 0);
  if (time.getTime() + MINUTE <= Date.now()) time.setDate(time.getDate() + 1);
  return time.getTime();
}

/**
 * A switch, and under it the time to stop.
 * @param {Context} context
 * @param {number | null} agreed
 * @param {(time: number | null) => unknown} set
 * @returns {() => Content}
 */
export function createStopTime(context, agreed, set) {
  const { t } = context;
  const inHalfAnHour = Math.ceil(Date.now() / (5 * MINUTE) + 6) * 5 * MINUTE;
  let face = clockFace(agreed ?? inHalfAnHour);
  let wanted = agreed !== null;

  /** @type {(isWanted: boolean, typed: string) => void} */
  function change(isWanted, typed) {
    [wanted, face] = [isWanted, typed];
    agreed = wanted && face ? nextAt(face) : null;
    set(agreed);
  }

  return () => [
    toggle({ label: t("people-stop"), hint: t("people-stop.hint"), value: wanted, set: (on) => change(on, face) }),
    wanted && [
      textField({ label: t("people-stop-at"), type: "time", value: face, set: (typed) => change(true, typed) }),
      hint(
        agreed === null
          ? t("people-stop-incomplete")
          : t("people-stop-agreed", { time: sayTime(agreed, context.language) }),
      ),
    ],
  ];
}
