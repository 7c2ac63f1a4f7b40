import rules from "../../../../words/rules/ja.js";

/** @type {typeof import("./en.js").default} */
export default {
  rules,

  title: "サイトにリバーシを置く",
  intro: "盤を選び、見た目を確かめて、コードをコピーします。アカウントも追跡もありません。",
  play: "ゲームに戻る",
  choose: "1. 選ぶ",
  check: "2. 見た目を確かめる",
  copy: "3. コピーして貼る",

  mode: "盤の用途",
  modes: { play: "対局する", replay: "対局を見せる", lesson: "ルールを覚える" },
  moves: "棋譜（f5 d6 c3 など）、または対局のリンク",
  opponent: "相手",
  twoPeople: "二人で対局",
  level: (level) => `コンピューター、レベル${level}`,
  colors: "配色",
  themes: { auto: "端末に合わせる", light: "明るい", dark: "暗い", contrast: "高コントラスト" },
  language: "言語",

  site: "お使いのサイト",
  sites: {
    frame: { label: "サイト作成サービス", hint: "Wix、Squarespace、Google サイトなど、ほとんどのサービス。" },
    wordpress: { label: "WordPress", hint: "ゲームの入った小さなプラグインを使います。" },
    element: { label: "自分で書くページ", hint: "盤がページの一部になります。" },
  },
  steps: {
    frame: "サイトの編集画面で「埋め込み」または「HTML」のブロックを追加し、このコードを貼り付けます。",
    wordpress:
      "WordPress で「プラグイン」「新規追加」「プラグインのアップロード」と進み、zip ファイルをアップロードして有効にします。そのあと、このコードを固定ページや投稿に貼り付けます。",
    element: "ゲームのファイルを自分のサイトに置き、そのアドレスをここに入力して、このコードをページに貼り付けます。",
  },
  address: "ゲームのアドレス",
  badAddress: "https:// で始まるアドレス全体を入力してください",
  privateAddress:
    "このアドレスは訪問者からは開けません。ゲームのファイルを展開してウェブサーバーに置き、そのアドレスを入力してください。",
  code: "貼り付けるコード",
  copyCode: "コードをコピー",
  copied: "コードをコピーしました。",
  notCopied: "コードを選択しました。枠の中からコピーしてください。",
  getPlugin: "プラグインをダウンロード",
  getSite: "ゲームのファイルをダウンロード",
  fallback: "リバーシで遊ぶ",
};
