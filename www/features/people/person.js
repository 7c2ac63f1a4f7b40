import { Bot, Check, Library, Merge, Pencil, Split, Trash2, User } from "lucide";
import { h, setText } from "../../dom.js";
import { LEVELS } from "../../levels.js";
import { bind, Form } from "../../old-base/controls/form.js";
import { icon } from "../../old-base/controls/icon.js";
import { badge, item, list } from "../../old-base/controls/list.js";
import { MARK_COLORS } from "../../old-base/controls/mark.js";
import { markOf, PICTURES } from "../../old-base/controls/person-mark.js";
import { folded, hint, newsLine, section } from "../../old-base/controls/text.js";
import { listPeople, seatingOf } from "../../platform/people.js";
import { PLAYERS } from "./chairs.js";
import { helpSwitches } from "./player-fields.js";
import { changePerson, personPage } from "./roster.js";

/** @import { Context, Person, PersonChange, PersonPage, Rivalry, Sheet } from "./context.js" */

/**
 * One person: their games and record, their help and mark, and what can be done with them.
 * @param {Context} context
 * @param {string} id
 * @returns {Promise<Sheet>}
 */
export default async function personSheet(context, id) {
  const words = context.words.person;
  const body = h("div");
  const news = newsLine();
  let shown = "";

  /** @param {PersonChange} change */
  async function save(change, whose = id) {
    const refusal = await changePerson(whose, change);
    setText(news, refusal ? context.words.name.refused.not_saved : "");
    return !refusal;
  }

  async function load() {
    const [page, people] = await Promise.all([personPage(id), listPeople({ withHidden: true })]);
    if (JSON.stringify(page) === shown) return;
    shown = JSON.stringify(page);
    body.replaceChildren(...(page ? draw(page, people) : [hint(words.gone)]));
  }

  /** @param {Person} person */
  function merge(person) {
    /** @param {Person} [into] */
    const picked = async (into) => {
      if (into && (await save({ merge_into: into.id }))) context.open("people/person", into.id);
    };
    context.open("people/pick", { title: words.merge, why: words.mergeHow(person.name), except: id, picked });
  }

  /** @param {Person} alias */
  const separation = (alias) =>
    item({
      icon: Split,
      title: words.separate(alias.name),
      hint: words.wasMerged,
      end: false,
      run: () => save("separate", alias.id).then(() => context.open("people/person", id)),
    });

  /** Someone who is playing now gets their new help at once. @param {Person} person */
  async function saveHelp({ help }) {
    await save({ help });
    const seating = seatingOf(context.snapshot.live);
    const side = PLAYERS.find((player) => seating.people[player] === id);
    if (!side) return;
    seating.agreement.terms.help[side] = help;
    await context.send({ reseat: seating });
  }

  /** @type {(page: PersonPage, people: Person[]) => (Node | string)[]} */
  function draw({ person, aliases, games, record, levels_beaten }, people) {
    const sign = h("span", {}, markOf(person));
    const hiding = new Form(() => save({ hidden: person.hidden }));
    const beaten = levels_beaten.map((level) => h("li", {}, icon(Check), levelName(context, level)));
    const opens = (/** @type {`people/${string}`} */ sheet) => () => context.open(sheet, { person, games });
    return [
      h("div", { class: "portrait" }, sign, h("h3", {}, h("bdi", {}, person.name))),
      news,
      list(
        ...aliases.map(separation),
        item({
          icon: Library,
          title: words.games,
          hint: words.count(games),
          run: () => context.open("shelf/own", person),
        }),
      ),
      record.length > 0 ? section(words.record, list(...record.map((each) => rivalry(context, each, people)))) : "",
      beaten.length > 0 ? section(words.beaten, h("ul", { class: "beaten" }, ...beaten)) : "",
      folded(words.help, helpSwitches(context, new Form(() => saveHelp(person)), person.help)),
      folded(
        words.mark,
        ...markFields(context, person, (change) => {
          sign.replaceChildren(markOf(person));
          save(change);
        }),
      ),
      list(
        item({ icon: Pencil, title: context.words.name.rename, run: opens("people/name") }),
        people.length > 1 && item({ icon: Merge, title: words.merge, hint: words.mergeHint, run: () => merge(person) }),
        hiding.toggle(
          bind(() => person, "hidden"),
          words.hide.label,
          words.hide.hint,
        ),
        item({ icon: Trash2, title: context.words.forget.title, run: opens("people/forget") }),
      ),
    ];
  }

  await load();
  return { title: words.title, tall: true, returned: load, body };
}

/** @type {(context: Context, level: string) => string} */
const levelName = ({ common }, level) => common.levels[LEVELS.find((each) => each.level === level)?.code ?? 0] ?? level;

/**
 * @param {Context} context
 * @param {Rivalry} rival
 * @param {Person[]} people
 */
function rivalry(context, { person: id, name, level, wins, losses, draws }, people) {
  const words = context.words.person;
  const person = people.find((each) => each.id === id);
  return item({
    lead: person ? markOf(person) : badge(level ? Bot : User),
    title: h("bdi", {}, level ? levelName(context, level) : (name ?? words.guests)),
    hint: words.results(wins, losses, draws),
  });
}

/**
 * @param {Context} context
 * @param {Person} person is changed in place
 * @param {(change: PersonChange) => unknown} changed
 */
function markFields({ words: { person: words } }, person, changed) {
  /** @type {(look: Partial<Person>, name: string) => Node} */
  const sample = (look, name) => h("span", {}, markOf({ ...person, ...look }), h("span", { class: "unseen" }, name));
  const names = /** @type {(keyof typeof PICTURES)[]} */ (Object.keys(PICTURES));
  const pictures = new Form(() => changed({ picture: person.picture })).choice(
    bind(() => person, "picture"),
    words.picture,
    [null, ...names].map((picture) => [picture, sample({ picture }, picture ? words.pictures[picture] : person.sign)]),
  );
  const colors = new Form(() => changed({ color: person.color })).choice(
    bind(() => person, "color"),
    words.color,
    Array.from({ length: MARK_COLORS }, (_, color) => [
      color,
      sample({ color, picture: null, sign: "" }, words.colors[color] ?? ""),
    ]),
  );
  for (const each of [pictures, colors]) each.classList.add("marks");
  return [pictures, colors];
}
