/** @type {Record<string, string>} */
const EXPECTED = {
  rules: "Debe empezar por neighborhood o classic, seguido de cambios como stuck:ends_game.",
  position: "Debe tener 64 casillas (X, O o -) con el centro ocupado, y después X u O para el turno.",
  moves: "Una de las jugadas no es legal. El tablero muestra las anteriores.",
  mode: "Debe ser play, replay, lesson o puzzle.",
  opponent: "Debe ser un nivel del 1 al 8.",
  "opponent-side": "Debe ser dark o light.",
  theme: "Debe ser auto, light, dark o contrast.",
};

/** @type {typeof import("./en.js").default} */
export default {
  unreadable: "Una partida guardada está dañada o es de una versión más nueva. Se ha apartado sin tocarla.",
  badOption: (name, why) => `No se pudo usar la opción «${name}». ${EXPECTED[name] ?? why}`,

  direction: {
    up: (square) => `hacia arriba por la columna ${square[0]}`,
    down: (square) => `hacia abajo por la columna ${square[0]}`,
    left: (square) => `a la izquierda por la fila ${square[1]}`,
    right: (square) => `a la derecha por la fila ${square[1]}`,
    up_left: () => "en diagonal arriba a la izquierda",
    up_right: () => "en diagonal arriba a la derecha",
    down_left: () => "en diagonal abajo a la izquierda",
    down_right: () => "en diagonal abajo a la derecha",
  },
  line: (direction, end) => `${direction}, hasta tu ${end}`,
  lines: (lines) => lines.join("; "),
  encloses: (square, lines) => `${square} voltea ${lines}.`,
  tapAgain: (square) => `Toca ${square} otra vez para jugar ahí.`,
  flipThem: (name) => `${name}, toca cada ficha que voltea tu jugada.`,
  leftToFlip: (count) => `Por voltear: ${count}.`,
  missed: (lines) => `Falta voltear: ${lines}.`,
  mayTakeBack: (name, square) => `${name}, ¿se puede deshacer ${square}?`,
  toSend: (name) => `Envía el enlace para que juegue ${name}.`,
  waitingFor: (name) => `Esperando a ${name}.`,
  mayPlayOn: (name) => `${name}, ¿se puede deshacer el abandono?`,
  evenOpening: "Se ha sorteado una apertura igualada.",
  timeIsUp: "Es la hora acordada para parar.",

  button: {
    allow: "Sí, deshazla",
    decline: "No, se queda",
    doneFlipping: "Listo",
    flipForMe: "Voltéalas por mí",
    stop: "Parar aquí",
    putAside: "Dejar para luego",
    playOn: "Seguir jugando",
    sendMove: "Enviar jugada",
    sendGame: "Enviar partida",
    sendAgain: "Reenviar",
    rematch: "Cambiar y jugar",
  },

  result: {
    fairer: "Con otra ventaja, la próxima puede estar más igualada.",
    seeHow: "Ver cómo",
    secondTry: "Segundo intento: no cuenta.",
    wins: (name) => `Gana ${name}`,
    draw: "Empate",
    discs: (name, count) => `${name}: ${count}`,
    tally: (dark, darkWins, light, lightWins) => `Victorias: ${dark} ${darkWins}, ${light} ${lightWins}.`,
    draws: (count) => `Empates: ${count}.`,
  },
};
