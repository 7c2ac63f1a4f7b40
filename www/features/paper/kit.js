import { Printer } from "lucide";
import { prepareHall } from "../../platform/hall.js";
import { choice, toggle } from "../../shell/controls/form.js";
import { html } from "../../shell/controls/html.js";
import { list } from "../../shell/controls/list.js";
import { PARTS } from "./pages.js";
import { usePrinter } from "./printing.js";

/** @import { Context, Sheet, Size } from "../../types.js" */
/** @import { Kit } from "./pages.js" */

const PART_NAMES = /** @type {(keyof typeof PARTS)[]} */ (Object.keys(PARTS));
const SCALES = /** @type {const} */ (["small", "large"]);
const SIZES = /** @type {Size[]} */ ([8, 6]);

/**
 * A board and pieces to print, and the present position to carry on with.
 * @param {Context} context
 * @returns {Promise<() => Sheet>}
 */
export async function kitSheet(context) {
  const { t } = context;
  await prepareHall();
  const putInPrinter = await usePrinter(context);
  const { live } = context.snapshot;
  const wanted = { board: true, back: true, pieces: true, position: live.in_progress };
  /** @type {Kit} */
  const kit = { scale: "small", size: live.game.size ?? 8 };

  return () => {
    const pages = PART_NAMES.flatMap((name) => (wanted[name] ? PARTS[name](context, kit) : []));
    putInPrinter(pages);
    const parts = PART_NAMES.map((name) =>
      toggle({
        label: t(`paper-parts-${name}`, { count: kit.size ** 2 }),
        value: wanted[name],
        set: (isWanted) => (wanted[name] = isWanted),
      }),
    );
    return {
      title: t("paper-title"),
      body: [
        choice({
          label: t("paper-squares"),
          value: kit.size,
          set: (size) => (kit.size = size),
          choices: SIZES.map((value) => ({ value, label: `${value} × ${value}` })),
        }),
        choice({
          label: t("paper-size"),
          value: kit.scale,
          set: (scale) => (kit.scale = scale),
          choices: SCALES.map((value) => ({
            value,
            label: t(`paper-sizes-${value}`),
            hint: t(`paper-sizes-${value}.hint`),
          })),
        }),
        html`<fieldset><legend>${t("paper-what-to-print")}</legend>${list(parts)}</fieldset>`,
        html`<p class="hint" aria-live="polite">${t("paper-summary", { pages: pages.length })}</p>`,
      ],
      main: { label: t("paper-print"), icon: Printer, disabled: pages.length === 0, run: () => print() },
    };
  };
}
