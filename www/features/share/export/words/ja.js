/** @type {typeof import("./en.js").default} */
export default {
  title: "この対局を書き出す",
  format: "形式",
  transcript: "手順のみ",
  record: "テキストの棋譜",
  loses: "手順だけでは、この対局のルールや開始局面を残せません。残すには GGF を選んでください。",
  losesNames: "手順だけでは名前が残りません。残すには GGF を選んでください。",
  losesMore: "手順だけでは、投了やランダム序盤のことは残りません。GGF なら残ります。",
  copy: "コピー",
  copied: "コピーしました。",
  copyByHand: "テキストを選択しました。端末のコピー操作でコピーしてください。",
  saveFile: "ファイルに保存",
  picture: "盤面",
  savePicture: "画像を保存",
  diagram: "手順番号つきの図",
  diagramOf: (moves) => `${moves}手目までの番号を石に書いた盤`,
  saveDiagram: "図を保存",
};
