import { plurals } from "../plural.js";

const { form } = plurals("es");

const conjunction = new Intl.ListFormat("es");

/** @type {typeof import("./en.js").default} */
export default {
  noWasm:
    "Este juego necesita WebAssembly, que está desactivado en este navegador. En un iPad o iPhone lo desactiva el modo de aislamiento.",
  wasmBlocked: "La política de seguridad de este sitio bloquea WebAssembly. Se puede permitir con 'wasm-unsafe-eval'.",
  retry: "Reintentar",
  partFailed: "No se pudo descargar esa parte. Comprueba la conexión. Si vuelve a fallar, recarga la página.",
  engineFailed: "No se pudo cargar el motor de la máquina. Comprueba la conexión. Tu partida está a salvo.",
  engineSlow: (kilobytes) => `El motor de la máquina sigue descargándose: van ${kilobytes} kB.`,
  closeNote: "Cerrar este aviso",
  close: "Cerrar",

  betweenSentences: " ",
  list: (items) => conjunction.format(items),
  player: { dark: "Oscuro", light: "Claro" },
  computer: "Máquina",
  levels: [
    "Recién llegada",
    "Principiante",
    "Tranquila",
    "Buena vecina",
    "Habitual",
    "Veterana",
    "De club",
    "Campeona",
  ],
  board: "Tablero de Reversi",
  keys: "Muévete con las flechas y juega con Intro, o escribe una jugada como D3. S lee el marcador, L la última jugada y M las jugadas posibles.",
  cell: {
    empty: "vacía",
    dark: "oscura",
    light: "clara",
    playable: "jugable",
    marked: "marcada",
    candidate: "candidata",
    flips: (count) => `voltea ${count}`,
  },

  yourTurn: "Te toca",
  toMove: "Juega",
  discsLeft: (count) => `${form(count, "Queda", "Quedan")} ${count}`,
  adviceAsked: (count) => `Consejos: ${count}`,

  turn: (name) => `Le toca a ${name}.`,
  turnAgain: (name) => `Le toca otra vez a ${name}.`,
  passes: (name) => `${name} no puede voltear ninguna ficha y pasa.`,
  passesOutOfDiscs: (name) => `${name} se ha quedado sin fichas y pasa.`,
  tapADot: "Toca un punto para poner una ficha.",
  fillCenter: "Primero se llenan las cuatro casillas centrales.",
  played: (name, square, flipped) => `${name} jugó ${square}${flipped && ` y volteó ${flipped}`}.`,
  count: (dark, darkCount, light, lightCount) => `${dark} ${darkCount}, ${light} ${lightCount}.`,
  noMoveYet: "Todavía no se ha jugado.",
  legalMoves: (squares) => `Jugadas posibles: ${squares}.`,
  noLegalMoves: "No hay jugadas posibles.",

  wins: (name, most, fewest) => `Gana ${name}, ${most} a ${fewest}.`,
  draw: (count) => `Empate, ${count} a ${count}.`,
  unfinished: "Hasta aquí. Es una partida de práctica sin terminar.",
  earlyEnd: {
    wiped_out: (name) => `${name} no tiene fichas en el tablero, así que nadie puede jugar.`,
    out_of_discs: (name) => `${name} se ha quedado sin fichas y no queda jugada para las casillas vacías.`,
    stuck: (name) => `${name} no puede jugar, y con estas reglas eso termina la partida.`,
    neither_can_move: () => "Nadie puede jugar, así que quedan casillas vacías.",
  },

  notice: {
    occupied: (square) => `${square} ya está ocupada.`,
    no_flip: (square) => `${square} no voltea nada. Hay que encerrar una línea de fichas del otro color.`,
    outside_center: (square) => `${square} está fuera del centro.`,
    game_over: () => "La partida ha terminado.",
    computer_to_move: () => "Un momento.",
    not_enclosed: (square) => `${square} se queda como está.`,
    took_back: (square) => `Se deshizo ${square}.`,
    nothing_to_take_back: () => "No hay jugada que deshacer.",
    no_takebacks: () => "Se acordó jugar sin deshacer.",
    takeback_declined: () => "La jugada se queda.",
    no_advice: () => "Se acordó que esta persona juega sin consejos.",
    no_review: () => "Se acordó limitar los consejos, así que el entrenador espera al final de la partida.",
    put_aside: () => "La partida anterior está en el estante.",
    put_aside_unsaved: () => "La partida anterior no se pudo guardar. Se perderá si se cierra la página.",
    deleted: () => "Esa partida se borró del estante.",
    side_has_no_move: () => "El otro color no puede jugar aquí.",
    lesson_wants: (square) => `Esa jugada también vale, pero este paso trata de ${square}.`,
    look_only: () => "Este tablero es solo para mirar.",
    changed_elsewhere: () => "Esta partida ha avanzado en otra pestaña.",
    link_continues: () => "El enlace continúa tu partida.",
    link_diverges: () => "El enlace no coincide con tu partida, así que se abrió como otra.",
  },

  button: {
    takeBack: "Deshacer",
    sketch: "Boceto",
    advice: "Consejo",
    newGame: "Nueva partida",
    more: "Más",
    putAside: "Dejar para luego",
    playOn: "Seguir jugando",
    walk: "Repasar",
    talk: "Comentar",
    learn: "Aprender",
    puzzle: "Problema",
  },
};
