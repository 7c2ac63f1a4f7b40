import rules from "../../../old-base/words/rules/ja.js";

/** @type {typeof import("./en.js").default} */
export default {
  rules,

  home: {
    title: "紙で遊ぶ",
    kit: "盤、石、今の局面",
    puzzles: "掲示板用。答えは裏面です",
    invitation: "印刷したり送ったりできる招待状",
    group: "QRコード付きのポスター",
    editor: "局面を並べて、続きを打ちます",
  },

  title: "紙のセットを印刷",
  size: "大きさ",
  sizes: {
    small: { label: "1枚", hint: "マスは約2cmです。" },
    large: { label: "大判", hint: "マスは約4cmで、4枚をつなぎます。" },
  },
  whatToPrint: "印刷するもの",
  parts: {
    board: "盤",
    back: "盤の裏に貼る初期配置とルール",
    pieces: "両面の石64個",
    position: "この対局の盤面",
  },
  summary: (pages) => `白黒で${pages}ページです。A4にもレターにも印刷できます。`,
  print: "印刷",

  game: "Neighborhood Reversi",
  quarters: ["左上", "右上", "左下", "右下"],
  joinQuarters: "文字のない2辺を切り落とし、4枚を裏からテープでつなぎます。",
  opening: "初期配置とルール",
  howToPlay: [
    "自分の石で相手の石を縦、横、斜めにまっすぐはさむように打ちます。はさんだ列はすべて返し、それ以外は返しません。",
    "打てるときは必ず打ちます。最後に石の多いほうが勝ちで、同じ数なら引き分けです。",
  ],
  pieces: "石",
  foldPieces: "帯ごとに切り取り、点線で折って背中合わせに貼ります。そのあと1個ずつ切り離します。",
  position: "ここまでの対局",
  named: (name, color) => `${name}（${color}）`,
  over: "対局は終わりました。",
  placed: (dark, light) => `32個のうち、黒は${dark}個、白は${light}個を置きました。`,

  puzzles: {
    title: "問題を6つ印刷",
    summary: "やさしい順に並べた問題と、その答えの2ページです。両面に印刷してください。",
    onlyHere: "QRコードのアドレスは、この端末でしか開けません。",
    others: "別の問題にする",
    heading: "リバーシの問題6つ",
    invitation: "答えは裏面にあります。コードを読み取ると、毎日新しい問題が解けます。",
    goal: {
      win: (player) => `${player}番で勝ちましょう`,
      best: (player) => `${player}番の最善手は？`,
    },
    answers: "答え",
    thenPlay: (moves) => `その後、お互い最善なら：${moves}`,
    grade: (grade) => `難しさ ${grade}／5。盤で試すには：`,
  },

  invitation: {
    title: "ご近所さんを誘う",
    fields: ["場所", "日時", "終了時刻"],
    heading: "リバーシをしませんか？",
    text: "気軽なボードゲームを一緒にいかがですか。すぐに覚えられますし、遊び方は喜んでお教えします。",
    lines: [(place) => `場所：${place}`, (time) => `日時：${time}`, (stop) => `終了時刻：${stop}`],
    group: {
      title: "みんなを誘う",
      heading: "リバーシで遊びましょう",
      text: "何歳でも気軽に参加できます。すぐに覚えられますし、相手はこちらで見つけます。",
      scan: "コードを読み取ると、家でも試せます。",
      link: (address) => `家で試すには：${address}`,
    },
    preview: "お誘いの文",
    copy: "コピー",
    share: "共有",
    copied: "コピーしました。",
    notCopied: "このブラウザではコピーできませんでした。上の文を選んでコピーしてください。",
  },

  editor: {
    title: "紙の盤を写す",
    how: "色を選んで、マスをタップするかなぞります。",
    brushes: "タップで置くもの",
    erase: "空き",
    linkWaits: "リンクの対局が届きました。写した盤はそのままです。写すのをやめると、その対局が出ます。",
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
};
