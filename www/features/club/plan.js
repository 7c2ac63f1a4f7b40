import { choice, textField } from "../../shell/controls/form.js";
import { hint, news } from "../../shell/controls/text.js";
import { openDesk } from "./desk.js";

/** @import { Context, Sheet, TournamentPlan } from "../../types.js" */

/**
 * Starts a tournament for those who are here.
 * @param {Context} context
 * @returns {Promise<() => Sheet>}
 */
export async function planSheet(context) {
  const { t } = context;
  const desk = await openDesk(context, () => context.hall.club_evening());
  /** @type {TournamentPlan} */
  const plan = { name: "", kind: "swiss", rounds: desk.view.tournament_choices.usual_swiss_rounds, tie_break: "discs" };

  /** @template {keyof TournamentPlan} Key @param {Key} key */
  const field = (key) => ({
    value: plan[key],
    set(/** @type {TournamentPlan[Key]} */ value) {
      [plan[key], desk.news] = [value, ""];
    },
  });

  return () => {
    const { round_robin_rounds: rounds, most_swiss_rounds } = desk.view.tournament_choices;
    const lengths = Array.from({ length: most_swiss_rounds }, (_, place) => ({ value: place + 1, label: place + 1 }));
    const allPlayAll = rounds === null ? t("club-plan-too-many") : t("club-plan-round_robin.hint", { rounds });
    const body = [
      hint(t("club-plan-entrants", { count: desk.view.here.length })),
      textField({ label: t("club-plan-name"), maxLength: 60, ...field("name") }),
      choice({
        label: t("club-plan-kind"),
        ...field("kind"),
        choices: [
          { value: "swiss", label: t("club-plan-swiss"), hint: t("club-plan-swiss.hint") },
          { value: "round_robin", label: t("club-plan-round_robin"), hint: allPlayAll },
        ],
      }),
      plan.kind === "swiss" &&
        lengths.length > 0 &&
        choice({ label: t("club-plan-rounds"), ...field("rounds"), choices: lengths }),
      choice({
        label: t("club-plan-tie-break"),
        ...field("tie_break"),
        choices: /** @type {const} */ (["discs", "brightwell"]).map((value) => ({
          value,
          label: t(`club-plan-${value}`),
          hint: t(`club-plan-${value}.hint`),
        })),
      }),
    ];
    return {
      title: t("club-plan"),
      body,
      footer: news(desk.news),
      main: { label: t("club-plan-start"), run: () => desk.finish({ begin_tournament: plan }) },
    };
  };
}
