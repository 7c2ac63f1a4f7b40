import { h, setText } from "../../dom.js";
import { button, buttonRow } from "../../old-base/controls/button.js";
import { field } from "../../old-base/controls/form.js";
import { item } from "../../old-base/controls/list.js";
import { markOf } from "../../old-base/controls/person-mark.js";
import { hint, newsLine } from "../../old-base/controls/text.js";
import { addPerson, changePerson } from "./roster.js";

/** @import { Context, Person, Sheet } from "./context.js" */

/**
 * Names someone new, or renames `person`.
 * @param {Context} context
 * @param {{ person?: Person, typed?: string, done?(person: Person): unknown }} options
 * @returns {Sheet}
 */
export default function nameSheet(context, { person, typed = "", done }) {
  const words = context.words.name;
  const problem = newsLine();
  const namesake = h("div");
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "text",
    dir: "auto",
    autocomplete: "off",
    autocapitalize: "words",
    enterkeyhint: "done",
  });
  input.value = person?.name ?? typed;
  let isSaving = false;

  /** @param {Person} named */
  function finish(named) {
    context.back();
    done?.(named);
  }

  /** @type {(name: string) => Promise<{ Ok: Person } | { Err: import("./roster.js").Refusal }>} */
  async function give(name) {
    if (!person) return addPerson(name);
    const refusal = await changePerson(person.id, { name });
    return refusal ? { Err: refusal } : { Ok: person };
  }

  async function save() {
    if (isSaving) return;
    isSaving = true;
    const answer = await give(input.value).finally(() => {
      isSaving = false;
    });
    if ("Ok" in answer) return finish(answer.Ok);
    const refusal = answer.Err;
    const known = refusal.kind === "taken" && refusal.person;
    const taken = known && (person ? words.takenMerge : words.taken)(known.name);
    setText(problem, refusal.kind === "taken" ? taken || "" : words.refused[refusal.kind]);
    const offer =
      known && !person && item({ lead: markOf(known), title: words.thatIsMe(known.name), run: () => finish(known) });
    namesake.replaceChildren(offer || "");
  }

  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    save();
  };
  // The sheet gives its title the focus as it opens.
  requestAnimationFrame(() => input.focus());
  return {
    title: person ? words.rename : context.words.who.someoneNew,
    body: h("div", {}, h("form", { onsubmit }, field(words.label, input)), problem, namesake, hint(words.staysHere)),
    footer: buttonRow(button(person ? words.save : words.add, save, { primary: true })),
  };
}
