### Model-translated from English. To correct a message, see docs/translating.md.

words-mode-hunt = Caza
words-mode-rush = Ráfaga
words-mode-classic = Clásico
words-mode-bigDice = Gran tirada
words-mode-wordCube = WordCube
words-mode-daily = Tablero diario
words-mode-dailyHunt = Caza diaria
words-mode-late = Tablero pasado
words-mode-lateHunt = Caza pasada
words-mode-challenge = Reto
words-mode-practice = Práctica
words-mode-live = En directo
words-title = Palabras
words-tagline = Caza todas las palabras o corre contra el reloj
words-records = Récords
words-statistics = Tus palabras
words-progress = Progreso
words-headlines-best = Récord
words-headlines-favourite = La más jugada
words-headlines-streak = Racha
words-streak-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
words-saved =
    { $score ->
        [one] { $mode }, { $score } punto
       *[other] { $mode }, { $score } puntos
    }
words-saved-hunt =
    { $total ->
        [one] { $mode }, { $found } de { $total } palabra
       *[other] { $mode }, { $found } de { $total } palabras
    }
words-saved-named = Palabras: { $saved }
words-own-list = Tu propia lista
