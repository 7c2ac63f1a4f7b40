learn-course-corners-title = Las esquinas
learn-course-corners-lure = { $tempting } voltea { $its_flips } fichas, y la esquina seguro que espera. Juega { $tempting }.
learn-course-corners-instead = Ahora toma la esquina { $square }, aunque voltee menos.
learn-course-corners-moral = Una esquina vale más que voltear mucho.
learn-course-corners-teach = Ninguna línea puede encerrar una esquina, así que esa ficha es tuya para siempre. Además, de ella puede crecer toda una fila segura. Eso casi siempre vale más que voltear mucho.
learn-course-corners-try-next = Antes de cada jugada, echa un vistazo a las cuatro esquinas. ¿Puedes tomar alguna?
learn-course-corners-name = Esquinas
learn-course-corners-hint = Mira las cuatro esquinas. ¿Llegas a alguna?
learn-course-corners-why = Toma una esquina, que ya no se puede voltear.

learn-course-beside_corners-title = Las casillas junto a la esquina
learn-course-beside_corners-lure = { $tempting } está a un solo paso de la esquina. Juégala, y mira quién llega.
learn-course-beside_corners-instead = Ahora guarda las distancias, y juega { $square }.
learn-course-beside_corners-moral = Una ficha junto a una esquina vacía es un puente para tu rival.
learn-course-beside_corners-teach = Para tomar una esquina hay que voltear una ficha que la toque. Mientras esté vacía, las tres casillas que la rodean son un puente para tu rival. La de la diagonal es la más arriesgada.
learn-course-beside_corners-try-next = Evita B2, G2, B7 y G7 mientras la esquina de al lado siga vacía.
learn-course-beside_corners-name = Junto a la esquina
learn-course-beside_corners-hint = Casi todas tus jugadas tocan una esquina vacía. Busca una que no lo haga.
learn-course-beside_corners-why = No se acerca a las esquinas vacías.

learn-course-replies-title = ¿Qué respuesta abriría?
learn-course-replies-lure = { $tempting } no toca ninguna esquina vacía, así que parece segura. Juégala.
learn-course-replies-instead = Ahora juega { $square }, que voltea otras fichas.
learn-course-replies-moral = Lo que volteas puede abrir una esquina, incluso desde lejos.
learn-course-replies-teach = Las fichas que volteas cambian lo que puede hacer tu rival. Una jugada lejos de una esquina también puede abrirle el camino. Imagina el tablero después de jugar, y míralo desde su silla.
learn-course-replies-try-next = Cuando hayas elegido jugada, respira y pregúntate: ¿qué podrá jugar después?
learn-course-replies-name = No abrir esquinas
learn-course-replies-hint = Después de cada jugada, ¿podría tu rival tomar una esquina?
learn-course-replies-why = No deja ninguna esquina abierta.

learn-course-grabbing-title = Por qué no conviene acaparar
learn-course-grabbing-lure = { $tempting } voltea { $its_flips } fichas de golpe. ¿Quién se resiste? Juégala.
learn-course-grabbing-instead = Ahora juega { $square }, que solo voltea { $flips }.
learn-course-grabbing-moral = Más fichas al principio pueden ser menos jugadas después.
learn-course-grabbing-teach = Da gusto voltear muchas fichas, pero solo vale el recuento final. Al principio, cada ficha que tomas es una más que tu rival puede recuperar. Si tienes pocas, le quedan menos sitios donde jugar.
learn-course-grabbing-try-next = En tus diez primeras jugadas, voltea solo una o dos fichas cada vez. No importa ir por detrás.
learn-course-grabbing-name = Voltear poco
learn-course-grabbing-hint = Cuenta lo que voltea cada jugada. Aquí, menos es más.
learn-course-grabbing-why = Voltea poco, y sigues con pocas fichas.

learn-course-first_test-title = Primera prueba variada
learn-course-first_test-teach = En una partida nadie te dice el tema. Esos tableros trataban de las esquinas, de las casillas de al lado y de voltear poco.
learn-course-first_test-try-next = En cada turno pregúntate dos cosas: ¿puedo tomar una esquina? ¿Podría mi rival?

learn-course-stable_discs-title = Fichas que ya no se voltean
learn-course-stable_discs-lure = { $tempting } voltea { $its_flips } fichas. Juégala, y mira cuántas conservas.
learn-course-stable_discs-instead = Ahora juega { $square }, y crece desde lo seguro.
learn-course-stable_discs-moral = Al final solo cuentan las fichas que se quedan.
learn-course-stable_discs-teach = Casi todas las fichas cambian de bando muchas veces. Pero una fila que sale de tu esquina por el borde no se puede encerrar, ni tampoco las fichas que protege. Son puntos en la hucha.
learn-course-stable_discs-try-next = Cuando tengas una esquina, crece desde ella por el borde, sin dejar huecos.
learn-course-stable_discs-name = Fichas seguras
learn-course-stable_discs-hint = Crece a partir de tus fichas que ya no se pueden voltear.
learn-course-stable_discs-why = Gana fichas que ya no se pueden voltear.

learn-course-quiet_moves-title = Jugadas tranquilas
learn-course-quiet_moves-lure = { $tempting } te extiende por fuera. Juégala, y fíjate en tus opciones.
learn-course-quiet_moves-instead = Ahora juega { $square }, que solo voltea fichas del interior.
learn-course-quiet_moves-moral = Si te quedas dentro, conservas tus opciones.
learn-course-quiet_moves-teach = Tu rival solo puede jugar al lado de tus fichas. Por eso, las que tocan una casilla vacía le dan jugadas. Una jugada tranquila voltea solo fichas del interior, sin casillas vacías alrededor.
learn-course-quiet_moves-try-next = Busca primero una jugada tranquila, y déjale el exterior a tu rival.
learn-course-quiet_moves-name = Jugadas tranquilas
learn-course-quiet_moves-hint = Busca una jugada cuyas fichas volteadas no toquen ninguna casilla vacía.
learn-course-quiet_moves-why = Es tranquila: ninguna ficha que voltea toca una casilla vacía.

learn-course-mobility-title = Dejar al rival sin jugadas
learn-course-mobility-lure = { $tempting } parece tan buena como cualquiera. Juégala, y fíjate en las opciones de Claro.
learn-course-mobility-instead = Ahora juega { $square }, y vuelve a contar sus opciones.
learn-course-mobility-moral = Sin opciones, tiene que jugar lo que te conviene.
learn-course-mobility-teach = Quien puede jugar tiene que hacerlo, aunque todas sus jugadas sean malas. Así se ganan las esquinas: dejando al rival cada vez menos opciones, y esperando.
learn-course-mobility-try-next = Si dos jugadas se parecen, cuenta las respuestas a cada una y elige la que deje menos.
learn-course-mobility-name = Pocas respuestas
learn-course-mobility-hint = Cuenta las respuestas que dejaría cada jugada.
learn-course-mobility-why = Ninguna otra jugada deja tan pocas respuestas.

learn-course-winning_corners-title = Cómo ganar una esquina
learn-course-winning_corners-lure = No hay ninguna esquina a tiro, así que ¿por qué no algo seguro? Juega { $tempting }.
learn-course-winning_corners-instead = Ahora juega { $square }. Claro no tiene respuesta que proteja la esquina.
learn-course-winning_corners-moral = Las esquinas se ganan una jugada antes de tomarlas.
learn-course-winning_corners-teach = Quien juega bien no regala esquinas. Se ganan con una amenaza que no tiene defensa, o dejando al rival solo jugadas que la abren.
learn-course-winning_corners-try-next = Cuando una ficha suya toque una esquina vacía, busca cómo tener una tuya en esa misma línea.

learn-course-second_test-title = Segunda prueba variada
learn-course-second_test-teach = Esos tableros añadían las fichas seguras, las jugadas tranquilas y dejar pocas respuestas. Las esquinas son para quien conserva opciones.
learn-course-second_test-try-next = Cuando no haya ninguna esquina en juego, haz la jugada más tranquila que encuentres.

learn-course-edges-title = Bordes y cuñas
learn-course-edges-lure = Ese hueco del borde parece una trampa. Evítalo, y juega { $tempting }.
learn-course-edges-instead = Ahora entra en el hueco, en { $square }.
learn-course-edges-moral = Una ficha entre dos de las suyas está a salvo, y puede ganar una esquina.
learn-course-edges-teach = Una ficha del borde solo se puede voltear a lo largo de ese borde. Si te cuelas entre dos fichas de tu rival, ya no puede encerrarte. Eso es una cuña, y a menudo lleva a una esquina.
learn-course-edges-try-next = Fíjate en los huecos de una casilla en los bordes. Ocupa los suyos y no dejes ninguno tuyo.
learn-course-edges-name = Cuñas
learn-course-edges-hint = Busca en los bordes un hueco entre fichas de tu rival.
learn-course-edges-why = Es una cuña: sujeta por los dos lados, no se puede voltear por el borde.

learn-course-giving_corners-title = Cuándo ceder una esquina
learn-course-giving_corners-lure = Has aprendido a no abrir nunca una esquina. Sé prudente, y juega { $tempting }.
learn-course-giving_corners-instead = Ahora rompe la regla: juega { $square }, y deja la esquina a Claro.
learn-course-giving_corners-moral = Cede una esquina cuando el borde te lo compense.
learn-course-giving_corners-teach = Una esquina vale lo que crece de ella. Si puedes meter una cuña a su lado, no crece nada, y el borde y la siguiente esquina pueden ser tuyos. Sin cuña, no la abras.
learn-course-giving_corners-try-next = Antes de negarte a abrir una esquina, mira el borde de al lado. ¿Quedaría un hueco para ti?

learn-course-parity-title = La última jugada de una zona
learn-course-parity-lure = Quedan tres casillas: dos juntas y una sola. Empieza por la pareja, en { $tempting }.
learn-course-parity-instead = Ahora empieza por la casilla que está sola, { $square }.
learn-course-parity-moral = Empieza donde el número sea impar.
learn-course-parity-teach = Cerca del final, las casillas vacías forman zonas pequeñas. Quien juega en último lugar en una zona suele conservar lo que voltea. Empieza donde el número de casillas sea impar, y podrás terminar tú.
learn-course-parity-try-next = Cuando queden diez casillas, cuenta cada zona. Juega en las impares y deja las pares.
learn-course-parity-name = La última jugada
learn-course-parity-hint = Cuenta las casillas vacías de cada zona. ¿Qué número es impar?
learn-course-parity-why = Empieza en la zona con un número impar de casillas.

learn-course-counting-title = Contar un final
learn-course-counting-lure = Quedan dos casillas. { $tempting } voltea { $its_flips }, y { $square } solo { $flips }. Juega { $tempting }.
learn-course-counting-instead = Volteaste { $its_turned } y perdiste { $its_turned_back }. Con { $square } volteas { $turned } y pierdes { $turned_back }. Juégala.
learn-course-counting-moral = Cuenta lo que volteas, menos lo que te recuperan.
learn-course-counting-teach = Con pocas casillas libres no hace falta adivinar. Sigue cada jugada de cabeza: suma lo que volteas y resta lo que recupera la respuesta. La que más voltea no siempre es la que gana.
learn-course-counting-try-next = Cuando queden cuatro casillas, tómate tu tiempo y cuenta todos los caminos hasta el final.
learn-course-counting-name = Contar
learn-course-counting-hint = Sigue cada jugada hasta el final. ¿Qué recupera la respuesta?
learn-course-counting-why = Ninguna otra jugada gana.

learn-course-last_test-title = Última prueba variada
learn-course-last_test-teach = Ese era todo el curso, de los bordes a la última casilla. Toda idea tiene excepciones, y se descubren jugando.
learn-course-last_test-try-next = Juega contra el siguiente rival, y comenta después la partida.
