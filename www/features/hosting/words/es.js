/** @type {typeof import("./en.js").default} */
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
    shelf: "Nuestras partidas",
    file: "Como un solo archivo",
    fileHow: "Todo el juego en un archivo, para un portátil o una memoria USB.",
    download: "Descargar el archivo",
  },
};
