/** @import { Context } from "../types.js" */
/** @import { App } from "./app.js" */

/**
 * A feature's window on the app.
 * @param {App} app
 * @param {string} feature
 * @returns {Context}
 */
export const createContext = (app, feature) => ({
  get snapshot() {
    return app.snapshot;
  },
  send: (intent) => app.send(intent),

  get language() {
    return app.loader.language;
  },
  get words() {
    return app.loader.wordsOf(feature);
  },
  get common() {
    return app.common;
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
  beside: (id, node) => app.screen.beside(id, node),

  board: app.screen.board,
  host: app.host,
  signal: app.signal,
});
