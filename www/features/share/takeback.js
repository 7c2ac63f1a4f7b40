import { item } from "../../shell/controls/list.js";
import { paragraph } from "../../shell/controls/text.js";
import { questionOn } from "./waiting.js";

/** @import { Context, Intent, Sheet } from "../../types.js" */

/**
 * Asks whether the other device may undo moves of the live game. Closing the question is a no.
 * @param {Context} context
 * @returns {() => Sheet}
 */
export function takebackSheet(context) {
  const { t, host, send } = context;
  questionOn.set(host, context);
  context.signal.addEventListener("abort", () => {
    const isUnanswered = questionOn.get(host) === context && context.snapshot.live.holds_link;
    // The sheets are in the middle of closing.
    if (isUnanswered) queueMicrotask(() => send({ answer_link: false }));
  });

  /** @param {Intent} intent */
  const answer = (intent) => async () => {
    await send(intent);
    context.close();
  };
  return () => ({
    title: t("share-takeback-title"),
    body: [
      paragraph(t("share-takeback-question")),
      !context.snapshot.live.home && item({ title: t("share-open-older"), run: answer("open_older_link"), end: false }),
    ],
    main: { label: t("share-takeback-allow"), run: answer({ answer_link: true }) },
    others: [{ label: t("share-takeback-decline"), run: answer({ answer_link: false }) }],
  });
}
