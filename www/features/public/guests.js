// What guests see in place of the screens that know the device's people and games.
import {
  Bot,
  Ellipsis,
  GraduationCap,
  Grid2x2,
  Grid3x3,
  Handshake,
  KeyRound,
  LogOut,
  Puzzle,
  Settings,
  Users,
} from "lucide";
import { choice } from "../../shell/controls/form.js";
import { html } from "../../shell/controls/html.js";
import { item, list } from "../../shell/controls/list.js";
import { hint, paragraph } from "../../shell/controls/text.js";

/** @import { Choice, Context, Level, Sheet, Size, View } from "../../types.js" */

/**
 * @param {Context} context
 * @param {Size} size
 * @param {Level} [level] of the computer, if it plays
 * @param {boolean} [practice]
 */
async function start(context, size, level, practice = false) {
  /** @type {Choice[]} */
  const choices = level ? [{ size }, { level }, { practice }] : [{ size }];
  const seating = await context.hall.sit_down({
    chairs: { dark: "guest", light: level ? "computer" : "guest" },
    before: context.snapshot.live.seating,
    choices,
    from_position: false,
  });
  context.close();
  await context.send({ sit_down: seating });
}

/**
 * The board that invites a passer-by. A tap on it begins a game.
 * @param {Context} context
 * @returns {View}
 */
export function restView(context) {
  const { t, open } = context;
  return ({ live, settings }) => {
    const isSmall = live.seating.rules.size === 6;
    return {
      banner: html`<h2 class="title">${t("public-rest")}</h2>`,
      spoken: t("public-rest"),
      message: settings.welcome,
      actions: [
        { id: "learn", label: t("button-learn"), icon: GraduationCap, run: () => open("learn/home") },
        { id: "puzzle", label: t("button-puzzle"), icon: Puzzle, run: () => context.takeOver("learn/puzzle") },
        { id: "computer", label: t("computer"), icon: Bot, run: () => open("coach/levels") },
        {
          id: "size",
          label: t(isSmall ? "public-full-board" : "game-small-board"),
          icon: isSmall ? Grid3x3 : Grid2x2,
          run: () => start(context, isSmall ? 8 : 6),
        },
        { id: "more", label: t("button-more"), icon: Ellipsis, run: () => open("public/menu") },
      ],
    };
  };
}

/**
 * @param {Context} context
 * @returns {() => Sheet}
 */
export function newGameSheet(context) {
  const { t } = context;
  /** @type {Size} */
  let size = context.snapshot.live.seating.rules.size ?? 8;
  /** @param {{ level: Level, practice: boolean }} opponent */
  const pick = ({ level, practice }) => start(context, size, level, practice);
  return () => ({
    title: t("button-new-game"),
    body: [
      choice({
        label: t("public-board"),
        value: size,
        set: (/** @type {Size} */ chosen) => (size = chosen),
        choices: [
          { value: 8, label: t("public-full-board") },
          { value: 6, label: t("game-small-board") },
        ],
      }),
      list(
        item({ icon: Users, title: t("public-two-people"), end: false, run: () => start(context, size) }),
        item({ icon: Bot, title: t("computer"), run: () => context.open("coach/levels", { size, pick }) }),
      ),
      context.snapshot.live.in_progress && hint(t("public-ends-game")),
    ],
  });
}

/**
 * @param {Context} context
 * @returns {() => Sheet}
 */
export const menuSheet =
  ({ t, open, visit }) =>
  () => ({
    title: t("button-more"),
    body: [
      list(
        item({ icon: Handshake, title: t("public-this-game"), run: () => open("more/game") }),
        item({ icon: GraduationCap, title: t("button-learn"), run: () => open("learn/home") }),
        item({
          icon: Settings,
          title: t("public-settings"),
          hint: t("public-settings.hint"),
          run: () => open("settings/settings"),
        }),
        item({
          icon: LogOut,
          title: t("public-finish"),
          hint: t("public-finish.hint"),
          end: false,
          run: () => visit?.end(),
        }),
      ),
      visit?.hasStaffCode && list(item({ icon: KeyRound, title: t("public-staff"), run: () => open("public/staff") })),
    ],
  });

/**
 * @param {Context} context
 * @returns {() => Sheet}
 */
export const closedSheet =
  ({ t, back }) =>
  () => ({
    title: t("public-title"),
    body: paragraph(t("public-closed")),
    main: { label: t("public-back"), run: back },
  });
