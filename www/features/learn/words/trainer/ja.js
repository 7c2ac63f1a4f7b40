/** @type {typeof import("./en.js").default} */
export default {
  today: "今日の問題",
  puzzle: "問題",
  grade: (grade) => `難しさ ${grade}／5`,
  ownGames: "自分の対局から",
  place: (board, boards) => `${boards}問中${board}問目`,

  goal: {
    win: (player) => `${player}番で勝ちましょう`,
    best: (player) => `${player}番の最善手は？`,
  },
  youAre: (player) => `あなたは${player}です。`,
  ask: {
    win: "勝てる手は1つだけです。見つけて、最後まで打ちましょう。",
    best: "はっきりとよい手が1つあります。わかりますか？",
  },
  playedThen: (square) => `対局ではここで${square}に打ちました。もっとよい手はありますか？`,
  answers: (other, squares) => `いい手です。${other}は${squares}に打ちました。`,
  passes: (other) => `いい手です。${other}は打てる場所がなく、パスです。`,
  goOn: "次の手を探しましょう。",
  onlyMove: "打てる場所は1つだけです。",
  flipsThis: (square) => `四角の印がある${square}の石を返す手です。`,
  answerIs: (square) => `答えは${square}です。打って確かめてみましょう。`,

  setback: {
    answered: (tried, other, reply) => `${tried}だと、${other}は${reply}に打ちます。`,
    notThis: (tried) => `${tried}ではうまくいきません。`,
    loses: (own, theirs) => `そのあと最善を尽くしても、${own}対${theirs}で負けです。`,
    draws: (count) => `そのあと最善を尽くしても、${count}対${count}の引き分けです。`,
    loses_at_once: (tried, other, reply) => `${tried}だと、${other}が${reply}に打ってすぐに勝ちます。`,
    opens_corner: (tried, other, corner) => `${tried}だと、${other}に隅の${corner}を取られます。`,
    allows_wedge: (tried, other, reply) => `${tried}だと、${other}に${reply}へ割り込まれます。`,
    beside_corner: (tried, other, corner) =>
      `${tried}は空いている隅${corner}のとなりです。${other}の足がかりになるかもしれません。`,
    grabs: (tried, flipped) => `${tried}は${flipped}個返します。もっと少なくできます。`,
    loud: (tried, other, discs) => `${tried}は外側の${discs}を返すので、${other}がそのとなりに打ちやすくなります。`,
    more_replies: (tried, other, replies, fewer) =>
      `${tried}だと${other}の打てる場所は${replies}か所です。${fewer}か所にできる手があります。`,
    misses_corner: (tried) => `${tried}では、取れる隅を残してしまいます。次も取れるとはかぎりません。`,
    misses_wedge: (tried) => `${tried}では、辺のすき間を残してしまいます。次も入れるとはかぎりません。`,
    fewer_stable: (tried, discs) => `${tried}では${discs}がまだ守られていません。確定石がもっと増える手があります。`,
    weaker: (tried) => `先まで読むと、${tried}よりはっきりよい手があります。`,
    replies: (other, replies) => `${other}の打てる場所は${replies}か所になります。`,
  },

  found: (square) => `正解、${square}です。`,
  won: (own, theirs) => `お見事、${own}対${theirs}で勝ちです。`,
  key: (square) => `決め手は${square}でした。`,
  alsoGood: (squares) => `${squares}も正解です。`,
  betterThan: (square) => `${square}よりよい手です。`,

  button: {
    hint: "ヒント",
    answer: "答え",
    retry: "もう一度",
    next: "次へ",
    skip: "とばす",
    another: "別の問題",
    learn: "学ぶ",
    leave: "やめる",
  },

  notFound: {
    unknown_id: (name) => `「${name}」という問題はありません。かわりに今日の問題をどうぞ。`,
    bad_day: (name) => `「${name}」は日付ではありません。2027-01-05のように書きます。かわりに今日の問題をどうぞ。`,
  },
  notSaved: "このブラウザーでは進み具合を保存できませんでした。",
};
