import { narrator } from "./narrator.js";

/** @import { App, EditorView, View } from "../types.js" */

/**
 * Copies a paper board into the game.
 * @param {App} app
 * @returns {View}
 */
export default function editorView(app) {
  return (snapshot) => {
    const { turn, impossible, must_pass } = /** @type {EditorView} */ (snapshot.view);
    const words = app.words.views.editor;
    const { player, count } = app.words.table;
    const tell = narrator(app);
    const { score } = snapshot.board;
    const squares = impossible && "squares" in impossible ? impossible.squares : [];
    const fault = impossible && words.impossible[impossible.kind](tell.list(squares));
    const message = fault ?? (must_pass ? words.mustPass(player[turn]) : words.how);
    const start = () => (fault ? app.screen.say(fault) : app.send("play_from_here"));
    return {
      title: words.title,
      message: tell.join(message, count(player.dark, score.dark, player.light, score.light)),
      scene: { boxes: squares },
      actions: [
        { id: "turn", label: words.toMove(player[turn]), run: () => app.send("switch_side") },
        { id: "clear", label: words.clear, run: () => app.send("clear_board") },
        { id: "leave", label: words.cancel, run: () => app.send("leave") },
        { id: "start", label: words.start, primary: !fault, dimmed: Boolean(fault), run: start },
      ],
    };
  };
}
