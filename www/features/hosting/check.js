import { Check, CircleAlert, Ellipsis, Play } from "lucide";
import { html } from "../../shell/controls/html.js";
import { badge, item, list } from "../../shell/controls/list.js";
import { news, paragraph } from "../../shell/controls/text.js";
import { TRIALS } from "./trials.js";

/** @import { Context, Sheet } from "../../types.js" */
/** @import { Finding } from "./trials.js" */
/** @typedef {keyof typeof TRIALS} Trial */

/** A browser that blocks something often just never answers. Storing the site may take a poor connection this long. */
const PATIENCE_MS = 45_000;
const NAMES = /** @type {Trial[]} */ (Object.keys(TRIALS));

/**
 * Tries all that the game needs from this device, and says what to do about each thing that fails.
 * @param {Context} context
 * @returns {() => Sheet}
 */
export function checkSheet(context) {
  const { t } = context;
  /** @type {Map<Trial, Finding | "trying">} */
  const findings = new Map();

  /** @param {Trial} name */
  async function attempt(name) {
    findings.set(name, "trying");
    /** @type {Finding} */
    const finding = await new Promise((resolve) => {
      const fail = () => resolve({ works: false, text: t(`hosting-check-${name}-failed`) });
      setTimeout(fail, PATIENCE_MS);
      TRIALS[name](context).then(resolve, fail);
    });
    findings.set(name, finding);
    context.draw();
  }

  /** @param {Trial} name */
  function row(name) {
    const [title, finding] = [t(`hosting-check-${name}-title`), findings.get(name)];
    if (typeof finding !== "object") return item({ title, hint: finding && t("hosting-check-trying"), icon: Ellipsis });
    return item({
      title: t(finding.works ? "hosting-check-works" : "hosting-check-fails", { name: title }),
      hint: finding.text,
      lead: finding.works ? badge(Check) : html`<span class="check-fails">${badge(CircleAlert)}</span>`,
    });
  }

  function verdict() {
    const all = [...findings.values()];
    if (all.includes("trying")) return t("hosting-check-trying");
    const count = all.filter((finding) => finding !== "trying" && !finding.works).length;
    return count > 0 ? t("hosting-check-some-fail", { count }) : all.length > 0 && t("hosting-check-all-work");
  }

  return () => ({
    title: t("hosting-check-title"),
    body: [paragraph(t("hosting-check-intro")), list(NAMES.map(row))],
    footer: news(verdict()),
    // All at once, because sound, speech and the wake lock must start within the tap.
    main: { label: t("hosting-check-start"), icon: Play, run: () => Promise.all(NAMES.map(attempt)) },
  });
}
