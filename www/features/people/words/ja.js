import rules from "../../../words/rules/ja.js";

/** @type {typeof import("./en.js").default} */
export default {
  rules,

  agreement: {
    title: "新規対局",
    shelvesGame: "対局の途中です。新しく始めますか？今の対局は棚に残ります。",
    dropsGame: "対局の途中ですが、このブラウザでは保存できていません。新しく始めると今の対局は消えます。",
    nameOf: { dark: "黒の名前", light: "白の名前" },
    swap: "色を入れ替える",
    houseRules: "ルールを一つずつ選ぶ",
    manners: "待った、アドバイス、ハンデ、終了時刻",
    takebacks: {
      question: "待った",
      choices: {
        free: { label: "自由", hint: "だれでも手を戻せます。" },
        ask: { label: "相手がよければ", hint: "先に相手に確認します。" },
        none: { label: "なし", hint: "置いた石は戻せません。" },
      },
    },
    headStart: { question: "隅のハンデをもらう人", nobody: "なし", howMany: "隅の数" },
    stopTime: {
      label: "やめる時刻を決める",
      hint: "時計は表示しません。時刻になると静かにお知らせします。",
      at: "終了時刻",
      incomplete: "時刻を最後まで入力しないと、設定されません。",
      agreed: (time) => `${time}にやめます`,
    },
    keepPlaying: "今の対局を続ける",
    start: "対局を始める",
  },

  opponent: {
    question: "対局する人",
    twoPeople: "二人で",
    alone: "コンピューターと",
    side: "コンピューターの色",
    strength: "強さ",
    level: (level, name) => `${level}. ${name}`,
    seat: (level, name) => `コンピューター（レベル${level}、${name}）`,
  },

  advice: {
    question: "アドバイスを聞ける人",
    choices: { both: "二人とも", dark: "黒だけ", light: "白だけ", nobody: "なし" },
    asked: (dark, darkCount, light, lightCount) => `聞いた回数：${dark} ${darkCount}、${light} ${lightCount}。`,
  },

  agreed: {
    title: "二人の約束",
    ownRules: "独自の組み合わせ",
    headStart: "ハンデ",
    corners: (player, corners) => `${player}は隅を${corners}つ持って始めます。`,
    stopTime: "終了時刻",
    noStopTime: "なし",
    holds: "この対局の間は変わりません。次の対局を始めるときに変更できます。",
  },

  help: {
    title: "それぞれへの手助け",
    for: { dark: "黒への手助け", light: "白への手助け" },
    marks: { label: "打てる場所を表示", hint: "打てるマスに点が出ます。" },
    preview: {
      label: "先に見せる",
      hint: "1回目のタップで列を表示し、2回目で打ちます。手が震える方にも向いています。",
    },
    flip_myself: { label: "自分で返す", hint: "石を一つずつタップして返します。返し忘れはお知らせします。" },
  },
};
