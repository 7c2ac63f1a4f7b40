import { sayProblem } from "./problem.js";
import { queries } from "./query.js";

/** @import { Context } from "../types.js" */
/** @import { App } from "./app.js" */
/** @import { Notes } from "./notes.js" */

/**
 * @param {App} app
 * @param {AbortSignal} signal
 * @param {Notes} notes where a query that fails is told of
 */
const queriesOf = (app, signal, notes) => {
  const id = `query-${Math.random()}`;
  const { t } = app.words;
  signal.addEventListener("abort", () => notes.hide(id));
  return queries(app.store.events, signal, (error, run) => {
    if (error) notes.show(id, () => sayProblem(t, error), { label: () => t("retry"), run });
    else notes.hide(id);
    app.draw();
  });
};

/**
 * A feature's window on the app.
 * @param {App} app
 * @param {string} feature
 * @returns {Context}
 */
export function featureContext(app, feature) {
  return {
    get snapshot() {
      return app.snapshot;
    },
    send: (intent) => app.send(intent),
    hall: app.hall,
    visit: app.visit,
    query: queriesOf(app, app.signal, app.screen.notes),

    t: app.words.t,
    get language() {
      return app.words.language;
    },
    load: () => app.loader.feature(feature),

    open: (sheet, argument) => app.open(sheet, argument),
    back: () => app.sheets?.back(),
    close: () => app.sheets?.close(),
    takeOver: (view, argument) => app.takeOver(view, argument),
    leave: () => app.leave(),
    get takenOver() {
      return app.takenOver;
    },
    get covered() {
      return app.sheets?.isOpen ?? false;
    },
    draw: () => app.draw(),

    say: (message) => app.screen.say(message),
    notes: app.screen.notes,

    board: app.screen.board,
    host: app.host,
    signal: app.signal,
    boardSignal: app.signal,
  };
}

/**
 * The same for one sheet or view. Once that is gone, its late actions cannot close whatever has taken its place.
 * @param {App} app
 * @param {string} feature
 * @param {AbortSignal} signal aborts when the screen is gone
 * @param {Notes} notes
 * @param {() => void} [back]
 * @returns {Context}
 */
export function screenContext(app, feature, signal, notes, back) {
  const whole = app.contextOf(feature);
  return Object.assign(Object.create(whole), {
    signal,
    query: queriesOf(app, signal, notes),
    back: () => signal.aborted || (back ?? whole.back)(),
    close: () => signal.aborted || whole.close(),
    leave: () => signal.aborted || whole.leave(),
  });
}
