link-link = Enlace
link-code = El enlace como código QR
link-copy = Copiar el enlace
link-send = Enviar…
link-copied = Enlace copiado.
link-not-copied = El enlace está seleccionado. Cópialo del recuadro.
link-only-here = Esta dirección solo funciona en este dispositivo. Quien tenga su propia copia del juego puede pegar el enlace en «Abrir un enlace recibido».
