import { choice } from "../../shell/controls/form.js";
import { html } from "../../shell/controls/html.js";
import { folded, hint } from "../../shell/controls/text.js";
import { HOUSE_RULES, ruleAnswer, rulesName } from "../../words/games.js";
import { narrator, other } from "../../words/narrator.js";
import { sayTime } from "../../words/time.js";
import { chair, PLAYERS } from "./chairs.js";
import { helpFields } from "./help.js";
import { adviceLimit } from "./summary.js";

/** @import { Context, Person, Player, Sheet } from "../../types.js" */
/** @import { Calling } from "./chairs.js" */

/**
 * @param {Context} context
 * @param {Calling} call
 */
function points({ t, language, snapshot }, call) {
  const { game, terms, seating, advice_asked: asked } = snapshot.live;
  const { rules } = game;
  const start = rules.head_start;
  const counts = { dark: call("dark"), darkCount: asked.dark, light: call("light"), lightCount: asked.light };
  const agreedOn = [
    [t("computer"), terms.computer && call(terms.computer.side)],
    [t("rules-preset"), rulesName(t, rules)],
    ...HOUSE_RULES.map((rule) => [t(`rules-${rule}`), ruleAnswer(t, rules, rule, rules[rule]).hint]),
    [t("people-takebacks"), t(`people-takebacks-${terms.takebacks}.hint`)],
    [t("people-advice-question"), adviceLimit(t, seating, call) || t("people-advice-anyone")],
    [t("button-advice"), !terms.computer && asked.dark + asked.light > 0 && t("people-advice-asked", counts)],
    [
      t("people-agreed-head-start"),
      start && t("people-agreed-corners", { name: call(start.player), count: start.corners }),
    ],
    [t("people-keen-even_opening"), terms.even_opening && t("people-keen-even_opening.hint")],
    [t("people-keen-resigning"), terms.resigning && t("people-keen-resigning.hint")],
    [
      t("people-agreed-stop-time"),
      terms.stop_at === null ? t("people-agreed-no-stop-time") : sayTime(terms.stop_at, language),
    ],
  ];
  const entries = agreedOn.map(
    ([term, text]) => text && html`<div class="point"><dt>${term}</dt><dd>${text}</dd></div>`,
  );
  return html`<dl class="list">${entries}</dl>`;
}

/**
 * What was agreed for the live game. Who plays, where and with what help can still change.
 * @param {Context} context
 * @returns {() => Sheet}
 */
export function agreedSheet(context) {
  const { t, open, send } = context;

  /** @param {Player} player */
  const pick = (player) =>
    open("people/pick", {
      title: t(`people-who-plays-${player}`),
      except: context.snapshot.live.people[other(player)],
      anyone: true,
      picked: (/** @type {Person | undefined} */ person) => send({ seat: [player, person?.id ?? null] }),
    });

  return () => {
    const { live, seated, names } = context.snapshot;
    const { terms, home, seating } = live;
    const call = narrator(context).name;
    const chairs = PLAYERS.map((player) => {
      const isComputer = terms.computer?.side === player;
      const sitter = isComputer ? "computer" : (seated[player] ?? "guest");
      return chair(t, {
        player,
        sitter,
        name: sitter === "guest" ? names[player] : "",
        run: !isComputer && !context.visit && (() => pick(player)),
      });
    });
    const homes = choice({
      label: t("people-home-question"),
      value: home,
      set: (side) => send({ set_home: side }),
      choices: [
        { value: null, label: t("people-home-both"), hint: t("people-home-together") },
        ...PLAYERS.map((value) => ({
          value,
          label: html`<bdi>${t("people-only", { name: call(value) })}</bdi>`,
          hint: t("people-home-by-link"),
        })),
      ],
    });
    const body = [
      html`<div class="chairs" role="group" aria-label=${t("people-who-title")}>${chairs}</div>`,
      folded(
        t("people-help-title"),
        helpFields(t, { ...seating, terms, home }, call, (player, change) => send({ set_help: [player, change] })),
      ),
      !terms.computer && !context.visit && folded(t("people-home-title"), homes),
      points(context, call),
      hint(t(live.second_try ? "people-agreed-second-try" : "people-agreed-holds")),
    ];
    return { title: t("people-agreed-title"), body };
  };
}
