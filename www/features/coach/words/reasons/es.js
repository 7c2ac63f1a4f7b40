import { plurals } from "../../../../old-base/words/plural.js";

const { counted } = plurals("es");
/** @param {number} count */
const replies = (count) => counted(count, "respuesta", "respuestas");
/** @param {number} count */
const safeMoves = (count) => counted(count, "jugada segura", "jugadas seguras");

const ASK = {
  finish: "¿Puedes terminar la partida ya?",
  survive: "¿Puedes seguir en la partida?",
  corner: "¿Puedes tomar una esquina?",
  cornerSoon: "¿Puedes ir a por una esquina?",
  shut: "¿Puedes proteger las esquinas?",
  beside: "¿Puedes evitar las vecinas de la esquina?",
  pass: "¿Puedes obligar a pasar?",
  stable: "¿Puedes ganar fichas para siempre?",
  wedge: "¿Ves un hueco en un borde?",
  noWedge: "¿Puedes cuidar tus bordes?",
  last: "¿Puedes quedarte la última jugada?",
  odd: "¿Ves un hueco impar?",
  quiet: "¿Ves una jugada más tranquila?",
  spare: "¿Qué jugada puede esperar?",
  replies: "¿Puedes dejar menos respuestas?",
  fewer: "¿Puedes voltear menos fichas?",
  leaveWall: "¿Puedes dejar su muro en pie?",
  noEasy: "¿Puedes no dejar respuesta fácil?",
  options: "¿Puedes conservar tus opciones?",
};

const WHY = {
  finish: "La partida acaba en cuanto nadie puede jugar.",
  corner: "Una esquina nunca se puede voltear.",
  beside: "Una ficha ahí sirve de puente hacia la esquina.",
  pass: "Si pasa, juegas dos veces seguidas.",
  stable: "Al final solo cuentan las fichas que conservas.",
  wedge: "Una cuña no se puede voltear y suele ganar una esquina.",
  last: "Lo que voltea la última jugada casi nunca se pierde.",
  odd: "Quien abre un hueco impar suele jugar el último en él.",
  outside: "Las fichas de fuera dan al rival sitios donde jugar.",
  spare: "Una jugada de reserva ayuda cuando se acaban las seguras.",
  replies: "Quien tiene pocas jugadas pronto tendrá que hacer una mala.",
  few: "Muchas fichas al principio son pocas jugadas después.",
  wall: "No puedes jugar al otro lado de tu propio muro.",
  safe: "Quien se queda sin jugadas seguras cede una esquina.",
  theirWall: "Su propio muro le deja con pocas jugadas.",
  easy: "Sin ella, tendrá que abrirte jugadas nuevas.",
};

/** @type {typeof import("./en.js").default} */
export default {
  wins_at_once: {
    ask: ASK.finish,
    merit: () => "Termina la partida con más fichas.",
    fault: ({ rival }) => `${rival} deja que la partida siga.`,
    why: WHY.finish,
  },
  loses_at_once: {
    ask: ASK.survive,
    merit: ({ rival }) => `Sigue en la partida, mientras que ${rival} pierde al momento.`,
    fault: ({ rival, other, square }) =>
      `${rival} pierde al momento${square && `: ${other} termina la partida con ${square}`}.`,
    why: WHY.finish,
  },
  takes_corner: {
    ask: ASK.corner,
    merit: () => "Toma una esquina.",
    fault: ({ rival }) => `${rival} deja pasar una esquina.`,
    why: WHY.corner,
  },
  keeps_corner_shut: {
    ask: ASK.shut,
    merit: ({ rival, other, square }) => `No abre ninguna esquina, y ${rival} le deja ${square} a ${other}.`,
    fault: ({ rival, other, square }) => `${rival} abre una esquina: ${other} puede tomar ${square}.`,
    why: WHY.corner,
  },
  x_square: {
    ask: ASK.beside,
    merit: ({ rival, square }) => `Evita ${rival}, en diagonal junto a la esquina vacía ${square}.`,
    fault: ({ rival, square }) => `${rival} está en diagonal junto a la esquina vacía ${square}.`,
    why: WHY.beside,
  },
  forces_pass: {
    ask: ASK.pass,
    merit: ({ other }) => `Deja a ${other} sin ninguna jugada.`,
    fault: ({ rival, other }) => `${rival} aún le deja jugar a ${other}.`,
    why: WHY.pass,
  },
  wins_corner: {
    ask: ASK.cornerSoon,
    merit: ({ square, line }) => `Debería llevar a la esquina ${square} (${line}).`,
    fault: ({ rival }) => `${rival} deja escapar un camino hacia una esquina.`,
    why: WHY.corner,
  },
  saves_corner: {
    ask: ASK.shut,
    merit: ({ rival, square }) => `Protege la esquina ${square}, que ${rival} probablemente pierde.`,
    fault: ({ rival, square, line }) => `${rival} probablemente pierde la esquina ${square} (${line}).`,
    why: WHY.corner,
  },
  stable_discs: {
    ask: ASK.stable,
    merit: ({ count }) => `Gana ${count} fichas que ya no se pueden voltear.`,
    fault: ({ rival }) => `${rival} no gana ninguna ficha segura para siempre.`,
    why: WHY.stable,
  },
  wedge: {
    ask: ASK.wedge,
    merit: ({ other }) => `Se mete en cuña en el borde, entre dos fichas de ${other}.`,
    fault: ({ rival, other }) => `${rival} no aprovecha un hueco entre fichas de ${other} en un borde.`,
    why: WHY.wedge,
  },
  allows_wedge: {
    ask: ASK.noWedge,
    merit: ({ rival, other, square }) => `No permite cuñas, y ${rival} deja entrar a ${other} en ${square}.`,
    fault: ({ rival, other, square }) => `${rival} deja que ${other} meta una cuña en el borde, en ${square}.`,
    why: WHY.wedge,
  },
  c_square: {
    ask: ASK.beside,
    merit: ({ rival, square }) => `Evita ${rival}, que queda sola junto a la esquina vacía ${square}.`,
    fault: ({ rival, square }) => `${rival} queda sola junto a la esquina vacía ${square}.`,
    why: WHY.beside,
  },
  last_in_region: {
    ask: ASK.last,
    merit: ({ count }) => `Debería conservar la última jugada en este hueco de ${count} casillas.`,
    fault: ({ rival, other }) => `${rival} probablemente le da a ${other} la última jugada en un hueco.`,
    why: WHY.last,
  },
  parity: {
    ask: ASK.odd,
    merit: ({ rival, count }) => `Entra en un hueco impar de ${count} casillas, y ${rival} en uno par.`,
    fault: ({ rival, against }) => `${rival} entra en un hueco par, de ${against} casillas.`,
    why: WHY.odd,
  },
  quiet: {
    ask: ASK.quiet,
    merit: () => "Es tranquila: solo voltea fichas de dentro.",
    fault: ({ rival }) => `${rival} voltea fichas de fuera.`,
    why: WHY.outside,
  },
  spare_move: {
    ask: ASK.spare,
    merit: ({ rival, other }) => `Guarda ${rival} para después, porque ${other} no puede jugar ahí.`,
    fault: ({ rival, other }) => `${rival} podía esperar, porque ${other} no puede jugar ahí.`,
    why: WHY.spare,
  },
  fewer_replies: {
    ask: ASK.replies,
    merit: ({ rival, other, count, against }) => `Le deja a ${other} ${replies(count)}, y ${rival} le deja ${against}.`,
    fault: ({ rival, other, count, against }) =>
      `${rival} le deja a ${other} ${replies(against)}, y se podía bajar a ${count}.`,
    why: WHY.replies,
  },
  flips_fewer: {
    ask: ASK.fewer,
    merit: ({ rival, count, against }) => `Solo voltea ${count}, mientras que ${rival} voltea ${against} fichas.`,
    fault: ({ rival, against }) => `${rival} voltea ${against} fichas, y aún es pronto.`,
    why: WHY.few,
  },
  wall: {
    ask: ASK.quiet,
    merit: ({ rival, count }) => `Evita el muro de ${count} fichas que levanta ${rival}.`,
    fault: ({ rival, count }) => `${rival} levanta un muro de ${count} fichas.`,
    why: WHY.wall,
  },
  fewer_safe_replies: {
    ask: ASK.replies,
    merit: ({ rival, other, count, against }) =>
      `Le deja a ${other} ${safeMoves(count)}, y ${rival} le deja ${against}.`,
    fault: ({ rival, other, count, against }) =>
      `${rival} le deja a ${other} ${safeMoves(against)}, y se podía bajar a ${count}.`,
    why: WHY.safe,
  },
  frontier: {
    ask: ASK.quiet,
    merit: ({ rival, count, against }) => `Deja fuera ${count} de tus fichas, y ${rival} deja ${against}.`,
    fault: ({ rival, against }) => `${rival} deja fuera ${against} de tus fichas.`,
    why: WHY.outside,
  },
  breaks_wall: {
    ask: ASK.leaveWall,
    merit: ({ rival, other }) => `Respeta más fichas exteriores de ${other} que ${rival}.`,
    fault: ({ rival, other }) => `${rival} rompe la línea exterior de ${other}.`,
    why: WHY.theirWall,
  },
  quiet_reply: {
    ask: ASK.noEasy,
    merit: ({ rival, other, square }) =>
      `No le deja a ${other} ninguna jugada tranquila y segura, y ${rival} le deja ${square}.`,
    fault: ({ rival, other, square }) => `${rival} le deja a ${other} una jugada tranquila y segura en ${square}.`,
    why: WHY.easy,
  },
  more_moves: {
    ask: ASK.options,
    merit: ({ count }) => `Respondan lo que respondan, te deja al menos ${safeMoves(count)}.`,
    fault: ({ rival, other, against }) => `Tras ${rival}, ${other} puede dejarte con ${safeMoves(against)}.`,
    why: WHY.safe,
  },
  last_move: {
    ask: ASK.last,
    merit: () => "Debería conservar la última jugada de la partida.",
    fault: ({ rival, other }) => `${rival} probablemente le da a ${other} la última jugada de la partida.`,
    why: WHY.last,
  },
};
