settings-title = Ajustes
settings-check = ¿Las distinguen bien las dos personas?
settings-check-hint = Miren desde su asiento. Si no, prueben las fichas grandes o el alto contraste.
settings-sample = Una ficha oscura y una clara
settings-large_discs = Fichas grandes
    .hint = Las fichas llenan su casilla.
settings-colors = Colores

settings-theme-auto = Como el dispositivo
settings-theme-light = Claros
settings-theme-dark = Oscuros
settings-theme-contrast = Alto contraste

settings-face_to_face = Cara a cara
    .hint = Con la tableta sobre la mesa, el panel de quien está enfrente se gira hacia su lado.
settings-sound = Sonido
    .hint = Chasquidos suaves al poner y voltear. Callan si se dicen las jugadas.
settings-speak = Decir las jugadas
    .hint = Una voz de este dispositivo lee cada jugada y lo que voltea.
settings-no-voice = Este dispositivo no tiene una voz propia para este idioma, así que no dirá nada.
settings-language = Idioma (Language)
settings-machine-made = Las traducciones se hicieron de forma automática.
settings-offline = Jugar sin conexión
    .hint = Para un local sin wifi
settings-self-check = Comprobar este dispositivo
    .hint = Pruébalo antes de una reunión
settings-snippet = Pon Reversi en tu sitio
    .hint = Para un club, una biblioteca o una escuela
