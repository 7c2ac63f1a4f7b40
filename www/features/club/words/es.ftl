club-title = La hora del club
club-people = Personas
club-guest = Visitante

club-came = Quién vino
club-find = Buscar un nombre
club-someone-new = Alguien nuevo
club-nobody-yet = Añade a quienes han venido. Este dispositivo los recordará la próxima vez.
club-tap-names = Toca cada nombre cuando llegue, y otra vez si se va antes.
club-here = { $count ->
        [one] Hay { $count } persona.
       *[other] Hay { $count } personas.
    }
club-to-round = Ir a la ronda { $round }

club-names = Lista de nombres
club-list-label = Escribe o pega los nombres
club-list-how = Uno por línea, o celdas copiadas de una hoja de cálculo. Nadie se añade dos veces.
club-list-file = Abrir un archivo
club-list-tap = Toca una marca para dejar algo fuera o para incluirlo.
club-list-column = Columna { $number }
club-list-row = Fila { $number }
club-list-left-out = (queda fuera)
club-list-as-read = Los nombres, tal como se leyeron
club-list-join = Las celdas de una fila son
club-list-apart = Personas distintas
club-list-joined = Un solo nombre
club-list-turned = Un solo nombre, con la última celda primero
club-list-are-here = Hoy han venido todos
club-list-add = Añadirlos
club-list-found = { $count ->
        [0] Todavía no contiene nombres.
        [one] { $count } nombre.
       *[other] { $count } nombres.
    }
club-list-repeated = Repetidos, se toman una vez: { $names }. Si son dos personas, añade una inicial.
club-list-too-long = Quedan fuera, pues un nombre tiene 60 letras como máximo: { $names }
club-list-too-many = Son más de { $most } nombres. Deja algunos fuera o añádelos en listas más cortas.
club-list-too_large = Es demasiado para una lista de nombres: el límite es 1 MB.
club-list-too_many_cells = Son más de 40 000 celdas. Copia solo las columnas de los nombres.
club-list-not-text = Ese archivo no es de texto. Guarda la hoja como CSV, o copia sus celdas y pégalas aquí.

club-round = Ronda { $round }
club-pair-round = Emparejar ronda { $round }
club-tick-first = Aún no hay nadie marcado. Empieza por «Quién vino».
club-bye = { $name } descansa esta ronda.
club-bye-is-a-win = { $name } no tiene rival, y cuenta como victoria en el torneo.
club-waiting = En espera de mesa: { $names }.
club-seat-waiting = Sentar a los { $count } que esperan
club-undo-round = Deshacer la ronda
club-earlier-rounds = Rondas anteriores
club-play-on = Seguir con partidas amistosas
club-away-round_robin = { $count ->
        [one] { $names } no figura como presente y perdería la próxima ronda por ausencia.
       *[other] { $names } no figuran como presentes y perderían la próxima ronda por ausencia.
    }
club-away-swiss = { $count ->
        [one] { $names } no figura como presente y se perdería la próxima ronda.
       *[other] { $names } no figuran como presentes y se perderían la próxima ronda.
    }
club-add = Añadir una mesa
    .how = Elige a dos o más personas libres.
    .confirm = Sentarlas
club-swap = Cambiar sitios
    .how = Elige a dos personas. Si comparten mesa, cambian de color.
    .confirm = Cambiarlas
club-no-table = Sin mesa
club-has-finished = Terminó
club-rules = Tableros y reglas
    .hint = Para toda mesa que no haya empezado, en papel o en la tableta. Una mesa suelta puede usar el otro tablero.
club-board = Tablero
club-size-8 = Tablero completo
club-size-6 = Tablero pequeño

club-table = Mesa { $table }
club-table-pair = Mesa { $table }: { $dark } lleva Oscuro y { $light } lleva Claro.
club-enter = Anotar resultado
club-on-tablet = En la tableta
club-won = Ganó { $name }
club-won-by = Ganó { $name }, { $most } a { $fewest }
club-draw = Empate
club-unfinished = Sin terminar
club-won-by-forfeit = Ganó { $name } por ausencia
club-both-forfeit = No vino ninguno
club-give-win = Dar la victoria a { $name }
club-both-left = Anotar que se fueron los dos
club-make-up = Pueden jugar la partida más tarde. Su resultado sustituirá a la ausencia.
club-disputed = Tiene resultados distintos.
club-which-result = Esta mesa recibió resultados distintos en dos dispositivos. ¿Cuál es el correcto?
club-counts = O escribe el recuento. Basta una cifra si el tablero está lleno.
club-discs-of = Fichas de { $name }
club-save-counts = Guardar recuento
club-has-left = { $name } se ha ido.
club-on-small-board = En el tablero pequeño.
club-rematch = Ya han jugado entre sí.
club-again-dark = { $name } lleva Oscuro por tercera vez seguida.
club-again-light = { $name } lleva Claro por tercera vez seguida.
club-friendly = No cuenta para el torneo.
club-head-start-offered = { $count ->
        [one] Se ofrece: { $count } esquina para { $name }.
       *[other] Se ofrece: { $count } esquinas para { $name }.
    }
club-head-start = { $count ->
        [one] { $name } empieza con { $count } esquina.
       *[other] { $name } empieza con { $count } esquinas.
    }
club-give-corners = { $count ->
        [one] Dar a { $name } { $count } esquina de ventaja
       *[other] Dar a { $name } { $count } esquinas de ventaja
    }
    .hint = Si ambos quieren: una ficha en { $squares } antes de la primera jugada.
club-play = Jugar en la tableta
    .hint = El resultado se anota solo.
club-tap-in = Introducir sus jugadas
    .hint = Desde una planilla. La partida va al estante y da el resultado.
club-open-game = Abrir su partida
club-shelves-game = La partida que hay ahora en el tablero esperará en el estante.
club-clear = Borrar el resultado
    .hint = Su partida sigue en el estante, como una más de las suyas.
club-remove = Quitar esta mesa
    .hint = Para una partida que no se jugó.

club-evening-summary = { $people ->
        [one] { $people } persona
       *[other] { $people } personas
    }, { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }.
club-results-missing = { $count ->
        [one] Falta { $count } resultado.
       *[other] Faltan { $count } resultados.
    }
club-results-disputed = { $count ->
        [one] { $count } mesa tiene resultados distintos.
       *[other] { $count } mesas tienen resultados distintos.
    }
club-correct = Toca una mesa para anotar o corregir su resultado.
club-no-rounds = Ese día no se emparejó ninguna ronda.
club-finish = Terminar la sesión
club-check-results = Revisar los resultados
club-why-backup = El club solo está en este dispositivo, y el navegador puede borrarlo tras una semana sin usarlo. Una copia lo pone a salvo.
club-save-backup = Guardar una copia

club-season = Temporada
club-season-numbered = Temporada { $season }
club-season-empty = Aquí aparecerán todas las personas que marques.
club-season-share = La nota es la proporción de partidas ganadas, con el empate como media, y una victoria y una derrota añadidas a todos. Faltar una semana no la baja.
club-season-evenings = Sesiones y torneos
club-seasons = Temporadas
    .hint = Nombrar o clasificar esta, empezar otra o ver las pasadas
club-season-name = Nombre de esta temporada
club-season-ranks = Hacer clasificación
    .hint = Si no, va por nombre y sin puestos.
club-season-begin = Empezar otra temporada
    .hint = Su tabla empieza vacía. Esta se conserva.
club-season-undo = Deshacer esta temporada
    .hint = Aún no tiene resultados. Continúa la anterior.
club-season-others = Otras temporadas
club-season-present = La actual
club-notice = Tablón de anuncios
    .hint = Una página para la web del club, o un enlace para enviar
club-invite = Invitar a un grupo
    .hint = Un cartel con código QR
club-csv = Resultados en CSV
club-file-saved = El archivo se llama { $file }. Búscalo en tus descargas.
club-file-not-saved = No se guardó ningún archivo.
club-csv-column =
    .day = Día
    .round = Ronda
    .table = Mesa
    .dark = Oscuro
    .light = Claro
    .result = Resultado
    .winner = Ganó
    .dark-discs = Fichas oscuras
    .light-discs = Fichas claras
    .head-start = Ventaja para
    .corners = Esquinas
    .tournament = Torneo
    .board = Tablero
club-csv-result =
    .dark = Ganó Oscuro
    .light = Ganó Claro
    .forfeit = Ausencia
    .bye = Descansó

club-plan = Hacer un torneo
    .hint = Suizo o todos contra todos
club-plan-entrants = { $count ->
        [one] Es para todos los marcados: { $count } persona.
       *[other] Es para todos los marcados: { $count } personas.
    }
club-plan-name = Su nombre, si quieres
club-plan-kind = Sistema
club-plan-swiss = Suizo
    .hint = Se enfrentan quienes llevan los mismos puntos. Admite a quien llegue tarde.
club-plan-round_robin = Todos contra todos
    .hint = { $rounds ->
            [one] Cada cual juega con todos, en { $rounds } ronda.
           *[other] Cada cual juega con todos, en { $rounds } rondas.
        }
club-plan-too-many = Para 16 personas como máximo.
club-plan-rounds = Rondas
club-plan-tie-break = Desempate
club-plan-discs = Fichas
    .hint = El total de todas las partidas: anota los recuentos.
club-plan-brightwell = Cociente Brightwell
    .hint = Las fichas, más 6 por cada punto de los rivales.
club-plan-start = Empezar y emparejar
club-tournament = Torneo
club-stage = Ronda { $round } de { $rounds } del torneo.
club-first-place = Primer puesto: { $names }.
club-cell-bye = libre
club-cell-against = contra { $name }
club-cell-forfeit-against = por ausencia, contra { $name }
club-key-swiss = La victoria vale 1 punto y el empate ½. Bajo cada resultado va el número del rival.
club-key-round_robin = La victoria vale 1 punto y el empate ½. Cada columna numerada es ese rival.
club-key-forfeit = Un asterisco indica una ausencia.
club-end-early = Terminarlo antes
    .hint = Sus resultados se conservan y la próxima ronda será normal.
club-end-now = Terminar el torneo
club-column =
    .place = Puesto
    .number = N.º
    .name = Nombre
    .evenings = Sesiones
    .games = Partidas
    .wins = Ganadas
    .share = Nota
    .points = Puntos
    .brightwell = Brightwell
    .discs = Fichas
    .table = Mesa
club-column-round = R{ $round }

club-print = Imprimir
club-print-sheet = Imprimir la hoja
club-print-part =
    .tables = Las mesas de esta ronda
    .slips = Una papeleta de resultado por mesa
    .cross = El cuadro del torneo
    .season = La temporada, para el tablón
club-print-pages = { $count ->
        [one] { $count } página
       *[other] { $count } páginas
    }, en blanco y negro, para papel A4 o carta.
club-print-won = Ganó
club-print-heading = Club de Reversi: { $season }
club-print-totals = { $people ->
        [one] { $people } persona
       *[other] { $people } personas
    }, { $evenings ->
        [one] { $evenings } sesión
       *[other] { $evenings } sesiones
    }, { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
club-print-more = Y { $count } más, que no caben en la página.

club-refused-too-few = Hacen falta al menos { $fewest } personas. Márcalas en «Quién vino».
club-refused-too-many = Es para { $most } personas como máximo, y hay más marcadas.
club-refused-results-missing = Una ronda suiza se empareja según los puntos, y { $tables ->
        [one] falta { $tables } resultado
       *[other] faltan { $tables } resultados
    }.
club-refused-outdated = Eso ha cambiado entretanto, quizá en otra pestaña. Vuelve a mirarlo.
club-count-not_a_count = El recuento es un número entero de 0 a { $squares }.
club-count-too_many = Suman { $total }, y el tablero solo tiene { $squares } casillas.
club-count-too_few = Suman { $total }, y una partida empieza con 4 fichas.
club-count-other_winner = { $dark } a { $light } es otro resultado: gana quien tiene más fichas. Revisa el recuento o déjalo en blanco.
