scoresheet-title = Anotar una partida
scoresheet-resume = Seguir con la partida que empezaste
    .hint =
        { $moves ->
            [one] { $moves } jugada hasta ahora
           *[other] { $moves } jugadas hasta ahora
        }
scoresheet-board = Tablero
scoresheet-begin = Anotar las jugadas
scoresheet-next = Toca la jugada { $number }.
scoresheet-change = La jugada { $number } es { $square }. Toca otra casilla para cambiarla.
scoresheet-insert = Toca la jugada { $number } que falta.
scoresheet-fault = Jugada { $number }: { $cause }
scoresheet-no-moves = Aún no hay jugadas. Toca la primera en el tablero.
scoresheet-back = Atrás
scoresheet-forward = Siguiente
scoresheet-moves = Jugadas
scoresheet-done = Listo
scoresheet-pick = Elige una jugada para cambiarla. Las siguientes se conservan.
scoresheet-add = Añadir una jugada que falta antes de la { $number }
scoresheet-drop = Quitar todas las jugadas desde la { $number }
repair-offers =
    { $count ->
        [one] Con este cambio todas las jugadas serían válidas:
       *[other] Con cualquiera de estos cambios todas las jugadas serían válidas:
    }
repair-change = Cambiar la jugada { $number } de { $was } a { $square }
repair-insert = Añadir { $square } antes de la jugada { $number }
repair-remove = Quitar la jugada { $number }, { $was }
repair-swap = Intercambiar las jugadas { $number } y { $other }
