import fault from "../../../../old-base/words/link-faults/es.js";
import { plurals } from "../../../../old-base/words/plural.js";

const { counted, form } = plurals("es");

/** @param {number} count */
const games = (count) => counted(count, "partida", "partidas");

/** @type {typeof import("./en.js").default} */
export default {
  fault,

  import: {
    title: "Importar partidas",
    paste: "Pega o escribe las jugadas",
    example: "f5 d6 c3 …",
    read: "Leer las jugadas",
    pick: "Elegir archivos",
    formats:
      "Listas de jugadas, enlaces, hojas de cálculo (CSV), archivos de otros programas de Reversi y copias de seguridad.",
    reading: "Leyendo…",
    fileFailed: (name) => `No se pudo abrir el archivo ${name}.`,
    found: (count) =>
      count === 0 ? "No se pudo leer ninguna partida." : `${games(count)} ${form(count, "leída", "leídas")}.`,
    problems: (count) => `Hay ${counted(count, "problema", "problemas")}.`,
    export: "Exportar",
    withoutNames: "Un archivo de WTHOR no trae los nombres. Para verlos, elige ahora WTHOR.JOU y WTHOR.TRN.",
    unread: (text) => `«${text}» parece parte de una partida, pero no se leyó.`,
    line: (line) => `Línea ${line}`,
    openPartial: "Abrir hasta esa jugada",
    keep: "Guardar en el estante",
    kept: "En el estante",
    keepAll: (count) => `Guardar las ${count} en el estante`,
    tooManyToKeep: (most) =>
      `Se pueden guardar hasta ${games(most)} a la vez. Busca por nombre o torneo para elegir menos.`,
    keeping: "Guardándolas en el estante…",
    place: (game, move, line) => `Partida ${game}${move ? `, jugada ${move}` : ""}${line ? ` (línea ${line})` : ""}`,
  },

  cause: {
    not_a_square: (text) => `«${text}» no es una casilla.`,
    occupied: (square) => `${square} ya está ocupada.`,
    no_flip: (square) => `${square} no voltea nada.`,
    outside_center: (square) => `${square} debe esperar a que se llenen las cuatro casillas centrales.`,
    after_the_end: (square) => `${square} viene después del final de la partida.`,
    wrong_player: (square, player) => `El registro atribuye ${square} al color equivocado. Le toca a ${player}.`,
    needless_pass: (player) => `El registro tiene un pase, pero ${player} puede jugar.`,
    edited_board: "El registro cambia el tablero a mano en mitad de la partida.",
    breaks_off: "El registro se corta aquí.",
    no_moves: "Esta entrada no tiene jugadas.",
    wrong_result: (recorded, dark, light) =>
      `El resultado anotado es ${recorded}, pero el tablero muestra ${dark} oscuras y ${light} claras. La lista sigue al tablero.`,
    bad_position: {
      board: "Un tablero necesita 64 casillas: X para oscura, O para clara y - para vacía.",
      turn: "Indica quién juega: X u O después del tablero.",
      empty_center: "Las cuatro casillas centrales deben estar ocupadas.",
      placed: "Las fichas que puso cada color no suman las del tablero.",
      too_many_placed: "Con 32 fichas por persona, nadie puede haber puesto más de 32.",
    },
    unknown_rules: (text) => `No se conocen las reglas «${text}».`,
    board_size: (size) => `El tablero es de ${size}×${size}. Aquí solo se juega en 8×8.`,
    anti_reversi: "Esto es anti-Reversi, donde gana quien tiene menos fichas. Aquí no se puede jugar.",
    chess: "Esto es ajedrez, no Reversi.",
    other_game: (name) => `Esto es otro juego (${name}), no Reversi.`,
    other_file: (name) =>
      `Este tipo de archivo (${name}) no se puede leer. Descomprímelo, o guarda sus partidas como texto o CSV.`,
    only_names: "Es un archivo de nombres de WTHOR. Elígelo junto con un archivo de partidas .wtb.",
    bad_names: (extension) => `El archivo .${extension} no se puede leer, así que faltan sus nombres.`,
    wrong_count: (promised, found) => `El archivo debería tener ${games(promised)}, pero tiene ${found}.`,
    bad_json: (line, column) => `El archivo está dañado en la línea ${line}, columna ${column}.`,
    no_games: "No contiene jugadas. Las jugadas se escriben así: f5 d6 c3.",
    too_large: (megabytes) => `Ocupa más de ${megabytes} MB. Divídelo en archivos más pequeños.`,
    too_many_games: (limit) => `Contiene más de ${games(limit)}. Divídelo en archivos más pequeños.`,
    too_deep: (limit) => `El registro tiene más de ${limit} niveles anidados.`,
    too_long: (limit) => `La línea tiene más de ${limit} palabras.`,
  },
};
