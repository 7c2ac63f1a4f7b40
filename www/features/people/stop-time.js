import { h, setText } from "../../dom.js";
import { sayTime } from "../../words/time.js";

/** @import { Agreement, Context } from "./context.js" */
/** @import { Form } from "../../old-base/controls/form.js" */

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
 * @param {Form} form
 * @param {() => Agreement} draft
 * @param {Context} context
 */
export function stopTimeFields(form, draft, { words, language }) {
  const { stopTime } = words.agreement;
  const inHalfAnHour = Math.ceil(Date.now() / (5 * MINUTE) + 6) * 5 * MINUTE;
  let face = clockFace(draft().terms.stop_at ?? inHalfAnHour);
  let wanted = draft().terms.stop_at !== null;
  const apply = () => {
    draft().terms.stop_at = wanted && face ? nextAt(face) : null;
  };
  const toggle = {
    get: () => wanted,
    /** @param {boolean} value */
    set(value) {
      wanted = value;
      apply();
    },
  };
  const time = {
    get: () => face,
    /** @param {string} value */
    set(value) {
      face = value;
      apply();
    },
  };
  const reading = h("p", { class: "hint" });
  form.follow(() => {
    const { stop_at } = draft().terms;
    setText(reading, stop_at === null ? stopTime.incomplete : stopTime.agreed(sayTime(stop_at, language)));
  });
  const details = h("div", {}, form.text(time, stopTime.at, { type: "time" }), reading);
  return h(
    "div",
    {},
    form.toggle(toggle, stopTime.label, stopTime.hint),
    form.when(() => wanted, details),
  );
}
