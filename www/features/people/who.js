import { ArrowLeftRight, BookUser, Bot, Handshake, Mail, Scale, User } from "lucide";
import { iconButton } from "../../shell/controls/button.js";
import { toggle } from "../../shell/controls/form.js";
import { html } from "../../shell/controls/html.js";
import { item } from "../../shell/controls/list.js";
import { callout } from "../../shell/controls/text.js";
import { tile } from "../../shell/controls/tiles.js";
import { levelName, other } from "../../words/narrator.js";
import { calling, chair, PLAYERS, sitterName } from "./chairs.js";
import { createChooser } from "./chooser.js";
import { Draft } from "./draft.js";
import { summarize } from "./summary.js";
import { boardField, placeFields } from "./where.js";

/** @import { ByPlayer, Choice, Content, Context, FairerStart, Level, Player, Seating, Sheet } from "../../types.js" */
/** @import { Calling, Sitter } from "./chairs.js" */

/**
 * "Who is playing?", which starts every game but a rematch.
 * @param {Context} context
 * @param {{ fromEditor?: boolean, people?: ByPlayer<string | null> }} [options] `people` are seated already
 * @returns {Promise<() => Sheet>}
 */
export async function whoSheet(context, { fromEditor = false, people: given } = {}) {
  const { t, open, close, send, signal } = context;
  const { live } = context.snapshot;
  const draft = new Draft(live.seating, fromEditor);
  for (const player of PLAYERS) draft.sitters[player] = given?.[player] ?? undefined;
  // A page that names an opponent is there for playing the computer.
  const opponent = context.host.hasAttribute("opponent") && !fromEditor && !given && live.terms.computer;
  if (opponent) draft.sitters[opponent.side] = "computer";
  /** The side that the next tile fills. @type {Player} */
  let choosing = draft.sitters.dark === "computer" ? "light" : "dark";
  /** The chair that last changed, for a screen reader. @type {Player | undefined} */
  let changed;

  const [people, proposal, counts] = await Promise.all([
    context.query(() => context.hall.people()),
    context.query(() => context.hall.propose(draft.plan()), draft.plan),
    context.query(() => context.hall.shelf_counts()),
  ]);

  /** @param {Choice[]} choices */
  function choose(...choices) {
    draft.choose(...choices);
    return proposal.reload();
  }

  /** @type {(player: Player) => Sitter} */
  function sitterOf(player) {
    const id = draft.sitters[player];
    if (id === undefined || id === "guest" || id === "computer") return id;
    const find = (/** @type {string | null} */ wanted) => people.value.find((person) => person.id === wanted);
    // They may have been merged into someone else meanwhile.
    return find(id) ?? find(proposal.value.seating.people[player]);
  }

  /** A second tap on a tile gives the chair up again. @param {string} id */
  function seat(id) {
    const { sitters } = draft;
    const held = id === "guest" ? undefined : PLAYERS.find((side) => sitters[side] === id);
    changed = held ?? (id === "computer" && !sitters.dark && !sitters.light ? "light" : choosing);
    sitters[changed] = held ? undefined : id;
    choosing = held ?? other(changed);
  }
  const chooser = createChooser(context, (person) => {
    // Someone who was just added has their chair at once, and their tile a moment later.
    if (!people.value.some(({ id }) => id === person.id)) people.value.unshift(person);
    seat(person.id);
  });

  function swap() {
    draft.swap();
    [choosing, changed] = [other(choosing), "dark"];
  }

  async function start() {
    const seating = await context.hall.sit_down(draft.plan());
    if (signal.aborted || !(await send(fromEditor ? { play_out: seating } : { sit_down: seating }))) return;
    close();
    context.board.squares.focus();
    if (seating.home) await open("share/invite");
  }

  /** @param {Seating} seating */
  function strength({ terms: { computer }, rules, practice, people }) {
    if (!computer) return false;
    /** @param {{ level: Level, practice: boolean }} picked */
    const pick = ({ level, practice }) => choose({ level }, { practice });
    const person = people[other(computer.side)] ?? "guest";
    const run = () => open("coach/levels", { level: computer.level, practice, person, size: rules.size, pick });
    return item({ icon: Bot, title: t("people-who-strength"), hint: levelName(t, computer.level), run });
  }

  /** @type {(fairer: FairerStart, call: Calling) => Content} */
  const offer = ({ winner, head_start }, call) =>
    item({
      icon: Scale,
      title: head_start
        ? t("people-who-give-corners", { name: call(head_start.player), count: head_start.corners })
        : t("people-who-play-even"),
      hint: t("people-who-keeps-winning", { name: call(winner) }),
      run: () => choose({ head_start }),
      end: false,
    });

  return () => {
    const { snapshot } = context;
    const { seating, fairer } = proposal.value;
    const { waiting } = counts.value;
    const call = calling(t, seating, people.value);
    const chosen = Object.values(draft.sitters);
    const interrupts = snapshot.live.in_progress;
    /** @param {Player} player */
    const chairOf = (player) =>
      chair(t, { player, sitter: sitterOf(player), pressed: player === choosing, run: () => (choosing = player) });
    const said =
      changed && t("people-who-chair", { color: t(`player-${changed}`), name: sitterName(t, sitterOf(changed)) });
    const others = [
      tile({ icon: User, label: t("people-who-guest"), run: () => seat("guest") }),
      tile({ icon: Bot, label: t("computer"), chosen: chosen.includes("computer"), run: () => seat("computer") }),
    ];
    const body = [
      interrupts && callout(t(snapshot.save_failed ? "people-who-drops-game" : "people-who-shelves-game")),
      waiting > 0 &&
        item({ icon: Mail, title: t("people-who-waiting", { count: waiting }), run: () => open("shelf/shelf") }),
      html`<div class="chairs">${chairOf("dark")}${iconButton({ icon: ArrowLeftRight, label: t("people-who-swap"), run: swap })}${chairOf("light")}</div>
        <p class="unseen" aria-live="polite">${said}</p>`,
      chooser(
        people.value.filter(({ hidden }) => !hidden),
        { chosen, canAdd: true, others },
      ),
      html`<div class="where">${!fromEditor && boardField(context, seating, choose)}${!seating.terms.computer && placeFields(context, seating, call, choose)}</div>`,
      fromEditor &&
        toggle({
          label: t("people-who-counts"),
          hint: t("people-who-counts.hint"),
          value: seating.counts,
          set: (counts) => choose({ counts }),
        }),
    ];
    return {
      title: t("people-who-title"),
      tool: iconButton({ icon: BookUser, label: t("people-everyone-title"), run: () => open("people/everyone") }),
      body,
      // On a phone, anything under the tiles is out of sight.
      footer: [
        strength(seating),
        fairer && offer(fairer, call),
        item({
          icon: Handshake,
          title: t("people-agreed-title"),
          hint: summarize(context, seating, call),
          run: () => open("people/terms", draft),
        }),
      ],
      others: [interrupts && { label: t("people-who-keep-playing"), run: close }],
      main: { label: t("people-who-start"), run: start },
    };
  };
}
