import fault from "../../../old-base/words/link-faults/ja.js";
import exporting from "../export/words/ja.js";

/** @type {typeof import("./en.js").default} */
export default {
  export: exporting,
  fault,

  share: {
    title: "共有",
    others: { title: "画像やファイル", hint: "印刷や、ほかのソフト用に" },
    how: "リンクには手順と二人の約束が入っています。",
    what: "共有するもの",
    wholeGame: "対局全体",
    position: "この局面だけ",
    names: "名前も入れる",
    link: "リンク",
    code: "リンクのQRコード",
    scan: "ほかの端末のカメラで読み取ることもできます。",
    copy: "リンクをコピー",
    send: "送る…",
    copied: "リンクをコピーしました。",
    notCopied: "リンクを選択しました。枠の中からコピーしてください。",
    onlyHere:
      "このアドレスはこの端末でしか開けません。ゲームを持っている人は「届いたリンクを開く」に貼り付けて開けます。",
  },

  homes: {
    title: "それぞれの家から打つ",
    question: "それぞれ自分の端末で打ち、一手ごとにリンクを送ります。この端末で打つのはだれですか？",
  },

  letter: {
    title: "手を送る",
    how: (name) => `このリンクをメッセージで${name}に送ってください。手順、約束、二人の名前が入っています。`,
    sent: "送りました",
  },

  takeback: {
    title: "待った",
    question: "このリンクは、前に送られた手とそのあとの手を戻します。戻してよいですか？",
    allow: "はい、戻す",
    decline: "いいえ、このまま",
    done: "リンクにより手が戻されました。",
  },

  paste: {
    title: "届いたリンクを開く",
    field: "ここにリンクを貼り付けます",
    open: "リンクを開く",
  },

  older: "このリンクは今の対局の前の局面なので、その後の手はそのまま残しました。",
  openOlder: "別に開く",
  answer: "リンクで対局中ですか？打った手を新しいリンクで送りましょう。",

  ownTab: {
    mayNotLast: "ほかのサイトのページ内では、保存した対局が消えることがあります。",
    notSaved: "このページ内では、対局は保存されません。",
    title: "専用のタブで続ける",
    how: "対局はそのまま引き継がれ、そちらに保存されます。",
    open: "タブを開く",
    refused: "このサイトではゲームからタブを開けません。リンクをコピーし、新しいタブを開いて貼り付けてください。",
  },
};
