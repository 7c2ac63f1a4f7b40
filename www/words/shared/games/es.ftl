games-search = Buscar un nombre o una nota
games-count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
games-no-match = Ninguna partida coincide.
games-more = Mostrar más
game-won = Ganó { $name }
game-draw = Empate
game-stopped = Parada, sin ganador
game-unfinished =
    { $moves ->
        [one] { $moves } jugada, le toca a { $name }
       *[other] { $moves } jugadas, le toca a { $name }
    }
game-rules-neighborhood = Reglas del barrio
game-rules-classic = Reglas clásicas
game-rules-own = Nuestras reglas
game-players = { $dark } contra { $light }
game-resigned = { $name } abandonó
game-play-on = Seguir jugando
game-replay = Repasar
games-unreadable =
    { $count ->
        [one] Sin poder leer, por un daño o por ser de una versión más nueva: { $count } partida.
       *[other] Sin poder leer, por un daño o por ser de una versión más nueva: { $count } partidas.
    }
games-added =
    { $count ->
        [one] Nuevo en el estante: { $count } partida.
       *[other] Nuevo en el estante: { $count } partidas.
    }
games-updated =
    { $count ->
        [one] Con jugadas nuevas: { $count } partida.
       *[other] Con jugadas nuevas: { $count } partidas.
    }
games-known =
    { $count ->
        [one] Ya en el estante: { $count } partida.
       *[other] Ya en el estante: { $count } partidas.
    }
games-none-in-it = No contenía ninguna partida.
game-small-board = Tablero pequeño
