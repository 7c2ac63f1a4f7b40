/** @type {typeof import("./en.js").default} */
export default {
  grabbing: {
    title: "Por qué no conviene acaparar",
    name: "Voltear poco",
    teach:
      "Da gusto voltear muchas fichas, pero solo vale el recuento final. Al principio, cada ficha que tomas es una más que tu rival puede recuperar. Si tienes pocas, le quedan menos sitios donde jugar.",
    ask: "Busca una jugada que voltee lo menos posible.",
    hint: "Cuenta lo que voltea cada jugada. Aquí, menos es más.",
    why: "Voltea poco, y sigues con pocas fichas.",
    tryNext: "En tus diez primeras jugadas, voltea solo una o dos fichas cada vez. No importa ir por detrás.",
  },
  corners: {
    title: "Las esquinas",
    name: "Esquinas",
    teach:
      "Ninguna línea puede encerrar una esquina, así que esa ficha es tuya para siempre. Además, de ella puede crecer toda una fila segura. Eso casi siempre vale más que voltear mucho.",
    ask: "Busca la ficha que nunca se podrá voltear.",
    hint: "Mira las cuatro esquinas. ¿Llegas a alguna?",
    why: "Toma una esquina, que ya no se puede voltear.",
    tryNext: "Antes de cada jugada, echa un vistazo a las cuatro esquinas. ¿Puedes tomar alguna?",
  },
  beside_corners: {
    title: "Las casillas junto a la esquina",
    name: "Junto a la esquina",
    teach:
      "Para tomar una esquina hay que voltear una ficha que la toque. Mientras esté vacía, las tres casillas que la rodean son un puente para tu rival. La de la diagonal es la más arriesgada.",
    ask: "Busca una jugada que no toque ninguna esquina vacía.",
    hint: "Casi todas tus jugadas tocan una esquina vacía. Busca una que no lo haga.",
    why: "No se acerca a las esquinas vacías.",
    tryNext: "Evita B2, G2, B7 y G7 mientras la esquina de al lado siga vacía.",
  },
  replies: {
    title: "¿Qué respuesta abriría?",
    name: "No abrir esquinas",
    teach:
      "Las fichas que volteas cambian lo que puede hacer tu rival. Una jugada lejos de una esquina también puede abrirle el camino. Imagina el tablero después de jugar, y míralo desde su silla.",
    ask: "Busca una jugada que no le deje ninguna esquina a Claro.",
    hint: "Después de cada jugada, ¿podría tu rival tomar una esquina?",
    why: "No deja ninguna esquina abierta.",
    tryNext: "Cuando hayas elegido jugada, respira y pregúntate: ¿qué podrá jugar después?",
  },
  stable_discs: {
    title: "Fichas que ya no se voltean",
    name: "Fichas seguras",
    teach:
      "Casi todas las fichas cambian de bando muchas veces. Pero una fila que sale de tu esquina por el borde no se puede encerrar, ni tampoco las fichas que protege. Son puntos en la hucha.",
    ask: "Busca la jugada que gana más fichas para siempre.",
    hint: "Crece a partir de tus fichas que ya no se pueden voltear.",
    why: "Gana fichas que ya no se pueden voltear.",
    tryNext: "Cuando tengas una esquina, crece desde ella por el borde, sin dejar huecos.",
  },
  quiet_moves: {
    title: "Jugadas tranquilas",
    name: "Jugadas tranquilas",
    teach:
      "Tu rival solo puede jugar al lado de tus fichas. Por eso, las que tocan una casilla vacía le dan jugadas. Una jugada tranquila voltea solo fichas del interior, sin casillas vacías alrededor.",
    ask: "Busca una jugada que voltee solo fichas del interior.",
    hint: "Busca una jugada cuyas fichas volteadas no toquen ninguna casilla vacía.",
    why: "Es tranquila: ninguna ficha que voltea toca una casilla vacía.",
    tryNext: "Busca primero una jugada tranquila, y déjale el exterior a tu rival.",
  },
  mobility: {
    title: "Dejar al rival sin jugadas",
    name: "Pocas respuestas",
    teach:
      "Quien puede jugar tiene que hacerlo, aunque todas sus jugadas sean malas. Así se ganan las esquinas: dejando al rival cada vez menos opciones, y esperando.",
    ask: "Busca la jugada que le deja menos respuestas a Claro.",
    hint: "Cuenta las respuestas que dejaría cada jugada.",
    why: "Ninguna otra jugada deja tan pocas respuestas.",
    tryNext: "Si dos jugadas se parecen, cuenta las respuestas a cada una y elige la que deje menos.",
  },
  edges: {
    title: "Bordes y cuñas",
    name: "Cuñas",
    teach:
      "Una ficha del borde solo se puede voltear a lo largo de ese borde. Si te cuelas entre dos fichas de tu rival, ya no puede encerrarte. Eso es una cuña, y a menudo lleva a una esquina.",
    ask: "Busca la cuña.",
    hint: "Busca en los bordes un hueco entre fichas de tu rival.",
    why: "Es una cuña: sujeta por los dos lados, no se puede voltear por el borde.",
    tryNext: "Fíjate en los huecos de una casilla en los bordes. Ocupa los suyos y no dejes ninguno tuyo.",
  },
  parity: {
    title: "La última jugada de una zona",
    name: "La última jugada",
    teach:
      "Cerca del final, las casillas vacías forman zonas pequeñas. Quien juega en último lugar en una zona suele conservar lo que voltea. Empieza donde el número de casillas sea impar, y podrás terminar tú.",
    ask: "Empieza en la zona con un número impar de casillas, y gana.",
    hint: "Cuenta las casillas vacías de cada zona. ¿Qué número es impar?",
    why: "Empieza en la zona con un número impar de casillas.",
    tryNext: "Cuando queden diez casillas, cuenta cada zona. Juega en las impares y deja las pares.",
  },
  counting: {
    title: "Contar un final",
    name: "Contar",
    teach:
      "Con pocas casillas libres no hace falta adivinar. Sigue cada jugada de cabeza: suma lo que volteas y resta lo que recupera la respuesta. La que más voltea no siempre es la que gana.",
    ask: "Cuenta hasta el final, y gana.",
    hint: "Sigue cada jugada hasta el final. ¿Qué recupera la respuesta?",
    why: "Ninguna otra jugada gana.",
    tryNext: "Cuando queden cuatro casillas, tómate tu tiempo y cuenta todos los caminos hasta el final.",
  },
};
