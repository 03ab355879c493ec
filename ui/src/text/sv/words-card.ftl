### Model-translated from English. To correct a message, see docs/translating.md.

words-mode-hunt = Jakt
words-mode-rush = Spurt
words-mode-classic = Klassisk
words-mode-bigDice = Storkast
words-mode-wordCube = WordCube
words-mode-daily = Dagsbräde
words-mode-dailyHunt = Dagsjakt
words-mode-late = Tidigare bräde
words-mode-lateHunt = Tidigare jakt
words-mode-challenge = Utmaning
words-mode-practice = Övning
words-mode-live = Live
words-title = Ord
words-tagline = Jaga alla ord eller slå klockan
words-records = Rekord
words-statistics = Ordstatistik
words-progress = Utveckling
words-headlines-best = Bästa poäng
words-headlines-favourite = Mest spelat
words-headlines-streak = Svit
words-streak-days =
    { $count ->
        [one] { $count } dag
       *[other] { $count } dagar
    }
words-saved = { $mode }, { $score } poäng
words-saved-hunt = { $mode }, { $found } av { $total } ord
words-saved-named = Ord: { $saved }
words-own-list = Egen lista
