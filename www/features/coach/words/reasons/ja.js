const ASK = {
  finish: "今すぐ勝てる手は？",
  survive: "負けを避ける手は？",
  corner: "隅を取れますか？",
  cornerSoon: "隅につながる手は？",
  shut: "隅を渡さない手は？",
  beside: "隅の隣を避けられますか？",
  pass: "パスさせる手は？",
  stable: "確定石を作れますか？",
  wedge: "辺に割り込めますか？",
  noWedge: "辺に割り込ませない手は？",
  last: "最後の一手を打つには？",
  odd: "奇数空きはどこでしょう？",
  quiet: "もっと静かな手は？",
  spare: "あとに残せる手は？",
  replies: "相手の手を減らせますか？",
  fewer: "もっと少なく返せますか？",
  leaveWall: "相手の壁を残せますか？",
  noEasy: "楽な応手を残さない手は？",
  options: "自分の手を残せますか？",
};

const WHY = {
  finish: "どちらも打てなくなれば、そこで終局です。",
  corner: "隅の石は二度と返されません。",
  beside: "そこの石は、相手が隅を取る足がかりになります。",
  pass: "パスになれば、続けて2回打てます。",
  stable: "最後に数えるのは、返されずに残った石だけです。",
  wedge: "割り込んだ石は返されず、隅を取る足場になります。",
  last: "最後の一手で返した石は、まず返されません。",
  odd: "奇数空きは、先に打った側が最後も打てることが多いのです。",
  outside: "外側の石は、相手の打てる場所を増やします。",
  spare: "残した一手は、安全な手が尽きたときに役立ちます。",
  replies: "手が少ないと、やがて悪い手を打つしかなくなります。",
  few: "序盤に石が多いと、あとで打つ場所に困ります。",
  wall: "自分の壁の向こうには打てません。",
  safe: "安全な手が尽きた側が、隅を渡すことになります。",
  theirWall: "壁が残っていれば、相手は打つ場所に困ります。",
  easy: "それがなければ、相手はこちらの手を増やすしかありません。",
};

/** @type {typeof import("./en.js").default} */
export default {
  wins_at_once: {
    ask: ASK.finish,
    merit: () => "石が多いまま終局します。",
    fault: ({ rival }) => `${rival}では対局が続きます。`,
    why: WHY.finish,
  },
  loses_at_once: {
    ask: ASK.survive,
    merit: ({ rival }) => `${rival}だとすぐに負けますが、この手なら続きます。`,
    fault: ({ rival, other, square }) =>
      `${rival}は${square && `${other}に${square}と打たれて、`}すぐに負けになります。`,
    why: WHY.finish,
  },
  takes_corner: {
    ask: ASK.corner,
    merit: () => "隅を取れます。",
    fault: ({ rival }) => `${rival}は隅を取りのがします。`,
    why: WHY.corner,
  },
  keeps_corner_shut: {
    ask: ASK.shut,
    merit: ({ rival, other, square }) => `隅を渡しません。${rival}だと${other}に${square}を取られます。`,
    fault: ({ rival, other, square }) => `${rival}だと${other}に隅の${square}を取られます。`,
    why: WHY.corner,
  },
  x_square: {
    ask: ASK.beside,
    merit: ({ rival, square }) => `空いている隅${square}の斜め隣、${rival}を避けています。`,
    fault: ({ rival, square }) => `${rival}は、空いている隅${square}の斜め隣です。`,
    why: WHY.beside,
  },
  forces_pass: {
    ask: ASK.pass,
    merit: ({ other }) => `${other}は打てる場所がなくなります。`,
    fault: ({ rival, other }) => `${rival}では${other}がまだ打てます。`,
    why: WHY.pass,
  },
  wins_corner: {
    ask: ASK.cornerSoon,
    merit: ({ square, line }) => `隅の${square}につながりそうです（${line}）。`,
    fault: ({ rival }) => `${rival}は隅への道をのがします。`,
    why: WHY.corner,
  },
  saves_corner: {
    ask: ASK.shut,
    merit: ({ rival, square }) => `隅の${square}を守ります。${rival}だと取られそうです。`,
    fault: ({ rival, square, line }) => `${rival}だと隅の${square}を取られそうです（${line}）。`,
    why: WHY.corner,
  },
  stable_discs: {
    ask: ASK.stable,
    merit: ({ count }) => `二度と返されない石が${count}個増えます。`,
    fault: ({ rival }) => `${rival}では、二度と返されない石が増えません。`,
    why: WHY.stable,
  },
  wedge: {
    ask: ASK.wedge,
    merit: ({ other }) => `辺で${other}の石の間に割り込みます。`,
    fault: ({ rival, other }) => `${rival}は、辺の${other}の石の間に割り込む機会をのがします。`,
    why: WHY.wedge,
  },
  allows_wedge: {
    ask: ASK.noWedge,
    merit: ({ rival, other, square }) => `辺に割り込ませません。${rival}だと${other}に${square}へ入られます。`,
    fault: ({ rival, other, square }) => `${rival}だと、${other}に辺の${square}へ割り込まれます。`,
    why: WHY.wedge,
  },
  c_square: {
    ask: ASK.beside,
    merit: ({ rival, square }) => `空いている隅${square}の隣で孤立する${rival}を避けています。`,
    fault: ({ rival, square }) => `${rival}は、空いている隅${square}の隣で孤立します。`,
    why: WHY.beside,
  },
  last_in_region: {
    ask: ASK.last,
    merit: ({ count }) => `この${count}マスの空きで、最後に打てそうです。`,
    fault: ({ rival, other }) => `${rival}だと、空きの最後の一手を${other}に打たれそうです。`,
    why: WHY.last,
  },
  parity: {
    ask: ASK.odd,
    merit: ({ rival, count }) => `${count}マスの奇数空きに打ちます。${rival}は偶数空きです。`,
    fault: ({ rival, against }) => `${rival}は、${against}マスの偶数空きに先に打つ手です。`,
    why: WHY.odd,
  },
  quiet: {
    ask: ASK.quiet,
    merit: () => "内側の石だけを返す「中割り」です。",
    fault: ({ rival }) => `${rival}は外側の石を返してしまいます。`,
    why: WHY.outside,
  },
  spare_move: {
    ask: ASK.spare,
    merit: ({ rival, other }) => `${other}が打てない${rival}を、あとに残せます。`,
    fault: ({ rival, other }) => `${rival}は${other}が打てない場所なので、あとに残せました。`,
    why: WHY.spare,
  },
  fewer_replies: {
    ask: ASK.replies,
    merit: ({ rival, other, count, against }) =>
      `${other}の応手は${count}通りです。${rival}だと${against}通りあります。`,
    fault: ({ rival, other, count, against }) =>
      `${rival}だと${other}の応手は${against}通りです。${count}通りに減らせます。`,
    why: WHY.replies,
  },
  flips_fewer: {
    ask: ASK.fewer,
    merit: ({ rival, count, against }) => `返すのは${count}個だけです。${rival}は${against}個も返します。`,
    fault: ({ rival, against }) => `${rival}は、早いうちから${against}個も返します。`,
    why: WHY.few,
  },
  wall: {
    ask: ASK.quiet,
    merit: ({ rival, count }) => `${rival}だとできる、${count}個の石の壁を避けています。`,
    fault: ({ rival, count }) => `${rival}は${count}個の石の壁を作ってしまいます。`,
    why: WHY.wall,
  },
  fewer_safe_replies: {
    ask: ASK.replies,
    merit: ({ rival, other, count, against }) =>
      `${other}の安全な手は${count}通りです。${rival}だと${against}通りあります。`,
    fault: ({ rival, other, count, against }) =>
      `${rival}だと${other}の安全な手は${against}通りです。${count}通りに減らせます。`,
    why: WHY.safe,
  },
  frontier: {
    ask: ASK.quiet,
    merit: ({ rival, count, against }) => `外側に出る自分の石は${count}個です。${rival}だと${against}個です。`,
    fault: ({ rival, against }) => `${rival}だと、自分の石が${against}個も外側に出ます。`,
    why: WHY.outside,
  },
  breaks_wall: {
    ask: ASK.leaveWall,
    merit: ({ rival, other }) => `${rival}よりも、${other}の外側の石を多く残します。`,
    fault: ({ rival, other }) => `${rival}は${other}の壁を破ってしまいます。`,
    why: WHY.theirWall,
  },
  quiet_reply: {
    ask: ASK.noEasy,
    merit: ({ rival, other, square }) => `${other}に安全な中割りを残しません。${rival}だと${square}があります。`,
    fault: ({ rival, other, square }) => `${rival}だと、${other}に安全な中割りの${square}が残ります。`,
    why: WHY.easy,
  },
  more_moves: {
    ask: ASK.options,
    merit: ({ count }) => `どう応じられても、安全な手が${count}通り以上残ります。`,
    fault: ({ rival, other, against }) => `${rival}だと、${other}に安全な手を${against}通りまで減らされます。`,
    why: WHY.safe,
  },
  last_move: {
    ask: ASK.last,
    merit: () => "対局の最後の一手を打てそうです。",
    fault: ({ rival, other }) => `${rival}だと、最後の一手を${other}に打たれそうです。`,
    why: WHY.last,
  },
};
