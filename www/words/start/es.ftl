name = Español
direction = ltr
lists = es
title = Neighborhood Reversi: un juego para dos
offer = ¿Prefieres jugar en español?
loading = Preparando el tablero…
failed = No se pudo descargar el juego. Comprueba la conexión.
retry = Reintentar
