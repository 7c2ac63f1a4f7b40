learn-course-grabbing-title = Por qué no conviene acaparar
learn-course-grabbing-name = Voltear poco
learn-course-grabbing-teach = Da gusto voltear muchas fichas, pero solo vale el recuento final. Al principio, cada ficha que tomas es una más que tu rival puede recuperar. Si tienes pocas, le quedan menos sitios donde jugar.
learn-course-grabbing-ask = Busca una jugada que voltee lo menos posible.
learn-course-grabbing-hint = Cuenta lo que voltea cada jugada. Aquí, menos es más.
learn-course-grabbing-why = Voltea poco, y sigues con pocas fichas.
learn-course-grabbing-try-next = En tus diez primeras jugadas, voltea solo una o dos fichas cada vez. No importa ir por detrás.

learn-course-corners-title = Las esquinas
learn-course-corners-name = Esquinas
learn-course-corners-teach = Ninguna línea puede encerrar una esquina, así que esa ficha es tuya para siempre. Además, de ella puede crecer toda una fila segura. Eso casi siempre vale más que voltear mucho.
learn-course-corners-ask = Busca la ficha que nunca se podrá voltear.
learn-course-corners-hint = Mira las cuatro esquinas. ¿Llegas a alguna?
learn-course-corners-why = Toma una esquina, que ya no se puede voltear.
learn-course-corners-try-next = Antes de cada jugada, echa un vistazo a las cuatro esquinas. ¿Puedes tomar alguna?

learn-course-beside_corners-title = Las casillas junto a la esquina
learn-course-beside_corners-name = Junto a la esquina
learn-course-beside_corners-teach = Para tomar una esquina hay que voltear una ficha que la toque. Mientras esté vacía, las tres casillas que la rodean son un puente para tu rival. La de la diagonal es la más arriesgada.
learn-course-beside_corners-ask = Busca una jugada que no toque ninguna esquina vacía.
learn-course-beside_corners-hint = Casi todas tus jugadas tocan una esquina vacía. Busca una que no lo haga.
learn-course-beside_corners-why = No se acerca a las esquinas vacías.
learn-course-beside_corners-try-next = Evita B2, G2, B7 y G7 mientras la esquina de al lado siga vacía.

learn-course-replies-title = ¿Qué respuesta abriría?
learn-course-replies-name = No abrir esquinas
learn-course-replies-teach = Las fichas que volteas cambian lo que puede hacer tu rival. Una jugada lejos de una esquina también puede abrirle el camino. Imagina el tablero después de jugar, y míralo desde su silla.
learn-course-replies-ask = Busca una jugada que no le deje ninguna esquina a Claro.
learn-course-replies-hint = Después de cada jugada, ¿podría tu rival tomar una esquina?
learn-course-replies-why = No deja ninguna esquina abierta.
learn-course-replies-try-next = Cuando hayas elegido jugada, respira y pregúntate: ¿qué podrá jugar después?

learn-course-stable_discs-title = Fichas que ya no se voltean
learn-course-stable_discs-name = Fichas seguras
learn-course-stable_discs-teach = Casi todas las fichas cambian de bando muchas veces. Pero una fila que sale de tu esquina por el borde no se puede encerrar, ni tampoco las fichas que protege. Son puntos en la hucha.
learn-course-stable_discs-ask = Busca la jugada que gana más fichas para siempre.
learn-course-stable_discs-hint = Crece a partir de tus fichas que ya no se pueden voltear.
learn-course-stable_discs-why = Gana fichas que ya no se pueden voltear.
learn-course-stable_discs-try-next = Cuando tengas una esquina, crece desde ella por el borde, sin dejar huecos.

learn-course-quiet_moves-title = Jugadas tranquilas
learn-course-quiet_moves-name = Jugadas tranquilas
learn-course-quiet_moves-teach = Tu rival solo puede jugar al lado de tus fichas. Por eso, las que tocan una casilla vacía le dan jugadas. Una jugada tranquila voltea solo fichas del interior, sin casillas vacías alrededor.
learn-course-quiet_moves-ask = Busca una jugada que voltee solo fichas del interior.
learn-course-quiet_moves-hint = Busca una jugada cuyas fichas volteadas no toquen ninguna casilla vacía.
learn-course-quiet_moves-why = Es tranquila: ninguna ficha que voltea toca una casilla vacía.
learn-course-quiet_moves-try-next = Busca primero una jugada tranquila, y déjale el exterior a tu rival.

learn-course-mobility-title = Dejar al rival sin jugadas
learn-course-mobility-name = Pocas respuestas
learn-course-mobility-teach = Quien puede jugar tiene que hacerlo, aunque todas sus jugadas sean malas. Así se ganan las esquinas: dejando al rival cada vez menos opciones, y esperando.
learn-course-mobility-ask = Busca la jugada que le deja menos respuestas a Claro.
learn-course-mobility-hint = Cuenta las respuestas que dejaría cada jugada.
learn-course-mobility-why = Ninguna otra jugada deja tan pocas respuestas.
learn-course-mobility-try-next = Si dos jugadas se parecen, cuenta las respuestas a cada una y elige la que deje menos.

learn-course-edges-title = Bordes y cuñas
learn-course-edges-name = Cuñas
learn-course-edges-teach = Una ficha del borde solo se puede voltear a lo largo de ese borde. Si te cuelas entre dos fichas de tu rival, ya no puede encerrarte. Eso es una cuña, y a menudo lleva a una esquina.
learn-course-edges-ask = Busca la cuña.
learn-course-edges-hint = Busca en los bordes un hueco entre fichas de tu rival.
learn-course-edges-why = Es una cuña: sujeta por los dos lados, no se puede voltear por el borde.
learn-course-edges-try-next = Fíjate en los huecos de una casilla en los bordes. Ocupa los suyos y no dejes ninguno tuyo.

learn-course-parity-title = La última jugada de una zona
learn-course-parity-name = La última jugada
learn-course-parity-teach = Cerca del final, las casillas vacías forman zonas pequeñas. Quien juega en último lugar en una zona suele conservar lo que voltea. Empieza donde el número de casillas sea impar, y podrás terminar tú.
learn-course-parity-ask = Empieza en la zona con un número impar de casillas, y gana.
learn-course-parity-hint = Cuenta las casillas vacías de cada zona. ¿Qué número es impar?
learn-course-parity-why = Empieza en la zona con un número impar de casillas.
learn-course-parity-try-next = Cuando queden diez casillas, cuenta cada zona. Juega en las impares y deja las pares.

learn-course-counting-title = Contar un final
learn-course-counting-name = Contar
learn-course-counting-teach = Con pocas casillas libres no hace falta adivinar. Sigue cada jugada de cabeza: suma lo que volteas y resta lo que recupera la respuesta. La que más voltea no siempre es la que gana.
learn-course-counting-ask = Cuenta hasta el final, y gana.
learn-course-counting-hint = Sigue cada jugada hasta el final. ¿Qué recupera la respuesta?
learn-course-counting-why = Ninguna otra jugada gana.
learn-course-counting-try-next = Cuando queden cuatro casillas, tómate tu tiempo y cuenta todos los caminos hasta el final.
