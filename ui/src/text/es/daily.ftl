### Model-translated from English. To correct a message, see docs/translating.md.

daily-name-hunt = Caza diaria
daily-name-words = Tablero diario
daily-name-blocks = Bloques diarios
daily-name-ice = Banquisa diaria
daily-hints =
    { $count ->
        [0] sin pistas
        [one] { $count } pista
       *[other] { $count } pistas
    }
daily-replay = repetición
daily-blocks-left =
    { $count ->
        [0] tablero despejado
        [one] queda { $count } bloque
       *[other] quedan { $count } bloques
    }
daily-lives-left =
    { $count ->
        [one] queda { $count } vida
       *[other] quedan { $count } vidas
    }
daily-assisted = con ayuda
daily-was-late = fuera de plazo
daily-start = Empezar
daily-review = Repasar tu partida
daily-late = Fuera de plazo
daily-will-be-late = Este día ya pasó. Tu partida constará como fuera de plazo y no contará para la racha ni la clasificación.
daily-seen = Ya has visto este tablero. El intento de hoy mantiene tu racha, pero es una repetición: no cuenta para tus récords ni para la clasificación.
daily-try-inProgress = Tu intento está en pausa y te espera.
daily-try-deleted = Ya usaste tu intento, y la partida se ha borrado.
daily-tomorrow =
    { $kind ->
        [hunt] Mañana habrá otra Caza.
        [words] Mañana habrá otro tablero.
        [blocks] Mañana habrá otro puzle.
       *[ice] Mañana habrá otra banquisa.
    }
daily-to-come = Ese día aún no ha llegado aquí
daily-to-come-detail = Sus partidas se abren el { $day }.
daily-no-such-day = Ese enlace no lleva a ninguna partida diaria
daily-no-such-day-detail = Puede que esté cortado. Pídelo de nuevo o juega la de hoy.
daily-play-today = Ir a la de hoy
daily-paused-today =
    { $kind ->
        [hunt] Hay otra partida de la Caza de hoy en pausa
        [words] Hay otra partida del tablero de hoy en pausa
        [blocks] Hay otra partida del puzle de hoy en pausa
       *[ice] Hay otra partida de la banquisa de hoy en pausa
    }
daily-paused-yesterday =
    { $kind ->
        [hunt] La Caza de ayer está en pausa
        [words] El tablero de ayer está en pausa
        [blocks] El puzle de ayer está en pausa
       *[ice] La banquisa de ayer está en pausa
    }
daily-paused-on =
    { $kind ->
        [hunt] La Caza del { $day } está en pausa
        [words] El tablero del { $day } está en pausa
        [blocks] El puzle del { $day } está en pausa
       *[ice] La banquisa del { $day } está en pausa
    }
daily-finish-it = Terminar la partida
daily-replacing-body = Si empiezas esta, la otra termina y se registra tal como está.
daily-replacing-action = Terminar y empezar
daily-calendar-note = Cualquier partida diaria mantiene tu racha. Elige un día pasado para jugar lo que te perdiste: constará como fuera de plazo.
daily-earlier = Mes anterior
daily-later = Mes siguiente
daily-games-played =
    { $count ->
        [one] { $count } partida jugada
       *[other] { $count } partidas jugadas
    }
daily-games-late =
    { $count ->
        [one] { $count } jugada fuera de plazo
       *[other] { $count } jugadas fuera de plazo
    }
daily-not-played = Aún sin jugar
daily-streak-name = Racha
daily-best-name = Mejor racha
daily-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
daily-share = Compartir
daily-share-title = Comparte tu resultado
daily-share-body = No desvela nada, y el enlace abre la misma partida.
daily-shared =
    { $kind ->
        [hunt] Adjoin, Caza del { $day }
        [words] Adjoin, tablero del { $day }
        [blocks] Adjoin, bloques del { $day }
       *[ice] Adjoin, banquisa del { $day }
    }
daily-shared-late =
    { $kind ->
        [hunt] Adjoin, Caza del { $day } (fuera de plazo)
        [words] Adjoin, tablero del { $day } (fuera de plazo)
        [blocks] Adjoin, bloques del { $day } (fuera de plazo)
       *[ice] Adjoin, banquisa del { $day } (fuera de plazo)
    }
