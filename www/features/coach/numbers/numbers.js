// The analysis board: what "Show the numbers" brings to Talk it over and to the sketch.
import { Sigma } from "lucide";
import { button } from "../../../shell/controls/button.js";
import { toggle } from "../../../shell/controls/form.js";
import { html } from "../../../shell/controls/html.js";
import { press } from "../../../shell/controls/surface.js";
import { label, narrator } from "../../../words/narrator.js";
import { watchAttention } from "./attention.js";
import { keyOf, Searches } from "./values.js";

/** @import { Context, Ply, Side, StudyView } from "../../../types.js" */
/** @import { Reviewer } from "../review/reviewer.js" */

/** @param {number} discs */
const signed = (discs) => (discs > 0 ? `+${discs}` : discs < 0 ? `−${-discs}` : "0");

/** @type {(context: Context, value: boolean) => unknown} */
export const numbersSwitch = ({ t, send }, value) =>
  toggle({ label: t("numbers-label"), value, set: (numbers) => send({ numbers }) });

export class Numbers {
  #context;
  #reviewer;
  #searches;
  #isLookedAt;
  /** Set while the numbers are shown. @type {StudyView | null} */
  #study = null;
  /** Where the switch was turned on. The numbers are explained until the board moves on. */
  #first = "";

  /**
   * @param {Context} context
   * @param {Reviewer} reviewer has the review of the game that is studied
   */
  constructor(context, reviewer) {
    this.#context = context;
    this.#reviewer = reviewer;
    this.#searches = new Searches(context);
    this.#isLookedAt = watchAttention(context);
  }

  get isOn() {
    return this.#study !== null;
  }

  get failed() {
    return this.#searches.failed;
  }

  get #found() {
    return this.#study ? this.#searches.of(this.#study.shown) : undefined;
  }

  /** @param {StudyView | null} study */
  follow(study) {
    const key = study ? keyOf(study.shown) : "";
    this.#first = this.isOn && key !== this.#first ? "" : key;
    this.#study = study;
    const { review, failed } = this.#reviewer;
    if (study && this.#isLookedAt() && this.#context.snapshot.board.turn)
      this.#searches.search(study, !review && !failed);
    else this.#searches.stop();
  }

  retry() {
    this.#searches.stop();
  }

  /** @param {Ply} ply */
  costOf({ moves, aside, stage }) {
    if (!this.#study || !stage) return undefined;
    const before = this.#searches.of({ ...this.#study.game, moves: moves.slice(0, -2) });
    const searched = before?.moves.find(({ square }) => moves.endsWith(square))?.cost;
    return searched ?? (aside ? undefined : this.#reviewer.review?.moves[moves.length / 2 - 1]?.cost);
  }

  tryBestLine() {
    const moves = this.#study?.shown.moves ?? "";
    return this.#found && this.#context.send({ jump: [moves + this.#found.line.join(""), moves.length / 2 + 1] });
  }

  bestLine() {
    const { t, snapshot } = this.#context;
    const found = this.#found;
    const about = [
      t("numbers-best-line"),
      found && t(found.exact ? "numbers-best-line.exact" : "numbers-best-line.depth", { moves: found.depth }),
      !found?.exact && !this.#isLookedAt() && t("numbers-best-line.paused"),
    ];
    const waiting = snapshot.board.turn ? "…" : "–";
    const line = found ? [signed(found.moves[0]?.score ?? 0), ...found.line.map(label)].join(" ") : waiting;
    return html`<button type="button" class="best-line" data-repeats aria-disabled=${!found && "true"}
      @click=${press(() => this.tryBestLine())}><small>${about.filter(Boolean).join(" · ")}</small> <span>${line}</span></button>
      <p class="unseen">${t("numbers-keys")}</p>`;
  }

  lossesButton() {
    const { t, open } = this.#context;
    const costs = () =>
      this.#reviewer.review && this.#study?.list.flatMap((ply) => (ply.aside ? [] : { ...ply, ...this.costOf(ply) }));
    return button({ icon: Sigma, label: t("numbers-lost"), run: () => open("coach/losses", costs) });
  }

  /** @returns {Omit<Side, "actions">} */
  card() {
    const { t, snapshot } = this.#context;
    const tell = narrator(this.#context);
    const { game, shown, at } = /** @type {StudyView} */ (this.#study);
    const isAside = shown.moves.length / 2 > at;
    const played = isAside ? "" : game.moves.slice(2 * at, 2 * at + 2);
    const resigned =
      !isAside && !played && game.resigned && t("early-end-resigned", { name: tell.name(game.resigned) });
    const exact = Boolean(this.#found?.exact);
    const values = (this.#found?.moves ?? []).map(({ square, score, best }) => {
      const text = signed(score);
      const spoken = [t(exact ? "numbers-exactly" : "numbers-about", { value: text }), best && t("numbers-best")];
      return { square, text, exact, best, spoken: spoken.filter(Boolean).join(", ") };
    });
    const news = this.#first ? t("numbers-legend") : played && t("numbers-played", { square: label(played) });
    const message = snapshot.board.turn && (resigned || news);
    return {
      spoken: tell.story(),
      ...(message ? { turn: tell.turn(), message } : { message: tell.turn() }),
      scene: {
        values,
        boxes: played ? [played] : [],
        dots: this.#found ? [] : snapshot.board.legal.map(({ square }) => square),
      },
    };
  }
}
