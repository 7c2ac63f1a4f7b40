import { BookUser } from "lucide";
import { iconButton } from "../../shell/controls/button.js";
import { each, html } from "../../shell/controls/html.js";
import { tabs } from "../../shell/controls/tabs.js";
import { news } from "../../shell/controls/text.js";
import { attendanceTab } from "./attendance.js";
import { openDesk } from "./desk.js";
import { roundTab } from "./round.js";
import { seasonTab } from "./season.js";

/** @import { Context, Sheet } from "../../types.js" */

/** @typedef {() => Pick<Sheet, "body" | "main" | "others" | "footer">} Tab */

/** @param {string} round */
const called = (round) => html`<h3 class="unseen" tabindex="-1" data-takes-focus @focus=${toTop}>${round}</h3>`;

/** @param {Event} event */
const toTop = ({ target }) => /** @type {Element} */ (target).closest(".sheet-body")?.scrollTo(0, 0);

/**
 * Club hour: who came, the present round, and the season.
 * @param {Context} context
 * @returns {Promise<() => Sheet>}
 */
export async function hourSheet(context) {
  const { t } = context;
  const desk = await openDesk(context, () => context.hall.club_evening());
  /** @type {"came" | "round" | "season"} */
  let shown = desk.view.rounds.length > 0 ? "round" : "came";
  /** Once a button has brought the round up, each new round's number takes the focus, and so is seen and heard. */
  let isCalled = false;
  function showRound() {
    [shown, isCalled] = ["round", true];
  }
  const all = {
    came: attendanceTab(desk, showRound),
    round: roundTab(desk, showRound),
    season: await seasonTab(desk, () => shown === "season"),
  };

  return () => {
    const { body, footer, ...buttons } = all[shown]();
    const round = t("club-round", { round: desk.view.rounds.at(-1)?.number ?? 1 });
    const strip = {
      label: t("club-title"),
      value: shown,
      set(/** @type {typeof shown} */ tab) {
        [shown, isCalled, desk.news] = [tab, false, ""];
      },
      choices: /** @type {{ value: typeof shown, label: string }[]} */ ([
        { value: "came", label: t("club-came") },
        { value: "round", label: round },
        { value: "season", label: t("club-season") },
      ]),
    };
    return {
      title: t("club-title"),
      tall: true,
      tool: iconButton({ icon: BookUser, label: t("club-people"), run: () => context.open("people/everyone") }),
      body: html`<div class="club">${isCalled && each([round], String, called)}${tabs(strip, body)}</div>`,
      footer: news(desk.news || footer),
      ...buttons,
    };
  };
}
