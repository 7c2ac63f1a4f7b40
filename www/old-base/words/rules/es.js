/** @type {typeof import("./en.js").default} */
export default {
  preset: {
    question: "Reglas",
    choices: {
      neighborhood: { label: "Del barrio", hint: "Hay cuatro fichas puestas y empieza Oscuro." },
      classic: { label: "Clásicas", hint: "El centro se llena jugando, empieza Claro y hay 32 fichas por persona." },
    },
  },
  opening: {
    question: "El centro",
    choices: {
      fixed: { label: "Ya puesto", hint: "Claro empieza en D4 y E5, y Oscuro en E4 y D5." },
      free: { label: "Por turnos", hint: "Las cuatro primeras fichas van al centro y no voltean nada." },
    },
  },
  first: {
    question: "Quién empieza",
    choices: {
      dark: { label: "Oscuro", hint: "Oscuro pone la primera ficha." },
      light: { label: "Claro", hint: "Claro pone la primera ficha." },
    },
  },
  stuck: {
    question: "Sin jugada",
    choices: {
      pass: { label: "Se pasa", hint: "Sin jugada, pierdes el turno. La partida termina cuando nadie puede jugar." },
      ends_game: { label: "Se termina", hint: "La partida termina en cuanto alguien no puede jugar en su turno." },
    },
  },
  discs: {
    question: "Fichas",
    choices: {
      shared: { label: "Un solo cuenco", hint: "Las 64 fichas se comparten." },
      "32_each": { label: "32 por persona", hint: "Cuando has puesto 32 fichas, ya no puedes jugar." },
    },
  },
};
