/** @type {typeof import("./en.js").default} */
export default {
  title: "Exportar esta partida",
  format: "Formato",
  transcript: "Solo jugadas",
  record: "La partida como texto",
  loses: "Una simple lista de jugadas no guarda las reglas ni la salida de esta partida. Elige GGF para conservarlas.",
  losesNames: "Una simple lista de jugadas no guarda los nombres. Elige GGF para conservarlos.",
  losesMore: "Una simple lista de jugadas no indica un abandono ni una apertura al azar. GGF sí.",
  copy: "Copiar",
  copied: "Copiado.",
  copyByHand: "El texto está seleccionado. Usa la orden Copiar de tu dispositivo.",
  saveFile: "Guardar como archivo",
  picture: "La posición",
  savePicture: "Guardar la imagen",
  diagram: "Jugadas numeradas",
  diagramOf: (moves) => `Un tablero con el número de cada jugada en su ficha, hasta la jugada ${moves}`,
  saveDiagram: "Guardar el diagrama",
};
