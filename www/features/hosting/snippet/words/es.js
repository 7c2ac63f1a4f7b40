import rules from "../../../../old-base/words/rules/es.js";

/** @type {typeof import("./en.js").default} */
export default {
  rules,

  title: "Pon Reversi en tu sitio",
  intro: "Elige un tablero, mira cómo queda y copia el código. No hay cuentas ni rastreo.",
  play: "Volver al juego",
  choose: "1. Elige",
  check: "2. Mira cómo queda",
  copy: "3. Copia y pega",
  preview: "Vista previa",

  mode: "El tablero es para",
  modes: { play: "Jugar", puzzle: "El problema del día", replay: "Mostrar una partida", lesson: "Aprender las reglas" },
  moves: "Las jugadas de la partida, como f5 d6 c3, o un enlace a ella",
  noMoves: "Pega las jugadas y la partida aparecerá aquí.",
  unreadable: "Eso no parecen las jugadas de una partida ni un enlace a ella.",
  severalGames: "Ahí hay más de una partida. Pega solo una.",
  badMove: (move) => `La jugada ${move} no se puede hacer ahí. Revisa esa y la anterior.`,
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
    element:
      "Pega este código en tu página. Si los archivos del juego están en otro sitio que no permite usar su script, el mismo código muestra el tablero en un marco.",
  },
  address: "La dirección del juego",
  mendMoves: "El código aparecerá cuando se puedan leer las jugadas del paso 1.",
  badAddress: "Eso no es una dirección web. Escribe una como example.org/reversi",
  archiveAddress:
    "Esa es la dirección de un archivo zip. Descomprímelo, sube los archivos que contiene e indica la dirección de su carpeta.",
  plainHttp: "Los navegadores ocultan un juego http:// en un sitio https://. Usa la dirección https:// si existe.",
  singleFile: "El archivo único solo se puede mostrar en un marco, así que este es el código de un marco.",
  privateAddress:
    "Tus visitantes no pueden llegar a esta dirección. Descomprime los archivos del juego, súbelos a un alojamiento web y escribe aquí su dirección.",
  code: "Código para pegar",
  copyCode: "Copiar el código",
  copied: "Código copiado.",
  notCopied: "El código está seleccionado. Cópialo del recuadro.",
  getPlugin: "Descargar el plugin",
  getSite: "Descargar los archivos del juego",
  noPlugin:
    "El plugin es el archivo reversi-wordpress.zip. Viene dentro de reversi-site.zip y aquí no se subió. Pídeselo a quien te dio el juego, o elige «Un creador de sitios» y pega ese código en un bloque «HTML personalizado».",
  noSite: "Los archivos del juego vienen en reversi-site.zip; pídeselo a quien te dio el juego.",
  fallback: "Jugar al Reversi",

  blockTitle: "Tablero de Reversi",
  plainMoves: "Las jugadas de la partida, como f5 d6 c3",
  siteLanguage: "Como el sitio",
};
