import { Check } from "lucide";
import { h, setAttribute } from "../../dom.js";
import { LEVELS } from "../../levels.js";
import { button, buttonRow } from "../../old-base/controls/button.js";
import { bind, Form } from "../../old-base/controls/form.js";
import { icon } from "../../old-base/controls/icon.js";
import { list } from "../../old-base/controls/list.js";
import { hint } from "../../old-base/controls/text.js";
import { tile, tiles } from "../../old-base/controls/tiles.js";
import { levelsBeaten, propose, rememberSeating, seatingOf } from "../../platform/people.js";
import { other } from "../../words/narrator.js";

/** @import { Chair, Context, Player, Sheet } from "./context.js" */
/** @typedef {{ level: string, code: number, practice: boolean }} Choice */

/** Gentle, yet not as careless as level 1. */
const FIRST_LEVEL = "2";

/**
 * The computer's levels, with those that the person has beaten.
 * @param {Context} context
 * @param {Partial<Choice> & { beaten?: string[], pick?(choice: Choice): unknown }} [options] with `pick`, the
 *   sheet hands over the choice and starts no game
 * @returns {Promise<Sheet>}
 */
export default async function levelsSheet(context, { pick, ...given } = {}) {
  const { common, snapshot } = context;
  const words = context.words.levels;
  const { live } = snapshot;
  // Of two people at the table, neither is known to be the one who stays.
  const [person, second] = Object.values(live.people).filter((id) => id !== null);
  const who = second ? undefined : person;
  const beaten = given.beaten ?? (await levelsBeaten(who ?? "guest"));
  const draft = {
    level: given.level ?? live.computer?.level ?? FIRST_LEVEL,
    practice: given.practice ?? false,
    /** @type {Player} */
    color: live.computer ? other(live.computer.side) : "dark",
  };
  const form = new Form();

  const choices = LEVELS.map(({ level, code }) => {
    const isBeaten = beaten.includes(level);
    const element = tile({
      lead: h(
        "span",
        { class: "level-number" },
        Number(level).toLocaleString(context.language),
        isBeaten && icon(Check),
      ),
      label: common.levels[code] ?? level,
      hint: isBeaten && words.beaten,
      run: () => form.change(() => Object.assign(draft, { level })),
    });
    form.follow(() => setAttribute(element, "aria-pressed", String(draft.level === level)));
    return element;
  });

  async function start() {
    const code = LEVELS.find(({ level }) => level === draft.level)?.code ?? 1;
    if (pick) {
      pick({ level: draft.level, code, practice: draft.practice });
      return context.back();
    }
    context.close();
    /** @type {(side: Player) => Chair} */
    const chair = (side) => (side !== draft.color ? "computer" : who ? { person: who } : "guest");
    const { seating } = await propose({ dark: chair("dark"), light: chair("light") }, seatingOf(live));
    seating.agreement.terms.computer = { side: other(draft.color), level: code };
    await context.send({ sit_down: { ...seating, practice: draft.practice } });
    await rememberSeating(seating, { agreement: true });
  }

  const colors = form.choice(
    bind(() => draft, "color"),
    words.youPlay,
    [
      ["dark", common.player.dark],
      ["light", common.player.light],
    ],
  );
  const practice = form.toggle(
    bind(() => draft, "practice"),
    words.practice.label,
    words.practice.hint,
  );
  const body = h(
    "div",
    { class: "ladder" },
    tiles(...choices),
    !pick && colors,
    list(practice),
    !pick && live.in_progress && hint(words.putsAside),
  );
  return {
    title: words.title,
    body,
    footer: buttonRow(button(pick ? words.choose : words.start, start, { primary: true })),
  };
}
