import importing from "../import/words/ja.js";

/** @param {number} count */
const games = (count) => `${count.toLocaleString("ja")}局`;

/** @type {typeof import("./en.js").default} */
export default {
  ...importing,

  list: {
    search: "名前で探す",
    count: games,
    noMatch: "その名前の対局はありません。",
    more: "さらに表示",
    won: (name) => `${name}の勝ち`,
    draw: "引き分け",
    stopped: "途中で終了、勝敗なし",
    unfinished: (moves, name) => `${moves}手まで、${name}の番`,
    rules: { neighborhood: "ご近所ルール", classic: "クラシックルール", own: "独自ルール" },
    playOn: "続ける",
    replay: "手順を見る",
  },

  shelf: {
    title: "対局の記録",
    empty: "棚は空です。打った対局はすべてここに残ります。",
    onTheBoard: "今の盤の対局",
    export: "書き出す",
    delete: "削除",
    deleted: "この対局を削除しました。",
    undo: "元に戻す",
    unreadable: (count) => `${games(count)}を読めませんでした。壊れているか、新しい版のものです。`,
    backUp: "バックアップを保存",
    restore: "バックアップから復元",
    backedUp: (file) => `バックアップの名前は ${file} です。ダウンロード先にあります。`,
    suggestion: {
      backup: "1週間開かないと、ブラウザが対局を消すことがあります。バックアップを保存しておくと安心です。",
      home_screen:
        "ホーム画面に追加すると、棚が消えません。ブラウザの共有メニューで「ホーム画面に追加」を選びます。そちらの棚が空なら、バックアップから復元してください。",
    },
    notBackedUp: "バックアップは作成されませんでした。",
    trouble: {
      full: "このブラウザの保存領域がいっぱいで、新しい対局を保存できないことがあります。バックアップを保存してから、古い対局を削除するか、端末の空きを増やしてください。",
      blocked:
        "保存機能が無効のため、このブラウザでは対局を保存できていません。続けられますが、ページを閉じないか、バックアップを保存してください。",
      no_database:
        "このブラウザのデータベースが無効です。対局は小さな予備の領域に保存され、ブラウザが異常終了すると直前の手が失われることがあります。",
    },
    restoring: "バックアップを復元しています…",
    notRestored: {
      too_large: "このファイルは256 MBを超えていて、バックアップとしては大きすぎます。",
      not_a_backup: "このファイルは棚のバックアップではありません。棋譜なら「棋譜を読み込む」を使ってください。",
      damaged: "バックアップが壊れているため、何も変更していません。",
      newer: "新しい版のバックアップです。ページを再読み込みして、もう一度試してください。",
    },
    merged: {
      added: (count) => `${games(count)}を棚に追加しました。`,
      updated: (count) => `${games(count)}を更新しました。`,
      known: (count) => `${games(count)}はすでに棚にあります。`,
      not_saved: (count) => `${games(count)}を保存できませんでした。ブラウザの保存領域がいっぱいか、無効です。`,
      nothing: "対局は入っていませんでした。",
    },
  },
};
