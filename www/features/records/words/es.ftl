import-title = Importar partidas
import-paste = Pega o escribe las jugadas
import-example = f5 d6 c3 …
import-read = Leer las jugadas
import-pick = Elegir archivos
import-formats = Listas de jugadas, enlaces, hojas de cálculo (CSV), archivos de otros programas de Reversi y copias de seguridad.
import-reading = Leyendo…
import-file-failed = No se pudo abrir el archivo { $name }.
import-found =
    { $count ->
        [0] No se pudo leer ninguna partida.
        [one] { $count } partida leída.
       *[other] { $count } partidas leídas.
    }
import-problems =
    { $count ->
        [one] Hay { $count } problema.
       *[other] Hay { $count } problemas.
    }
import-export = Exportar
import-without-names = Un archivo de WTHOR no trae los nombres. Para verlos, elige ahora WTHOR.JOU y WTHOR.TRN.
import-open-partial = Abrir hasta esa jugada
import-keep = Guardar en el estante
import-kept = En el estante
import-keep-all = Guardar las { $count } en el estante
import-too-many-to-keep = Se pueden guardar hasta { $most } partidas a la vez. Busca por nombre o torneo para elegir menos.
import-keeping = Guardándolas en el estante…
import-correct = Corregir los nombres o la nota
import-change-move = Cambiar una jugada
import-mend = Arreglarla en el tablero
import-mended = La partida vuelve a estar completa y ya está en la lista.
import-place-game = Partida { $game }
import-place-move = Partida { $game }, jugada { $move }
import-place-line = { $place } (línea { $line })
info-dark = Quién jugó con oscuras
info-light = Quién jugó con claras
info-date = Día
info-event = Torneo u ocasión
info-note = Nota
cause-not_a_square = «{ $text }» no es una casilla.
cause-occupied = { $square } ya está ocupada.
cause-no_flip = { $square } no voltea nada.
cause-outside_center = { $square } debe esperar a que se llenen las cuatro casillas centrales.
cause-after_the_end = { $square } viene después del final de la partida.
cause-wrong_player = El registro atribuye { $square } al color equivocado. Le toca a { $player }.
cause-needless_pass = El registro tiene un pase, pero { $player } puede jugar.
cause-edited_board = El registro cambia el tablero a mano en mitad de la partida.
cause-breaks_off = El registro se corta aquí.
cause-no_moves = Esta entrada no tiene jugadas.
cause-wrong_result = El resultado anotado es { $recorded }, pero el tablero muestra { $dark } oscuras y { $light } claras. La lista sigue al tablero.
cause-position-board = Un tablero necesita 64 o 36 casillas: X para oscura, O para clara y - para vacía.
cause-position-turn = Indica quién juega: X u O después del tablero.
cause-position-empty_center = Las cuatro casillas centrales deben estar ocupadas.
cause-position-placed = Las fichas que puso cada color no suman las del tablero.
cause-position-too_many_placed = Alguien ha puesto más de su mitad de las fichas.
cause-unknown_rules = No se conocen las reglas «{ $text }».
cause-board_size = El tablero es de { $size }×{ $size }. Aquí solo se juega en 8×8 y 6×6.
cause-anti_reversi = Esto es anti-Reversi, donde gana quien tiene menos fichas. Aquí no se puede jugar.
cause-chess = Esto es ajedrez, no Reversi.
cause-other_game = Esto es otro juego ({ $name }), no Reversi.
cause-other_file = Este tipo de archivo ({ $name }) no se puede leer. Descomprímelo, o guarda sus partidas como texto o CSV.
cause-only_names = Es un archivo de nombres de WTHOR. Elígelo junto con un archivo de partidas .wtb.
cause-bad_names = El archivo .{ $extension } no se puede leer, así que faltan sus nombres.
cause-wrong_count =
    { $promised ->
        [one] El archivo debería tener { $promised } partida, pero tiene { $found }.
       *[other] El archivo debería tener { $promised } partidas, pero tiene { $found }.
    }
cause-bad_json = El archivo está dañado en la línea { $line }, columna { $column }.
cause-no_games = No contiene jugadas. Las jugadas se escriben así: f5 d6 c3.
cause-too_large = Ocupa más de { $limit } MB. Divídelo en archivos más pequeños.
cause-too_many_games = Contiene más de { $limit } partidas. Divídelo en archivos más pequeños.
cause-too_deep = El registro tiene más de { $limit } niveles anidados.
cause-too_long = La línea tiene más de { $limit } palabras.
cause-not_text = Esto no es un texto que se pueda leer. Si contiene partidas, guárdalo como UTF-8.
cause-long_note = En una nota caben { $limit } kB, así que esta termina antes de «{ $text }».
