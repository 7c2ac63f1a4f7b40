import { plurals } from "../../../../old-base/words/plural.js";

const { counted } = plurals("es");

/** @type {typeof import("./en.js").default} */
export default {
  today: "El problema de hoy",
  puzzle: "Problema",
  grade: (grade) => `Grado ${grade} de 5`,
  ownGames: "De tus partidas",
  place: (board, boards) => `Tablero ${board} de ${boards}`,

  goal: {
    win: (player) => `${player} juega y gana`,
    best: (player) => `${player} busca la mejor jugada`,
  },
  youAre: (player) => `Juegas con ${player}.`,
  ask: {
    win: "Solo una jugada gana. Encuéntrala y juega hasta el final.",
    best: "Hay una jugada claramente mejor. ¿La encuentras?",
  },
  playedThen: (square) => `En tu partida jugaste aquí ${square}. ¿Encuentras algo mejor?`,
  answers: (other, squares) => `Bien. ${other} responde ${squares}.`,
  passes: (other) => `Bien. ${other} no tiene jugada y pasa.`,
  goOn: "Busca ahora la siguiente jugada.",
  onlyMove: "Haz la única jugada que tienes.",
  flipsThis: (square) => `La jugada voltea la ficha recuadrada, en ${square}.`,
  answerIs: (square) => `La jugada es ${square}. Hazla y mira lo que consigue.`,

  setback: {
    answered: (tried, other, reply) => `Tras ${tried}, ${other} responde ${reply}.`,
    notThis: (tried) => `${tried} no es el camino.`,
    loses: (own, theirs) => `Aun jugando lo mejor posible, perderías ${own} a ${theirs}.`,
    draws: (count) => `Jugando lo mejor posible solo empatarías, ${count} a ${count}.`,
    loses_at_once: (tried, other, reply) => `Tras ${tried}, ${other} juega ${reply} y gana en el acto.`,
    opens_corner: (tried, other, corner) => `${tried} le deja a ${other} la esquina ${corner}.`,
    allows_wedge: (tried, other, reply) => `${tried} le deja a ${other} una cuña en ${reply}, entre tus fichas.`,
    beside_corner: (tried, other, corner) =>
      `${tried} toca la esquina vacía ${corner}. A ${other} podría servirle de puente.`,
    grabs: (tried, flipped) => `${tried} voltea ${flipped} fichas, más de las necesarias.`,
    loud: (tried, other, discs) => `${tried} voltea ${discs} en el exterior, donde ${other} puede jugar a tu lado.`,
    more_replies: (tried, other, replies, fewer) =>
      `${tried} le deja a ${other} ${counted(replies, "respuesta", "respuestas")}. Otra jugada ${fewer ? `deja ${fewer}` : "no deja ninguna"}.`,
    misses_corner: (tried) => `${tried} deja sin tomar una esquina, que quizá no te espere.`,
    misses_wedge: (tried) => `${tried} desaprovecha un hueco del borde, que puede cerrarse.`,
    fewer_stable: (tried, discs) => `${tried} deja ${discs} sin protección. Otra jugada gana más fichas para siempre.`,
    weaker: (tried) => `Mirando más lejos, ${tried} resulta claramente peor que otra jugada.`,
    replies: (other, replies) => `${other} tendría ${counted(replies, "respuesta", "respuestas")}.`,
  },

  found: (square) => `Sí, ${square}.`,
  won: (own, theirs) => `Bien jugado: ganas ${own} a ${theirs}.`,
  key: (square) => `La clave era ${square}.`,
  alsoGood: (squares) => `También valía: ${squares}.`,
  betterThan: (square) => `Es mejor que ${square}.`,

  button: {
    hint: "Pista",
    answer: "Solución",
    retry: "Otra vez",
    next: "Seguir",
    skip: "Saltar",
    another: "Otro",
    learn: "Aprender",
    leave: "Salir",
  },

  notFound: {
    unknown_id: (name) => `No hay ningún problema llamado «${name}». Aquí tienes el de hoy.`,
    bad_day: (name) => `«${name}» no es una fecha. Escríbela así: 2027-01-05. Aquí tienes el problema de hoy.`,
  },
  notSaved: "Este navegador no ha podido guardar tu progreso.",
};
