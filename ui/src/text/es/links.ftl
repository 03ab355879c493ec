### Model-translated from English. To correct a message, see docs/translating.md.

link-share = Compartir
link-qr-code = El enlace como código QR, para la cámara de un teléfono
link-share-failed = No se ha podido compartir. Copia el enlace.
link-in-play-title = ¿Abrir este enlace?
link-in-play-body = Tu partida está en pausa y guardada. Puedes continuarla desde la pantalla de inicio.
link-in-room-body = Tu sitio se conserva. Puedes volver desde «Jugar con amigos».
link-in-play-open = Abrir el enlace
link-in-play-cancel = Seguir aquí
link-broken-screen = Enlace compartido
link-broken-title = Este enlace no funciona
link-broken-body = Se cortó o cambió por el camino, o necesita un Adjoin más reciente. Pídelo de nuevo y ábrelo entero.
link-broken-home = Ir a los juegos
