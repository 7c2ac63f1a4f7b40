play-out = Las jugadas, paso a paso
    .weaker = Ver qué sigue a la jugada peor, { $square }
    .better = Ver qué sigue a la jugada mejor, { $square }
    .back = Una jugada atrás
    .next = Una jugada adelante
play-out-watch = Mira qué sigue a { $square }.
play-out-moves = Las jugadas fueron { $moves }.

upshot-wins = Tras { $square }, gana { $name }, { $most } a { $fewest }.
upshot-draw = Tras { $square }, hay empate.
upshot-goes_on = Tras { $square }, la partida sigue.
upshot-corner_taken = Tras { $square }, { $name } toma la esquina { $corner }.
upshot-is-corner = { $square } toma la esquina para siempre.
upshot-corner_empty = Tras { $square }, la esquina { $corner } sigue vacía.
upshot-corner-missed = Tras { $square }, se escapa la ocasión de tomar la esquina { $corner }.
upshot-moves = Tras { $square }, { $name } { $count ->
        [0] no tiene jugada y debe pasar
        [one] solo tiene una jugada
       *[other] tiene { $count } jugadas para elegir
    }.
upshot-stable = Tras { $square }, { $name } tiene { $count ->
        [one] una ficha segura
       *[other] { $count } fichas seguras
    } para siempre.
upshot-later = La diferencia solo se ve más tarde.

play-out-show = Mostrar
play-out-gap = El entrenador calcula una diferencia de { $count ->
        [one] { $count } ficha
       *[other] { $count } fichas
    }, más o menos.
