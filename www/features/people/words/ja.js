import rules from "../../../words/rules/ja.js";

/** @type {typeof import("./en.js").default} */
export default {
  rules,

  who: {
    title: "だれが打ちますか？",
    choose: "選ぶ",
    guest: "ゲスト",
    someoneNew: "新しい人",
    showAll: "全員",
    find: "名前で探す",
    chair: (color, name) => `${color}：${name}`,
    whoPlays: { dark: "黒はだれですか？", light: "白はだれですか？" },
    strength: "強さ",
    far: "向かい側に座る人",
    counts: { label: "成績に数える", hint: "結果が二人の成績に入ります。" },
    keepsWinning: (name) => `${name}が3連勝中です。これで接戦になるかもしれません。`,
    giveCorners: (name, count) => `${name}に隅${count}つのハンデをつける`,
    playEven: "ハンデなしで打つ",
    waiting: (count) => `${count}局があなたを待っています`,
    start: "始める",
    shelvesGame: "対局の途中です。新しく始めますか？今の対局は棚に残ります。",
    dropsGame: "対局の途中ですが、このブラウザでは保存できていません。新しく始めると今の対局は消えます。",
    swap: "色を入れ替える",
    keepPlaying: "今の対局を続ける",
  },

  summary: {
    rules: { neighborhood: "ご近所ルール", classic: "クラシックルール", own: "独自ルール" },
    headStart: (name, count) => `${name}に隅${count}つ`,
    takebacks: { ask: "待ったは相手がよければ", none: "待ったなし" },
    noAdvice: "アドバイスなし",
    adviceFor: (name) => `アドバイスは${name}だけ`,
    stop: (time) => `${time}に終了`,
evenOpening: "ランダムな互角の序盤",
resigning: "投了あり",
    twoHomes: "それぞれの家から",
  },

  home: {
    title: "それぞれの家から打つ",
    question: "この端末で打つ人",
    both: "二人とも",
    together: "同じテーブルで打ちます。",
    only: (name) => `${name}だけ`,
    byLink: "一手ごとにリンクで相手に送ります。",
  },

  name: {
    label: "名前",
    add: "追加",
    rename: "名前を変える",
    save: "保存",
    staysHere: "リンクやバックアップで送らないかぎり、名前はこの端末の外に出ません。",
    taken: (name) => `${name}はすでにいます。別の人なら、頭文字やあだ名を足してください。`,
    takenMerge: (name) => `${name}はすでにいます。同じ人なら、一人にまとめてください。`,
    thatIsMe: (name) => `${name}を選ぶ`,
    refused: {
      empty: "名前を入力してください。",
      too_long: "名前は60文字までです。",
      not_saved: "保存できませんでした。ブラウザの保存領域がいっぱいか、無効です。",
    },
  },

  everyone: { title: "みんな", hidden: "非表示" },

  person: {
    title: "プレイヤー",
    gone: "この人はもうこの端末にいません。",
    games: "対局",
    count: (count) => `棚に${count.toLocaleString("ja")}局`,
    record: "相手ごとの成績",
    guests: "ゲスト",
    results: (wins, losses, draws) => `${wins}勝${losses}敗${draws > 0 ? `${draws}分` : ""}`,
    beaten: "勝ったコンピューターのレベル",
    help: "手助け",
    mark: "マーク",
    picture: "絵",
    pictures: {
      star: "星",
      heart: "ハート",
      sun: "太陽",
      moon: "月",
      flower: "花",
      leaf: "葉",
      cat: "猫",
      dog: "犬",
      bird: "鳥",
      fish: "魚",
      anchor: "いかり",
      music: "音符",
      cup: "カップ",
    },
    color: "色",
    colors: ["茶", "青", "紫", "緑", "黄土", "えんじ", "青緑", "藍"],
    merge: "別の名前とまとめる",
    mergeHint: "同じ人に名前が二つあるとき",
    mergeHow: (name) => `残す名前を選んでください。${name}の対局と学習の記録を引き継ぎます。あとで元に戻せます。`,
    separate: (name) => `${name}とまとめたのを元に戻す`,
    wasMerged: "二人に戻り、対局もそれぞれに戻ります。",
    hide: { label: "非表示にする", hint: "「だれが打ちますか？」に出なくなります。対局と成績は残ります。" },
  },

  forget: {
    title: "この人を消す",
    removes: (name) => `${name}の名前、手助け、約束、学習の記録をこの端末から消します。`,
    gamesStay: (count) => `${count}局の対局は、ゲストの対局として棚に残ります。`,
    instead: "戻せるのは以前のバックアップからだけです。一覧から外すだけなら、非表示にしてください。",
    confirm: "消す",
    keep: "残す",
  },

  agreement: {
    houseRules: "ルールを一つずつ選ぶ",
    manners: "待ったとアドバイス",
    done: "決定",
    takebacks: {
      question: "待った",
      choices: {
        free: { label: "自由", hint: "だれでも手を戻せます。" },
        ask: { label: "相手がよければ", hint: "先に相手に確認します。" },
        none: { label: "なし", hint: "置いた石は戻せません。" },
      },
    },
keen: {
title: "本格派向け", resigning: { label: "投了あり", hint: "「その他」の「この対局」から投了できます。相手の勝ちになります。" }, even_opening: { label: "ランダムな互角の序盤から始める", hint: "どちらも有利にならない8手を、自動で進めます。" } },
    headStart: { question: "隅のハンデをもらう人", nobody: "なし", howMany: "隅の数" },
    stopTime: {
      label: "やめる時刻を決める",
      hint: "時計は表示しません。時刻になると静かにお知らせします。",
      at: "終了時刻",
      incomplete: "時刻を最後まで入力しないと、設定されません。",
      agreed: (time) => `${time}にやめます`,
    },
  },

  advice: {
    question: "アドバイスを聞ける人",
    anyone: "二人とも",
    nobody: "なし",
    only: (name) => `${name}だけ`,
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
    secondTry: "やり直しの対局なので、成績には数えません。",
    level: (level, name) => `レベル${level}、${name}`,
  },

  help: {
    title: "それぞれへの手助け",
    for: (name) => `${name}への手助け`,
    marks: { label: "打てる場所を表示", hint: "打てるマスに点が出ます。" },
    preview: {
      label: "先に見せる",
      hint: "1回目のタップで列を表示し、2回目で打ちます。手が震える方にも向いています。",
    },
    flip_myself: { label: "自分で返す", hint: "石を一つずつタップして返します。返し忘れはお知らせします。" },
  },
};
