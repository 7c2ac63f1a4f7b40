play-unreadable = Una partida guardada está dañada o es de una versión más nueva. Se ha apartado sin tocarla.
play-bad-option =
    No se pudo usar la opción «{ $name }». { $name ->
        [rules] Debe empezar por neighborhood o classic, seguido de cambios como stuck:ends_game.
        [position] Debe tener 64 casillas (X, O o -) con el centro ocupado, y después X u O para el turno.
        [moves] Una de las jugadas no es legal. El tablero muestra las anteriores.
        [mode] Debe ser play, replay, lesson o puzzle.
        [opponent] Debe ser un nivel del 1 al 8.
        [opponent-side] Debe ser dark o light.
        [theme] Debe ser auto, light, dark o contrast.
       *[other] { $why }
    }

play-direction-up = hacia arriba por la columna { $column }
play-direction-down = hacia abajo por la columna { $column }
play-direction-left = a la izquierda por la fila { $row }
play-direction-right = a la derecha por la fila { $row }
play-direction-up_left = en diagonal arriba a la izquierda
play-direction-up_right = en diagonal arriba a la derecha
play-direction-down_left = en diagonal abajo a la izquierda
play-direction-down_right = en diagonal abajo a la derecha

play-line = { $direction }, hasta tu { $end }
play-between-lines = { "; " }
play-encloses = { $square } voltea { $lines }.
play-tap-again = Toca { $square } otra vez para jugar ahí.
play-flip-them = { $name }, toca cada ficha que voltea tu jugada.
play-left-to-flip = Por voltear: { $count }.
play-missed = Falta voltear: { $lines }.
play-may-take-back = { $name }, ¿se puede deshacer { $square }?
play-to-send = Envía el enlace para que juegue { $name }.
play-waiting-for = Esperando a { $name }.
play-may-play-on = { $name }, ¿se puede deshacer el abandono?
play-even-opening = Se ha sorteado una apertura igualada.
play-time-is-up = Es la hora acordada para parar.

play-button-allow = Sí, deshazla
play-button-decline = No, se queda
play-button-done-flipping = Listo
play-button-flip-for-me = Voltéalas por mí
play-button-stop = Parar aquí
play-button-put-aside = Dejar para luego
play-button-play-on = Seguir jugando
play-button-send-move = Enviar jugada
play-button-send-game = Enviar partida
play-button-send-again = Reenviar
play-button-rematch = Cambiar y jugar

play-result-fairer = Con otra ventaja, la próxima puede estar más igualada.
play-result-see-how = Ver cómo
play-result-second-try = Segundo intento: no cuenta.
play-result-wins = Gana { $name }
play-result-draw = Empate
play-result-the-board = El tablero
play-result-the-piles = Las torres
play-result-discs = { $name }: { $count }
play-result-tally = Victorias: { $dark } { $darkWins }, { $light } { $lightWins }.
play-result-draws = Empates: { $count }.

play-filed = Queda anotada en la mesa { $number }, ronda { $round }.
play-overruled = La mesa { $number } ya tiene un resultado anotado a mano, y ese es el que vale.
play-button-round = Volver a la ronda
