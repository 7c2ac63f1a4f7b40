import fault from "../../../../old-base/words/link-faults/ja.js";

/** @param {number} count */
const games = (count) => `${count.toLocaleString("ja")}局`;

/** @type {typeof import("./en.js").default} */
export default {
  fault,

  import: {
    title: "棋譜を読み込む",
    paste: "棋譜を貼り付けるか入力します",
    example: "f5 d6 c3 …",
    read: "読み込む",
    pick: "ファイルを選ぶ",
    formats: "手順の文字列、リンク、表（CSV）、ほかのリバーシソフトのファイル、バックアップに対応しています。",
    reading: "読み込み中…",
    fileFailed: (name) => `ファイル ${name} を開けませんでした。`,
    found: (count) => (count === 0 ? "読み込めた対局はありません。" : `${games(count)}を読み込みました。`),
    problems: (count) => `問題が${count.toLocaleString("ja")}件あります。`,
    export: "書き出す",
    withoutNames: "WTHOR のファイルには名前が入っていません。続けて WTHOR.JOU と WTHOR.TRN を選ぶと表示されます。",
    unread: (text) => `「${text}」は対局の一部のようですが、読み込めませんでした。`,
    line: (line) => `${line}行目`,
    openPartial: "その手の前まで開く",
    keep: "棚に入れる",
    kept: "棚にあります",
    keepAll: (count) => `${count}局すべてを棚に入れる`,
    tooManyToKeep: (most) => `一度に棚に入れられるのは${most}局までです。名前や大会名で絞り込んでください。`,
    keeping: "棚に入れています…",
    place: (game, move, line) => `${game}局目${move ? `、${move}手目` : ""}${line ? `（${line}行目）` : ""}`,
  },

  cause: {
    not_a_square: (text) => `「${text}」はマスの名前ではありません。`,
    occupied: (square) => `${square}にはもう石があります。`,
    no_flip: (square) => `${square}では何も返せません。`,
    outside_center: (square) => `${square}には、中央の4マスが埋まるまで打てません。`,
    after_the_end: (square) => `${square}は終局後の手です。`,
    wrong_player: (square, player) => `棋譜では${square}の色が違います。${player}の番です。`,
    needless_pass: (player) => `棋譜にパスがありますが、${player}は打てます。`,
    edited_board: "対局の途中で盤面が直接書き換えられています。",
    breaks_off: "棋譜はここで途切れています。",
    no_moves: "この項目には手がありません。",
    wrong_result: (recorded, dark, light) =>
      `記録された結果は ${recorded} ですが、盤面は黒${dark}、白${light}です。一覧は盤面に従います。`,
    bad_position: {
      board: "盤面は64マスです。黒は X、白は O、空きは - で書きます。",
      turn: "盤面のあとに、手番を X か O で書いてください。",
      empty_center: "中央の4マスは埋まっている必要があります。",
      placed: "それぞれが置いた石の合計が、盤上の石の数と合いません。",
      too_many_placed: "32個ずつのルールでは、32個より多くは置けません。",
    },
    unknown_rules: (text) => `「${text}」というルールはありません。`,
    board_size: (size) => `${size}×${size}の盤です。ここでは8×8だけを扱えます。`,
    anti_reversi: "石の少ないほうが勝つアンチリバーシです。ここでは扱えません。",
    chess: "これはリバーシではなく、チェスの棋譜です。",
    other_game: (name) => `これはリバーシではなく、別のゲーム（${name}）です。`,
    other_file: (name) => `この種類のファイル（${name}）は読めません。展開するか、テキストかCSVで保存してください。`,
    only_names: "WTHOR の名前ファイルです。棋譜の .wtb ファイルと一緒に選んでください。",
    bad_names: (extension) => `.${extension} ファイルを読めないため、名前は入りません。`,
    wrong_count: (promised, found) => `${games(promised)}あるはずのファイルですが、実際は${found}局です。`,
    bad_json: (line, column) => `ファイルの${line}行目、${column}文字目が壊れています。`,
    no_games: "手が見つかりません。手は f5 d6 c3 のように書きます。",
    too_large: (megabytes) => `${megabytes} MB を超えています。小さなファイルに分けてください。`,
    too_many_games: (limit) => `${games(limit)}を超えています。小さなファイルに分けてください。`,
    too_deep: (limit) => `棋譜の入れ子が${limit}段を超えています。`,
    too_long: (limit) => `1行の語数が${limit}を超えています。`,
  },
};
