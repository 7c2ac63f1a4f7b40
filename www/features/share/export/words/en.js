/** @import { OfCount } from "../../../../old-base/words/sentences.js" */

export default {
  title: "Export this game",
  format: "Format",
  transcript: "Moves only",
  record: "The game as text",
  loses: "A bare list of moves cannot hold this game’s rules or its start. Choose GGF to keep them.",
  losesNames: "A bare list of moves leaves out the names. Choose GGF to keep them.",
  losesMore: "A bare list of moves does not tell of a resignation or a random opening. GGF does.",
  copy: "Copy",
  copied: "Copied.",
  copyByHand: "The text is selected. Copy it with your device’s Copy command.",
  saveFile: "Save as a file",
  picture: "The position",
  savePicture: "Save the picture",
  diagram: "Numbered moves",
  /** @type {OfCount} */
  diagramOf: (moves) => `A board with the number of each move on its disc, up to move ${moves}`,
  saveDiagram: "Save the diagram",
};
