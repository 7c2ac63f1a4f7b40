no-wasm = Este juego necesita WebAssembly, que está desactivado en este navegador. En un iPad o iPhone lo desactiva el modo de aislamiento.
wasm-blocked = La política de seguridad de este sitio bloquea WebAssembly. Se puede permitir con 'wasm-unsafe-eval'.
retry = Reintentar
problem = No ha funcionado. Si vuelve a fallar, recarga la página.
problem-download = No se pudo descargar esa parte. Comprueba la conexión. Si vuelve a fallar, recarga la página.
problem-full = El almacenamiento está lleno y no se ha guardado. Borra algunas partidas o libera espacio en este dispositivo.
problem-lost = Ahora mismo no se puede acceder a lo que guarda este dispositivo. Inténtalo de nuevo o recarga la página.
engine-failed = No se pudo cargar el motor de la máquina. Comprueba la conexión. Tu partida está a salvo.
engine-slow = El motor de la máquina sigue descargándose: van { $kilobytes } kB.
close-note = Cerrar este aviso
between-sentences = { " " }

player-dark = Oscuro
player-light = Claro

computer = Máquina

level-1 = Recién llegada
level-2 = Aprendiza
level-3 = Tranquila
level-4 = Buena vecina
level-5 = Habitual
level-6 = Veterana
level-7 = De club
level-72 = Capitana
level-74 = De torneo
level-76 = Experta
level-78 = Maestra
level-8 = Campeona

board = Tablero de Reversi
keys = Muévete con las flechas y juega con Intro, o escribe una jugada como D3. S lee el marcador, L la última jugada y M las jugadas posibles.

cell-empty = vacía
cell-dark = oscura
cell-light = clara
cell-playable = jugable
cell-marked = marcada
cell-candidate = candidata
cell-flips = voltea { $count }

your-turn = Te toca
helped = Con ayuda
presence-here = Presente
presence-away = No está
presence-down = Sin conexión
to-move = Juega
discs-left =
    { $count ->
        [one] Queda { $count }
       *[other] Quedan { $count }
    }
advice-asked = Consejos: { $count }
turn = Le toca a { $name }.
turn-again = Le toca otra vez a { $name }.
passes = { $name } no puede voltear ninguna ficha y pasa.
passes-out-of-discs = { $name } se ha quedado sin fichas y pasa.
tap-a-dot = Toca un punto para poner una ficha.
fill-center = Primero se llenan las cuatro casillas centrales.
played = { $name } jugó { $square }.
played-flipping = { $name } jugó { $square } y volteó { $flipped }.
count = { $dark } { $darkCount }, { $light } { $lightCount }.
no-move-yet = Todavía no se ha jugado.
legal-moves = Jugadas posibles: { $squares }.
no-legal-moves = No hay jugadas posibles.
wins = Gana { $name }, { $most } a { $fewest }.
winner = Gana { $name }.
draw = Empate, { $count } a { $count }.
unfinished = Hasta aquí. Es una partida de práctica sin terminar.

early-end-wiped_out = { $name } no tiene fichas en el tablero, así que nadie puede jugar.
early-end-out_of_discs = { $name } se ha quedado sin fichas y no queda jugada para las casillas vacías.
early-end-stuck = { $name } no puede jugar, y con estas reglas eso termina la partida.
early-end-resigned = { $name } abandona.
early-end-neither_can_move = Nadie puede jugar, así que quedan casillas vacías.

notice-occupied = { $square } ya está ocupada.
notice-no_flip = { $square } no voltea nada. Hay que encerrar una línea de fichas del otro color.
notice-outside_center = { $square } está fuera del centro.
notice-game_over = La partida ha terminado.
notice-computer_to_move = Un momento.
notice-not_enclosed = { $square } se queda como está.
notice-took_back = Se deshizo { $square }.
notice-nothing_to_take_back = No hay jugada que deshacer.
notice-no_takebacks = Se acordó jugar sin deshacer.
notice-takeback_declined = La jugada se queda.
notice-no_advice = Se acordó que esta persona juega sin consejos.
notice-no_review = Se acordó limitar los consejos, así que el entrenador espera al final de la partida.
notice-now_practice = El entrenador ha visto esta partida, así que sigue como práctica.
notice-put_aside = La partida anterior está en el estante.
notice-put_aside_unsaved = La partida anterior no se pudo guardar. Se perderá si se cierra la página.
notice-deleted = Esa partida se borró del estante.
notice-gone = Esa partida ya no existe.
notice-store_failed = Ahora mismo no se puede acceder a tus partidas. Inténtalo de nuevo o recarga la página.
notice-side_has_no_move = El otro color no puede jugar aquí.
notice-lesson_wants = Esa jugada también vale, pero este paso trata de { $square }.
notice-look_only = Este tablero es solo para mirar.
notice-changed_elsewhere = Esta partida ha avanzado en otra pestaña.
notice-link_continues = El enlace continúa tu partida.
notice-link_diverges = El enlace no coincide con tu partida, así que se abrió como otra.

button-take-back = Deshacer
button-sketch = Boceto
button-advice = Consejo
button-new-game = Nueva partida
button-more = Más
button-talk = Comentar
button-learn = Aprender
button-puzzle = Problema

picture-star = Estrella
picture-heart = Corazón
picture-sun = Sol
picture-moon = Luna
picture-flower = Flor
picture-leaf = Hoja
picture-cat = Gato
picture-dog = Perro
picture-bird = Pájaro
picture-fish = Pez
picture-anchor = Ancla
picture-music = Música
picture-cup = Taza
