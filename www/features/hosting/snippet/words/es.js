import rules from "../../../../words/rules/es.js";

/** @type {typeof import("./en.js").default} */
export default {
  rules,

  title: "Pon Reversi en tu sitio",
  intro: "Elige un tablero, mira cómo queda y copia el código. No hay cuentas ni rastreo.",
  play: "Volver al juego",
  choose: "1. Elige",
  check: "2. Mira cómo queda",
  copy: "3. Copia y pega",

  mode: "El tablero es para",
  modes: { play: "Jugar", replay: "Mostrar una partida", lesson: "Aprender las reglas" },
  moves: "Las jugadas de la partida, como f5 d6 c3, o un enlace a ella",
  opponent: "Rival",
  twoPeople: "Juegan dos personas",
  level: (level) => `La máquina, nivel ${level}`,
  colors: "Colores",
  themes: { auto: "Como el dispositivo", light: "Claros", dark: "Oscuros", contrast: "Alto contraste" },
  language: "Idioma",

  site: "Tu sitio",
  sites: {
    frame: { label: "Un creador de sitios", hint: "Wix, Squarespace, Google Sites y casi todos los demás." },
    wordpress: { label: "WordPress", hint: "Con un pequeño plugin que incluye el juego." },
    element: { label: "Páginas que escribo yo", hint: "El tablero pasa a ser parte de tu página." },
  },
  steps: {
    frame: "En el editor de tu sitio, añade un bloque «Insertar» o «HTML» y pega en él este código.",
    wordpress:
      "En WordPress, ve a Plugins, Añadir nuevo, Subir plugin. Sube el archivo zip del plugin y actívalo. Después pega este código en cualquier página o entrada.",
    element: "Sube los archivos del juego a tu sitio, escribe aquí su dirección y pega este código en tu página.",
  },
  address: "La dirección del juego",
  badAddress: "Escribe una dirección completa, que empiece por https://",
  privateAddress:
    "Tus visitantes no pueden llegar a esta dirección. Descomprime los archivos del juego, súbelos a un alojamiento web y escribe aquí su dirección.",
  code: "Código para pegar",
  copyCode: "Copiar el código",
  copied: "Código copiado.",
  notCopied: "El código está seleccionado. Cópialo del recuadro.",
  getPlugin: "Descargar el plugin",
  getSite: "Descargar los archivos del juego",
  fallback: "Jugar al Reversi",
};
