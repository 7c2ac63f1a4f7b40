import openings from "../../../old-base/words/openings/es.js";
import { plurals } from "../../../old-base/words/plural.js";
import reasons from "./reasons/es.js";

const { counted } = plurals("es");

/** @type {typeof import("./en.js").default} */
export default {
  thinking: "El entrenador está pensando…",

  reasons,
  line: (squares) => squares.join(", "),
  expected: (line) => `Su ventaja se ve unas jugadas después. El entrenador espera ${line}.`,
  givesAway: (square) => `${square} parece buena, pero sale peor unas jugadas después.`,
  boxed: (squares) => `Con un recuadro: ${squares}.`,

  proof: {
    wins: "Gana con juego perfecto.",
    draws: "Empata con juego perfecto.",
    loses: "Con juego perfecto también pierde, pero por lo mínimo.",
  },

  levels: {
    title: "Jugar contra la máquina",
    beaten: "Superado",
    youPlay: "Juegas con",
    practice: {
      label: "Practicar con el entrenador",
      hint: "Tras una jugada costosa, te deja repetirla. La partida queda marcada como ayudada.",
    },
    putsAside: "La partida del tablero se guarda en el estante.",
    start: "Empezar",
    choose: "Elegir",
  },

  opponent: {
    stronger: (name) => `¡Tres victorias seguidas! ¿Probamos el siguiente nivel, ${name}?`,
    gentler: (name) => `Ha sido una racha dura. ¿Qué tal un nivel más suave, ${name}?`,
    play: (level) => `Jugar el nivel ${level}`,
  },

  practice: { ask: "¿Lo intentas otra vez?", retry: "Otra vez", keep: "Dejarla así" },

  advice: {
    askedBy: (name) => `Consejo para ${name}`,
    showCandidates: "¿Qué jugadas?",
    showBest: "Ver la mejor",
    thanks: "Gracias",
    tapAgain: (square) => `Toca ${square} otra vez para jugar`,
    allEqual: "Todas valen casi lo mismo",
    anyWillDo: "Juega la que prefieras.",
    onlyMove: "Solo hay una jugada",
    itIs: (square) => `Es ${square}.`,
    whereToLook: "Dónde mirar",
    quarter: {
      top_left: "Hay una buena jugada en el cuarto de arriba a la izquierda.",
      top_right: "Hay una buena jugada en el cuarto de arriba a la derecha.",
      bottom_left: "Hay una buena jugada en el cuarto de abajo a la izquierda.",
      bottom_right: "Hay una buena jugada en el cuarto de abajo a la derecha.",
    },
    weighUp: (squares) => `Compara ${squares}`,
    whichReplies: "¿Qué respuestas abriría cada una?",
    best: (square) => `El entrenador jugaría ${square}`,
    asGood: (squares) => `Casi igual de bien: ${squares}.`,
  },

  compare: {
    title: "Dos jugadas, una junto a otra",
    after: (square) => `El tablero después de ${square}`,
    flips: (count) => `Voltea ${counted(count, "ficha", "fichas")}.`,
    replies: (name, count, squares) => `${name} tiene ${counted(count, "respuesta", "respuestas")}: ${squares}.`,
    noReply: (name) => `${name} no tiene respuesta.`,
    corners: (squares) => `Deja abierta una esquina: ${squares}.`,
    noCorner: "No deja abierta ninguna esquina.",
    ask: "Preguntar al entrenador",
    prefers: (better, worse) => `El entrenador prefiere ${better} antes que ${worse}.`,
    close: "El entrenador ve poca diferencia entre las dos.",
  },

  sketch: {
    title: "Boceto: no es la partida",
    onSketch: "En el boceto.",
    safe: "Prueba lo que quieras. La partida no cambia.",
    tools: "Qué hace un toque",
    tool: { move: "Probar", mark: "Marcar", compare: "Comparar" },
    mark: "Toca una casilla para marcarla, y otra vez para borrar la marca.",
    marked: (squares) => (squares ? `Marcadas: ${squares}.` : "No hay nada marcado."),
    first: "Toca dos jugadas para verlas juntas.",
    second: (square) => `Ahora toca una jugada para compararla con ${square}.`,
    stepBack: "Paso atrás",
    switchSide: "Juega el otro",
    leave: "Cerrar boceto",
  },

  numbers: {
    label: "Mostrar los números",
    legend: "Cada número es la diferencia final para quien juega.",
    played: (square) => `La partida siguió con ${square}.`,
    sideLine: (move) => `Variante desde la jugada ${move}`,
    toGame: "Dejar la variante",
    bestLine: "Mejor línea",
    depth: (moves) => `profundidad ${moves}`,
    exact: "exacta",
    paused: "en pausa",
    about: (value) => `cerca de ${value}`,
    exactly: (value) => `exactamente ${value}`,
    best: "la mejor",
    list: "Jugadas",
    start: "Inicio",
    aside: "variante",
    mistake: "error",
    loses: (discs) => `pierde ${counted(discs, "ficha", "fichas")}`,
    lost: "Fichas perdidas:",
    stages: { opening: "Apertura", middle: "Medio", end: "Final" },
    keys: "Izquierda y Derecha recorren las jugadas, Abajo prueba la mejor línea y Arriba sale de una variante. Sobre una casilla, usa Re Pág y Av Pág.",
  },
  openings,

  walk: {
    place: (at, moves) => `Jugada ${at} de ${moves}`,
    start: "Toca Siguiente para recorrer la partida.",
    slider: "Jugada",
    back: "Atrás",
    next: "Siguiente",
    leave: "Listo",
  },

  review: {
    working: "El entrenador está repasando la partida…",
    moments: "Momentos",
    moment: (place, moments, move) => `Momento ${place} de ${moments} · jugada ${move}`,
    played: (square) => `Se jugó ${square}.`,
    findBetter: "¿Ves una jugada mejor?",
    show: "Mostrar",
    found: (square) => `¡Sí, ${square}!`,
    asGood: (best) => `Vale casi lo mismo que la del entrenador, ${best}.`,
    sameMove: "Esa fue la de la partida",
    tryAnother: "Esa no. ¿Pruebas otra?",
    stronger: (square) => `${square} era mejor`,
    wellPlayed: (square) => `${square}, bien jugado`,
    playOn: "Jugar desde aquí",
    standsBetter: (name) => `${name} está mejor.`,
    even: "La partida está igualada.",
    despiteDiscs: (name, other) => `${name} está mejor, aunque ${other} tiene más fichas.`,
  },

  habit: {
    forYou: "Para tu próxima partida",
    for: (name) => `Para la próxima de ${name}`,
    grabbed: (times, chances) =>
      `Volteaste el máximo de fichas en ${times} de tus primeros ${chances} turnos con opción.`,
    cost: (mistakes) => `Esto explica ${counted(mistakes, "jugada costosa", "jugadas costosas")}.`,
    before: "También pasó en partidas recientes.",
    lesson: "Lección",
    puzzles: "Problemas",
    none: { title: "Sigue jugando así", tip: "El entrenador no vio ninguna costumbre que cambiar." },
    ideas: {
      grabbing: { title: "Voltea menos al principio", tip: "Solo importa la cuenta final." },
      corners: { title: "Atención a las esquinas", tip: "Mira las cuatro antes de cada jugada." },
      beside_corners: { title: "Aléjate de las esquinas vacías", tip: "Deja para el final sus tres casillas vecinas." },
      replies: { title: "Mira antes la respuesta", tip: "Pregúntate qué abriría tu jugada." },
      stable_discs: { title: "Crece desde tus esquinas", tip: "Las fichas unidas a ellas por un borde están a salvo." },
      quiet_moves: { title: "Haz jugadas tranquilas", tip: "Voltea fichas de dentro y deja las de fuera." },
      mobility: { title: "Deja menos respuestas", tip: "Cuenta dónde podría jugar después tu rival." },
      edges: { title: "Cuidado con los huecos del borde", tip: "Un hueco de una casilla invita a una cuña." },
      parity: { title: "Quédate la última jugada", tip: "Hacia el final, juega en huecos con casillas impares." },
      counting: { title: "Cuenta el final", tip: "Con pocas casillas libres, prueba cada orden de cabeza." },
    },
  },

  moves: {
    title: "Todas las jugadas",
    graph: "En la gráfica, la parte oscura crece cuando Oscuro está mejor, y la clara cuando lo está Claro.",
    playOn: (move) => `Jugar desde la jugada ${move}`,
    columns: {
      move: "Jugada",
      player: "Quién",
      discs: "Fichas, oscuras a claras",
      ahead: "Está mejor",
    },
    neither: "Nadie",
    discs: (dark, light) => `${dark} a ${light}`,
  },
};
