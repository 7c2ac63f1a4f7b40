import reasons from "./reasons/ja.js";

/** @type {typeof import("./en.js").default} */
export default {
  thinking: "コーチが考えています…",

  reasons,
  line: (squares) => squares.join("→"),
  expected: (line) => `よさは数手先でわかります。コーチの読み：${line}。`,
  givesAway: (square) => `${square}は悪くなさそうですが、数手先で損をします。`,
  boxed: (squares) => `四角の印：${squares}。`,

  proof: {
    wins: "最善を尽くせば勝ちです。",
    draws: "最善を尽くせば引き分けです。",
    loses: "お互い最善なら負けですが、差はいちばん小さくなります。",
  },

  levels: {
    title: "コンピューターと対局",
    beaten: "勝利済み",
    youPlay: "あなたの石",
    practice: {
      label: "コーチと練習する",
      hint: "大きく損をする手のあと、打ち直せます。その対局には「手助けあり」と付きます。",
    },
    putsAside: "盤上の対局は棚にしまわれます。",
    start: "はじめる",
    choose: "決める",
  },

  opponent: {
    stronger: (name) => `3連勝です！次のレベル「${name}」に挑戦しますか？`,
    gentler: (name) => `手ごわい相手でしたね。やさしいレベル「${name}」はいかがですか？`,
    play: (level) => `レベル${level}と対局`,
  },

  practice: { ask: "打ち直しますか？", retry: "打ち直す", keep: "このまま" },

  advice: {
    askedBy: (name) => `${name}へのアドバイス`,
    showCandidates: "候補は？",
    showBest: "最善手を見る",
    thanks: "ありがとう",
    tapAgain: (square) => `もう一度${square}をタップして打つ`,
    allEqual: "どの手もほぼ同じです",
    anyWillDo: "好きな手を打ってください。",
    onlyMove: "打てる手は1つだけです",
    itIs: (square) => `${square}です。`,
    whereToLook: "見るところ",
    quarter: {
      top_left: "盤の左上によい手があります。",
      top_right: "盤の右上によい手があります。",
      bottom_left: "盤の左下によい手があります。",
      bottom_right: "盤の右下によい手があります。",
    },
    weighUp: (squares) => `${squares}を比べましょう`,
    whichReplies: "それぞれ、相手はどこに打てますか？",
    best: (square) => `コーチなら${square}に打ちます`,
    asGood: (squares) => `${squares}もほぼ同じです。`,
  },

  compare: {
    title: "2つの手を比べる",
    after: (square) => `${square}のあとの盤面`,
    flips: (count) => `${count}個返します。`,
    replies: (name, count, squares) => `${name}の応手は${count}通り：${squares}。`,
    noReply: (name) => `${name}に応手はありません。`,
    corners: (squares) => `隅を取られる形になります：${squares}。`,
    noCorner: "すぐに取られる隅はありません。",
    ask: "コーチに聞く",
    prefers: (better, worse) => `コーチは${worse}より${better}を選びます。`,
    close: "コーチによると、ほとんど差はありません。",
  },

  walk: {
    place: (at, moves) => `${moves}手中の${at}手目`,
    start: "「次へ」で一手ずつ進みます。",
    slider: "手数",
    back: "前へ",
    next: "次へ",
    leave: "終わる",
  },

  review: {
    working: "コーチが対局を調べています…",
    moments: "勝負どころ",
    moment: (place, moments, move) => `勝負どころ ${place}/${moments}・${move}手目`,
    played: (square) => `対局では${square}でした。`,
    findBetter: "もっとよい手は？",
    show: "答えを見る",
    found: (square) => `正解、${square}です！`,
    asGood: (best) => `コーチの選んだ${best}と、ほぼ同じよさです。`,
    sameMove: "それは対局で打った手です",
    tryAnother: "ちがいます。ほかには？",
    stronger: (square) => `${square}がよい手でした`,
    wellPlayed: (square) => `${square}は好手でした`,
    playOn: "ここから打つ",
    standsBetter: (name) => `${name}が優勢です。`,
    even: "ほぼ互角です。",
    despiteDiscs: (name, other) => `石は${other}が多いですが、${name}が優勢です。`,
  },

  habit: {
    forYou: "次の対局に向けて",
    for: (name) => `${name}の次の対局に向けて`,
    grabbed: (times, chances) => `前半の${chances}手のうち${times}手で、いちばん多く返す手を選びました。`,
    cost: (mistakes) => `損をした${mistakes}手の原因です。`,
    before: "最近の対局でもありました。",
    lesson: "レッスン",
    puzzles: "問題",
    none: { title: "この調子です", tip: "直したほうがよい癖は見つかりませんでした。" },
    ideas: {
      grabbing: { title: "序盤は少なく返す", tip: "大事なのは最後の石の数だけです。" },
      corners: { title: "隅を見のがさない", tip: "打つ前に、四つの隅を見ましょう。" },
      beside_corners: { title: "空いた隅に近づかない", tip: "隅の隣の3マスは、最後まで残しましょう。" },
      replies: { title: "相手の応手を先に見る", tip: "その手で相手がどこに打てるか考えましょう。" },
      stable_discs: { title: "隅から広げる", tip: "隅から辺づたいに続く石は返されません。" },
      quiet_moves: { title: "中割りを打つ", tip: "内側の石を返し、外側の石は残しましょう。" },
      mobility: { title: "相手の手を減らす", tip: "相手が次に打てる場所を数えましょう。" },
      edges: { title: "辺のすき間に注意", tip: "1マスのすき間は割り込まれます。" },
      parity: { title: "最後の一手を打つ", tip: "終盤は、奇数の空きから打ちましょう。" },
      counting: { title: "終盤を数える", tip: "残りが少なくなったら、打つ順を頭で試しましょう。" },
    },
  },

  moves: {
    title: "すべての手",
    graph: "グラフは、黒が優勢だと黒い部分が、白が優勢だと白い部分が広がります。",
    playOn: (move) => `${move}手目から打つ`,
    numbers: {
      label: "数値を表示",
      hint: "評価値は予想される最終的な石差で、プラスは黒が有利です。「≈」は推定値です。",
    },
    value: (margin) => `評価値 ${margin}。`,
    nextCosts: (played, loss, best) => `次の${played}は、${best}より${loss}損です。`,
    nextIsBest: (played) => `次の${played}は最善です。`,
    columns: {
      move: "手",
      player: "打った人",
      discs: "石数（黒対白）",
      ahead: "優勢",
      value: "評価値",
      best: "最善手",
      loss: "損",
    },
    neither: "互角",
    discs: (dark, light) => `${dark}対${light}`,
  },
};
