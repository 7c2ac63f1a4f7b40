shelf-score = { $most } a { $fewest }
shelf-waiting-for = Esperando a { $name }
shelf-to-send = Sin enviar
shelf-second-try = Segundo intento
shelf-today = Hoy
shelf-yesterday = Ayer
shelf-imported = Importadas
shelf-waiting = Te esperan
shelf-unfinished = Sin terminar
shelf-people = Personas
shelf-game = Una partida
shelf-own-games = Partidas
shelf-none-yet = { $name } aún no ha jugado aquí.
shelf-take-out = Ponerla en el tablero
    .hint = Para añadir nombres, compartirla o jugar la revancha
shelf-bring-back = Devolverla al estante
shelf-brought-back = La partida ha vuelto al estante.
shelf-title = Nuestras partidas
shelf-empty = El estante está vacío. Aquí se guarda cada partida que juegues.
shelf-on-the-board = Ahora en el tablero
shelf-export = Exportar
shelf-delete = Borrar
    .hint = Se puede recuperar durante 30 días.
shelf-deleted = Esta partida se ha borrado.
shelf-undo = Recuperar
shelf-back-up = Guardar una copia
shelf-restore = Restaurar una copia
shelf-suggestion-backup = Un navegador puede borrar tus partidas tras una semana sin uso. Una copia de seguridad las protege.
shelf-suggestion-home_screen = Para conservar tus partidas, toca Compartir y «Añadir a pantalla de inicio», y restaura allí tu copia.
shelf-restoring = Restaurando la copia…
shelf-club-restored = También están aquí sus sesiones del club.
shelf-import = Importar partidas
shelf-done = Listo
shelf-gone = Esa partida ya no está. Se eliminó para siempre.
shelf-other-line = También siguió otro camino
    .hint =
        { $moves ->
            [one] Una jugada, en otra pestaña u otro dispositivo
           *[other] { $moves } jugadas, en otra pestaña u otro dispositivo
        }
shelf-restore-text = Restaurar desde un texto copiado
shelf-paste = Pega aquí la copia
shelf-restore-it = Restaurarla
shelf-joined = En los dos dispositivos había alguien con el nombre { $name }, y ahora cuentan como una persona.
shelf-separate = Hay dos personas llamadas { $name }
shelf-separated = Las dos personas llamadas { $name } quedan separadas. Cambia un nombre en Personas.
shelf-reload = Recargar

shelf-bin-title = Partidas borradas
shelf-bin-how-long = Una partida borrada se puede recuperar durante 30 días.
shelf-bin-none = No se ha borrado ninguna partida últimamente.
shelf-bin-empty = Vaciar ahora
shelf-bin-for-good = Se eliminarán todas para siempre y se liberará su espacio.
shelf-bin-confirm = Eliminarlas para siempre
shelf-bin-keep = Conservarlas

shelf-trouble-full = El almacenamiento de este navegador está lleno, y puede que no se guarden más partidas. Guarda una copia y luego borra partidas antiguas y vacía «Partidas borradas», o libera espacio en el dispositivo.
shelf-trouble-blocked = Este navegador no está guardando la partida, porque tiene el almacenamiento desactivado. Puedes seguir, pero no cierres la página o guarda una copia.
shelf-trouble-no_database = La base de datos de este navegador está desactivada. Las partidas van a un pequeño almacén de reserva, que puede perder las últimas jugadas si el navegador falla.
shelf-trouble-lost = Ahora no se puede acceder a las partidas guardadas. Recarga la página para intentarlo otra vez.
shelf-trouble-erased = Este navegador ha borrado lo que el juego había guardado. La partida del tablero se ha vuelto a guardar. Una copia de seguridad puede recuperar el resto.

shelf-not-restored-too_large = Ese archivo supera los 256 MB, demasiado para una copia de seguridad.
shelf-not-restored-not_a_backup = Ese archivo no es una copia del estante. Si contiene partidas, usa «Importar partidas».
shelf-not-restored-damaged = Esa copia está dañada, así que no se ha cambiado nada.
shelf-not-restored-newer = Esa copia es de una versión más nueva. Vuelve a cargar la página e inténtalo de nuevo.
shelf-not-restored-unread = No se pudo abrir ese archivo. Prueba a elegirlo otra vez.

shelf-note = Nota
shelf-note-add = Añadir una nota
shelf-note-edit = Editar la nota
shelf-note-label = Qué recordar de esta partida
shelf-note-save = Guardar

shelf-backup = Copia de seguridad
shelf-backup-holds = La copia contiene las partidas, las personas, el progreso y el club de este dispositivo.
shelf-backup-cancelled = No se hizo ninguna copia.
shelf-backup-offered = Mira en tus descargas. ¿Está { $file }?
shelf-backup-missing = Entonces aún no hay copia. Inténtalo otra vez o cópiala como texto.
shelf-backup-copied = Copiada. Pégala en una nota o en un correo para ti. ¿Está ahí?
shelf-backup-not-copied = Copia tú el texto seleccionado y pégalo en una nota o un correo. ¿Está ahí?
shelf-backup-done = La copia está guardada.
shelf-backup-yes = Sí, ahí está
shelf-backup-no = No, no está
shelf-backup-text = La copia como texto
shelf-backup-copy = Copiar el texto
