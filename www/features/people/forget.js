import { hint, paragraph } from "../../shell/controls/text.js";
import { nameOf } from "../../words/people.js";

/** @import { Context, PersonPage, Sheet } from "../../types.js" */

/**
 * Says what forgetting someone does, and does it.
 * @param {Context} context
 * @param {PersonPage} page
 * @returns {() => Sheet}
 */
export function forgetSheet({ t, hall, open, back, signal }, { person, games }) {
  async function forget() {
    await hall.change_person(person.id, "forget");
    if (!signal.aborted) await open("people/everyone");
  }
  return () => ({
    title: t("people-forget-title"),
    body: [
      paragraph(t("people-forget-removes", { name: nameOf(t, person) })),
      games > 0 && paragraph(t("people-forget-games-stay", { count: games })),
      paragraph(t("people-forget-club")),
      hint(t("people-forget-instead")),
    ],
    others: [{ label: t("people-forget-confirm"), kind: "danger", run: forget }],
    main: { label: t("people-forget-keep"), run: back },
  });
}
