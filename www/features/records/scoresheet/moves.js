import { Plus, Trash2, Wrench } from "lucide";
import { html } from "../../../shell/controls/html.js";
import { item, list } from "../../../shell/controls/list.js";
import { press } from "../../../shell/controls/surface.js";
import { callout, folded, hint, paragraph } from "../../../shell/controls/text.js";
import { causeText, repairText, written } from "../cause.js";
import { infoFields } from "../info.js";

/** @import { Context, MoveEdit, Sheet } from "../../../types.js" */
/** @import { Desk } from "./view.js" */

/**
 * Every move of a scoresheet, with the repairs for a slip in it.
 * @param {Context} context
 * @param {Desk} desk
 * @returns {() => Sheet}
 */
export function movesSheet({ t, back }, desk) {
  const { moves, playable, fault } = desk.sheet.view(0);
  const repairs = desk.sheet.repairs();
  /** At the end of the list, the last move is the one in question. */
  const number = Math.min(desk.shown + 1, moves.length);

  /** @param {() => unknown} change */
  const andBack = (change) => () => {
    change();
    back();
  };
  /** @param {MoveEdit} repair */
  const offer = (repair) =>
    item({
      title: repairText(t, repair, moves),
      icon: Wrench,
      end: false,
      run: andBack(() => desk.edit(repair, Number.POSITIVE_INFINITY)),
    });
  /** @type {(square: string | null, index: number) => unknown} */
  const move = (square, index) =>
    html`<button type="button" aria-current=${index + 1 === number && "true"} ?data-waits=${index >= playable}
      aria-disabled=${index > playable && "true"} @click=${index <= playable && press(andBack(() => desk.go(index)))}><small>${index + 1}</small> ${written(square)}</button>`;

  function insert() {
    desk.go(number - 1);
    desk.inserts = true;
  }

  function dropRest() {
    for (const _ of moves.slice(playable)) desk.edit({ kind: "remove", number: playable + 1 }, playable);
  }

  return () => ({
    title: t("scoresheet-moves"),
    body: [
      fault && callout(t("scoresheet-fault", { number: playable + 1, cause: causeText(t, fault) }), { warning: true }),
      repairs.length > 0 && [paragraph(t("repair-offers", { count: repairs.length })), list(repairs.map(offer))],
      hint(t(moves.length > 0 ? "scoresheet-pick" : "scoresheet-no-moves")),
      html`<div class="written-moves">${moves.map(move)}</div>`,
      number > 0 &&
        list(
          item({ title: t("scoresheet-add", { number }), icon: Plus, end: false, run: andBack(insert) }),
          item({
            title: t("repair-remove", { number, was: written(moves[number - 1]) }),
            icon: Trash2,
            end: false,
            run: andBack(() => desk.edit({ kind: "remove", number }, number - 1)),
          }),
          playable + 1 < moves.length &&
            item({
              title: t("scoresheet-drop", { number: playable + 1 }),
              icon: Trash2,
              end: false,
              run: andBack(dropRest),
            }),
        ),
      folded(t("import-correct"), infoFields(t, desk.info, desk.setInfo)),
    ],
  });
}
