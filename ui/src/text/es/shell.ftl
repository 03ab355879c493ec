### Model-translated from English. To correct a message, see docs/translating.md.

app-name = Adjoin
app-tagline = Juegos en los que todo se toca
app-back = Atrás
app-cancel = Cancelar
app-close = Cerrar
app-copy = Copiar
app-copied = Copiado
app-copy-failed = No se ha podido copiar. Selecciona el texto y cópialo tú.
app-continue = Continuar
app-in-play = En juego
app-open-in-app = Abrir en la app
app-loading = Cargando…
app-failed = No ha funcionado
app-try-again = Reintentar
app-show-more = Ver más
app-statistics = Estadísticas
app-settings = Ajustes
app-about = Acerca de
app-data = Tus datos
app-data-detail = Exportar, importar y copias
app-in-progress = Partidas en curso
app-in-progress-detail =
    { $count ->
        [one] { $count } partida más por retomar
       *[other] { $count } partidas más por retomar
    }
app-ordinal = { $rank }.º
error-stale = La partida ha avanzado. Vuelve a intentarlo.
error-over = Esa partida ha terminado.
error-paused = La partida está en pausa.
error-timeUp = Se acabó el tiempo.
error-noSuchGame = Esa partida ya no está.
error-savedGame = Ya hay una partida de este tipo en curso.
error-unreadable = Esta versión de Adjoin no puede abrir esa partida. Las demás están a salvo.
error-gameTooNew = Esa partida la guardó un Adjoin más reciente y sigue intacta. Actualiza para abrirla.
error-notYours = Esa jugada le toca a otra persona.
error-badName = Un nombre tiene 16 caracteres como máximo.
error-invalidPreference = Ese ajuste está fuera de los límites.
error-packMissing = El idioma de esa partida no está en este dispositivo. Descárgalo en Ajustes.
error-notDownloaded = Aún falta descargar una parte de Adjoin. Revisa tu conexión y vuelve a intentarlo.
error-internal = Algo ha fallado en Adjoin: { $detail }
error-storage-diskFull = El almacenamiento está lleno y no se ha guardado. Libera espacio y vuelve a intentarlo.
error-storage-readOnly = Adjoin no puede escribir en su carpeta de datos. Revisa los permisos y vuelve a intentarlo.
error-storage-busy = Otra copia de Adjoin está usando tus partidas. Ciérrala y vuelve a intentarlo.
error-storage-damaged = Los datos de Adjoin están dañados y no se pueden leer. No se ha borrado nada.
error-storage-tooNew = Tus partidas las guardó un Adjoin más reciente y siguen intactas. Actualiza para abrirlas.
error-storage-other = Adjoin no ha podido leer o guardar sus datos. Vuelve a intentarlo.
