import { plurals } from "../../../old-base/words/plural.js";
import rules from "../../../old-base/words/rules/es.js";

const { counted } = plurals("es");

/** @type {typeof import("./en.js").default} */
export default {
  rules,

  home: {
    title: "Papel",
    kit: "Tablero, fichas y esta posición",
    puzzles: "Para el tablón, con las soluciones al dorso",
    invitation: "Una tarjeta para imprimir o enviar",
    group: "Un cartel con código QR",
    editor: "Poner aquí su posición y seguir jugando",
  },

  title: "Imprimir un juego de papel",
  size: "Tamaño",
  sizes: {
    small: { label: "Una hoja", hint: "Casillas de casi 2 cm." },
    large: { label: "Grande", hint: "Casillas de casi 4 cm, en cuatro hojas." },
  },
  whatToPrint: "Qué imprimir",
  parts: {
    board: "El tablero",
    back: "La salida y las reglas, para el dorso",
    pieces: "64 fichas de dos caras",
    position: "La posición de esta partida",
  },
  summary: (pages) => `${counted(pages, "página", "páginas")}, en blanco y negro, para papel A4 o carta.`,
  print: "Imprimir",

  game: "Neighborhood Reversi",
  quarters: ["Arriba a la izquierda", "Arriba a la derecha", "Abajo a la izquierda", "Abajo a la derecha"],
  joinQuarters: "Recorta los dos bordes sin coordenadas y une los cuatro cuartos por detrás con cinta.",
  opening: "La posición de salida y las reglas",
  howToPlay: [
    "Pon una ficha de modo que entre ella y otra tuya quede una línea recta de fichas del otro color: horizontal, vertical o diagonal. Voltea todas esas líneas, y nada más.",
    "Si puedes jugar, tienes que hacerlo. Al final gana quien tenga más fichas de su color, y con las mismas hay empate.",
  ],
  pieces: "Fichas",
  foldPieces: "Recorta cada tira, dóblala por las rayas y pégala dorso con dorso. Después separa las fichas.",
  position: "Nuestra partida hasta ahora",
  named: (name, color) => `${name} (${color})`,
  over: "La partida ha terminado.",
  placed: (dark, light) => `De sus 32 fichas, Oscuro ha puesto ${dark} y Claro ${light}.`,

  puzzles: {
    title: "Imprimir seis problemas",
    summary: "Dos páginas: los problemas, de fácil a difícil, y sus soluciones. Imprime a doble cara.",
    onlyHere: "El código QR lleva a una dirección que solo funciona en este dispositivo.",
    others: "Otros problemas",
    heading: "Seis problemas de Reversi",
    invitation:
      "Oscuro es el círculo relleno, y Claro el hueco. Las soluciones están al dorso. Escanea el código: hay un problema nuevo cada día.",
    goal: {
      win: (player) => `${player} juega y gana`,
      best: (player) => `${player} busca la mejor jugada`,
    },
    answers: "Las soluciones",
    thenPlay: (moves) => `Después, con el mejor juego de ambos: ${moves}`,
    grade: (grade) => `Grado ${grade} de 5. Juégalo en:`,
  },

  invitation: {
    title: "Invitar a alguien",
    fields: ["Dónde", "Cuándo", "Hora de parar"],
    heading: "¿Una partida de Reversi?",
    text: "Ven a jugar conmigo a un juego de mesa tranquilo. Se aprende en un minuto y te lo enseño con gusto.",
    lines: [(place) => `Dónde: ${place}`, (time) => `Cuándo: ${time}`, (stop) => `Hora de parar: ${stop}`],
    group: {
      title: "Invitar a un grupo",
      heading: "Ven a jugar al Reversi",
      text: "Un rato agradable para todas las edades. Se aprende en un minuto y te buscamos pareja.",
      scan: "Escanea el código para probar el juego en casa.",
      link: (address) => `Pruébalo en casa: ${address}`,
    },
    preview: "Tu invitación",
    copy: "Copiar",
    share: "Compartir",
    copied: "Invitación copiada.",
    notCopied: "Este navegador no permitió copiarla. Selecciona el texto de arriba y cópialo a mano.",
  },

  editor: {
    title: "Copiar un tablero de papel",
    how: "Elige un color y toca sus casillas, o desliza el dedo por ellas.",
    brushes: "Lo que pone cada toque",
    erase: "Vacía",
    linkWaits: "Un enlace ha traído una partida. Tu posición sigue aquí, y Cancelar muestra esa partida.",
    toMove: (player) => `Juega ${player}`,
    mustPass: (player) => `${player} no puede jugar aquí, así que empezaría el otro color.`,
    clear: "Vaciar",
    cancel: "Cancelar",
    start: "Jugar desde aquí",
    impossible: {
      empty_center: (squares) => `El centro siempre se llena primero. Falta: ${squares}.`,
      adrift: (squares) => `Cada ficha se pone junto a otra. Sin contacto con el centro: ${squares}.`,
      already_over: () => "Aquí no hay jugada, así que la partida ya habría terminado.",
    },
  },
};
