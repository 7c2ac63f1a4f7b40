/** @type {typeof import("./en.js").default} */
export default {
  sound: { title: "Sonido" },
  thisGame: { title: "Esta partida", hint: "Acuerdo, ayudas, parar o dejarla" },
  share: { title: "Compartir", hint: "Un enlace, una imagen o un archivo" },
  games: { title: "Nuestras partidas", hint: "El estante, importar y copias" },
  learn: { title: "Aprender", hint: "Lecciones, problemas y las reglas" },
  club: { title: "La hora del club", hint: "Emparejamientos y resultados" },
  paper: { title: "Papel", hint: "Imprimir, invitar, copiar un tablero" },
  settings: { title: "Ajustes", hint: "Pantalla, sonido, idioma (language)" },
  agreement: { title: "Nuestro acuerdo", hint: "Nombres, ayudas y reglas" },
  sketch: { title: "Boceto", hint: "Probar jugadas en otro tablero" },
  advice: { title: "Consejo", hint: "Una pista del entrenador" },
  practice: { title: "Practicar con el entrenador", hint: "Repetir tras una jugada costosa" },
  review: { title: "Comentar la partida", hint: "Volver sobre las jugadas" },
  putAside: { title: "Dejar para luego", hint: "Espera en el estante hasta la próxima vez" },
  stop: { title: "Parar, sin ganador", hint: "No cuenta en el marcador" },
resign: {
title: "Abandonar", hint: "Gana el otro bando", means: "La partida termina aquí y cuenta como victoria del otro bando.", who: (name) => `${name} abandona`, keepPlaying: "Seguir jugando" },
  playOn: { title: "Seguir jugando", hint: "Desde donde se paró" },
  newGame: { title: "Nueva partida", hint: "Con otras personas u otras reglas" },
};
