import { plurals } from "../../../words/plural.js";

const { counted } = plurals("es");

/** @type {typeof import("./en.js").default} */
export default {
  thinking: "El entrenador está pensando…",

  opponent: {
    stronger: (name) => `¡Tres victorias seguidas! ¿Probamos el siguiente nivel, ${name}?`,
    gentler: (name) => `Ha sido una racha dura. ¿Qué tal un nivel más suave, ${name}?`,
    play: (level) => `Jugar el nivel ${level}`,
  },

  advice: {
    askedBy: (name) => `Consejo para ${name}:`,
    showCandidates: "¿Qué jugadas?",
    showBest: "Ver la mejor",
    thanks: "Gracias",
    nudge: {
      only_move: "Mira con calma. Solo hay una jugada.",
      finish: "Puedes terminar la partida ahora mismo. ¿Ves cómo?",
      corners: "Mira las esquinas. ¿Puedes conseguir una, ahora o pronto?",
      safe_discs: "Busca fichas que puedan ser tuyas para siempre.",
      replies: (other) => `Cuenta las respuestas que cada jugada le deja a ${other}.`,
      region: (squares) => `Mira el hueco de ${squares}. ¿Quién jugará ahí en último lugar?`,
      edge: {
        top: "Mira qué abre tu jugada en el borde de arriba.",
        bottom: "Mira qué abre tu jugada en el borde de abajo.",
        left: "Mira qué abre tu jugada en el borde izquierdo.",
        right: "Mira qué abre tu jugada en el borde derecho.",
      },
      quarter: {
        top_left: "Hay una buena jugada en el cuarto de arriba a la izquierda.",
        top_right: "Hay una buena jugada en el cuarto de arriba a la derecha.",
        bottom_left: "Hay una buena jugada en el cuarto de abajo a la izquierda.",
        bottom_right: "Hay una buena jugada en el cuarto de abajo a la derecha.",
      },
    },
    candidates: (squares) => `Compara ${squares}. ¿Qué respuestas abriría cada una?`,
    best: (square) => `El entrenador jugaría ${square}.`,
  },

  reason: {
    only_move: "Es la única jugada.",
    wins_at_once: "Termina la partida con más fichas.",
    takes_corner: "Toma una esquina, que ya no se puede voltear.",
    forces_pass: (other) => `Deja sin jugada a ${other}, que tiene que pasar.`,
    keeps_corner_shut: (rival, other, corner) =>
      `No abre ninguna esquina, mientras que ${rival} le deja ${corner} a ${other}.`,
    wins_corner: (corner, line) => `Debería llevar a la esquina ${corner} (${line}).`,
    saves_corner: (rival, corner, line) => `Es más segura que ${rival}, que arriesga la esquina ${corner} (${line}).`,
    stable_discs: (count) => `Gana ${count} fichas que ya no se pueden voltear.`,
    last_in_region: (squares) => `Debería conservar la última jugada en el hueco de ${squares}.`,
    fewer_replies: (other, replies, rival, rivalReplies) =>
      `Le deja a ${other} ${counted(replies, "respuesta", "respuestas")}, mientras que ${rival} le deja ${rivalReplies}.`,
    gives_up_corner: (corner) => `Eso sí, cede la esquina ${corner}.`,
    search_prefers: "No hay una razón sencilla: es la que prefiere el cálculo.",
    line: (squares) => squares.join(", "),
  },

  proof: {
    wins: "Gana con juego perfecto.",
    draws: "Empata con juego perfecto.",
    loses: "Con juego perfecto también pierde, pero por lo mínimo.",
  },

  drawn: {
    stars: (square) => `Una estrella señala ${square}.`,
    marks: (squares) => `Con una cruz: ${squares}.`,
    boxes: (squares) => `Con un recuadro: ${squares}.`,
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

  walk: {
    place: (at, moves) =>
      at === 0 ? "Repaso de una partida. Toca Siguiente para avanzar." : `Jugada ${at} de ${moves}.`,
    slider: "Jugada",
    back: "Atrás",
    next: "Siguiente",
    leave: "Listo",
  },

  review: {
    title: "Comentar la partida",
    open: "Comentar",
    working: "El entrenador está repasando la partida…",
    progress: "Jugadas revisadas",
    cancel: "Dejar de revisar",
    canceled: "El entrenador se ha detenido a medias.",
    resume: "Seguir revisando",
    nextMoment: "Momento clave",
    tryAgain: "Repetir desde aquí",
    summary: "Resumen",
    graph: "Jugada, en la gráfica de la partida",
    standingLine: "Está mejor",
    discLine: "Más fichas",
    ready: "Toca la gráfica para ir a una jugada, o «Momento clave» para ver las que importaron.",

    standsBetter: (name) => `${name} está mejor.`,
    even: "La partida está igualada.",
    despiteDiscs: (name, other) => `${name} está mejor, aunque ${other} tiene más fichas.`,
    lesson: (misled, moves) =>
      `Tras ${misled} de ${counted(moves, "jugada", "jugadas")}, quien tenía más fichas estaba peor.`,

    turningPoint: (move) => `Momento decisivo, jugada ${move}:`,
    goodMove: (move) => `Buena jugada, la ${move}:`,
    missed: (name, played, better) => `${name} jugó ${played}, pero ${better} era mejor.`,
    found: (name, played) => `${name} encontró ${played}.`,
    turningPoints: "Momentos decisivos",
    noTurningPoints: "El entrenador no encontró ninguna jugada que cediera mucho.",
    goodMoves: "Bien jugado",
    noGoodMoves: "Ninguna jugada destaca en esta partida.",
    show: "Ver",

    everyMove: "Todas las jugadas",
    numbers: {
      label: "Mostrar los números",
      hint: "Cada valor es la diferencia final de fichas prevista; positivo favorece a Oscuro. «≈» indica una estimación.",
    },
    value: (margin) => `Valor ${margin}.`,
    nextCosts: (played, loss, best) => `La siguiente, ${played}, cuesta ${loss} frente a ${best}.`,
    nextIsBest: (played) => `La siguiente, ${played}, es la mejor.`,
    columns: {
      move: "Jugada",
      player: "Quién",
      discs: "Fichas, oscuras a claras",
      ahead: "Está mejor",
      value: "Valor",
      best: "Mejor",
      loss: "Coste",
    },
    neither: "Nadie",
    discs: (dark, light) => `${dark} a ${light}`,
  },
};
