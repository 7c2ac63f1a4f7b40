import { textField } from "../../shell/controls/form.js";
import { item } from "../../shell/controls/list.js";
import { markOf } from "../../shell/controls/person-mark.js";
import { hint, news } from "../../shell/controls/text.js";
import { pictureField } from "./marks.js";

/** @import { BadName, Context, Person, Sheet } from "../../types.js" */

/**
 * Adds someone new, by a name or a picture or both, or renames `person`.
 * @param {Context} context
 * @param {{ person?: Person, typed?: string, done?(person: Person): unknown }} [options]
 * @returns {Promise<() => Sheet>}
 */
export async function nameSheet(context, { person, typed = "", done } = {}) {
  const { t, back, signal } = context;
  const others = person ? [] : await context.hall.people();
  let name = person?.name ?? typed;
  /** @type {string | null} */
  let picture = null;
  /** @type {BadName | null} */
  let refusal = null;

  /** @param {Person} named */
  function finish(named) {
    // Whoever closed the sheet meanwhile is no longer waiting for this person.
    if (signal.aborted) return;
    back();
    return done?.(named);
  }

  async function save() {
    if (person) {
      refusal = await context.hall.change_person(person.id, { name });
      return refusal ?? finish(person);
    }
    const answer = await context.hall.add_person(name, picture);
    if ("Ok" in answer) return finish(answer.Ok);
    refusal = answer.Err;
  }

  function whyNot() {
    if (refusal?.kind === "taken")
      return t(person ? "people-name-taken-merge" : "people-name-taken", { name: refusal.person.name });
    if (refusal?.kind === "empty" && !person) return t("people-name-or-picture-first");
    return refusal && t(`people-name-refused-${refusal.kind}`);
  }

  return () => {
    const known = !person && refusal?.kind === "taken" && refusal.person;
    const look = { picture, sign: [...name.trim().toUpperCase()][0] ?? "A", color: others.length };
    const set = (/** @type {string | null} */ chosen) => (picture = chosen);
    return {
      title: t(person ? "people-name-rename" : "people-who-someone-new"),
      body: [
        // A new person may want only a picture, and a keyboard that came up by itself would cover those.
        textField({
          label: t("people-name-label"),
          value: name,
          set: (text) => (name = text),
          enter: save,
          focus: Boolean(person) || !matchMedia("(pointer: coarse)").matches,
        }),
        news(whyNot()),
        known &&
          item({
            lead: markOf(known),
            title: t("people-name-that-is-me", { name: known.name }),
            run: () => finish(known),
          }),
        !person && pictureField(t, look, { label: t("people-name-or-picture"), set, others, orLetter: true }),
        hint(t("people-name-stays-here")),
      ],
      main: { label: t(person ? "people-name-save" : "people-name-add"), run: save },
    };
  };
}
