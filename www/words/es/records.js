/** @param {number} count */
const games = (count) => (count === 1 ? "1 partida" : `${count.toLocaleString("es")} partidas`);

/** @type {import("../../types.js").Words["records"]} */
export default {
  list: {
    search: "Buscar por nombre",
    count: games,
    noMatch: "Ninguna partida tiene ese nombre.",
    more: "Mostrar más",
    won: (name) => `Ganó ${name}`,
    draw: "Empate",
    stopped: "Parada, sin ganador",
    unfinished: (moves, name) => `${moves === 1 ? "1 jugada" : `${moves} jugadas`}, le toca a ${name}`,
    rules: { neighborhood: "Reglas del barrio", classic: "Reglas clásicas", own: "Reglas de la casa" },
    playOn: "Seguir jugando",
    replay: "Repasar",
  },

  shelf: {
    title: "Estante",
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
        "En la pantalla de inicio, el juego conserva su estante. En el menú Compartir del navegador, elige «Añadir a pantalla de inicio». Si allí el estante está vacío, restaura tu copia.",
    },
    notRestored: {
      not_a_backup: "Ese archivo no es una copia del estante. Si contiene partidas, usa «Importar partidas».",
      damaged: "Esa copia está dañada, así que no se ha cambiado nada.",
      newer: "Esa copia es de una versión más nueva. Vuelve a cargar la página e inténtalo de nuevo.",
    },
    merged: {
      added: (count) => `Nuevo en el estante: ${games(count)}.`,
      updated: (count) => `Con jugadas nuevas: ${games(count)}.`,
      known: (count) => `Ya en el estante: ${games(count)}.`,
      not_saved: (count) => `Sin guardar, porque el almacenamiento está lleno o desactivado: ${games(count)}.`,
      nothing: "No contenía ninguna partida.",
    },
  },

  import: {
    title: "Importar partidas",
    paste: "Pega o escribe las jugadas",
    example: "f5 d6 c3 …",
    read: "Leer las jugadas",
    pick: "Elegir archivos",
    formats:
      "Listas de jugadas, enlaces, hojas de cálculo (CSV), GGF, SGF, PGN, WTHOR con sus archivos de nombres y posiciones.",
    reading: "Leyendo…",
    fileFailed: (name) => `No se pudo abrir el archivo ${name}.`,
    found: (count) =>
      count === 0 ? "No se pudo leer ninguna partida." : `${games(count)} ${count === 1 ? "leída" : "leídas"}.`,
    problems: (count) => (count === 1 ? "Hay 1 problema." : `Hay ${count.toLocaleString("es")} problemas.`),
    openPartial: "Abrir hasta esa jugada",
    keep: "Guardar en el estante",
    kept: "En el estante",
    keepAll: (count) => `Guardar las ${count} en el estante`,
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

  export: {
    title: "Exportar esta partida",
    format: "Formato",
    transcript: "Solo jugadas",
    record: "La partida como texto",
    loses:
      "Una simple lista de jugadas no guarda las reglas ni la salida de esta partida. Elige GGF para conservarlas.",
    copy: "Copiar",
    copied: "Copiado.",
    copyByHand: "El texto está seleccionado. Usa la orden Copiar de tu dispositivo.",
    saveFile: "Guardar como archivo",
    picture: "La posición",
    savePicture: "Guardar la imagen",
    diagram: "Jugadas numeradas",
    diagramOf: (moves) => `Un tablero con el número de cada jugada en su ficha, hasta la jugada ${moves}`,
    saveDiagram: "Guardar el diagrama",
  },
};
