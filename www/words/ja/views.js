/** @type {import("../../types.js").Words["views"]} */
export default {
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

  compare: {
    title: "2つの手を比べる",
    after: (square) => `${square}のあとの盤面`,
    flips: (count) => `${count}個返します。`,
    replies: (name, count, squares) => `${name}の応手は${count}通り：${squares}。`,
    noReply: (name) => `${name}に応手はありません。`,
    corners: (squares) => `隅を取られる形になります：${squares}。`,
    noCorner: "すぐに取られる隅はありません。",
  },

  walk: {
    place: (at, moves) => (at === 0 ? "対局を振り返ります。「次へ」で一手ずつ進みます。" : `${moves}手中の${at}手目。`),
    slider: "手数",
    back: "前へ",
    next: "次へ",
    leave: "終わる",
  },

  editor: {
    title: "紙の盤を写す",
    how: "タップするたびに、黒、白、空きと変わります。",
    toMove: (player) => `${player}の番`,
    mustPass: (player) => `${player}はここでは打てないので、相手から始まります。`,
    clear: "全部消す",
    cancel: "やめる",
    start: "ここから対局",
    impossible: {
      empty_center: (squares) => `中央は必ず最初に埋まります。空いているマス：${squares}。`,
      adrift: (squares) => `石は必ずほかの石の隣に置かれます。中央とつながっていない石：${squares}。`,
      already_over: () => "打てる手がないので、この対局はもう終わっています。",
    },
  },

  lesson: {
    title: "遊び方を覚える",
    heading: (step, steps, title) => `${step}/${steps}：${title}`,
    button: {
      back: "前へ",
      next: "次へ",
      skip: "とばす",
      leave: "やめる",
      finish: "対局する",
      playOn: "このまま対局",
      reset: "最初から対局",
    },
    steps: {
      rules: {
        title: "3つのルール",
        before:
          "最後に石が多いほうの勝ちです。1. 必ず石を返します。2. はさんだ列は全部返します。3. パスは打てないときだけです。",
        after: "",
      },
      first_move: {
        title: "はさんでみよう",
        before: "あなたは黒、塗りつぶした石です。点線の丸、D3をタップしましょう。",
        after: "D4が新しい石と自分のD5にはさまれて、黒になりました。",
      },
      reply: {
        title: "石は何度でも返る",
        before: "今度は白、輪の形の石です。C3をタップしましょう。",
        after: "C3とE5が斜めにはさんだので、D4は白に戻りました。続きを見ますか、対局を始めますか？",
      },
      directions: {
        title: "一度に何列も",
        before: "1つの石でいくつもの向きをはさめます。黒でD3に打ちましょう。",
        after: "3列をはさみ、3列とも返りました。1列だけを選ぶことはできません。",
      },
      ripple: {
        title: "連鎖はしない",
        before: "黒でG6に打ち、E5を見ていてください。",
        after: "E5はF6とD4の間にありますが、白のままです。返るのは新しい石からの列だけです。",
      },
      pass: {
        title: "パス",
        before: "白でC1に打ち、黒の打てる場所を探してみましょう。",
        after: "黒は何もはさめないのでパスし、白が続けて打ちます。好きなときにパスはできません。",
      },
      ending: {
        title: "終局",
        before: "盤が埋まるずっと前に終わることもあります。黒でH5に打ちましょう。",
        after: "どちらも打てないので終局です。石を数えると、14対1で黒の勝ちです。",
      },
      corner: {
        title: "隅は返らない",
        before: "黒で隅のA1を取りましょう。",
        after: "隅はどの向きからもはさめないので、この石はずっとあなたのものです。",
      },
      edge: {
        title: "辺は返ることも",
        before: "辺のD8に白があります。安全でしょうか？黒でC8に打ちましょう。",
        after: "安全ではありませんでした。辺の石も、辺に沿ってはさめます。",
      },
      biggest: {
        title: "いちばん多く返す手",
        before: "B2は4個返せて、どの手よりも多いです。黒で打ってみましょう。",
        after: "4個返しましたが、白が隅のA1を取れるようになりました。",
      },
      quiet: {
        title: "静かな手",
        before: "同じ局面に戻りました。今度はD6に打ちましょう。",
        after: "返すのは1個だけですが、隅は渡しません。打つ前に、相手に何を許すか考えましょう。これで準備完了です。",
      },
    },
  },
};
