coach-thinking = El entrenador está pensando…
coach-ask = Preguntar al entrenador
coach-between-moves = { ", " }
coach-expected = Su ventaja se ve unas jugadas después. El entrenador espera { $line }.
coach-gives-away = { $square } parece buena, pero sale peor unas jugadas después.
coach-boxed = Con un recuadro: { $squares }.

proof-wins = Gana con juego perfecto.
proof-draws = Empata con juego perfecto.
proof-loses = Con juego perfecto también pierde, pero por lo mínimo.

opponents-title = Jugar contra la máquina
opponents-beaten = Superado
opponents-you-play = Juegas con
opponents-order = De la más suave a la más fuerte.
opponents-practice = Practicar con el entrenador
    .hint = Tras una jugada costosa, te deja repetirla. La partida queda marcada como ayudada.
opponents-puts-aside = La partida del tablero se guarda en el estante.
opponents-start = Empezar
opponents-choose = Elegir
opponents-stronger = ¡Tres victorias seguidas! ¿Probamos con la siguiente rival, { $name }?
opponents-gentler = Ha sido una racha dura. ¿Qué tal una rival más suave, { $name }?
opponents-play = Jugar contra { $name }

practice-ask = ¿Lo intentas otra vez?
practice-retry = Otra vez
practice-keep = Dejarla así

as-practice-title = ¿Convertirla en partida de práctica?
as-practice-text = Acordasteis limitar los consejos en esta partida. Si sigues adelante y luego la continuáis, será de práctica y no contará.
as-practice-yes = Adelante
as-practice-no = Ahora no

advice-for = Consejo para { $name }
advice-show-candidates = ¿Qué jugadas?
advice-show-best = Ver la mejor
advice-thanks = Gracias
advice-tap-again = Toca { $square } otra vez para jugar
advice-all-equal = Todas valen casi lo mismo
    .text = Juega la que prefieras.
advice-only-move = Solo hay una jugada
    .text = Es { $square }.
advice-where = Dónde mirar
    .top_left = Hay una buena jugada en el cuarto de arriba a la izquierda.
    .top_right = Hay una buena jugada en el cuarto de arriba a la derecha.
    .bottom_left = Hay una buena jugada en el cuarto de abajo a la izquierda.
    .bottom_right = Hay una buena jugada en el cuarto de abajo a la derecha.
advice-weigh-up = Compara { $squares }
    .text = ¿Qué respuestas abriría cada una?
advice-stands-out = Fíjate en { $square }
    .text = Es la única jugada buena. ¿Ves por qué?
advice-best = El entrenador jugaría { $square }
advice-as-good = Casi igual de bien: { $squares }.
advice-back = Volver a la partida

sketch-title = Boceto: no es la partida
sketch-heard = En el boceto.
sketch-safe = Prueba lo que quieras. La partida no cambia.
sketch-tools = Qué hace un toque
    .move = Probar
    .mark = Marcar
    .compare = Comparar
sketch-mark = Toca una casilla para marcarla, y otra vez para borrar la marca.
sketch-marked = Marcadas: { $squares }.
sketch-unmarked = No hay nada marcado.
sketch-first = Toca dos jugadas para verlas juntas.
sketch-second = Ahora toca una jugada para compararla con { $square }.
sketch-step-back = Paso atrás
sketch-switch-side = Juega el otro
sketch-leave = Cerrar boceto

compare-title = Dos jugadas, una junto a otra
compare-after = El tablero después de { $square }
compare-flips = Voltea { $count ->
        [one] { $count } ficha
       *[other] { $count } fichas
    }.
compare-replies = { $name } tiene { $count ->
        [one] { $count } respuesta
       *[other] { $count } respuestas
    }: { $squares }.
compare-no-reply = { $name } no tiene respuesta.
compare-corners = Deja abierta una esquina: { $squares }.
compare-no-corner = No deja abierta ninguna esquina.
compare-prefers = El entrenador prefiere { $better } antes que { $worse }.
compare-close = El entrenador ve poca diferencia entre las dos.
