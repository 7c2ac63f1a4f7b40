/** @type {typeof import("./en.js").default} */
export default {
  sound: { title: "効果音" },
  thisGame: { title: "この対局", hint: "約束、手助け、中断" },
  share: { title: "共有", hint: "リンク、画像、ファイル" },
  games: { title: "対局の記録", hint: "棚、読み込み、バックアップ" },
  learn: { title: "学ぶ", hint: "レッスン、問題、ルール" },
  club: { title: "クラブの時間", hint: "組み合わせと結果" },
  paper: { title: "紙で遊ぶ", hint: "セット、招待状、盤を写す" },
  settings: { title: "設定", hint: "表示、音、言語 (Language)" },
  agreement: { title: "二人の約束", hint: "名前、手助け、ルール" },
  sketch: { title: "検討盤", hint: "別の盤で手を試します" },
  advice: { title: "助言", hint: "コーチからのヒント" },
  practice: { title: "コーチと練習する", hint: "大きく損をする手は打ち直せます" },
  review: { title: "感想戦", hint: "打った手を振り返ります" },
  putAside: { title: "棚にしまう", hint: "次回まで棚に置いておきます" },
  stop: { title: "勝敗なしでやめる", hint: "勝ち負けには数えません" },
resign: {
title: "投了する", hint: "相手の勝ちになります", means: "対局はここで終わり、相手の勝ちとして数えます。", who: (name) => `${name}が投了する`, keepPlaying: "対局を続ける" },
  playOn: { title: "続ける", hint: "やめたところから再開します" },
  newGame: { title: "新規対局", hint: "相手やルールを選び直します" },
};
