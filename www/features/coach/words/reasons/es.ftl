reason-wins_at_once = ¿Puedes terminar la partida ya?
    .merit = Termina la partida con más fichas.
    .fault = { $rival } deja que la partida siga.
reason-loses_at_once = ¿Puedes seguir en la partida?
    .merit = Sigue en la partida, mientras que { $rival } pierde al momento.
    .fault = { $rival } pierde al momento.
    .reply = { $rival } pierde al momento: { $other } termina la partida con { $square }.
reason-takes_corner = ¿Puedes tomar una esquina?
    .merit = Toma una esquina.
    .fault = { $rival } deja pasar una esquina.
reason-keeps_corner_shut = ¿Puedes proteger las esquinas?
    .merit = No abre ninguna esquina, y { $rival } le deja { $square } a { $other }.
    .fault = { $rival } abre una esquina: { $other } puede tomar { $square }.
reason-x_square = ¿Puedes evitar las vecinas de la esquina?
    .merit = Evita { $rival }, en diagonal junto a la esquina vacía { $square }.
    .fault = { $rival } está en diagonal junto a la esquina vacía { $square }.
reason-forces_pass = ¿Puedes obligar a pasar?
    .merit = Deja a { $other } sin ninguna jugada.
    .fault = { $rival } aún le deja jugar a { $other }.
reason-wins_corner = ¿Puedes ir a por una esquina?
    .merit = Debería llevar a la esquina { $square } ({ $line }).
    .fault = { $rival } deja escapar un camino hacia una esquina.
reason-saves_corner = ¿Puedes proteger las esquinas?
    .merit = Protege la esquina { $square }, que { $rival } probablemente pierde.
    .fault = { $rival } probablemente pierde la esquina { $square } ({ $line }).
reason-stable_discs = ¿Puedes ganar fichas para siempre?
    .merit = Gana { $count } fichas que ya no se pueden voltear.
    .fault = { $rival } no gana ninguna ficha segura para siempre.
reason-wedge = ¿Ves un hueco en un borde?
    .merit = Se mete en cuña en el borde, entre dos fichas de { $other }.
    .fault = { $rival } no aprovecha un hueco entre fichas de { $other } en un borde.
reason-allows_wedge = ¿Puedes cuidar tus bordes?
    .merit = No permite cuñas, y { $rival } deja entrar a { $other } en { $square }.
    .fault = { $rival } deja que { $other } meta una cuña en el borde, en { $square }.
reason-c_square = ¿Puedes evitar las vecinas de la esquina?
    .merit = Evita { $rival }, que queda sola junto a la esquina vacía { $square }.
    .fault = { $rival } queda sola junto a la esquina vacía { $square }.
reason-last_in_region = ¿Puedes quedarte la última jugada?
    .merit = Debería conservar la última jugada en este hueco de { $count } casillas.
    .fault = { $rival } probablemente le da a { $other } la última jugada en un hueco.
reason-parity = ¿Ves un hueco impar?
    .merit = Entra en un hueco impar de { $count } casillas, y { $rival } en uno par.
    .fault = { $rival } entra en un hueco par, de { $against } casillas.
reason-quiet = ¿Ves una jugada más tranquila?
    .merit = Es tranquila: solo voltea fichas de dentro.
    .fault = { $rival } voltea fichas de fuera.
reason-spare_move = ¿Qué jugada puede esperar?
    .merit = Guarda { $rival } para después, porque { $other } no puede jugar ahí.
    .fault = { $rival } podía esperar, porque { $other } no puede jugar ahí.
reason-fewer_replies = ¿Puedes dejar menos respuestas?
    .merit = Le deja a { $other } { $count ->
            [one] { $count } respuesta
           *[other] { $count } respuestas
        }, y { $rival } le deja { $against }.
    .fault = { $rival } le deja a { $other } { $against ->
            [one] { $against } respuesta
           *[other] { $against } respuestas
        }, y se podía bajar a { $count }.
reason-flips_fewer = ¿Puedes voltear menos fichas?
    .merit = Solo voltea { $count }, mientras que { $rival } voltea { $against } fichas.
    .fault = { $rival } voltea { $against } fichas, y aún es pronto.
reason-wall = ¿Ves una jugada más tranquila?
    .merit = Evita el muro de { $count } fichas que levanta { $rival }.
    .fault = { $rival } levanta un muro de { $count } fichas.
reason-fewer_safe_replies = ¿Puedes dejar menos respuestas?
    .merit = Le deja a { $other } { $count ->
            [one] { $count } jugada segura
           *[other] { $count } jugadas seguras
        }, y { $rival } le deja { $against }.
    .fault = { $rival } le deja a { $other } { $against ->
            [one] { $against } jugada segura
           *[other] { $against } jugadas seguras
        }, y se podía bajar a { $count }.
reason-frontier = ¿Ves una jugada más tranquila?
    .merit = Deja fuera { $count } de tus fichas, y { $rival } deja { $against }.
    .fault = { $rival } deja fuera { $against } de tus fichas.
reason-breaks_wall = ¿Puedes dejar su muro en pie?
    .merit = Respeta más fichas exteriores de { $other } que { $rival }.
    .fault = { $rival } rompe la línea exterior de { $other }.
reason-quiet_reply = ¿Puedes no dejar respuesta fácil?
    .merit = No le deja a { $other } ninguna jugada tranquila y segura, y { $rival } le deja { $square }.
    .fault = { $rival } le deja a { $other } una jugada tranquila y segura en { $square }.
reason-more_moves = ¿Puedes conservar tus opciones?
    .merit = Respondan lo que respondan, te deja al menos { $count ->
            [one] { $count } jugada segura
           *[other] { $count } jugadas seguras
        }.
    .fault = Tras { $rival }, { $other } puede dejarte con { $against ->
            [one] { $against } jugada segura
           *[other] { $against } jugadas seguras
        }.
reason-last_move = ¿Puedes quedarte la última jugada?
    .merit = Debería conservar la última jugada de la partida.
    .fault = { $rival } probablemente le da a { $other } la última jugada de la partida.

maxim-finish = La partida acaba en cuanto nadie puede jugar.
maxim-corner = Una esquina nunca se puede voltear.
maxim-beside = Una ficha ahí sirve de puente hacia la esquina.
maxim-pass = Si pasa, juegas dos veces seguidas.
maxim-stable = Al final solo cuentan las fichas que conservas.
maxim-wedge = Una cuña no se puede voltear y suele ganar una esquina.
maxim-last = Lo que voltea la última jugada casi nunca se pierde.
maxim-odd = Quien abre un hueco impar suele jugar el último en él.
maxim-outside = Las fichas de fuera dan al rival sitios donde jugar.
maxim-spare = Una jugada de reserva ayuda cuando se acaban las seguras.
maxim-replies = Quien tiene pocas jugadas pronto tendrá que hacer una mala.
maxim-few = Muchas fichas al principio son pocas jugadas después.
maxim-wall = No puedes jugar al otro lado de tu propio muro.
maxim-safe = Quien se queda sin jugadas seguras cede una esquina.
maxim-their_wall = Su propio muro le deja con pocas jugadas.
maxim-easy = Sin ella, tendrá que abrirte jugadas nuevas.

exception-ask = ¿Toca romper una regla?
exception-leaves_corner = Esta es la excepción: la esquina { $square } puede esperar.
    .hint = Hay una esquina a tiro, pero mira también las otras jugadas.
exception-opens_corner = Esta es la excepción: compensa ceder la esquina { $square }.
    .hint = Por una vez, puede valer la pena ceder una esquina.
exception-beside_corner = Esta es la excepción: aquí conviene jugar junto a la esquina vacía { $square }.
    .hint = Por una vez, mira las casillas junto a una esquina vacía.
exception-turns_most = Esta es la excepción: aquí conviene voltear muchas fichas.
    .hint = Por una vez, no temas voltear muchas fichas.
