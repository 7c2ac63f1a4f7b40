learn-home-title = Aprender
learn-home-learning-as = Aprende: { $name }
learn-home-who-learns = ¿Quién aprende?
learn-home-guest = Invitado
learn-home-more-puzzles = Más problemas
learn-home-solved =
    { $count ->
        [one] { $count } resuelto hasta ahora
       *[other] { $count } resueltos hasta ahora
    }
learn-home-any-theme = Cualquier tema
learn-home-any-theme-hint = Se complican a medida que los resuelves
learn-home-one-theme = O un solo tema
learn-home-moments-due =
    { $count ->
        [one] { $count } momento para intentar de nuevo
       *[other] { $count } momentos para intentar de nuevo
    }
learn-home-own-moves = Tus jugadas · { $count }
learn-next = Tu siguiente paso
learn-next-begin = Empezar
learn-next-go-on = Continuar
learn-next-watch = Ver cómo pasa
learn-next-habit = El entrenador lo vio en tu última partida.
learn-next-grabbed = Tomaste el máximo de fichas en { $times } de tus { $chances } primeros turnos.
learn-next-opponent = Tu próximo rival
learn-home-course = El curso
learn-home-how-to-play = Cómo se juega
learn-home-how-to-play-hint = Las reglas, en dos minutos
learn-home-done = Hecho
learn-home-part-way = { $done } de { $boards }
learn-home-boards =
    { $count ->
        [one] { $count } tablero
       *[other] { $count } tableros
    }

learn-chapter-try-next = En tu próxima partida
learn-chapter-puzzles = Problemas del tema
learn-chapter-play = Jugar una partida
learn-chapter-next = Siguiente capítulo

learn-about-title = Reglas e historia
learn-about-keys = Teclas
learn-about-rules = Cómo se juega
learn-about-rules-1 = Pon una ficha de modo que entre ella y otra tuya quede una línea recta de fichas del otro color. La línea puede ser horizontal, vertical o diagonal.
learn-about-rules-2 = Cada jugada debe voltear al menos una ficha. Se voltean todas las líneas que encierra. Solo se pasa cuando no hay jugada.
learn-about-rules-3 = La partida termina cuando nadie puede jugar. Gana quien tenga más fichas de su color.
learn-about-classic = Las reglas clásicas
learn-about-classic-1 = En una forma más antigua de jugar, el tablero empieza vacío. Sale Claro, y las cuatro primeras fichas llenan el centro sin voltear nada. Cada persona tiene 32 fichas.
learn-about-classic-2 = Las descripciones no coinciden, ni siquiera en si quien no puede jugar pasa o termina la partida. Por eso aquí cada diferencia es una regla de la casa, y ninguna se presenta como la original.
learn-about-history = De dónde viene
learn-about-history-1 = El Reversi apareció en Inglaterra hacia 1883. Lewis Waterman y John W. Mollett se atribuyeron la idea, y puede que sea anterior a ambos.
learn-about-history-2 = Fue muy querido al final de la época victoriana, y Ravensburger ya lo fabricaba en Alemania en 1893. Las reglas modernas, con salida fija, se difundieron desde Japón alrededor de 1970 con el nombre de Othello.
