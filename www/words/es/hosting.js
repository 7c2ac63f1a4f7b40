/** @type {import("../../types.js").Words["hosting"]} */
export default {
  offline: {
    title: "Jugar sin conexión",
    preparing: "El juego se está guardando en este dispositivo. Mantén la conexión un momento.",
    ready: "El juego está guardado en este dispositivo y se abre en esta dirección sin conexión.",
    impossible: "Este navegador no puede guardar el juego desde esta dirección. Usa el archivo único de abajo.",
    engineReady: "La máquina y los consejos también están guardados.",
    engineMissing: "La máquina y los consejos todavía no están guardados.",
    storeEngine: "Guardarlos también",
    failed: "No se pudo descargar. Comprueba la conexión.",
    install: "Como aplicación",
    installHow:
      "En un iPad o iPhone, toca Compartir en el navegador y luego «Añadir a pantalla de inicio». En otros dispositivos, elige «Instalar» en el menú del navegador. La aplicación puede empezar con el estante vacío, así que haz antes una copia de seguridad.",
    file: "Como un solo archivo",
    fileHow: "Todo el juego en un archivo, para un portátil o una memoria USB.",
    download: "Descargar el archivo",
  },

  snippet: {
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
  },
};
