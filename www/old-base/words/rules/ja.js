/** @type {typeof import("./en.js").default} */
export default {
  preset: {
    question: "ルール",
    choices: {
      neighborhood: { label: "ご近所", hint: "4つの石を並べて、黒から始めます。" },
      classic: { label: "クラシック", hint: "中央を交互に埋めます。白が先で、石は32個ずつです。" },
    },
  },
  opening: {
    question: "中央",
    choices: {
      fixed: { label: "並べておく", hint: "白をD4とE5、黒をE4とD5に置いて始めます。" },
      free: { label: "交互に埋める", hint: "最初の4つは中央に置き、何も返しません。" },
    },
  },
  first: {
    question: "先手",
    choices: {
      dark: { label: "黒", hint: "黒が最初に打ちます。" },
      light: { label: "白", hint: "白が最初に打ちます。" },
    },
  },
  stuck: {
    question: "打てないとき",
    choices: {
      pass: { label: "パス", hint: "打てないときはパスします。どちらも打てなくなると終局です。" },
      ends_game: { label: "終局", hint: "手番の人が打てなくなった時点で終局です。" },
    },
  },
  discs: {
    question: "石",
    choices: {
      shared: { label: "共用", hint: "64個の石を二人で使います。" },
      "32_each": { label: "32個ずつ", hint: "32個置いたら、それ以上は打てません。" },
    },
  },
};
