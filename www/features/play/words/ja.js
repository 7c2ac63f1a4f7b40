/** @type {Record<string, string>} */
const EXPECTED = {
  rules: "neighborhood か classic で始め、stuck:ends_game のような変更を続けてください。",
  position: "中央が埋まった64マス（X、O、-）のあとに、手番を X か O で書いてください。",
  moves: "打てない手が含まれています。その手前までを表示しています。",
  mode: "play、replay、lesson、puzzle のどれかにしてください。",
  opponent: "1から8のレベルにしてください。",
  "opponent-side": "dark か light にしてください。",
  theme: "auto、light、dark、contrast のどれかにしてください。",
};

/** @type {typeof import("./en.js").default} */
export default {
  unreadable: "保存された対局が壊れているか、新しい版のものです。そのまま別に残してあります。",
  badOption: (name, why) => `オプション「${name}」を使えませんでした。${EXPECTED[name] ?? why}`,

  direction: {
    up: (square) => `${square[0]}列を上へ`,
    down: (square) => `${square[0]}列を下へ`,
    left: (square) => `${square[1]}行目を左へ`,
    right: (square) => `${square[1]}行目を右へ`,
    up_left: () => "左上へ斜めに",
    up_right: () => "右上へ斜めに",
    down_left: () => "左下へ斜めに",
    down_right: () => "右下へ斜めに",
  },
  line: (direction, end) => `${direction}自分の${end}まで`,
  lines: (lines) => lines.join("、"),
  encloses: (square, lines) => `${square}は、${lines}を返します。`,
  tapAgain: (square) => `もう一度${square}をタップすると打ちます。`,
  flipThem: (name) => `${name}は、返す石を一つずつタップしてください。`,
  leftToFlip: (count) => `あと${count}個です。`,
  missed: (lines) => `まだ返していない列：${lines}。`,
  mayTakeBack: (name, square) => `${name}に確認です。${square}を戻してもいいですか？`,
  toSend: (name) => `リンクを送ると、${name}が打てます。`,
  waitingFor: (name) => `${name}の手を待っています。`,
  mayPlayOn: (name) => `${name}に確認です。投了を取り消してもいいですか？`,
  evenOpening: "互角の序盤をランダムに選びました。",
  timeIsUp: "約束の終了時刻になりました。",

  button: {
    allow: "はい、どうぞ",
    decline: "いいえ、そのまま",
    doneFlipping: "できた",
    flipForMe: "代わりに返す",
    stop: "ここでやめる",
    putAside: "棚にしまう",
    playOn: "続ける",
    sendMove: "手を送る",
    sendGame: "対局を送る",
    sendAgain: "再送する",
    rematch: "交代して再戦",
  },

  result: {
    fairer: "ハンデを変えると、次は接戦になるかもしれません。",
    seeHow: "見てみる",
    secondTry: "やり直しのため数えません。",
    wins: (name) => `${name}の勝ち`,
    draw: "引き分け",
    discs: (name, count) => `${name}：${count}個`,
    tally: (dark, darkWins, light, lightWins) => `これまで${dark} ${darkWins}勝、${light} ${lightWins}勝。`,
    draws: (count) => `引き分け${count}回。`,
  },
};
