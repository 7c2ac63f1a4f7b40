share-title = Compartir
share-others = Una imagen o un archivo
    .hint = Para imprimir o para otros programas
share-how = El enlace contiene las jugadas y el acuerdo.
share-what = Qué compartir
share-whole-game = Toda la partida
share-position = Solo esta posición
share-names = Incluir nuestros nombres
share-scan = O apunta aquí la cámara de otro dispositivo.

share-homes-title = Jugar desde dos casas
share-homes-question = Cada cual juega en su dispositivo. ¿Quién juega en este?
share-letter-title = Enviar jugada
share-letter-how = Envía este enlace a { $name } en cualquier mensaje. Contiene las jugadas, el acuerdo y los nombres.
share-letter-sent = Ya lo he enviado

share-takeback-title = Deshacer una jugada
share-takeback-question = La otra persona quiere deshacer una jugada y las que la siguieron. ¿Lo permites?
share-takeback-allow = Sí, se deshace
share-takeback-decline = No, se queda
share-takeback-done = La otra persona ha deshecho una jugada.

share-paste-title = Abrir un enlace recibido
share-paste-field = Pega aquí el enlace
share-paste-open = Abrir el enlace
share-older = Ese enlace es de un momento anterior de esta partida, así que se conservan las jugadas posteriores.
share-open-older = Abrirlo aparte
share-answer = ¿Juegas por enlace? Envía uno nuevo con tu jugada.

share-own-tab-may-not-last = Dentro de la página de otro sitio, la partida guardada puede perderse.
share-own-tab-not-saved = Dentro de esta página, la partida no se está guardando.
share-own-tab-title = Seguir en su propia pestaña
share-own-tab-how = La partida va contigo y se guarda allí.
share-own-tab-open = Abrir la pestaña
share-own-tab-refused = Este sitio no deja que el juego abra una pestaña. Copia el enlace, abre tú una pestaña y pégalo allí.

share-crossed = { $name } ya había respondido, así que la partida sigue desde esa respuesta.
share-moves-for-you = El otro dispositivo tiene jugadas de tu color que no se hicieron aquí. Úsalas si las hiciste en otro sitio.
share-use-them = Usarlas
share-rematch-waits = { $name } quiere jugar otra partida.
share-play-rematch = Jugarla
share-joined = { $name } ya está aquí.
share-relay-down = No hay conexión con el servidor, y se sigue intentando. Mientras tanto puedes enviar la partida como enlace.

share-invite-title = En su propio teléfono
share-invite-how = { $name } puede apuntar aquí su cámara, o puedes enviarle el enlace.
share-invite-live = Después las jugadas llegan solas, a través de { $relay }
share-invite-by-link = Después cada jugada va como enlace, porque aquí no hay servidor. Se puede cambiar en Ajustes, Juego en directo.
share-by-link = Jugar por enlace
share-go-live = Jugar en directo
    .hint = Una invitación, y las jugadas llegan solas

share-join-title = Una invitación
share-join-from = { $name } te invita a jugar
share-join-from-someone = Te invitan a jugar
share-join-as-dark = Juegas con las oscuras.
share-join-as-light = Juegas con las claras.
share-join-relay = Las jugadas pasan por { $relay }
share-join-privacy = Ese servidor no puede leer los nombres ni las jugadas. Como cualquier sitio web, ve la dirección de internet de este dispositivo.
share-join = Unirme

share-relay-title = Juego en directo
share-relay-what = Un servidor pasa las jugadas entre dos dispositivos, así que basta una invitación. No puede leerlas.
share-relay-in-use = Tus invitaciones usan { $relay }
share-relay-none = No hay ninguno, así que cada jugada va como enlace.
share-relay-use = Probarlo y usarlo
share-relay-forget = Olvidar el mío
