import { sharedEngine } from "../../platform/engine.js";
import { EngineJob } from "../../platform/engine-job.js";
import { html } from "../../shell/controls/html.js";
import { smallBoard } from "../../shell/controls/small-board.js";
import { news } from "../../shell/controls/text.js";
import { label, narrator, other } from "../../words/narrator.js";
import { explainFault, explainMove, sayException } from "./explain.js";

/** @import { Candidate, Context, Contrast, Sheet, SketchView } from "../../types.js" */

/**
 * @param {Context} context
 * @param {Candidate} candidate
 */
function column(context, { played, cells, replies, corners }) {
  const { t } = context;
  const [square, replier] = [label(played.square), other(played.player)];
  const name = narrator(context).name(replier);
  const scene = { cells, last: [played.square], dots: replies, darkToMove: replier === "dark", boxes: corners };
  const facts = [
    t("compare-flips", { count: played.flipped.length }),
    t(replies.length > 0 ? "compare-replies" : "compare-no-reply", {
      name,
      count: replies.length,
      squares: replies.map(label),
    }),
    t(corners.length > 0 ? "compare-corners" : "compare-no-corner", { squares: corners.map(label) }),
  ];
  return html`<section><h3>${square}</h3>${smallBoard(context, scene, { description: t("compare-after", { square }) })}
    <ul>${facts.map((fact) => html`<li>${fact}</li>`)}</ul></section>`;
}

/**
 * @param {Context} context
 * @param {Contrast} contrast
 */
function verdict(context, { better }) {
  const { t } = context;
  if (!better?.foil) return t("compare-close");
  const mover = context.snapshot.board.turn ?? "dark";
  const why =
    better.reason && !better.singles_out
      ? t.join(sayException(context, better), explainFault(context, mover, better.foil, better).message)
      : explainMove(context, mover, better).message;
  return t.join(t("compare-prefers", { better: label(better.square), worse: label(better.foil) }), why);
}

/**
 * Two moves side by side, with the replies and the corners that each one opens.
 * @param {Context} context
 * @param {SketchView} sketch
 * @returns {() => Sheet}
 */
export function compareSheet(context, { game, comparison }) {
  const { t } = context;
  const [one = "", another = ""] = comparison.map(({ played }) => played.square);
  const job = new EngineJob(context, () => context.draw());
  /** @type {Contrast | undefined} */
  let contrast;
  let refusal = "";

  const think = () =>
    void job.start(async (signal) => {
      contrast = await (await sharedEngine()).compare(game, one, another, { signal });
    });

  async function ask() {
    const answer = await context.send("consult");
    refusal = narrator(context).notice();
    if (answer && !answer.notice) think();
  }

  return () => {
    const failed = job.state === "failed";
    const progress = failed ? t("engine-failed") : job.state === "working" && t("coach-thinking");
    return {
      title: t("compare-title"),
      body: html`<div class="side-by-side">${comparison.map((candidate) => column(context, candidate))}</div>`,
      footer: news(contrast ? verdict(context, contrast) : progress || refusal),
      others: [
        failed && { id: "ask", label: t("retry"), run: think },
        job.state === "idle" && !refusal && { id: "ask", label: t("coach-ask"), run: ask },
      ],
    };
  };
}
