import { Check } from "lucide";
import { LEVELS } from "../../levels.js";
import { choice, toggle } from "../../shell/controls/form.js";
import { html } from "../../shell/controls/html.js";
import { icon } from "../../shell/controls/icon.js";
import { list } from "../../shell/controls/list.js";
import { opponentFace } from "../../shell/controls/opponent-face.js";
import { hint } from "../../shell/controls/text.js";
import { tile, tiles } from "../../shell/controls/tiles.js";
import { levelName, other } from "../../words/narrator.js";

/** @import { Chair, Context, Level, Plan, Player, Sheet, Size } from "../../types.js" */
/** @typedef {{ level: Level, practice: boolean }} Opponent */

const COLORS = /** @type {const} */ (["dark", "light"]);

/**
 * The computer's opponents, with those that the person has beaten.
 * @param {Context} context
 * @param {Partial<Opponent> & { person?: string, size?: Size, pick?(opponent: Opponent): unknown }} [options] with `pick`, the
 *   sheet hands over the choice and starts no game
 * @returns {Promise<() => Sheet>}
 */
export async function levelsSheet(context, { pick, ...given } = {}) {
  const { t } = context;
  const { people, terms, seating, in_progress } = context.snapshot.live;
  // Of two people at the table, neither is known to be the one who stays.
  const [first, second] = Object.values(people).filter((id) => id !== null);
  const person = given.person ?? (second ? undefined : first);
  /** @type {Player} */
  let color = terms.computer ? other(terms.computer.side) : "dark";

  /** @type {(choices: Plan["choices"]) => Plan} */
  function plan(choices) {
    /** @type {(side: Player) => Chair} */
    const chair = (side) => (side !== color ? "computer" : person && person !== "guest" ? { person } : "guest");
    return { chairs: { dark: chair("dark"), light: chair("light") }, before: seating, choices, from_position: false };
  }
  const [beaten, usual] = await Promise.all([
    context.query(() => context.hall.levels_beaten(person ?? "guest", given.size ?? seating.rules.size ?? 8)),
    context.hall.propose(plan([])),
  ]);
  let level = given.level ?? usual.seating.terms.computer?.level ?? "";
  let practice = given.practice ?? false;

  async function start() {
    const chosen = await context.hall.sit_down(plan([{ level }, { practice }]));
    context.close();
    return context.send({ sit_down: chosen });
  }

  async function choose() {
    await pick?.({ level, practice });
    context.back();
  }

  /** @param {Level} each */
  const opponent = (each) =>
    tile({
      lead: opponentFace(each),
      label: levelName(t, each),
      hint: beaten.value.includes(each) && [icon(Check), t("opponents-beaten")],
      chosen: each === level,
      run: () => (level = each),
    });

  return () => ({
    title: t("opponents-title"),
    body: [
      hint(t("opponents-order")),
      html`<div class="ladder">${tiles(LEVELS.map(opponent))}</div>`,
      !pick &&
        choice({
          label: t("opponents-you-play"),
          value: color,
          set: (chosen) => (color = chosen),
          choices: COLORS.map((value) => ({ value, label: t(`player-${value}`) })),
        }),
      list(
        toggle({
          label: t("opponents-practice"),
          hint: t("opponents-practice.hint"),
          value: practice,
          set: (wanted) => (practice = wanted),
        }),
      ),
      !pick && in_progress && !context.visit && hint(t("opponents-puts-aside")),
    ],
    main: pick ? { label: t("opponents-choose"), run: choose } : { label: t("opponents-start"), run: start },
  });
}
