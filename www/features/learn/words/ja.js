import course from "./course/ja.js";
import trainer from "./trainer/ja.js";

/** @type {typeof import("./en.js").default} */
export default {
  course,
  trainer,

  home: {
    title: "学ぶ",
    learningAs: (name) => `学ぶ人：${name}`,
    whoLearns: "だれが学びますか？",
    guest: "ゲスト",
    tryIt: "解いてみる",
    solvedToday: "解けました",
    tryAnother: "別の問題を解く",
    morePuzzles: "ほかの問題",
    morePuzzlesHint: "あなたに合わせて、またはテーマ別に",
    solved: (count) => `これまでに${count}問解きました`,
    anyTheme: "おまかせ",
    anyThemeHint: "解けるほど難しくなります",
    oneTheme: "テーマを選ぶ",
    momentsDue: (count) => `もう一度考える場面が${count}個あります`,
    momentsWaiting: (count) => `${count}個の場面が、また別の日に出ます`,
    noMoments: "感想戦をすると、難しかった場面がここに出ます",
    course: "コース",
    howToPlay: "遊び方",
    howToPlayHint: "3分でわかるルール",
    done: "終わりました",
    partWay: (done, boards) => `${boards}問中${done}問`,
    boards: (count) => `${count}問`,
  },

  chapter: {
    example: "たとえば",
    darkPlays: (square) => `黒は星印の${square}に打ちます`,
    start: "やってみる",
    tryNext: "次の対局でやってみること",
    puzzles: "このテーマの問題",
    play: "対局する",
    next: "次の章へ",
  },

  lesson: {
    heading: (step, steps, title) => `${step}/${steps}：${title}`,
    button: {
      back: "前へ",
      next: "次へ",
      skip: "とばす",
      leave: "やめる",
      course: "勝ち方を覚える",
      finish: "二人で打つ",
      computer: "コンピューターと打つ",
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

  about: {
    title: "ルールと歴史",
    keys: "キー操作",
    sections: [
      {
        heading: "遊び方",
        paragraphs: [
          "自分の石で相手の石をまっすぐはさむように打ちます。縦、横、斜めのどの向きでもかまいません。",
          "必ず1個以上返します。はさんだ列はすべて返します。パスできるのは打てないときだけです。",
          "どちらも打てなくなったら終わりです。石の多いほうが勝ちです。",
        ],
      },
      {
        heading: "クラシックルール",
        paragraphs: [
          "古い遊び方では、空の盤から始めます。白が先で、最初の4つの石は何も返さずに中央を埋めます。石は一人32個です。",
          "資料によって説明は異なり、打てないときにパスするのか終局なのかも一致しません。そのためここでは違いを一つずつ選べるようにし、どれが本来のルールとも決めていません。",
        ],
      },
      {
        heading: "なりたち",
        paragraphs: [
          "リバーシは1883年ごろイギリスに現れました。ルイス・ウォーターマンとジョン・W・モレットがそれぞれ自分の考案だと主張しましたが、もっと古い可能性もあります。",
          "ヴィクトリア朝の終わりに人気を集め、1893年にはドイツのラベンスバーガー社も作っていました。初期配置の決まった現代のルールは、1970年ごろ日本から「オセロ」の名で広まりました。",
        ],
      },
    ],
  },
};
