/** @type {import("../../types.js").Words["sheets"]} */
export default {
  close: "Cerrar",

  more: {
    thisGame: "Esta partida",
    players: "Nombres y ayudas",
    stop: "Parar, sin ganador",
    learn: "Aprender",
    games: "Nuestras partidas",
    paper: "Papel",
    tablet: "Esta tableta",
  },

  agreement: {
    title: "Nueva partida",
    shelvesGame: "La partida no ha terminado. ¿Empezar otra? La anterior se guardará en el estante.",
    dropsGame: "La partida no ha terminado y este navegador no la está guardando. Una nueva la sustituiría.",
    nameOf: { dark: "Nombre de Oscuro", light: "Nombre de Claro" },
    swap: "Cambiar colores",
    houseRules: "Reglas de la casa, una a una",
    manners: "Deshacer, consejos, ventaja y hora de parar",
    takebacks: {
      question: "Deshacer jugadas",
      choices: {
        free: { label: "Libremente", hint: "Cualquiera puede deshacer una jugada." },
        ask: { label: "De acuerdo", hint: "Antes se pregunta a la otra persona." },
        none: { label: "Nunca", hint: "La ficha puesta se queda." },
      },
    },
    headStart: { question: "Esquinas de ventaja para", nobody: "Nadie", howMany: "Cuántas esquinas" },
    stopTime: {
      label: "Acordar una hora para parar",
      hint: "No se muestra ningún reloj. Al llegar la hora aparece un aviso discreto.",
      at: "Parar a las",
      incomplete: "Completa la hora, o no habrá ninguna.",
      agreed: (time) => `Hora de parar: ${time}`,
    },
    keepPlaying: "Seguir jugando",
    start: "Empezar la partida",
  },

  rules: {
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
  },

  agreed: {
    title: "Nuestro acuerdo",
    ownRules: "Nuestra propia mezcla",
    headStart: "Ventaja",
    corners: (player, corners) => `${player} empieza con ${corners === 1 ? "una esquina" : `${corners} esquinas`}.`,
    stopTime: "Hora de parar",
    noStopTime: "Ninguna",
    holds: "Vale para toda la partida. Se puede cambiar al empezar la siguiente.",
  },

  help: {
    title: "Ayudas para cada persona",
    for: { dark: "Ayudas para Oscuro", light: "Ayudas para Claro" },
    marks: { label: "Marcar mis jugadas posibles", hint: "Un punto indica dónde puedo jugar." },
    preview: {
      label: "Muéstramelo antes",
      hint: "Un toque muestra las líneas y otro juega. Va bien si tiembla el pulso.",
    },
    flip_myself: { label: "Las volteo yo", hint: "Toco cada ficha para voltearla, y se me avisa si olvido una línea." },
  },

  display: {
    title: "Pantalla y sonido",
    check: "¿Las distinguen bien las dos personas?",
    checkHint: "Miren desde su asiento. Si no, prueben las fichas grandes o el alto contraste.",
    sample: "Una ficha oscura maciza y un aro claro",
    large_discs: { label: "Fichas grandes", hint: "Las fichas llenan su casilla." },
    colors: "Colores",
    themes: { auto: "Como el dispositivo", light: "Claros", dark: "Oscuros", contrast: "Alto contraste" },
    face_to_face: {
      label: "Cara a cara",
      hint: "Con la tableta sobre la mesa, el panel de quien está enfrente se gira hacia su lado.",
    },
    speak: { label: "Decir las jugadas", hint: "Una voz de este dispositivo lee cada jugada y lo que voltea." },
    noVoice: "Este dispositivo no tiene una voz propia para este idioma, así que no dirá nada.",
  },

  language: { title: "Idioma (Language)", machineMade: "Las traducciones se hicieron de forma automática." },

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
