import { BookUser } from "lucide";
import { h, setText } from "../../dom.js";
import { iconButton } from "../../old-base/controls/button.js";
import { tabs } from "../../old-base/controls/tabs.js";
import { newsLine } from "../../old-base/controls/text.js";
import { createAttendance } from "./attendance.js";
import { change, follow, readClub } from "./ledger.js";
import { redraw } from "./redraw.js";
import { createRound } from "./round.js";
import { createSeason } from "./season.js";
import { sayRefusal } from "./wording.js";

/** @import { ClubChange, Context, Sheet } from "./context.js" */
/** @import { ClubState } from "./ledger.js" */

/**
 * What the sheet does for its tabs.
 * @typedef {object} Desk
 * @property {() => ClubState} state
 * @property {(wanted: ClubChange) => Promise<boolean>} change says whether it was made
 * @property {(news: string) => void} say
 * @property {() => void} showRound
 * @property {(began: number | undefined) => void} showSeason from the next drawing on. By default the present one
 */

/** @typedef {{ element: HTMLElement, draw(): void, buttons(): HTMLElement[] }} Tab */

const ROUND_TAB = 1;

/**
 * Club hour: who came, the present round, and the season.
 * @param {Context} context
 * @returns {Promise<Sheet>}
 */
export default async function hourSheet(context) {
  const { words } = context;
  const body = h("div", { class: "club" });
  const news = newsLine();
  const buttons = h("div", { class: "row" });
  const roundLabel = h("span");
  /** @type {number | undefined} */
  let season;
  /** @type {ClubState} */
  let state;
  /** @type {Tab | undefined} */
  let shown;

  /** @type {Desk} */
  const desk = {
    state: () => state,
    async change(wanted) {
      desk.say("");
      const [refusal] = await Promise.all([change(wanted), following.returned()]);
      if (refusal) desk.say(sayRefusal(context, refusal));
      return !refusal;
    },
    say: (text) => setText(news, text),
    showRound() {
      strip.select(ROUND_TAB);
      body.closest(".sheet-body")?.scrollTo(0, 0);
      roundLabel.parentElement?.focus();
    },
    showSeason(began) {
      season = began;
    },
  };

  function draw() {
    setText(roundLabel, words.round.numbered(state.evening.rounds.at(-1)?.number ?? 1));
    shown?.draw();
    const wanted = shown?.buttons() ?? [];
    // A button reads the state when it is pressed, so only its words can go out of date.
    redraw(
      buttons,
      wanted.map((each) => each.textContent),
      () => wanted,
    );
  }

  /** @type {(label: string | Node, tab: Tab) => { label: string | Node, panel(): Node }} */
  const entry = (label, tab) => ({
    label,
    panel() {
      shown = tab;
      desk.say("");
      draw();
      return tab.element;
    },
  });

  const following = await follow(
    body,
    () => readClub(season),
    (latest) => {
      state = latest;
      draw();
    },
  );
  const strip = tabs(
    words.title,
    [
      entry(words.came.title, createAttendance(context, desk)),
      entry(roundLabel, createRound(context, desk)),
      entry(words.season.title, createSeason(context, desk)),
    ],
    desk.state().evening.rounds.length > 0 ? ROUND_TAB : 0,
  );
  body.append(strip.element);
  return {
    title: words.title,
    tall: true,
    tool: iconButton(BookUser, words.people, () => context.open("people/everyone")),
    body,
    footer: h("div", { class: "club" }, news, buttons),
    returned() {
      desk.say("");
      following.returned();
    },
    closed: following.closed,
  };
}
