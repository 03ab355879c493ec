### Model-translated from English. To correct a message, see docs/translating.md.

words-mode-hunt = Jagd
words-mode-rush = Sprint
words-mode-classic = Klassik
words-mode-bigDice = Großer Wurf
words-mode-wordCube = WordCube
words-mode-daily = Tagesbrett
words-mode-dailyHunt = Tagesjagd
words-mode-late = Früheres Brett
words-mode-lateHunt = Frühere Jagd
words-mode-challenge = Duell
words-mode-practice = Training
words-mode-live = Live
words-title = Wörter
words-tagline = Jage jedes Wort oder schlag die Uhr
words-records = Rekorde
words-statistics = Wortstatistik
words-progress = Fortschritt
words-headlines-best = Bestwert
words-headlines-favourite = Meistgespielt
words-headlines-streak = Serie
words-streak-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
words-saved =
    { $score ->
        [one] { $mode }, { $score } Punkt
       *[other] { $mode }, { $score } Punkte
    }
words-saved-hunt =
    { $total ->
        [one] { $mode }, { $found } von { $total } Wort
       *[other] { $mode }, { $found } von { $total } Wörtern
    }
words-saved-named = Wörter: { $saved }
words-own-list = Eigene Liste
