import { plurals } from "../../../old-base/words/plural.js";
import course from "./course/es.js";
import trainer from "./trainer/es.js";

const { counted } = plurals("es");

/** @type {typeof import("./en.js").default} */
export default {
  course,
  trainer,

  home: {
    title: "Aprender",
    learningAs: (name) => `Aprende: ${name}`,
    whoLearns: "¿Quién aprende?",
    guest: "Invitado",
    tryIt: "Intentarlo",
    solvedToday: "Ya lo has resuelto",
    tryAnother: "Probar otro",
    morePuzzles: "Más problemas",
    morePuzzlesHint: "A tu medida, o por tema",
    solved: (count) => `${counted(count, "resuelto", "resueltos")} hasta ahora`,
    anyTheme: "Cualquier tema",
    anyThemeHint: "Se complican a medida que los resuelves",
    oneTheme: "O un solo tema",
    momentsDue: (count) => `${counted(count, "momento", "momentos")} para intentar de nuevo`,
    momentsWaiting: (count) => `${counted(count, "momento volverá", "momentos volverán")} otro día`,
    noMoments: "Comenta una partida, y sus jugadas difíciles volverán aquí",
    course: "El curso",
    howToPlay: "Cómo se juega",
    howToPlayHint: "Las reglas, en tres minutos",
    done: "Hecho",
    partWay: (done, boards) => `${done} de ${boards}`,
    boards: (count) => counted(count, "tablero", "tableros"),
  },

  chapter: {
    example: "Por ejemplo",
    darkPlays: (square) => `Oscuro juega ${square}, la estrella`,
    start: "Ahora tú",
    tryNext: "En tu próxima partida",
    puzzles: "Problemas del tema",
    play: "Jugar una partida",
    next: "Siguiente capítulo",
  },

  lesson: {
    heading: (step, steps, title) => `${step} de ${steps}: ${title}`,
    button: {
      back: "Atrás",
      next: "Siguiente",
      skip: "Saltar",
      leave: "Salir",
      course: "Aprender a ganar",
      finish: "Jugar con alguien",
      computer: "Jugar con la máquina",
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

  about: {
    title: "Reglas e historia",
    keys: "Teclas",
    sections: [
      {
        heading: "Cómo se juega",
        paragraphs: [
          "Pon una ficha de modo que entre ella y otra tuya quede una línea recta de fichas del otro color. La línea puede ser horizontal, vertical o diagonal.",
          "Cada jugada debe voltear al menos una ficha. Se voltean todas las líneas que encierra. Solo se pasa cuando no hay jugada.",
          "La partida termina cuando nadie puede jugar. Gana quien tenga más fichas de su color.",
        ],
      },
      {
        heading: "Las reglas clásicas",
        paragraphs: [
          "En una forma más antigua de jugar, el tablero empieza vacío. Sale Claro, y las cuatro primeras fichas llenan el centro sin voltear nada. Cada persona tiene 32 fichas.",
          "Las descripciones no coinciden, ni siquiera en si quien no puede jugar pasa o termina la partida. Por eso aquí cada diferencia es una regla de la casa, y ninguna se presenta como la original.",
        ],
      },
      {
        heading: "De dónde viene",
        paragraphs: [
          "El Reversi apareció en Inglaterra hacia 1883. Lewis Waterman y John W. Mollett se atribuyeron la idea, y puede que sea anterior a ambos.",
          "Fue muy querido al final de la época victoriana, y Ravensburger ya lo fabricaba en Alemania en 1893. Las reglas modernas, con salida fija, se difundieron desde Japón alrededor de 1970 con el nombre de Othello.",
        ],
      },
    ],
  },
};
