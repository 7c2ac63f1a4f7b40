/** @type {import("../../types.js").Words["sheets"]} */
export default {
  close: "閉じる",

  more: {
    thisGame: "この対局",
    players: "名前と手助け",
    stop: "勝敗なしでやめる",
    learn: "覚える",
    games: "対局の記録",
    paper: "紙で遊ぶ",
    tablet: "この端末",
  },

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

  rules: {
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

  display: {
    title: "表示と音声",
    check: "お二人とも見分けられますか？",
    checkHint: "座った位置から見てください。見にくければ、大きな石や高コントラストを試しましょう。",
    sample: "塗りつぶした黒い石と、輪の形の白い石",
    large_discs: { label: "大きな石", hint: "石をマスいっぱいに表示します。" },
    colors: "配色",
    themes: { auto: "端末に合わせる", light: "明るい", dark: "暗い", contrast: "高コントラスト" },
    face_to_face: { label: "向かい合わせ", hint: "端末を平らに置くとき、向こう側の人の欄をそちらに向けます。" },
    speak: { label: "手を読み上げる", hint: "打った手と返した石を、この端末の音声で読み上げます。" },
    noVoice: "この端末にはこの言語の内蔵音声がないため、読み上げできません。",
  },

  language: { title: "言語 (Language)", machineMade: "翻訳は機械によるものです。" },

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
