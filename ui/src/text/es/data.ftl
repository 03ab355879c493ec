### Model-translated from English. To correct a message, see docs/translating.md.

data-move-title = Trasladar o guardar una copia
data-move-about = Al exportar, todas tus partidas y ajustes van a un archivo. Impórtalo en otro dispositivo y se sumará a lo que haya allí.
data-export = Exportar
data-import = Importar
data-exported =
    { $count ->
        [one] Se han exportado tus ajustes y { $count } partida
       *[other] Se han exportado tus ajustes y { $count } partidas
    }
data-damaged-left-out =
    { $count ->
        [one] Se ha omitido { $count } partida dañada.
       *[other] Se han omitido { $count } partidas dañadas.
    }
data-bring-back =
    { $count ->
        [one] Recuperarla
       *[other] Recuperarlas
    }
data-imported = Importado
data-nothing-new = Nada nuevo
data-no-games = Ese archivo no tiene partidas.
data-imported-added =
    { $count ->
        [one] { $count } partida añadida.
       *[other] { $count } partidas añadidas.
    }
data-imported-updated =
    { $count ->
        [one] { $count } partida actualizada.
       *[other] { $count } partidas actualizadas.
    }
data-imported-settings =
    { $count ->
        [one] { $count } ajuste aplicado.
       *[other] { $count } ajustes aplicados.
    }
data-imported-lists = Listas de palabras añadidas: { $count }.
data-imported-known =
    { $count ->
        [one] { $count } partida ya estaba aquí.
       *[other] { $count } partidas ya estaban aquí.
    }
data-imported-forked =
    { $count ->
        [one] { $count } partida siguió de forma distinta en cada dispositivo. Se guardan ambas versiones.
       *[other] { $count } partidas siguieron de forma distinta en cada dispositivo. Se guardan ambas versiones.
    }
data-imported-sharesAMode = Ahora hay varias partidas del mismo tipo en curso. Están todas en Partidas en curso, en la pantalla de inicio.
data-imported-leftOut =
    { $count ->
        [one] Se ha omitido { $count } partida que borraste o abandonaste aquí.
       *[other] Se han omitido { $count } partidas que borraste o abandonaste aquí.
    }
data-sheets-title = Para una hoja de cálculo
data-sheets-about = Guarda una tabla como archivo CSV.
data-sheet-wordsRecords = Récords de Palabras
data-sheet-wordStatistics = Estadísticas de palabras
data-sheet-blocksScores = Puntuaciones de Destructo-Block
data-sheet-iceResults = Resultados de Ice Field
data-sheets-done =
    { $count ->
        [one] { $count } fila guardada
       *[other] { $count } filas guardadas
    }
data-backups-title = Copias de seguridad
data-backups-about = Adjoin hace copias de tus partidas mientras juegas y repara los daños por sí solo. Esas copias se quedan en este dispositivo: exporta para guardar una en otro sitio.
data-backups-none =
    { $games ->
        [one] Aquí hay { $games } partida. Aún no hay copia.
       *[other] Aquí hay { $games } partidas. Aún no hay copia.
    }
data-backups-last =
    { $games ->
        [one] Aquí hay { $games } partida. Última copia: { $when }.
       *[other] Aquí hay { $games } partidas. Última copia: { $when }.
    }
data-backups-error = La última copia falló. { $reason }
data-backups-folder = Todo se guarda en:
data-backups-now = Hacer una copia
data-backups-done = Copia hecha
data-working-export = Exportando…
data-working-import = Importando…
data-working-backup = Copiando…
data-failed-export = No se ha exportado nada
data-failed-import = No se ha importado nada
data-failed-backup = No se ha hecho la copia
data-cancelled = Cancelado
data-saved-unreadable = La última vez no se abrió
data-saved-delete = Borrar { $game }
data-saved-delete-title = ¿Borrar esta partida?
data-saved-delete-body = { $game }. No contará en tus récords.
data-saved-delete-action = Borrar
data-saved-none-title = No hay partidas en curso
data-saved-none-detail = Si dejas una partida, te espera aquí.
data-loss-nothing = Tus partidas están a salvo
data-loss-games = Se han perdido algunas partidas
data-loss-changes = Se han perdido tus últimos cambios
data-loss-unknown = Tus partidas se han dañado
data-repaired-whole =
    { $file ->
        [damaged] El archivo de tus partidas estaba dañado, y Adjoin lo ha reparado sin perder nada.
       *[missing] El archivo de tus partidas había desaparecido, y Adjoin lo ha reparado sin perder nada.
    }
data-repaired-games =
    El archivo de tus partidas { $file ->
        [damaged] estaba dañado
       *[missing] había desaparecido
    }, y { $count ->
        [one] no se ha podido recuperar { $count } partida
       *[other] no se han podido recuperar { $count } partidas
    }.
data-repaired-games-since =
    El archivo de tus partidas { $file ->
        [damaged] estaba dañado
       *[missing] había desaparecido
    }. { $count ->
        [one] Se ha perdido al menos { $count } partida jugada
       *[other] Se han perdido al menos { $count } partidas jugadas
    } desde la copia del { $when }, y puede que hayan vuelto las que borraste después.
data-repaired-moves =
    { $file ->
        [damaged] El archivo de tus partidas estaba dañado, así que pueden faltar partidas y jugadas.
       *[missing] El archivo de tus partidas había desaparecido, así que pueden faltar partidas y jugadas.
    }
data-repaired-moves-since =
    { $file ->
        [damaged] El archivo de tus partidas estaba dañado, así que pueden faltar partidas y jugadas posteriores a la copia del { $when }, y puede que hayan vuelto las que borraste después.
       *[missing] El archivo de tus partidas había desaparecido, así que pueden faltar partidas y jugadas posteriores a la copia del { $when }, y puede que hayan vuelto las que borraste después.
    }
data-repaired-set-aside = El archivo dañado se ha guardado en:
data-error-notAnExport = Ese archivo no lo exportó Adjoin. Busca uno con un nombre como adjoin-2026-12-25.json.
data-error-exportTooNew = Ese archivo es de un Adjoin más reciente. Actualiza este para importarlo.
data-error-tooLarge = El archivo supera los { $gigabytes } GB, el máximo que admite Adjoin.
data-error-partTooLarge = Ese archivo tiene una parte de más de { $megabytes } MB, y ninguna exportación la tiene.
data-error-cutShort = Ese archivo está incompleto. Vuelve a copiarlo o a exportarlo.
data-error-settingsTooLarge = Los ajustes de ese archivo ocupan más de { $kilobytes } KB, y los de una exportación nunca llegan a tanto.
data-error-tooManyForks =
    { $most ->
        [one] Ese archivo tiene una partida en más de { $most } versión, más de las que guarda Adjoin.
       *[other] Ese archivo tiene una partida en más de { $most } versiones, más de las que guarda Adjoin.
    }
data-error-notUtf8 = Ese archivo se volvió a guardar con otra codificación, como ANSI. Guárdalo en UTF-8 o vuelve a exportarlo.
data-error-malformed = Ese archivo está dañado. Vuelve a copiarlo o a exportarlo.
data-error-malformed-at = Ese archivo está dañado en la línea { $line }. Vuelve a copiarlo o a exportarlo.
data-error-badGame = La partida { $number } de ese archivo está dañada o es de un Adjoin más reciente. Vuelve a exportarlo o actualiza este.
data-error-diskFull = Ahí no queda espacio. Elige otro lugar.
data-error-readOnly = Adjoin no tiene permiso ahí. Elige otro lugar.
data-error-file = No se puede usar ese archivo ({ $detail }).
data-error-working = Aún hay otra exportación o importación en curso.
