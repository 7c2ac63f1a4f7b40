learn-today = El problema de hoy
learn-puzzle = Problema
learn-grade = Grado { $grade } de 5
learn-own-games = De tus partidas
learn-place = Tablero { $board } de { $boards }

learn-goal-win = { $player } juega y gana
learn-goal-best = { $player } busca la mejor jugada

learn-you-are = Juegas con { $player }.

learn-ask-win = Solo una jugada gana. Encuéntrala y juega hasta el final.
learn-ask-best = Hay una jugada claramente mejor. ¿La encuentras?

learn-played-then = En tu partida jugaste aquí { $square }. ¿Encuentras algo mejor?
learn-answers = Bien. { $other } responde { $squares }.
learn-passes = Bien. { $other } no tiene jugada y pasa.
learn-go-on = Busca ahora la siguiente jugada.
learn-only-move = Haz la única jugada que tienes.
learn-flips-this = La jugada voltea la ficha recuadrada, en { $square }.
learn-answer-is = La jugada es { $square }. Hazla y mira lo que consigue.

learn-setback-answered = Tras { $tried }, { $other } responde { $reply }.
learn-setback-not-this = { $tried } no es el camino.
learn-setback-loses = Aun jugando lo mejor posible, perderías { $own } a { $theirs }.
learn-setback-draws = Jugando lo mejor posible solo empatarías, { $count } a { $count }.
learn-setback-loses_at_once = Tras { $tried }, { $other } juega { $reply } y gana en el acto.
learn-setback-opens_corner = { $tried } le deja a { $other } la esquina { $corner }.
learn-setback-allows_wedge = { $tried } le deja a { $other } una cuña en { $reply }, entre tus fichas.
learn-setback-beside_corner = { $tried } toca la esquina vacía { $corner }. A { $other } podría servirle de puente.
learn-setback-grabs = { $tried } voltea { $flipped } fichas, más de las necesarias.
learn-setback-loud = { $tried } voltea { $discs } en el exterior, donde { $other } puede jugar a tu lado.
learn-setback-more_replies =
    { $tried } le deja a { $other } { $replies ->
        [one] { $replies } respuesta
       *[other] { $replies } respuestas
    }. Otra jugada { $fewer ->
        [0] no deja ninguna
       *[other] deja { $fewer }
    }.
learn-setback-misses_corner = { $tried } deja sin tomar una esquina, que quizá no te espere.
learn-setback-misses_wedge = { $tried } desaprovecha un hueco del borde, que puede cerrarse.
learn-setback-fewer_stable = { $tried } deja { $discs } sin protección. Otra jugada gana más fichas para siempre.
learn-setback-weaker = Mirando más lejos, { $tried } resulta claramente peor que otra jugada.
learn-setback-replies =
    { $replies ->
        [one] { $other } tendría { $replies } respuesta.
       *[other] { $other } tendría { $replies } respuestas.
    }

learn-found = Sí, { $square }.
learn-won = Bien jugado: ganas { $own } a { $theirs }.
learn-key = La clave era { $square }.
learn-also-good = También valía: { $squares }.
learn-better-than = Es mejor que { $square }.

learn-button-why = Por qué
learn-opening-better = Una mejor
learn-opening-start = Ahora tú
learn-opening-this-one = Esta vez, juega { $square }.
learn-test-best = Busca una buena jugada.
learn-test-win = Busca cómo ganar, y juega hasta el final.
learn-button-hint = Pista
learn-button-answer = Solución
learn-button-retry = Otra vez
learn-button-next = Seguir
learn-button-skip = Saltar
learn-button-another = Otro
learn-button-leave = Salir

learn-not-found-unknown_id = No hay ningún problema llamado «{ $name }». Aquí tienes el de hoy.
learn-not-found-bad_day = «{ $name }» no es una fecha. Escríbela así: 2027-01-05. Aquí tienes el problema de hoy.

learn-solved = Resuelto
learn-solved-before = Puedes jugarlo otra vez.
learn-tomorrow = Mañana habrá otro.
learn-button-share = Compartir

learn-result-title = Comparte tu resultado
learn-result-hint = No revela nada.
learn-result-label = Tu resultado
learn-result-unaided = Resolví a la primera el problema de Reversi del { $day }.
learn-result-aided = Resolví el problema de Reversi del { $day }.
learn-result-copy = Copiar
learn-result-copied = Copiado.
learn-result-not-copied = Está seleccionado para que lo copies.

learn-not-saved = Este navegador no ha podido guardar tu progreso.
