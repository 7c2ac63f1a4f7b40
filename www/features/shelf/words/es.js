import openings from "../../../old-base/words/openings/es.js";
import { plurals } from "../../../old-base/words/plural.js";
import importing from "../import/words/es.js";

const { counted } = plurals("es");

/** @param {number} count */
const games = (count) => counted(count, "partida", "partidas");

/** @type {typeof import("./en.js").default} */
export default {
  ...importing,
  openings,

  list: {
    search: "Buscar por nombre",
    count: games,
    noMatch: "Ninguna partida tiene ese nombre.",
    more: "Mostrar más",
    won: (name) => `Ganó ${name}`,
    draw: "Empate",
    stopped: "Parada, sin ganador",
    unfinished: (moves, name) => `${counted(moves, "jugada", "jugadas")}, le toca a ${name}`,
    rules: { neighborhood: "Reglas del barrio", classic: "Reglas clásicas", own: "Reglas de la casa" },
    players: (dark, light) => `${dark} contra ${light}`,
    score: (most, fewest) => `${most} a ${fewest}`,
    waitingFor: (name) => `Esperando a ${name}`,
    toSend: "Sin enviar",
    resigned: (name) => `${name} abandonó`,
    secondTry: "Segundo intento",
    today: "Hoy",
    yesterday: "Ayer",
    imported: "Importadas",
    playOn: "Seguir jugando",
    replay: "Repasar",
  },

  bin: {
    title: "Partidas borradas",
    howLong: "Una partida borrada se puede recuperar durante 30 días.",
    none: "No se ha borrado ninguna partida últimamente.",
    empty: "Vaciar ahora",
    forGood: "Se eliminarán todas para siempre y se liberará su espacio.",
    confirm: "Eliminarlas para siempre",
    keep: "Conservarlas",
  },

  shelf: {
    waiting: "Te esperan",
    unfinished: "Sin terminar",
    people: "Personas",
    game: "Una partida",
    ownGames: "Partidas",
    noneYet: (name) => `${name} aún no ha jugado aquí.`,
    takeOut: { title: "Ponerla en el tablero", hint: "Para añadir nombres, compartirla o jugar la revancha" },
    keptAWhile: "Se puede recuperar durante 30 días.",
    bringBack: "Devolverla al estante",
    broughtBack: "La partida ha vuelto al estante.",
    title: "Nuestras partidas",
    empty: "El estante está vacío. Aquí se guarda cada partida que juegues.",
    onTheBoard: "Ahora en el tablero",
    export: "Exportar",
    delete: "Borrar",
    deleted: "Esta partida se ha borrado.",
    undo: "Recuperar",
    unreadable: (count) => `Sin poder leer, por un daño o por ser de una versión más nueva: ${games(count)}.`,
    backUp: "Guardar una copia",
    restore: "Restaurar una copia",
    backedUp: (file) => `La copia de seguridad se llama ${file}. Búscala en tus descargas.`,
    suggestion: {
      backup: "Un navegador puede borrar tus partidas tras una semana sin uso. Una copia de seguridad las protege.",
      home_screen:
        "Para conservar tus partidas, toca Compartir y «Añadir a pantalla de inicio», y restaura allí tu copia.",
    },
    notBackedUp: "No se hizo ninguna copia.",
    trouble: {
      full: "El almacenamiento de este navegador está lleno, y puede que no se guarden más partidas. Guarda una copia y luego borra partidas antiguas y vacía «Partidas borradas», o libera espacio en el dispositivo.",
      blocked:
        "Este navegador no está guardando la partida, porque tiene el almacenamiento desactivado. Puedes seguir, pero no cierres la página o guarda una copia.",
      no_database:
        "La base de datos de este navegador está desactivada. Las partidas van a un pequeño almacén de reserva, que puede perder las últimas jugadas si el navegador falla.",
    },
    restoring: "Restaurando la copia…",
    notRestored: {
      too_large: "Ese archivo supera los 256 MB, demasiado para una copia de seguridad.",
      not_a_backup: "Ese archivo no es una copia del estante. Si contiene partidas, usa «Importar partidas».",
      damaged: "Esa copia está dañada, así que no se ha cambiado nada.",
      newer: "Esa copia es de una versión más nueva. Vuelve a cargar la página e inténtalo de nuevo.",
    },
    clubRestored: "También están aquí sus sesiones del club.",
    merged: {
      added: (count) => `Nuevo en el estante: ${games(count)}.`,
      updated: (count) => `Con jugadas nuevas: ${games(count)}.`,
      known: (count) => `Ya en el estante: ${games(count)}.`,
      not_saved: (count) => `Sin guardar, porque el almacenamiento está lleno o desactivado: ${games(count)}.`,
      nothing: "No contenía ninguna partida.",
    },
  },
};
