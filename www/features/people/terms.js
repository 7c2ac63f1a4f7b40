import { choice, toggle } from "../../shell/controls/form.js";
import { html } from "../../shell/controls/html.js";
import { list } from "../../shell/controls/list.js";
import { folded, section } from "../../shell/controls/text.js";
import { HOUSE_RULES, ruleAnswer } from "../../words/games.js";
import { calling, PLAYERS } from "./chairs.js";
import { helpFields } from "./help.js";
import { createStopTime } from "./stop-time.js";

/** @import { Choice, Content, Context, Player, Proposal, Sheet } from "../../types.js" */
/** @import { Calling } from "./chairs.js" */

const TAKEBACKS = /** @type {const} */ (["free", "ask", "none"]);
const PRESETS = /** @type {const} */ (["neighborhood", "classic"]);
const ANSWERS = /** @type {const} */ ({
  opening: ["fixed", "free"],
  first: ["dark", "light"],
  stuck: ["pass", "ends_game"],
  discs: ["shared", "32_each"],
});

/**
 * What two players can agree on before they start. The three things that most pairs want come first.
 * @param {Context} context
 * @param {import("./draft.js").Draft} draft
 * @returns {Promise<() => Sheet>}
 */
export async function termsSheet(context, draft) {
  const { t, back } = context;
  const found = await context.query(() => Promise.all([context.hall.propose(draft.plan()), context.hall.people()]));
  // A position from a paper board has its rules already.
  const isFresh = !draft.fromPosition;

  /** @param {Choice[]} choices */
  function choose(...choices) {
    draft.choose(...choices);
    return found.reload();
  }
  const stopTime = createStopTime(context, found.value[0].seating.terms.stop_at, (stop_at) => choose({ stop_at }));

  /** @type {(proposal: Proposal, call: Calling) => Content} */
  function headStart({ seating }, call) {
    const start = seating.rules.head_start;
    /** @type {(player: Player | undefined, corners: number) => unknown} */
    const give = (player, corners) => choose({ head_start: player ? { player, corners } : null });
    return [
      choice({
        label: t("people-head-start"),
        value: start?.player,
        set: (player) => give(player, start?.corners ?? 1),
        choices: [undefined, ...PLAYERS].map((value) => ({
          value,
          label: html`<bdi>${value ? call(value) : t("people-head-start-nobody")}</bdi>`,
        })),
      }),
      start &&
        choice({
          label: t("people-head-start-how-many"),
          value: start.corners,
          set: (corners) => give(start.player, corners),
          choices: [1, 2, 3, 4].map((value) => ({ value, label: value })),
        }),
    ];
  }

  /** @type {(proposal: Proposal, call: Calling) => Content} */
  function advice({ seating }, call) {
    const [only = "nobody", second] = PLAYERS.filter((player) => seating.terms.advice[player]);
    const choices = [
      { value: "both", label: t("people-advice-anyone") },
      ...PLAYERS.map((value) => ({ value, label: html`<bdi>${t("people-only", { name: call(value) })}</bdi>` })),
      { value: "nobody", label: t("people-advice-nobody") },
    ];
    /** @type {(who: string, player: Player) => Choice} */
    const allowing = (who, player) => ({ advice: [player, who === "both" || who === player] });
    const set = (/** @type {string} */ who) => choose(allowing(who, "dark"), allowing(who, "light"));
    return choice({ label: t("people-advice-question"), value: second ? "both" : only, set, choices });
  }

  /** @param {Proposal} proposal */
  const houseRules = ({ preset, seating: { rules } }) => [
    choice({
      label: t("rules-preset"),
      value: preset,
      set: (name) => name && choose({ preset: name }),
      choices: PRESETS.map((value) => ({ value, ...ruleAnswer(t, rules, "preset", value) })),
    }),
    HOUSE_RULES.map((rule) =>
      choice({
        label: t(`rules-${rule}`),
        value: rules[rule],
        set: (value) => choose(/** @type {Choice} */ ({ [rule]: value })),
        choices: ANSWERS[rule].map((value) => ({ value, ...ruleAnswer(t, rules, rule, value) })),
      }),
    ),
  ];

  return () => {
    const [proposal, people] = found.value;
    const { seating } = proposal;
    const { terms, rules } = seating;
    const call = calling(t, seating, people);
    /** @param {"resigning" | "even_opening"} term */
    const keen = (term) =>
      toggle({
        label: t(`people-keen-${term}`),
        hint: t(`people-keen-${term}.hint`),
        value: terms[term],
        set: (on) => choose(/** @type {Choice} */ ({ [term]: on })),
      });
    const body = [
      isFresh && headStart(proposal, call),
      choice({
        label: t("people-takebacks"),
        value: terms.takebacks,
        set: (takebacks) => choose({ takebacks }),
        choices: TAKEBACKS.map((value) => ({ value, label: t(`people-takebacks-${value}`) })),
      }),
      stopTime(),
      folded(
        t("people-agreement-more"),
        helpFields(t, seating, call, (player, change) => {
          draft.help(player, change);
          return found.reload();
        }),
        advice(proposal, call),
        isFresh && houseRules(proposal),
        section(t("people-keen-title"), list(keen("resigning"), isFresh && rules.size !== 6 && keen("even_opening"))),
      ),
    ];
    return { title: t("people-agreed-title"), body, main: { label: t("people-agreement-done"), run: back } };
  };
}
