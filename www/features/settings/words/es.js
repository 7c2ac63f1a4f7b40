/** @type {typeof import("./en.js").default} */
export default {
  title: "Ajustes",
  check: "¿Las distinguen bien las dos personas?",
  checkHint: "Miren desde su asiento. Si no, prueben las fichas grandes o el alto contraste.",
  sample: "Una ficha oscura y una clara",
  large_discs: { label: "Fichas grandes", hint: "Las fichas llenan su casilla." },
  colors: "Colores",
  themes: { auto: "Como el dispositivo", light: "Claros", dark: "Oscuros", contrast: "Alto contraste" },
  face_to_face: {
    label: "Cara a cara",
    hint: "Con la tableta sobre la mesa, el panel de quien está enfrente se gira hacia su lado.",
  },
  sound: { label: "Sonido", hint: "Chasquidos suaves al poner y voltear. Callan si se dicen las jugadas." },
  speak: { label: "Decir las jugadas", hint: "Una voz de este dispositivo lee cada jugada y lo que voltea." },
  noVoice: "Este dispositivo no tiene una voz propia para este idioma, así que no dirá nada.",
  language: "Idioma (Language)",
  machineMade: "Las traducciones se hicieron de forma automática.",
  offline: { title: "Jugar sin conexión", hint: "Para un local sin wifi" },
  selfCheck: { title: "Comprobar este dispositivo", hint: "Pruébalo antes de una reunión" },
  snippet: { title: "Pon Reversi en tu sitio", hint: "Para un club, una biblioteca o una escuela" },
};
