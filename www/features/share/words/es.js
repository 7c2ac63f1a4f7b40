import fault from "../../../old-base/words/link-faults/es.js";
import exporting from "../export/words/es.js";

/** @type {typeof import("./en.js").default} */
export default {
  export: exporting,
  fault,

  share: {
    title: "Compartir",
    others: { title: "Una imagen o un archivo", hint: "Para imprimir o para otros programas" },
    how: "El enlace contiene las jugadas y el acuerdo.",
    what: "Qué compartir",
    wholeGame: "Toda la partida",
    position: "Solo esta posición",
    names: "Incluir nuestros nombres",
    link: "Enlace",
    code: "El enlace como código QR",
    scan: "O apunta aquí la cámara de otro dispositivo.",
    copy: "Copiar el enlace",
    send: "Enviar…",
    copied: "Enlace copiado.",
    notCopied: "El enlace está seleccionado. Cópialo del recuadro.",
    onlyHere:
      "Esta dirección solo funciona en este dispositivo. Quien tenga su propia copia del juego puede pegar el enlace en «Abrir un enlace recibido».",
  },

  homes: {
    title: "Jugar desde dos casas",
    question: "Cada cual juega en su dispositivo y envía un enlace tras cada jugada. ¿Quién juega en este?",
  },

  letter: {
    title: "Enviar jugada",
    how: (name) => `Envía este enlace a ${name} en cualquier mensaje. Contiene las jugadas, el acuerdo y los nombres.`,
    sent: "Ya lo he enviado",
  },

  takeback: {
    title: "Deshacer una jugada",
    question: "El enlace deshace una jugada ya enviada y las que la siguieron. ¿Lo permites?",
    allow: "Sí, se deshace",
    decline: "No, se queda",
    done: "El enlace ha deshecho una jugada.",
  },

  paste: {
    title: "Abrir un enlace recibido",
    field: "Pega aquí el enlace",
    open: "Abrir el enlace",
  },

  older: "Ese enlace es de un momento anterior de esta partida, así que se conservan las jugadas posteriores.",
  openOlder: "Abrirlo aparte",
  answer: "¿Juegas por enlace? Envía uno nuevo con tu jugada.",

  ownTab: {
    mayNotLast: "Dentro de la página de otro sitio, la partida guardada puede perderse.",
    notSaved: "Dentro de esta página, la partida no se está guardando.",
    title: "Seguir en su propia pestaña",
    how: "La partida va contigo y se guarda allí.",
    open: "Abrir la pestaña",
    refused: "Este sitio no deja que el juego abra una pestaña. Copia el enlace, abre tú una pestaña y pégalo allí.",
  },
};
