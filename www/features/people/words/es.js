import { plurals } from "../../../words/plural.js";
import rules from "../../../words/rules/es.js";

const { form } = plurals("es");

/** @type {typeof import("./en.js").default} */
export default {
  rules,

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

  opponent: {
    question: "Quién juega",
    twoPeople: "Dos personas",
    alone: "La máquina y yo",
    side: "La máquina lleva",
    strength: "Su nivel",
    level: (level, name) => `${level}. ${name}`,
    seat: (level, name) => `La máquina en el nivel ${level}, ${name}`,
  },

  advice: {
    question: "Quién puede pedir consejo",
    choices: { both: "Cualquiera", dark: "Solo Oscuro", light: "Solo Claro", nobody: "Nadie" },
    asked: (dark, darkCount, light, lightCount) => `Consejos pedidos: ${dark} ${darkCount}, ${light} ${lightCount}.`,
  },

  agreed: {
    title: "Nuestro acuerdo",
    ownRules: "Nuestra propia mezcla",
    headStart: "Ventaja",
    corners: (player, corners) => `${player} empieza con ${form(corners, "una esquina", `${corners} esquinas`)}.`,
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
};
