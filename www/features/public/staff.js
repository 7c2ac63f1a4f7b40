// Turning the public table on and off. The board starts again by itself when the switch has turned.
import { hallOver } from "../../platform/hall.js";
import { deviceStore } from "../../platform/storage/device.js";
import { textField } from "../../shell/controls/form.js";
import { hint, news, paragraph } from "../../shell/controls/text.js";

/** @import { Context, Sheet, Translate, Unlocking } from "../../types.js" */

const LONGEST_WELCOME = 120;
const LONGEST_CODE = 20;
const WAITING_CALL_MS = 10_000;
const MINUTE_MS = 60_000;

/** The lock is the device's, and a guest's own hall knows nothing of it. */
const deviceHall = hallOver(deviceStore);

/** @type {Pick<import("../../shell/controls/form.js").TextField, "type" | "inputMode" | "maxLength">} */
const CODE_FIELD = { type: "password", inputMode: "numeric", maxLength: LONGEST_CODE };

/**
 * @param {Context} context
 * @returns {() => Sheet}
 */
export function switchSheet(context) {
  const { t } = context;
  const typed = { welcome: context.snapshot.settings.welcome, code: "", again: "" };
  /** @type {"public-codes-differ" | "public-not-a-code" | undefined} */
  let fault;
  /** @param {keyof typeof typed} name */
  const bound = (name) => ({ value: typed[name], set: (/** @type {string} */ text) => (typed[name] = text) });

  async function turnOn() {
    fault = typed.code === typed.again ? undefined : "public-codes-differ";
    if (fault) return;
    await context.send({ set: { welcome: typed.welcome.trim() } });
    if (!(await context.hall.lock_table(typed.code))) fault = "public-not-a-code";
  }

  return () => ({
    title: t("public-title"),
    body: [
      paragraph(t("public-what")),
      textField({
        label: t("public-welcome"),
        placeholder: t("public-welcome.example"),
        maxLength: LONGEST_WELCOME,
        ...bound("welcome"),
      }),
      textField({ label: t("public-new-code"), ...CODE_FIELD, ...bound("code") }),
      textField({ label: t("public-code-again"), ...CODE_FIELD, ...bound("again"), enter: turnOn }),
      hint(t("public-guards-game")),
    ],
    footer: news(fault && t(fault)),
    main: { label: t("public-turn-on"), run: turnOn },
  });
}

/**
 * @param {Translate} t
 * @param {Unlocking} answer
 */
function sayRefusal(t, answer) {
  if (answer.kind === "open") return "";
  const { kind, seconds } = answer;
  const pause =
    seconds > 90
      ? t("public-pause.minutes", { count: Math.ceil(seconds / 60) })
      : t("public-pause.seconds", { count: seconds });
  return t.join(kind === "wrong" && t("public-wrong-code"), seconds > 0 && pause);
}

/**
 * @param {Context} context
 * @returns {() => Sheet}
 */
export function staffSheet({ t, open }) {
  let code = "";
  /** @type {Unlocking | undefined} */
  let answer;
  async function turnOff() {
    answer = undefined;
    answer = await deviceHall.unlock_table(code);
    code = "";
  }
  return () => ({
    title: t("public-staff"),
    body: textField({
      label: t("public-code"),
      ...CODE_FIELD,
      value: code,
      set: (text) => (code = text),
      enter: turnOff,
      focus: true,
    }),
    footer: news(answer && sayRefusal(t, answer)),
    main: { label: t("public-turn-off"), run: turnOff },
    others: [{ label: t("public-forgotten"), run: () => open("public/forgotten") }],
  });
}

/**
 * The wait goes on only while this is open, and an idle table closes it.
 * @param {Context} context
 * @returns {Promise<() => Sheet>}
 */
export async function forgottenSheet({ t, draw, signal }) {
  let left = await deviceHall.wait_to_unlock();
  async function stay() {
    left = await deviceHall.wait_to_unlock().catch(() => left);
    draw();
  }
  const timer = setInterval(stay, WAITING_CALL_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  return () => ({
    title: t("public-forgotten"),
    body: [
      paragraph(t("public-forgotten.text")),
      news(t("public-minutes-left", { count: Math.ceil(left / MINUTE_MS) })),
    ],
    main: { label: t("public-still-there.yes"), run: stay },
  });
}
