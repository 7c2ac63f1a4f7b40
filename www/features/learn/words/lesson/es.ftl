learn-lesson-place = Paso { $step } de { $steps }

learn-lesson-enclose = Atrapa una ficha clara entre dos oscuras.
learn-lesson-slant = También vale en diagonal.
learn-lesson-two_lines = Una ficha puede cerrar dos líneas a la vez.
learn-lesson-open_end = Hace falta una ficha oscura en cada punta.
learn-lesson-pass = Si Claro no puede jugar, repites tú.
learn-lesson-count = Haz la última jugada y toca la torre más alta.
learn-lesson-shorter-pile = La otra torre es más alta.
learn-lesson-full_board = En el tablero grande, Oscuro juega D3 y Claro, C3.

learn-lesson-hand = La mano señala { $square }.
learn-lesson-piles = La torre oscura está en las columnas A a C, y la clara, en las D a F.
learn-lesson-done = Muy bien.

learn-lesson-button-listen = Escuchar
learn-lesson-button-quiet = Silencio
learn-lesson-button-back = Atrás
learn-lesson-button-big-board = Tablero grande
learn-lesson-button-neighbor = Jugar con alguien
learn-lesson-button-computer = Jugar con la máquina
learn-lesson-button-play-on = Seguir desde aquí
learn-lesson-button-reset = Reiniciar y jugar
