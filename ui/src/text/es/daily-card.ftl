### Model-translated from English. To correct a message, see docs/translating.md.

daily-title-hunt = Caza de hoy
daily-title-words = Tablero de hoy
daily-title-blocks = Bloques de hoy
daily-title-ice = Hielo de hoy
daily-unplayed-hunt = Halla todas. Sin reloj.
daily-unplayed-words = 3 minutos, un intento
daily-unplayed-blocks = Un puzle, un intento
daily-unplayed-ice = Un rescate, un intento
daily-state-inProgress = En curso
daily-state-deleted = Partida jugada
daily-found-all =
    { $total ->
        [one] { $total } palabra hallada
       *[other] Las { $total } palabras
    }
daily-found =
    { $total ->
        [one] { $found } de { $total } palabra
       *[other] { $found } de { $total } palabras
    }
daily-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
daily-rescued =
    { $rounds ->
        [one] Rescate en { $rounds } ronda
       *[other] Rescate en { $rounds } rondas
    }
daily-lost = Derrota en la ronda { $round }
daily-today = Partidas de hoy
daily-letters = CAZA
daily-calendar = Calendario
daily-calendar-streak =
    { $days ->
        [0] Calendario, aún sin racha
        [one] Calendario, racha de { $days } día
       *[other] Calendario, racha de { $days } días
    }
daily-streak =
    { $days ->
        [one] Racha de { $days } día
       *[other] Racha de { $days } días
    }
