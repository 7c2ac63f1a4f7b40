import { Check, ClipboardList, Plus } from "lucide";
import { button, buttonRow } from "../../shell/controls/button.js";
import { textField } from "../../shell/controls/form.js";
import { each, html } from "../../shell/controls/html.js";
import { icon } from "../../shell/controls/icon.js";
import { named } from "../../shell/controls/name-search.js";
import { tile, tiles } from "../../shell/controls/tiles.js";
import { pairButton, sayAway, seatButton } from "./round.js";

/** @import { Evening, Person } from "../../types.js" */

/** More people than this get a search box. */
const FEW = 24;

/**
 * The tab in which people are ticked in and out.
 * @param {import("./desk.js").Desk<Evening>} desk
 * @param {() => void} showRound
 * @returns {import("./hour.js").Tab}
 */
export function attendanceTab(desk, showRound) {
  const { t, context } = desk;
  let sought = "";

  /** @type {(id: string, here: boolean) => unknown} */
  const tick = (id, here) => desk.change({ tick: { people: [id], here } });

  function addSomeone() {
    /** @param {Person} person */
    function done({ id }) {
      sought = "";
      return tick(id, true);
    }
    return context.open("people/name", { typed: sought, done });
  }

  function mainButton() {
    const { rounds, waiting } = desk.view;
    const round = rounds.at(-1)?.number;
    if (!round) return pairButton(desk, showRound);
    if (waiting.length >= 2) return seatButton(desk, showRound);
    return { label: t("club-to-round", { round }), run: showRound };
  }

  return () => {
    const here = new Set(desk.view.here);
    const listed = [...desk.people.values()].filter(({ id, hidden }) => !hidden || here.has(id));
    const found = named(listed, sought).map(({ id }) => id);
    /** @param {string} id */
    const tileOf = (id) =>
      tile({
        lead: [desk.mark(id), icon(Check)],
        label: desk.name(id),
        chosen: here.has(id),
        run: () => tick(id, !here.has(id)),
      });
    const advice = t(listed.length > 0 ? "club-tap-names" : "club-nobody-yet");
    const body = html`<div class="attendance">${[
      buttonRow(
        button({ label: t("club-someone-new"), icon: Plus, run: addSomeone }),
        button({ label: t("club-names"), icon: ClipboardList, run: () => context.open("club/names") }),
      ),
      (listed.length > FEW || sought !== "") &&
        textField({ label: t("club-find"), type: "search", value: sought, set: (text) => (sought = text) }),
      html`<p aria-live="polite">${here.size > 0 ? t("club-here", { count: here.size }) : advice}</p>`,
      tiles(each(found.sort(desk.byName), (id) => id, tileOf)),
    ]}</div>`;
    return { body, main: mainButton(), footer: desk.view.rounds.length === 0 && sayAway(desk) };
  };
}
