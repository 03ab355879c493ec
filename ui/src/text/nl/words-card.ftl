### Model-translated from English. To correct a message, see docs/translating.md.

words-mode-hunt = Jacht
words-mode-rush = Sprint
words-mode-classic = Klassiek
words-mode-bigDice = Grote Worp
words-mode-wordCube = WordCube
words-mode-daily = Dagbord
words-mode-dailyHunt = Dagjacht
words-mode-late = Eerder bord
words-mode-lateHunt = Eerdere Jacht
words-mode-challenge = Uitdaging
words-mode-practice = Oefenen
words-mode-live = Live
words-title = Woorden
words-tagline = Jaag op elk woord of versla de klok
words-records = Records
words-statistics = Je woorden
words-progress = Voortgang
words-headlines-best = Beste score
words-headlines-favourite = Meest gespeeld
words-headlines-streak = Reeks
words-streak-days =
    { $count ->
        [one] { $count } dag
       *[other] { $count } dagen
    }
words-saved =
    { $score ->
        [one] { $mode }, { $score } punt
       *[other] { $mode }, { $score } punten
    }
words-saved-hunt =
    { $total ->
        [one] { $mode }, { $found } van { $total } woord
       *[other] { $mode }, { $found } van { $total } woorden
    }
words-saved-named = Woorden: { $saved }
words-own-list = Eigen lijst
