review-back = Atrás
review-next = Siguiente
review-done = Listo
review-moments = Momentos
review-every-move = Todas las jugadas
review-play-on = Jugar desde aquí
review-working = El entrenador está repasando la partida…

review-place = Jugada { $at } de { $moves }
review-start = Toca Siguiente para recorrer la partida.
review-slider = Jugada
    .hint = En la gráfica, la parte oscura crece cuando Oscuro está mejor, y la clara cuando lo está Claro.
review-stands-better = { $name } está mejor.
review-even = La partida está igualada.
review-despite-discs = { $name } está mejor, aunque { $other } tiene más fichas.
review-list = Jugadas
    .start = Inicio
    .aside = variante
    .mistake = error
    .loses = pierde { $count ->
            [one] { $count } ficha
           *[other] { $count } fichas
        }

moment-place = Momento { $place } de { $moments } · jugada { $move }
moment-played = Se jugó { $square }.
moment-find-better = ¿Ves una jugada mejor?
moment-count-it = ¿Puedes contar el final?
moment-found = ¡Sí, { $square }!
moment-as-good = Vale casi lo mismo que la del entrenador, { $square }.
moment-same-move = Esa fue la de la partida
moment-try-another = Esa no. ¿Pruebas otra?
moment-stronger = { $square } era mejor
moment-well-played = { $square }, bien jugado

habit-for-you = Para tu próxima partida
habit-for = Para la próxima de { $name }
habit-grabbed = Volteaste el máximo de fichas en { $times } de tus primeros { $chances } turnos con opción.
habit-shown = Lo has visto en { $count ->
        [one] la jugada
       *[other] las jugadas
    } { $moves }.
habit-before = También pasó en partidas recientes.
habit-lesson = Lección
habit-puzzles = Problemas
habit-none = Sigue jugando así
    .tip = El entrenador no vio ninguna costumbre que cambiar.
habit-grabbing = Voltea menos al principio
    .tip = Solo importa la cuenta final.
habit-corners = Atención a las esquinas
    .tip = Mira las cuatro antes de cada jugada.
habit-beside_corners = Aléjate de las esquinas vacías
    .tip = Deja para el final sus tres casillas vecinas.
habit-replies = Mira antes la respuesta
    .tip = Pregúntate qué abriría tu jugada.
habit-stable_discs = Crece desde tus esquinas
    .tip = Las fichas unidas a ellas por un borde están a salvo.
habit-quiet_moves = Haz jugadas tranquilas
    .tip = Voltea fichas de dentro y deja las de fuera.
habit-mobility = Deja menos respuestas
    .tip = Cuenta dónde podría jugar después tu rival.
habit-edges = Cuidado con los huecos del borde
    .tip = Un hueco de una casilla invita a una cuña.
habit-parity = Quédate la última jugada
    .tip = Hacia el final, juega en huecos con casillas impares.
habit-counting = Cuenta el final
    .tip = Con pocas casillas libres, prueba cada orden de cabeza.

since-you = Desde tu último repaso
since-name = Desde el último repaso de { $name }
since-grabbed = Volteaste el máximo de fichas en { $times } de { $chances } turnos del principio, { $trend }.
since-slipped = Esto te costó fichas en { $times } de { $chances } turnos, { $trend }.
since-down = menos que entonces ({ $times })
since-up = más que entonces ({ $times })
since-same = parecido a entonces ({ $times } de { $chances })

numbers-label = Mostrar los números
numbers-legend = Cada número es la diferencia final para quien juega.
numbers-played = La partida siguió con { $square }.
numbers-side-line = Variante desde la jugada { $move }
numbers-to-game = Dejar la variante
numbers-best-line = Mejor línea
    .depth = profundidad { $moves }
    .exact = exacta
    .paused = en pausa
numbers-about = cerca de { $value }
numbers-exactly = exactamente { $value }
numbers-best = la mejor
numbers-keys = Izquierda y Derecha recorren las jugadas, Abajo prueba la mejor línea y Arriba sale de una variante. Sobre una casilla, usa Re Pág y Av Pág.
numbers-lost = Fichas perdidas
    .opening = Apertura
    .middle = Medio
    .end = Final
    .all = En total
    .hint = Lo que cedieron las jugadas de cada cual, frente a las mejores.
