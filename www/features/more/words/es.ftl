more-sound = Sonido

more-this-game = Esta partida
    .hint = Acuerdo, ayudas, parar o dejarla
more-share = Compartir
    .hint = Un enlace, una imagen o un archivo
more-games = Nuestras partidas
    .hint = El estante, importar y copias
more-learn = Aprender
    .hint = Lecciones, problemas y las reglas
more-club = La hora del club
    .hint = Emparejamientos y resultados
more-paper = Papel
    .hint = Imprimir, invitar, copiar un tablero
more-settings = Ajustes
    .hint = Pantalla, sonido, idioma (language)
more-agreement = Nuestro acuerdo
    .hint = Nombres, ayudas y reglas
more-advice = Consejo
    .hint = Una pista del entrenador
more-practice = Practicar con el entrenador
    .hint = Repetir tras una jugada costosa
more-review = Comentar la partida
    .hint = Volver sobre las jugadas
more-put-aside = Dejar para luego
    .hint = Espera en el estante hasta la próxima vez
more-stop = Parar, sin ganador
    .hint = No cuenta en el marcador

more-resign = Abandonar
    .hint = Gana el otro bando
more-resign-means = La partida termina aquí y cuenta como victoria del otro bando.
more-resign-who = { $name } abandona
more-resign-keep-playing = Seguir jugando

more-play-on = Seguir jugando
    .hint = Desde donde se paró
