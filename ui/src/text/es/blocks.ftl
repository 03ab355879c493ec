### Model-translated from English. To correct a message, see docs/translating.md.

blocks-new-game = Nueva partida
blocks-new-game-detail = Clásico, desde el nivel 1
blocks-load-game = Cargar partida
blocks-nothing-saved = Aún no hay nada guardado
blocks-puzzle-detail = Un tablero de SameGame
blocks-instructions = Instrucciones
blocks-replace-title =
    { $what ->
        [puzzle] ¿Sustituir tu puzle guardado?
        [level] ¿Sustituir tu nivel guardado?
       *[game] ¿Sustituir tu partida guardada?
    }
blocks-replace-body =
    { $what ->
        [puzzle] Un puzle nuevo ocupa su lugar, y sus puntos se pierden.
        [level] Un nivel nuevo ocupa su lugar, y sus puntos se pierden.
       *[game] Una partida nueva ocupa su lugar, y sus puntos se pierden.
    }
blocks-replace = Sustituir
blocks-player-title = ¿Cómo te llamas?
blocks-player-label = Nombre
blocks-player-detail =
    { $longest ->
        [one] Irá junto a tus puntuaciones desde tu próxima partida. Hasta { $longest } carácter.
       *[other] Irá junto a tus puntuaciones desde tu próxima partida. Hasta { $longest } caracteres.
    }
blocks-player-too-long =
    { $length ->
        [one] Tiene { $length } carácter, y el máximo es { $longest }.
       *[other] Tiene { $length } caracteres, y el máximo es { $longest }.
    }
blocks-player-save = Guardar
blocks-board = Tablero
blocks-cell-empty = vacío
blocks-kind-plain =
    { $colour ->
        [red] círculo rojo
        [yellow] triángulo amarillo
        [blue] rombo azul
        [green] cuadrado verde
        [lilac] estrella lila
       *[grey] cruz gris
    }
blocks-kind-ice =
    { $colour ->
        [red] círculo rojo en hielo
        [yellow] triángulo amarillo en hielo
        [blue] rombo azul en hielo
        [green] cuadrado verde en hielo
        [lilac] estrella lila en hielo
       *[grey] cruz gris en hielo
    }
blocks-kind-eliminator =
    { $colour ->
        [red] eliminador rojo
        [yellow] eliminador amarillo
        [blue] eliminador azul
        [green] eliminador verde
        [lilac] eliminador lila
       *[grey] eliminador gris
    }
blocks-kind-multiplier =
    { $colour ->
        [red] multiplicador rojo
        [yellow] multiplicador amarillo
        [blue] multiplicador azul
        [green] multiplicador verde
        [lilac] multiplicador lila
       *[grey] multiplicador gris
    }
blocks-kind-paint =
    { $colour ->
        [red] pintura roja
        [yellow] pintura amarilla
        [blue] pintura azul
        [green] pintura verde
        [lilac] pintura lila
       *[grey] pintura gris
    }
blocks-kind-bomb = bomba
blocks-kind-rowBlast = cohete de fila
blocks-kind-columnBlast = cohete de columna
blocks-kind-wild = comodín
blocks-kind-stone = piedra
blocks-kind-gem = gema
blocks-cell-alone = sin vecinos
blocks-cell-turns = tiñe { $count }
blocks-cell-group = grupo de { $count }, vale { $points }
blocks-cell-destroys = destruye { $count }, vale { $points }
blocks-cell-thaws = descongela { $count }
blocks-cell-paints = pinta { $count }
blocks-hinted = Pista: { $cell }, columna { $column }, fila { $row } desde abajo.
blocks-line-coming = Siguiente: { $cell }, columna { $column }, fila { $row } desde abajo.
blocks-event-burst =
    { $count ->
        [one] { $count } bloque
       *[other] { $count } bloques
    } por { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }.
blocks-event-thawed =
    { $count ->
        [one] { $count } bloque descongelado.
       *[other] { $count } bloques descongelados.
    }
blocks-event-painted =
    { $count ->
        [one] { $count } bloque pintado.
       *[other] { $count } bloques pintados.
    }
blocks-event-collected =
    { $count ->
        [one] { $count } gema abajo.
       *[other] { $count } gemas abajo.
    }
blocks-event-earned =
    { $boost ->
        [brush] Has ganado un Pincel.
       *[drop] Has ganado una Pinza.
    }
blocks-taken-back =
    { $score ->
        [one] Deshecho. { $score } punto.
       *[other] Deshecho. { $score } puntos.
    }
blocks-level = Nivel { $level }
blocks-heading-endless = Sin fin { $level }
blocks-heading-daily = Puzle diario
blocks-heading-puzzle = Puzle de { $width }×{ $height }
blocks-assisted = con ayuda
blocks-live = en directo
blocks-par = Par { $par }
blocks-left =
    { $count ->
        [one] Queda { $count } bloque
       *[other] Quedan { $count } bloques
    }
blocks-progress =
    { $quota ->
        [one] { $destroyed } de { $quota } bloque para el nivel { $level }
       *[other] { $destroyed } de { $quota } bloques para el nivel { $level }
    }
blocks-board-cleared = Tablero despejado
blocks-quota-met = Cupo cumplido
blocks-quota-met-bonus = Cupo cumplido. Vaciarlo suma 1000
blocks-pause = Pausa
blocks-hint = Pista
blocks-undo = Deshacer
blocks-redo = Rehacer
blocks-restart = Reiniciar
blocks-thinking = Pensando…
blocks-hint-fails-level = Ni así se supera
blocks-hint-fails-puzzle = Ni así se vacía
blocks-hint-ringed = Prueba el grupo del aro
blocks-maybe-unclearable = Quizá no se pueda vaciar
blocks-tap-group = Toca un grupo
blocks-tap-again = Toca otra vez
blocks-paints = Pinta
blocks-count =
    { $count ->
        [one] { $count } bloque
       *[other] { $count } bloques
    }
blocks-refusal-stone = Hace falta un especial
blocks-refusal-ice = Rompe un grupo a su lado
blocks-refusal-gem = Despeja bajo la gema
blocks-refusal-lone = Uno suelto no se rompe
blocks-assist-hint-title = ¿Usar una pista?
blocks-assist-hint-action = Usar una pista
blocks-assist-undo-title = ¿Deshacer ese toque?
blocks-assist-undo-action = Deshacerlo
blocks-assist-levels = Esta partida constará como con ayuda. Sigue en tus puntuaciones, pero no se puede enviar.
blocks-assist-daily = Tu resultado constará como con ayuda y no se podrá enviar.
blocks-assist-adventure = Con una pista, este intento da dos estrellas como mucho.
blocks-assist-endless = Esta partida constará como con ayuda en tus puntuaciones.
blocks-assist-puzzle = Este puzle constará como con ayuda en tus puntuaciones.
blocks-paused = En pausa
blocks-resume = Reanudar
blocks-quit = Guardar y salir
blocks-level-cleared = ¡Nivel { $level } despejado!
blocks-level-passed = Nivel { $level } superado
blocks-passed-detail =
    { $count ->
        [one] { $count } bloque
       *[other] { $count } bloques
    } por { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
blocks-next-level = Siguiente nivel
blocks-no-groups = No quedan grupos
blocks-to-go =
    { $count ->
        [one] Falta { $count } bloque.
       *[other] Faltan { $count } bloques.
    }
blocks-clearable = Desde el principio, este tablero se puede vaciar.
blocks-unclearable = El ordenador no ha hallado forma de vaciar este tablero.
blocks-step-back = Retroceder
blocks-start-over = Empezar de nuevo
blocks-finish = Acabar con estos puntos
blocks-game-over = Fin de la partida
blocks-puzzle-cleared = ¡Puzle despejado!
blocks-puzzle-finished = Puzle terminado
blocks-failed-goal = Nivel { $level }: { $shortfall }
blocks-failed-quota =
    { $count ->
        [one] Nivel { $level }: a { $count } bloque del cupo
       *[other] Nivel { $level }: a { $count } bloques del cupo
    }
blocks-par-exactly = Justo el par
blocks-par-above = { $points } sobre el par
blocks-par-below = A { $points } del par
blocks-place-best = ¡Nuevo récord! { $rank } de { $count }
blocks-place-tie = Igualas tu récord: { $rank } de { $count }
blocks-place = { $rank } de { $count } en tus puntuaciones
blocks-to-menu = Volver al menú
blocks-play-again = Otra partida
blocks-line-title = Mejor jugada
blocks-line-best = Lo mejor hallado: { $score }
blocks-line-matched = ¡Lo has igualado!
blocks-line-yours = Tú: { $score }
blocks-line-position =
    { $count ->
        [one] { $made } de { $count } toque
       *[other] { $made } de { $count } toques
    }
blocks-line-back = Toque anterior
blocks-line-forward = Toque siguiente
blocks-line-play = Reproducir
blocks-puzzle = Puzle
blocks-puzzle-about = Todo puzle nuevo se puede vaciar. Deshacer, Rehacer y Reiniciar son gratis, y la puntuación del ordenador es el par.
blocks-puzzle-size = Tamaño
blocks-puzzle-colours = Colores
blocks-puzzle-new = Nuevo puzle
blocks-puzzle-continue = Continuar
blocks-puzzle-code = Código del puzle
blocks-puzzle-code-detail = Juega un tablero que alguien haya compartido.
blocks-puzzle-open = Abrir
blocks-share = Compartir
blocks-share-puzzle-title = Compartir este puzle
blocks-share-puzzle-body = Quien lo abra, o lo escriba en Puzle, tendrá el mismo tablero.
blocks-scores-unsent =
    { $score ->
        [one] Tu mejor partida, de { $score } punto, no está en la clasificación.
       *[other] Tu mejor partida, de { $score } puntos, no está en la clasificación.
    }
blocks-scores-top = Ver las mejores puntuaciones
blocks-scores-again = Jugar este tablero
blocks-scores-which = Qué puntuaciones
blocks-tab-levels = Clásico
blocks-tab-endless = Sin fin
blocks-tab-puzzle = Puzle
blocks-tab-online = En línea
blocks-scores-local = Tus puntuaciones
blocks-scores-nameless = Anónimo
blocks-scores-none = Aún no hay puntuaciones
blocks-scores-none-detail = Termina una partida y aparecerá aquí.
blocks-scores-play = Jugar
blocks-no-name = Sin poner
blocks-tap-twice = Tocar dos veces para romper
blocks-tap-twice-detail = El primer toque selecciona un grupo y muestra sus puntos
blocks-reset = Borrar puntuaciones locales
blocks-reset-title = ¿Borrar tus puntuaciones locales?
blocks-reset-body = Tus puntuaciones de Clásico, Sin fin y Puzle se borran para siempre. Se conservan las estrellas de Aventura, los resultados diarios, las partidas guardadas, los ajustes y las puntuaciones en línea.
blocks-reset-action = Borrar
blocks-reset-done = Tus puntuaciones locales se han borrado.
blocks-error-noGroup = Ahí no hay ningún grupo.
blocks-error-notOpen = Ahora no se puede.
blocks-error-cancelled = La búsqueda se ha detenido.
blocks-error-badSetup = Un puzle tiene 5, 10 o 15 bloques de ancho, y de 3 a 5 colores.
blocks-error-noSuchLevel = Aventura no tiene ese nivel.
blocks-error-noEffect = Esa ventaja no le hace nada a ese bloque.
blocks-error-wrongBoard = No se ha podido repartir el nivel { $level }.
blocks-error-badCode = Eso no es un código de puzle. Debe tener doce letras y cifras: mira si hay una errata o le falta el final.
blocks-error-newerCode = Ese código es de un Adjoin más reciente. Actualiza para jugarlo.
