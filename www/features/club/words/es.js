import { plurals } from "../../../old-base/words/plural.js";

const { form, counted } = plurals("es");

/** @param {number} count */
const corners = (count) => counted(count, "esquina", "esquinas");
/** @param {number} count */
const people = (count) => counted(count, "persona", "personas");
/** @param {number} count */
const games = (count) => counted(count, "partida", "partidas");
/** @param {number} count */
const results = (count) => counted(count, "resultado", "resultados");

/** @type {typeof import("./en.js").default} */
export default {
  title: "La hora del club",
  people: "Personas",
  guest: "Visitante",

  came: {
    title: "Quién vino",
    find: "Buscar un nombre",
    someoneNew: "Alguien nuevo",
    nobodyYet: "Añade a quienes han venido. Este dispositivo los recordará la próxima vez.",
    tapNames: "Toca cada nombre cuando llegue, y otra vez si se va antes.",
    here: (count) => `Hay ${people(count)}.`,
    toRound: (round) => `Ir a la ronda ${round}`,
  },

  names: {
    title: "Lista de nombres",
    label: "Escribe o pega los nombres",
    how: "Uno por línea, o celdas copiadas de una hoja de cálculo. Nadie se añade dos veces.",
    file: "Abrir un archivo",
    add: "Añadirlos",
    areHere: "Hoy han venido todos",
    whichReading: "¿Cuál es la correcta?",
    found: (count) => `${counted(count, "nombre", "nombres")}.`,
    examples: (names) => names.join(" · "),
    repeated: (names) => `Repetidos, se toman una vez: ${names.join(" · ")}. Si son dos personas, añade una inicial.`,
    leftOut: (lines) => `No se toma como nombre: ${lines.join(" · ")}`,
    tooMany: (most) => `Son más de ${most} nombres. Añádelos en listas más cortas.`,
    refused: {
      no_names: "Todavía no contiene nombres.",
      too_large: "Es demasiado para una lista de nombres: el límite es 1 MB.",
    },
    notText: "Ese archivo no es de texto. Guarda la hoja como CSV, o copia sus celdas y pégalas aquí.",
    notOpened: "No se pudo abrir ese archivo. Inténtalo de nuevo o pega los nombres.",
  },

  round: {
    numbered: (round) => `Ronda ${round}`,
    pair: (round) => `Emparejar ronda ${round}`,
    tickFirst: "Aún no hay nadie marcado. Empieza por «Quién vino».",
    bye: (name) => `${name} descansa esta ronda.`,
    byeIsAWin: (name) => `${name} no tiene rival, y cuenta como victoria en el torneo.`,
    waiting: (names) => `En espera de mesa: ${names}.`,
    seatWaiting: (count) => `Sentar a los ${count} que esperan`,
    undo: "Deshacer la ronda",
    earlier: "Rondas anteriores",
  },

  table: {
    numbered: (table) => `Mesa ${table}`,
    pair: (table, dark, light) => `Mesa ${table}: ${dark} lleva Oscuro y ${light} lleva Claro.`,
    enter: "Anotar resultado",
    onTablet: "En la tableta",
    won: (name) => `Ganó ${name}`,
    wonBy: (name, most, fewest) => `Ganó ${name}, ${most} a ${fewest}`,
    draw: "Empate",
    unfinished: "Sin terminar",
    counts: "O escribe el recuento. Basta una cifra si el tablero está lleno.",
    discsOf: (name) => `Fichas de ${name}`,
    saveCounts: "Guardar recuento",
    hasLeft: (name) => `${name} se ha ido.`,
    rematch: "Ya han jugado hoy.",
    friendly: "No cuenta para el torneo.",
    headStartOffered: (name, count) => `Se ofrece: ${corners(count)} para ${name}.`,
    headStart: (name, count) => `${name} empieza con ${corners(count)}.`,
    giveCorners: (name, count) => `Dar a ${name} ${corners(count)} de ventaja`,
    corners: (squares) => `Si ambos quieren: una ficha en ${squares} antes de la primera jugada.`,
    play: { title: "Jugar en la tableta", hint: "El resultado se anota solo." },
    resume: "Abrir su partida",
    shelvesGame: "La partida que hay ahora en el tablero esperará en el estante.",
    clear: "Borrar el resultado",
    remove: { title: "Quitar esta mesa", hint: "Para una partida que no se jugó." },
  },

  seats: {
    add: { title: "Añadir una mesa", how: "Elige a dos o más personas libres.", confirm: "Sentarlas" },
    swap: {
      title: "Cambiar sitios",
      how: "Elige a dos personas. Si comparten mesa, cambian de color.",
      confirm: "Cambiarlas",
    },
    waiting: "Sin mesa",
    finished: "Terminó",
  },

  evening: {
    summary: (came, played) => `${people(came)}, ${games(played)}.`,
    open: (count) => `${form(count, "Falta", "Faltan")} ${results(count)}.`,
    correct: "Toca una mesa para anotar o corregir su resultado.",
    noRounds: "Ese día no se emparejó ninguna ronda.",
  },

  season: {
    title: "Temporada",
    numbered: (season) => `Temporada ${season}`,
    empty: "Aquí aparecerán todas las personas que marques.",
    ranks: { title: "Hacer clasificación", hint: "Si no, va por nombre y sin puestos." },
    share:
      "La nota es la proporción de partidas ganadas, con el empate como media, y una victoria y una derrota añadidas a todos. Faltar una semana no la baja.",
    evenings: "Sesiones y torneos",
    seasons: { title: "Temporadas", hint: "Nombrar esta, empezar otra o ver las pasadas" },
    invite: { title: "Invitar a un grupo", hint: "Un cartel con código QR" },
    backup: {
      title: "Copia de seguridad",
      hint: "El club solo está en este dispositivo. Guarda una copia tras cada sesión",
    },
    csv: "Resultados en CSV",
    print: "Imprimir la hoja",
    saved: (file) => `El archivo se llama ${file}. Búscalo en tus descargas.`,
    notSaved: "No se guardó ningún archivo.",
  },

  seasons: {
    name: "Nombre de esta temporada",
    begin: { title: "Empezar otra temporada", hint: "Su tabla empieza vacía. Esta se conserva." },
    undo: { title: "Deshacer esta temporada", hint: "Aún no tiene resultados. Continúa la anterior." },
    others: "Otras temporadas",
    present: "La actual",
  },

  plan: {
    title: "Hacer un torneo",
    hint: "Suizo o todos contra todos",
    entrants: (count) => `Es para todos los marcados: ${people(count)}.`,
    name: "Su nombre, si quieres",
    kind: "Sistema",
    swiss: { label: "Suizo", hint: "Se enfrentan quienes llevan los mismos puntos. Admite a quien llegue tarde." },
    roundRobin: "Todos contra todos",
    everyoneOnce: (rounds) => `Cada cual juega con todos, en ${counted(rounds, "ronda", "rondas")}.`,
    tooManyForIt: "Para 16 personas como máximo.",
    rounds: "Rondas",
    tieBreak: "Desempate",
    tieBreaks: {
      discs: { label: "Fichas", hint: "El total de todas las partidas: anota los recuentos." },
      brightwell: { label: "Cociente Brightwell", hint: "Las fichas, más 6 por cada punto de los rivales." },
    },
    start: "Empezar y emparejar",
  },

  tournament: {
    title: "Torneo",
    stage: (round, rounds) => `Ronda ${round} de ${rounds} del torneo.`,
    first: (names) => `Primer puesto: ${names}.`,
    against: (name) => `contra ${name}`,
    bye: "libre",
    key: {
      swiss: "La victoria vale 1 punto y el empate ½. Bajo cada resultado va el número del rival.",
      round_robin: "La victoria vale 1 punto y el empate ½. Cada columna numerada es ese rival.",
    },
    endEarly: "Terminarlo antes",
    endKeeps: "Sus resultados se conservan y la próxima ronda será normal.",
    endNow: "Terminar el torneo",
  },

  columns: {
    place: "Puesto",
    number: "N.º",
    name: "Nombre",
    evenings: "Sesiones",
    games: "Partidas",
    wins: "Ganadas",
    share: "Nota",
    points: "Puntos",
    round: (round) => `R${round}`,
    brightwell: "Brightwell",
    discs: "Fichas",
    table: "Mesa",
  },

  print: {
    title: "Imprimir",
    parts: {
      tables: "Las mesas de esta ronda",
      slips: "Una papeleta de resultado por mesa",
      cross: "El cuadro del torneo",
      notice: "La temporada, para el tablón",
    },
    summary: (pages) => `${counted(pages, "página", "páginas")}, en blanco y negro, para papel A4 o carta.`,
    won: "Ganó",
    notice: (season) => `Club de Reversi: ${season}`,
    totals: (came, evenings, played) => `${people(came)}, ${counted(evenings, "sesión", "sesiones")}, ${games(played)}`,
    more: (count) => `Y ${count} más, que no caben en la página.`,
  },

  csv: {
    header: [
      "Día",
      "Ronda",
      "Mesa",
      "Oscuro",
      "Claro",
      "Resultado",
      "Ganó",
      "Fichas oscuras",
      "Fichas claras",
      "Ventaja para",
      "Esquinas",
      "Torneo",
    ],
    dark: "Ganó Oscuro",
    light: "Ganó Claro",
    draw: "Empate",
    unfinished: "Sin terminar",
    bye: "Descansó",
  },

  refused: {
    tooFew: (fewest) => `Hacen falta al menos ${people(fewest)}. Márcalas en «Quién vino».`,
    tooMany: (most) => `Es para ${most} personas como máximo, y hay más marcadas.`,
    resultsMissing: (tables) =>
      `Una ronda suiza se empareja según los puntos, y ${form(tables, "falta", "faltan")} ${results(tables)}.`,
    notACount: "El recuento es un número entero de 0 a 64.",
    total: {
      too_many: (total) => `Suman ${total}, y el tablero solo tiene 64 casillas.`,
      too_few: (total) => `Suman ${total}, y una partida empieza con 4 fichas.`,
    },
    otherWinner: (dark, light) =>
      `${dark} a ${light} es otro resultado: gana quien tiene más fichas. Revisa el recuento o déjalo en blanco.`,
    outdated: "Eso ha cambiado entretanto, quizá en otra pestaña. Vuelve a mirarlo.",
    not_saved: "No se pudo guardar: el almacenamiento del navegador está lleno o desactivado.",
  },
};
