people-who-title = ¿Quién juega?
people-who-choose = Elegir
people-who-guest = Visitante
people-who-someone-new = Alguien nuevo
people-who-show-all = Todos
people-who-find = Buscar un nombre
people-who-chair = { $color }: { $name }
people-who-plays-dark = ¿Quién lleva Oscuro?
people-who-plays-light = ¿Quién lleva Claro?
people-who-strength = Su nivel
people-who-far = Quién se sienta enfrente
people-who-counts = Contar esta partida
    .hint = El resultado se suma al marcador.
people-who-keeps-winning = { $name } ganó las tres últimas. Así puede estar más igualado.
people-who-give-corners =
    { $count ->
        [one] Dar a { $name } { $count } esquina de ventaja
       *[other] Dar a { $name } { $count } esquinas de ventaja
    }
people-who-play-even = Jugar sin ventaja
people-who-waiting =
    { $count ->
        [one] { $count } partida te espera
       *[other] { $count } partidas te esperan
    }
people-who-start = Empezar
people-who-shelves-game = La partida no ha terminado. ¿Empezar otra? La anterior se guardará en el estante.
people-who-drops-game = La partida no ha terminado y este navegador no la está guardando. Una nueva la sustituiría.
people-who-swap = Cambiar colores
people-who-keep-playing = Seguir jugando

people-summary-head-start =
    { $count ->
        [one] { $count } esquina para { $name }
       *[other] { $count } esquinas para { $name }
    }
people-summary-takebacks-ask = Deshacer de común acuerdo
people-summary-takebacks-none = Sin deshacer
people-summary-no-advice = Sin consejos
people-summary-advice-for = Consejos solo para { $name }
people-summary-stop = Hora de parar: { $time }
people-summary-even-opening = Apertura igualada al azar
people-summary-resigning = Se puede abandonar

people-home-title = Jugar desde dos casas
people-home-question = Quién juega en este dispositivo
people-home-both = Los dos
people-home-together = Estamos en la misma mesa.
people-home-by-link = Cada jugada va a la otra casa en un enlace.

people-name-label = Nombre
people-name-add = Añadir
people-name-rename = Cambiar el nombre
people-name-save = Guardar
people-name-stays-here = Los nombres se quedan en este dispositivo, salvo que los envíes en un enlace o una copia.
people-name-taken = { $name } ya está aquí. Si es otra persona, añade una inicial o un apodo.
people-name-taken-merge = { $name } ya está aquí. Si son la misma persona, une las dos.
people-name-that-is-me = Elegir a { $name }
people-name-refused-empty = Escribe primero un nombre.
people-name-refused-too_long = Un nombre puede tener hasta 60 letras.
people-name-or-picture = Un dibujo, si quieres. Basta aunque no haya nombre
people-name-or-picture-first = Escribe un nombre o elige un dibujo.

people-everyone-title = Personas
people-everyone-hidden = Oculta

people-person-title = Persona
people-person-gone = Esta persona ya no está en este dispositivo.
people-person-games = Partidas
people-person-count = { $count } en el estante
people-person-record = Contra cada rival
people-person-guests = Visitantes
people-person-results = Ganadas: { $wins }, perdidas: { $losses }
people-person-beaten = Rivales vencidas
people-person-help = Ayudas
people-person-mark = Distintivo
people-person-picture = Dibujo
people-person-color = Color
people-person-merge = Unir con otra
people-person-merge-hint = Para una persona con dos nombres
people-person-merge-how = Elige el nombre que se queda. Recibe las partidas y el progreso de { $name }. Se puede deshacer.
people-person-separate = Deshacer la unión con { $name }
people-person-was-merged = Vuelven a ser dos personas, cada una con sus partidas.
people-person-hide = Ocultar
    .hint = Sale de las listas, también de la del club. Sus partidas y sus resultados de la temporada se conservan.
people-person-results-with-draws = Ganadas: { $wins }, perdidas: { $losses }, empates: { $draws }
people-person-letter = Inicial
people-person-edit = Editar
people-person-progress = Progreso
    .hint = Capítulos, problemas y lo que sigue
people-person-beaten-small = Rivales vencidas en el tablero pequeño
people-person-against-themselves =
    { $count ->
        [one] Los nombres unidos jugaron una partida entre sí, que ahora no cuenta para nadie. ¿Son dos personas?
       *[other] Los nombres unidos jugaron { $count } partidas entre sí, que ahora no cuentan para nadie. ¿Son dos personas?
    }

people-color-brown = Marrón
people-color-blue = Azul
people-color-purple = Morado
people-color-green = Verde
people-color-ochre = Ocre
people-color-wine = Granate
people-color-teal = Turquesa
people-color-indigo = Añil

people-forget-title = Olvidar a esta persona
people-forget-removes = El nombre, las ayudas, los acuerdos y el progreso de { $name } se borrarán de este dispositivo.
people-forget-games-stay =
    { $count ->
        [one] En el estante queda su partida, como de un visitante.
       *[other] En el estante quedan sus { $count } partidas, como de un visitante.
    }
people-forget-instead = Solo una copia anterior puede recuperarla. Para quitarla de la lista sin perder nada, ocúltala.
people-forget-confirm = Olvidarla
people-forget-keep = Conservarla
people-forget-club = Sale de la temporada del club. Sus rivales conservan esos resultados, como contra un invitado.

people-agreement-done = Listo
people-takebacks = Deshacer jugadas
people-takebacks-free = Libremente
    .hint = Cualquiera puede deshacer una jugada.
people-takebacks-ask = De acuerdo
    .hint = Antes se pregunta a la otra persona.
people-takebacks-none = Nunca
    .hint = La ficha puesta se queda.
people-keen-title = Para jugadores de club
people-keen-resigning = Permitir el abandono
    .hint = Se abandona en Más, Esta partida. Gana el otro bando.
people-keen-even_opening = Empezar con una apertura igualada al azar
    .hint = Se juegan solas ocho jugadas que no dan ventaja a nadie.
people-head-start = Esquinas de ventaja para
people-head-start-nobody = Nadie
people-head-start-how-many = Cuántas esquinas
people-stop = Acordar una hora para parar
    .hint = No se muestra ningún reloj. Al llegar la hora aparece un aviso discreto.
people-stop-at = Parar a las
people-stop-incomplete = Completa la hora, o no habrá ninguna.
people-stop-agreed = Hora de parar: { $time }
people-advice-question = Quién puede pedir consejo
people-advice-anyone = Cualquiera
people-advice-nobody = Nadie
people-only = Solo { $name }
people-advice-asked = Consejos pedidos: { $dark } { $darkCount }, { $light } { $lightCount }.
people-board = El tablero
people-full-board = Tablero completo
people-where = Dónde está la otra persona
people-where-here = En esta tableta
people-where-apart = En su propio móvil
people-agreement-more = Ayudas, consejos y reglas

people-agreed-title = Nuestro acuerdo
people-agreed-head-start = Ventaja
people-agreed-corners =
    { $count ->
        [one] { $name } empieza con una esquina.
       *[other] { $name } empieza con { $count } esquinas.
    }
people-agreed-stop-time = Hora de parar
people-agreed-no-stop-time = Ninguna
people-agreed-holds = Vale para toda la partida. Se puede cambiar al empezar la siguiente.
people-agreed-second-try = Es un segundo intento, así que no cuenta en el marcador.

people-help-title = Ayudas para cada persona
people-help-for = Ayudas para { $name }
people-help-marks = Marcar mis jugadas posibles
    .hint = Un punto indica dónde puedo jugar.
people-help-preview = Muéstramelo antes
    .hint = Un toque muestra las líneas y otro juega. Va bien si tiembla el pulso.
people-help-flip_myself = Las volteo yo
    .hint = Toco cada ficha para voltearla, y se me avisa si olvido una línea.
