import rules from "../../../../old-base/words/rules/ja.js";

/** @type {typeof import("./en.js").default} */
export default {
  rules,

  title: "サイトにリバーシを置く",
  intro: "盤を選び、見た目を確かめて、コードをコピーします。アカウントも追跡もありません。",
  play: "ゲームに戻る",
  choose: "1. 選ぶ",
  check: "2. 見た目を確かめる",
  copy: "3. コピーして貼る",
  preview: "プレビュー",

  mode: "盤の用途",
  modes: { play: "対局する", puzzle: "今日の問題", replay: "対局を見せる", lesson: "ルールを覚える" },
  moves: "棋譜（f5 d6 c3 など）、または対局のリンク",
  noMoves: "棋譜を貼り付けると、対局が表示されます。",
  unreadable: "棋譜としても、対局のリンクとしても読めません。",
  severalGames: "対局が複数あります。1局だけ貼り付けてください。",
  badMove: (move) => `${move}手目はそこに打てません。その手と前の手を確かめてください。`,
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
    element:
      "このコードをページに貼り付けます。ゲームのファイルが別のサイトにあり、スクリプトの利用が許可されていない場合は、同じコードで盤がフレームに表示されます。",
  },
  address: "ゲームのアドレス",
  mendMoves: "手順1の棋譜が読めるようになると、コードが表示されます。",
  badAddress: "ウェブのアドレスではありません。example.org/reversi のように入力してください",
  archiveAddress:
    "これはzipファイルのアドレスです。展開して中のファイルをアップロードし、そのフォルダのアドレスを入力してください。",
  plainHttp:
    "https:// のサイトでは、http:// のゲームは表示されません。https:// のアドレスがあれば、そちらを使ってください。",
  singleFile: "単一ファイルはフレームでしか表示できないため、フレームのコードになっています。",
  privateAddress:
    "このアドレスは訪問者からは開けません。ゲームのファイルを展開してウェブサーバーに置き、そのアドレスを入力してください。",
  code: "貼り付けるコード",
  copyCode: "コードをコピー",
  copied: "コードをコピーしました。",
  notCopied: "コードを選択しました。枠の中からコピーしてください。",
  getPlugin: "プラグインをダウンロード",
  getSite: "ゲームのファイルをダウンロード",
  noPlugin:
    "プラグインは reversi-wordpress.zip というファイルです。reversi-site.zip の中にありますが、ここにはアップロードされていません。ゲームをくれた人に頼むか、「サイト作成サービス」を選び、そのコードを「カスタム HTML」ブロックに貼り付けてください。",
  noSite: "ゲームのファイルは reversi-site.zip に入っています。ゲームをくれた人に頼んでください。",
  fallback: "リバーシで遊ぶ",

  blockTitle: "リバーシの盤",
  plainMoves: "棋譜（f5 d6 c3 など）",
  siteLanguage: "サイトに合わせる",
};
