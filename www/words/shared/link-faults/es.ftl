link-fault-cut_short = Este enlace está cortado. Pídelo otra vez y cópialo hasta el final. Tus partidas no han cambiado.
link-fault-altered = Este enlace se ha modificado o está mal escrito. Pídelo otra vez. Tus partidas no han cambiado.
link-fault-newer = Este enlace viene de una versión del juego más nueva que esta. Tus partidas no han cambiado.
