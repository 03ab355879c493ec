### Model-translated from English. To correct a message, see docs/translating.md.

words-mode-hunt = Caccia
words-mode-rush = Sprint
words-mode-classic = Classico
words-mode-bigDice = Gran Tiro
words-mode-wordCube = WordCube
words-mode-daily = Griglia del giorno
words-mode-dailyHunt = Caccia del giorno
words-mode-late = Griglia passata
words-mode-lateHunt = Caccia passata
words-mode-challenge = Sfida
words-mode-practice = Allenamento
words-mode-live = Dal vivo
words-title = Parole
words-tagline = Scova ogni parola o sfida il tempo
words-records = Record
words-statistics = Le tue parole
words-progress = Progressi
words-headlines-best = Record
words-headlines-favourite = Più giocata
words-headlines-streak = Serie
words-streak-days =
    { $count ->
        [one] { $count } giorno
       *[other] { $count } giorni
    }
words-saved =
    { $score ->
        [one] { $mode }, { $score } punto
       *[other] { $mode }, { $score } punti
    }
words-saved-hunt =
    { $total ->
        [one] { $mode }, { $found } su { $total } parola
       *[other] { $mode }, { $found } su { $total } parole
    }
words-saved-named = Parole: { $saved }
words-own-list = La tua lista
