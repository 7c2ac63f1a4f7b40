rules-preset = Reglas
rules-preset-neighborhood = Del barrio
    .hint = Hay cuatro fichas puestas y empieza Oscuro.
rules-preset-classic = Clásicas
    .hint = El centro se llena jugando, empieza Claro y hay 32 fichas por persona.

rules-opening = El centro
rules-opening-fixed = Ya puesto
    .hint = Claro empieza en D4 y E5, y Oscuro en E4 y D5.
rules-opening-free = Por turnos
    .hint = Las cuatro primeras fichas van al centro y no voltean nada.

rules-first = Quién empieza
rules-first-dark = Oscuro
    .hint = Oscuro pone la primera ficha.
rules-first-light = Claro
    .hint = Claro pone la primera ficha.

rules-stuck = Sin jugada
rules-stuck-pass = Se pasa
    .hint = Sin jugada, pierdes el turno. La partida termina cuando nadie puede jugar.
rules-stuck-ends_game = Se termina
    .hint = La partida termina en cuanto alguien no puede jugar en su turno.

rules-discs = Fichas
rules-discs-shared = Un solo cuenco
    .hint = Las 64 fichas se comparten.
rules-discs-32_each = 32 por persona
    .hint = Cuando has puesto 32 fichas, ya no puedes jugar.

rules-small-preset-classic = Clásicas
    .hint = El centro se llena jugando, empieza Claro y hay 18 fichas por persona.
rules-small-opening-fixed = Ya puesto
    .hint = Claro empieza en C3 y D4, y Oscuro en D3 y C4.
rules-small-discs-shared = Un solo cuenco
    .hint = Las 36 fichas se comparten.
rules-small-discs-32_each = 18 por persona
    .hint = Cuando has puesto 18 fichas, ya no puedes jugar.
