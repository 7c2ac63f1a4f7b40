/** @type {typeof import("./en.js").default} */
export default {
  thinking: "コーチが考えています…",

  opponent: {
    stronger: (name) => `3連勝です！次のレベル「${name}」に挑戦しますか？`,
    gentler: (name) => `手ごわい相手でしたね。やさしいレベル「${name}」はいかがですか？`,
    play: (level) => `レベル${level}と対局`,
  },

  advice: {
    askedBy: (name) => `${name}へのアドバイス：`,
    showCandidates: "候補は？",
    showBest: "最善手を見る",
    thanks: "ありがとう",
    nudge: {
      only_move: "よく見てください。打てる場所は1つだけです。",
      finish: "今すぐ対局を終わらせる手があります。わかりますか？",
      corners: "隅を見てください。今か少し先に、取れそうですか？",
      safe_discs: "二度と返されない石を作れないか探しましょう。",
      replies: (other) => `それぞれの手のあと、${other}の打てる場所を数えましょう。`,
      region: (squares) => `${squares}の空きを見てください。最後に打つのはどちらでしょう？`,
      edge: {
        top: "上の辺で相手に何を許すか見てみましょう。",
        bottom: "下の辺で相手に何を許すか見てみましょう。",
        left: "左の辺で相手に何を許すか見てみましょう。",
        right: "右の辺で相手に何を許すか見てみましょう。",
      },
      quarter: {
        top_left: "盤の左上によい手があります。",
        top_right: "盤の右上によい手があります。",
        bottom_left: "盤の左下によい手があります。",
        bottom_right: "盤の右下によい手があります。",
      },
    },
    candidates: (squares) => `${squares}を比べてみましょう。それぞれ相手はどこに打てますか？`,
    best: (square) => `コーチなら${square}に打ちます。`,
  },

  reason: {
    only_move: "打てる唯一の手です。",
    wins_at_once: "石が多いまま終局します。",
    takes_corner: "二度と返されない隅を取れます。",
    forces_pass: (other) => `${other}は打てる場所がなくなり、パスになります。`,
    keeps_corner_shut: (rival, other, corner) => `隅を渡しません。${rival}だと${other}に${corner}を取られます。`,
    wins_corner: (corner, line) => `隅の${corner}につながりそうです。コーチの読み：${line}。`,
    saves_corner: (rival, corner, line) => `${rival}だと隅の${corner}が危なくなります。コーチの読み：${line}。`,
    stable_discs: (count) => `二度と返されない石が${count}個増えます。`,
    last_in_region: (squares) => `${squares}の空きで最後に打てそうです。`,
    fewer_replies: (other, replies, rival, rivalReplies) =>
      `${other}の応手は${replies}通りです。${rival}だと${rivalReplies}通りあります。`,
    gives_up_corner: (corner) => `ただし隅の${corner}は渡します。`,
    search_prefers: "簡単な理由はありません。先を読むとこの手がよいようです。",
    line: (squares) => squares.join("→"),
  },

  proof: {
    wins: "最善を尽くせば勝ちです。",
    draws: "最善を尽くせば引き分けです。",
    loses: "お互い最善なら負けですが、差はいちばん小さくなります。",
  },

  drawn: {
    stars: (square) => `星印は${square}です。`,
    marks: (squares) => `バツ印：${squares}。`,
    boxes: (squares) => `四角の印：${squares}。`,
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
    place: (at, moves) => (at === 0 ? "対局を振り返ります。「次へ」で一手ずつ進みます。" : `${moves}手中の${at}手目。`),
    slider: "手数",
    back: "前へ",
    next: "次へ",
    leave: "終わる",
  },

  review: {
    title: "感想戦",
    open: "感想戦",
    working: "コーチが対局を調べています…",
    progress: "調べた手",
    cancel: "調べるのをやめる",
    canceled: "コーチは途中で止めました。",
    resume: "続きを調べる",
    nextMoment: "勝負どころ",
    tryAgain: "ここから打ち直す",
    summary: "まとめ",
    graph: "対局グラフ上の手数",
    standingLine: "形勢",
    discLine: "石の数",
    ready: "グラフをタップするとその手に移ります。「勝負どころ」で大事な場面を見られます。",

    standsBetter: (name) => `${name}が優勢です。`,
    even: "ほぼ互角です。",
    despiteDiscs: (name, other) => `石は${other}が多いですが、${name}が優勢です。`,
    lesson: (misled, moves) => `${moves}手のうち${misled}手で、石の多いほうが劣勢でした。`,

    turningPoint: (move) => `分かれ目、${move}手目：`,
    goodMove: (move) => `好手、${move}手目：`,
    missed: (name, played, better) => `${name}は${played}に打ちましたが、${better}のほうがよい手でした。`,
    found: (name, played) => `${name}が${played}を見つけました。`,
    turningPoints: "勝負の分かれ目",
    noTurningPoints: "大きく損をした手は見つかりませんでした。",
    goodMoves: "よかった手",
    noGoodMoves: "この対局に特に目立つ手はありません。",
    show: "見る",

    everyMove: "すべての手",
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
