import openings from "../../../old-base/words/openings/ja.js";
import importing from "../import/words/ja.js";

/** @param {number} count */
const games = (count) => `${count.toLocaleString("ja")}局`;

/** @type {typeof import("./en.js").default} */
export default {
  ...importing,
  openings,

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
    players: (dark, light) => `${dark} 対 ${light}`,
    score: (most, fewest) => `${most}対${fewest}`,
    waitingFor: (name) => `${name}の手待ち`,
    toSend: "未送信",
    resigned: (name) => `${name}が投了`,
    secondTry: "やり直し",
    today: "今日",
    yesterday: "昨日",
    imported: "読み込んだ棋譜",
    playOn: "続ける",
    replay: "手順を見る",
  },

  bin: {
    title: "削除した対局",
    howLong: "削除した対局は30日間、元に戻せます。",
    none: "最近削除した対局はありません。",
    empty: "今すぐ空にする",
    forGood: "すべて完全に消去し、保存領域を空けます。",
    confirm: "完全に消去する",
    keep: "残す",
  },

  shelf: {
    waiting: "あなたを待っています",
    unfinished: "対局中",
    people: "みんな",
    game: "対局",
    ownGames: "対局一覧",
    noneYet: (name) => `${name}の対局はまだありません。`,
    takeOut: { title: "盤に出す", hint: "名前をつける、共有する、再戦する" },
    keptAWhile: "30日間は元に戻せます。",
    bringBack: "棚に戻す",
    broughtBack: "対局を棚に戻しました。",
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
      home_screen: "対局を残すには、共有メニューで「ホーム画面に追加」し、そちらでバックアップを復元します。",
    },
    notBackedUp: "バックアップは作成されませんでした。",
    trouble: {
      full: "このブラウザの保存領域がいっぱいで、新しい対局を保存できないことがあります。バックアップを保存してから、古い対局を削除して「削除した対局」を空にするか、端末の空きを増やしてください。",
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
    clubRestored: "クラブの時間の記録も戻しました。",
    merged: {
      added: (count) => `${games(count)}を棚に追加しました。`,
      updated: (count) => `${games(count)}を更新しました。`,
      known: (count) => `${games(count)}はすでに棚にあります。`,
      not_saved: (count) => `${games(count)}を保存できませんでした。ブラウザの保存領域がいっぱいか、無効です。`,
      nothing: "対局は入っていませんでした。",
    },
  },
};
