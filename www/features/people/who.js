import { ArrowLeftRight, BookUser, Bot, Handshake, Mail, Scale, User } from "lucide";
import { h, setAttribute, setText } from "../../dom.js";
import { LEVELS } from "../../levels.js";
import { button, buttonRow, iconButton } from "../../old-base/controls/button.js";
import { bind, Form } from "../../old-base/controls/form.js";
import { item } from "../../old-base/controls/list.js";
import { callout } from "../../old-base/controls/text.js";
import { tile } from "../../old-base/controls/tiles.js";
import { loadShelfModule } from "../../platform/archive.js";
import { levelsBeaten, listPeople, propose, rememberSeating, seatingOf } from "../../platform/people.js";
import { other } from "../../words/narrator.js";
import { createChair, idOf, nameOf, PLAYERS } from "./chairs.js";
import { createChooser } from "./chooser.js";
import { countWaiting } from "./roster.js";
import { calling, summarize } from "./summary.js";

/** @import { Sitter } from "./chairs.js" */
/** @import { ByPlayer, Chair, Context, FairerStart, Player, Seating, Sheet } from "./context.js" */

/** @type {(sitter: Sitter) => Chair} */
const chairOf = (sitter) => (typeof sitter === "object" ? { person: sitter.id } : (sitter ?? "guest"));

/**
 * "Who is playing?", which starts every game but a rematch.
 * @param {Context} context
 * @param {{ fromEditor?: boolean, people?: ByPlayer<string | null> }} [options] `people` are seated already
 * @returns {Promise<Sheet>}
 */
export default async function whoSheet(context, { fromEditor, people: given } = {}) {
  const { common, snapshot } = context;
  const words = context.words.who;
  const [people, waiting] = await Promise.all([listPeople(), countWaiting(), loadShelfModule()]);
  const last = seatingOf(snapshot.live);
  /** @type {ByPlayer<Sitter>} */
  const sitters = {
    dark: people.find(({ id }) => id === given?.dark),
    light: people.find(({ id }) => id === given?.light),
  };
  // A page that names an opponent is there for playing the computer.
  const opponent = context.host.hasAttribute("opponent") && !fromEditor && !given && snapshot.live.computer;
  if (opponent) sitters[opponent.side] = "computer";
  /** The side that the next tile fills. @type {Player} */
  let choosing = "dark";
  /** Choices that hold whoever sits down. @type {Partial<Pick<Seating, "far" | "practice">> & { counts: boolean }} */
  const chosen = { counts: !fromEditor };
  /** @type {number | undefined} */
  let level;
  /** Once the agreement has been changed by hand, a pair's usual one no longer replaces it. */
  let isSettled = false;
  let seating = last;
  /** @type {FairerStart | null} */
  let suggestion = null;
  let proposing = Promise.resolve();

  const chairs = {
    dark: createChair(context, "dark", () => turnTo("dark")),
    light: createChair(context, "light", () => turnTo("light")),
  };
  const computerTile = tile({ icon: Bot, label: common.computer, run: () => seat("computer") });
  const chooser = createChooser(context, people, seat, {
    canAdd: true,
    others: [tile({ icon: User, label: words.guest, run: () => seat("guest") }), computerTile],
  });
  const said = h("p", { class: "unseen", "aria-live": "polite" });
  const details = h("div");
  const summary = h("span");

  /** @param {Player} player */
  function turnTo(player) {
    choosing = player;
    for (const side of PLAYERS) {
      chairs[side].show(sitters[side]);
      setAttribute(chairs[side].element, "aria-pressed", String(side === choosing));
    }
    setAttribute(computerTile, "aria-pressed", String(PLAYERS.some((side) => sitters[side] === "computer")));
    chooser.choose(PLAYERS.map((side) => idOf(sitters[side])));
  }

  /** A second tap on a tile gives the chair up again. @param {NonNullable<Sitter>} sitter */
  function seat(sitter) {
    const has = (/** @type {Player} */ side) => (idOf(sitters[side]) ?? sitters[side]) === (idOf(sitter) ?? sitter);
    const held = sitter === "guest" ? undefined : PLAYERS.find(has);
    const side = held ?? (sitter === "computer" && !sitters.dark && !sitters.light ? "light" : choosing);
    sitters[side] = held ? undefined : sitter;
    turnTo(held ?? other(side));
    setText(said, words.chair(common.player[side], nameOf(context, sitters[side])));
    renew().then(revealDetails);
  }

  /** On a phone they lie under the tiles, out of sight. */
  function revealDetails() {
    const body = details.closest(".sheet-body");
    if (body && sitters.dark && sitters.light && details.hasChildNodes()) body.scrollTop = body.scrollHeight;
  }

  function swap() {
    [sitters.dark, sitters.light] = [sitters.light, sitters.dark];
    chosen.far &&= other(chosen.far);
    turnTo(other(choosing));
    setText(said, words.chair(common.player.dark, nameOf(context, sitters.dark ?? "guest")));
    renew();
  }

  function renew() {
    const ask = async () => {
      const wanted = { dark: chairOf(sitters.dark), light: chairOf(sitters.light) };
      ({ seating, suggestion } = await propose(wanted, isSettled ? seating : last, isSettled));
      Object.assign(seating, chosen);
      const { terms, rules } = seating.agreement;
      if (terms.computer && level) terms.computer.level = level;
      if (fromEditor) [rules.head_start, seating.match_terms.even_opening, suggestion] = [null, false, null];
      setText(summary, summarize(context, seating));
      drawDetails();
    };
    proposing = proposing.then(ask, ask);
    return proposing;
  }

  async function chooseLevel() {
    const person = idOf(sitters.dark) ?? idOf(sitters.light) ?? "guest";
    context.open("coach/levels", {
      level: LEVELS.find(({ code }) => code === seating.agreement.terms.computer?.level)?.level,
      practice: seating.practice,
      beaten: await levelsBeaten(person),
      /** @param {{ code: number, practice: boolean }} choice */
      pick({ code, practice }) {
        [level, chosen.practice] = [code, practice];
      },
    });
  }

  /** @param {FairerStart} fairer */
  function offer({ winner, head_start }) {
    const call = calling(context, seating);
    const accept = () => {
      seating.agreement.rules.head_start = head_start;
      isSettled = true;
      renew().then(() => start.focus());
    };
    const title = head_start ? words.giveCorners(call(head_start.player), head_start.corners) : words.playEven;
    return item({ icon: Scale, title, hint: words.keepsWinning(call(winner)), run: accept, end: false });
  }

  function drawDetails() {
    const { computer } = seating.agreement.terms;
    const call = calling(context, seating);
    const form = new Form(() => Object.assign(seating, chosen));
    /** @type {import("../../old-base/controls/form.js").Binding<Player>} */
    const far = { get: () => seating.far, set: (side) => Object.assign(chosen, { far: side }) };
    const strength = computer && common.levels[computer.level];
    const sides = PLAYERS.map((side) => /** @type {[Player, Node]} */ ([side, h("bdi", {}, call(side))]));
    const parts = [
      strength && item({ icon: Bot, title: words.strength, hint: strength, run: chooseLevel }),
      suggestion && offer(suggestion),
      snapshot.settings.face_to_face && !computer && !seating.home && form.choice(far, words.far, sides),
      fromEditor &&
        form.toggle(
          bind(() => chosen, "counts"),
          words.counts.label,
          words.counts.hint,
        ),
    ];
    details.replaceChildren(...parts.flatMap((part) => part || []));
  }

  async function openTerms() {
    await proposing;
    const changed = () => {
      isSettled = true;
    };
    context.open("people/terms", { seating, changed, hasBegun: fromEditor });
  }

  const start = button(
    words.start,
    async () => {
      await proposing;
      if (!(await context.send(fromEditor ? { play_out: seating } : { sit_down: seating }))) return;
      context.close();
      context.board.squares.focus();
      await rememberSeating(seating, { agreement: !fromEditor });
    },
    { primary: true },
  );

  /** People may have been renamed, merged or forgotten meanwhile. */
  async function returned() {
    const latest = await listPeople({ withHidden: true });
    chooser.renew(latest.filter(({ hidden }) => !hidden));
    for (const side of PLAYERS)
      if (idOf(sitters[side])) sitters[side] = latest.find(({ id }) => id === idOf(sitters[side]));
    turnTo(choosing);
    renew();
  }

  turnTo(sitters.dark === "computer" ? "light" : "dark");
  await renew();
  const interrupts = snapshot.live.in_progress;
  return {
    title: words.title,
    tool: iconButton(BookUser, context.words.everyone.title, () => context.open("people/everyone")),
    body: h(
      "div",
      {},
      interrupts && callout(snapshot.save_failed ? words.dropsGame : words.shelvesGame),
      waiting > 0 && item({ icon: Mail, title: words.waiting(waiting), run: () => context.open("shelf/shelf") }),
      h(
        "div",
        { class: "chairs" },
        chairs.dark.element,
        iconButton(ArrowLeftRight, words.swap, swap),
        chairs.light.element,
      ),
      said,
      chooser.element,
      details,
    ),
    footer: h(
      "div",
      {},
      item({ icon: Handshake, title: context.words.agreed.title, hint: summary, run: openTerms }),
      buttonRow(interrupts && button(words.keepPlaying, () => context.close()), start),
    ),
    returned,
  };
}
