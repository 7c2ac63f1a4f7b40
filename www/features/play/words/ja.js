/** @type {typeof import("./en.js").default} */
export default {
  result: {
    wins: (name) => `${name}の勝ち`,
    draw: "引き分け",
    discs: (name, count) => `${name}：${count}個`,
    tally: (dark, darkWins, light, lightWins) => `これまで${dark} ${darkWins}勝、${light} ${lightWins}勝。`,
    draws: (count) => `引き分け${count}回。`,
  },
  sketch: {
    title: "検討盤（本番ではありません）",
    onSketch: "検討盤です。",
    safe: "自由に試せます。対局は変わりません。",
    tools: "タップの動作",
    tool: { move: "試し打ち", mark: "印", compare: "比べる" },
    mark: "マスをタップすると印が付き、もう一度で消えます。",
    marked: (squares) => (squares ? `印：${squares}。` : "印はありません。"),
    first: "2つの手をタップすると、並べて比べられます。",
    second: (square) => `${square}と比べる手をタップしてください。`,
    stepBack: "一手戻す",
    switchSide: "手番を交代",
    leave: "検討を終える",
  },
};
