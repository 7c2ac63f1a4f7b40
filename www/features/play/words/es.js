/** @type {typeof import("./en.js").default} */
export default {
  result: {
    wins: (name) => `Gana ${name}`,
    draw: "Empate",
    discs: (name, count) => `${name}: ${count}`,
    tally: (dark, darkWins, light, lightWins) => `Victorias: ${dark} ${darkWins}, ${light} ${lightWins}.`,
    draws: (count) => `Empates: ${count}.`,
  },
  sketch: {
    title: "Boceto: no es la partida",
    onSketch: "En el boceto.",
    safe: "Prueba lo que quieras. La partida no cambia.",
    tools: "Qué hace un toque",
    tool: { move: "Probar", mark: "Marcar", compare: "Comparar" },
    mark: "Toca una casilla para marcarla, y otra vez para borrar la marca.",
    marked: (squares) => (squares ? `Marcadas: ${squares}.` : "No hay nada marcado."),
    first: "Toca dos jugadas para verlas juntas.",
    second: (square) => `Ahora toca una jugada para compararla con ${square}.`,
    stepBack: "Paso atrás",
    switchSide: "Juega el otro",
    leave: "Cerrar boceto",
  },
};
