import { narrator } from "../../words/narrator.js";

/** @import { Context, EditorView, View } from "./context.js" */

/**
 * Copies a paper board into the game.
 * @param {Context} context
 * @returns {View}
 */
export default function editorView(context) {
  return (snapshot) => {
    const { turn, impossible, must_pass } = /** @type {EditorView} */ (snapshot.view);
    const words = context.words.editor;
    const { player, count } = context.common;
    const tell = narrator(context);
    const { score } = snapshot.board;
    const squares = impossible && "squares" in impossible ? impossible.squares : [];
    const fault = impossible && words.impossible[impossible.kind](tell.list(squares));
    const message = fault ?? (must_pass ? words.mustPass(player[turn]) : words.how);
    const start = () => (fault ? context.say(fault) : context.send("play_from_here"));
    return {
      title: words.title,
      message: tell.join(message, count(player.dark, score.dark, player.light, score.light)),
      scene: { boxes: squares },
      actions: [
        { id: "turn", label: words.toMove(player[turn]), run: () => context.send("switch_side") },
        { id: "clear", label: words.clear, run: () => context.send("clear_board") },
        { id: "leave", label: words.cancel, run: () => context.send("leave") },
        { id: "start", label: words.start, primary: !fault, dimmed: Boolean(fault), run: start },
      ],
    };
  };
}
