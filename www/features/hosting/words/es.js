/** @type {typeof import("./en.js").default} */
export default {
  offline: {
    title: "Jugar sin conexión",
    preparing: "El juego se está guardando en este dispositivo. Mantén la conexión un momento.",
    ready: "Todo el juego está guardado en este dispositivo y funciona sin conexión.",
    address: (address) => `Guarda en marcadores esta dirección exacta, con su barra final: ${address}`,
    impossible: "Este navegador no puede guardar el juego desde esta dirección. Usa el archivo único de abajo.",
    failed: "No se pudo descargar. Comprueba la conexión.",
    again: "Reintentar",
    savingData: "Este dispositivo está ahorrando datos.",
    missing: (parts) => `Falta guardar para usar sin conexión: ${parts}.`,
    parts: { engine: "la máquina con sus consejos", learn: "lecciones y problemas", records: "importar y exportar" },
    otherParts: "algunas otras partes",
    storeRest: "Guardar el resto",
    sevenDays:
      "Tras siete días de uso sin visitar esta página, Safari borra tanto esta copia sin conexión como las partidas guardadas. Una aplicación en la pantalla de inicio las conserva.",
    install: "Como aplicación",
    installHow:
      "En un iPad o iPhone, toca Compartir en el navegador y luego «Añadir a pantalla de inicio». En otros dispositivos, elige «Instalar» en el menú del navegador. Abre la aplicación una vez con conexión, para que guarde su propia copia. Puede empezar sin tus partidas, así que haz antes una copia de seguridad.",
    backUp: "Nuestras partidas",
    file: "Como un solo archivo",
    fileHow: "Todo el juego en un archivo, para un portátil o una memoria USB.",
    download: "Descargar el archivo",
    downloading: "Descargando…",
    fileSaved: (name) => `Busca ${name} entre tus archivos.`,
    fileNotSaved: "Puede que el archivo no se haya guardado. Toca el botón para reintentarlo.",
    fileNeedsConnection: "El archivo necesita conexión. Inténtalo cuando la tengas.",
    noFile: "Este sitio no tiene el archivo. Pídeselo a quien puso aquí el juego.",
  },

  replaced: {
    note: "Una versión más nueva ha sustituido a esta. Cárgala para seguir: la partida se queda como está.",
    load: "Cargarla",
  },

  check: {
    title: "Comprobar este dispositivo",
    intro: "Esto prueba todo lo que el juego necesita. Sube el volumen: sonará un tono y se dirá una frase.",
    start: "Hacer la comprobación",
    trying: "Probando…",
    works: (name) => `${name}: funciona`,
    fails: (name) => `${name}: necesita atención`,
    allWork: "Todo funciona.",
    someFail: (count) => `Necesitan atención: ${count}. Cada punto dice qué hacer.`,
    rules: {
      title: "El reglamento",
      works: "Una partida de prueba en WebAssembly salió bien.",
      wrong: "Una partida de prueba salió mal. Actualiza el sistema del dispositivo o usa otro.",
      failed: "No se pudo cargar esta parte. Conéctate a internet y vuelve a comprobar.",
    },
    computer: {
      title: "La máquina",
      works: "Encontró la jugada ganadora, en segundo plano.",
      noWorker:
        "Aquí no puede pensar en segundo plano, así que juega peor. Abre el juego en su propia pestaña, o pide a quien lleva el sitio que permita los «workers».",
      failed: "No se pudo iniciar. Conéctate a internet y vuelve a comprobar.",
    },
    storage: {
      title: "Guardar partidas",
      works: "Se guardó un dato de prueba y se volvió a leer.",
      worksForNow:
        "Se guardó un dato de prueba y se volvió a leer. Safari puede borrarlo todo tras una semana sin visitas, y una ventana privada lo hace al cerrarse, así que haz copias de seguridad.",
      failed:
        "Las partidas no se están guardando. Haz ahora una copia de seguridad. Luego libera espacio, sal de la navegación privada y deja que este sitio guarde datos (en los ajustes de Safari, desactiva «Bloquear todas las cookies»).",
    },
    offline: {
      title: "Jugar sin conexión",
      works: "Todos los archivos están guardados en este dispositivo.",
      file: "Esta copia es un archivo del dispositivo y no necesita conexión.",
      elsewhere: "El juego no se puede guardar desde aquí. Abre su sitio en una pestaña propia y comprueba allí.",
      impossible:
        "El juego no se puede guardar desde aquí. Usa una dirección que empiece por https://, fuera de la navegación privada.",
      storeRest: (sheet) => `Con conexión, abre «${sheet}» en Ajustes.`,
      failed: "No llegaron todos los archivos. Acércate al wifi y vuelve a comprobar.",
    },
    sound: {
      title: "Sonido",
      works: "Sonó un tono. Si no lo oíste, sube el volumen y desactiva el modo silencio.",
      failed:
        "No se pudo emitir sonido. Permite el sonido en este sitio y vuelve a comprobar. El juego funciona sin él.",
    },
    voice: {
      title: "Decir las jugadas",
      sample: "Empieza la partida.",
      works: (voice) => `Habló ${voice}. Si no oíste nada, sube el volumen y desactiva el modo silencio.`,
      none: "El dispositivo no tiene una voz propia para este idioma. En un iPad, añade una en Ajustes, Accesibilidad, Contenido leído, Voces.",
      failed: "El dispositivo no habló. Cierra el navegador del todo, ábrelo de nuevo y vuelve a comprobar.",
    },
    awake: {
      title: "Mantener la pantalla encendida",
      works: "La pantalla sigue encendida durante la partida.",
      failed:
        "La pantalla puede apagarse mientras alguien piensa. En un iPad, desactiva el modo de bajo consumo y alarga el bloqueo automático en Ajustes, Pantalla y brillo.",
    },
  },
};
