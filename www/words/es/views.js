/** @type {import("../../types.js").Words["views"]} */
export default {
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

  compare: {
    title: "Dos jugadas, una junto a otra",
    after: (square) => `El tablero después de ${square}`,
    flips: (count) => `Voltea ${count} ${count === 1 ? "ficha" : "fichas"}.`,
    replies: (name, count, squares) =>
      `${name} tiene ${count} ${count === 1 ? "respuesta" : "respuestas"}: ${squares}.`,
    noReply: (name) => `${name} no tiene respuesta.`,
    corners: (squares) => `Deja abierta una esquina: ${squares}.`,
    noCorner: "No deja abierta ninguna esquina.",
  },

  walk: {
    place: (at, moves) =>
      at === 0 ? "Repaso de una partida. Toca Siguiente para avanzar." : `Jugada ${at} de ${moves}.`,
    slider: "Jugada",
    back: "Atrás",
    next: "Siguiente",
    leave: "Listo",
  },

  editor: {
    title: "Copiar un tablero de papel",
    how: "Cada toque cambia una casilla: oscura, clara, vacía.",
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

  lesson: {
    title: "Aprender a jugar",
    heading: (step, steps, title) => `${step} de ${steps}: ${title}`,
    button: {
      back: "Atrás",
      next: "Siguiente",
      skip: "Saltar",
      leave: "Salir",
      finish: "A jugar",
      playOn: "Seguir desde aquí",
      reset: "Reiniciar y jugar",
    },
    steps: {
      rules: {
        title: "Tres reglas",
        before:
          "Gana quien tenga más fichas al final. Una: cada jugada debe voltear algo. Dos: se voltean todas las líneas encerradas. Tres: solo se pasa si no hay jugada.",
        after: "",
      },
      first_move: {
        title: "Encierra una línea",
        before: "Llevas las fichas oscuras, las macizas. Toca D3, el círculo de rayas.",
        after: "D4 quedó entre tu ficha nueva y tu D5, así que se volvió oscura.",
      },
      reply: {
        title: "Las fichas cambian de lado",
        before: "Ahora llevas las claras, los aros. Toca C3.",
        after: "C3 y E5 encierran D4 en diagonal, así que vuelve a ser clara. ¿Aprender más o empezar a jugar?",
      },
      directions: {
        title: "Varias líneas a la vez",
        before: "Una ficha puede encerrar líneas en varias direcciones. Juega D3 con las oscuras.",
        after: "Encerraste tres líneas y se voltearon las tres. No se puede elegir solo una.",
      },
      ripple: {
        title: "No hay reacción en cadena",
        before: "Juega G6 con las oscuras y fíjate en E5.",
        after: "E5 queda ahora entre F6 y D4, pero sigue clara. Solo cuentan las líneas que salen de la ficha nueva.",
      },
      pass: {
        title: "Pasar",
        before: "Juega C1 con las claras. Después busca una jugada para las oscuras.",
        after: "Oscuro no puede encerrar nada, así que pasa y Claro repite. No se puede pasar por gusto.",
      },
      ending: {
        title: "El final",
        before: "Una partida puede acabar mucho antes de llenar el tablero. Juega H5 con las oscuras.",
        after: "Ya nadie puede jugar y la partida termina. Cuenta las fichas: gana Oscuro, 14 a 1.",
      },
      corner: {
        title: "Las esquinas se quedan",
        before: "Toma la esquina A1 con las oscuras.",
        after: "Ninguna línea puede encerrar una esquina, así que esa ficha es tuya para siempre.",
      },
      edge: {
        title: "Los bordes, no siempre",
        before: "Claro tiene una ficha en el borde, en D8. ¿Está a salvo? Juega C8 con las oscuras.",
        after: "No lo estaba. Una ficha del borde se puede encerrar a lo largo del borde.",
      },
      biggest: {
        title: "La jugada que más voltea",
        before: "B2 voltea cuatro fichas, más que ninguna otra jugada. Pruébala con las oscuras.",
        after: "Cuatro fichas, pero ahora Claro puede tomar la esquina A1 y quedársela.",
      },
      quiet: {
        title: "Una jugada tranquila",
        before: "Aquí está otra vez la misma posición. Ahora juega D6.",
        after: "Solo una ficha, y la esquina sigue cerrada. Antes de jugar, mira qué dejas abierto. Ya puedes empezar.",
      },
    },
  },
};
