### Model-translated from English. To correct a message, see docs/translating.md.

words-mode-hunt = Chasse
words-mode-rush = Sprint
words-mode-classic = Classique
words-mode-bigDice = Grands dés
words-mode-wordCube = WordCube
words-mode-daily = Grille quotidienne
words-mode-dailyHunt = Chasse quotidienne
words-mode-late = Grille passée
words-mode-lateHunt = Chasse passée
words-mode-challenge = Défi
words-mode-practice = Entraînement
words-mode-live = En direct
words-title = Mots
words-tagline = Traque tous les mots, ou défie le chrono
words-records = Records
words-statistics = Stats des mots
words-progress = Progrès
words-headlines-best = Meilleur score
words-headlines-favourite = Le plus joué
words-headlines-streak = Série
words-streak-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
words-saved =
    { $score ->
        [one] { $mode }, { $score } point
       *[other] { $mode }, { $score } points
    }
words-saved-hunt =
    { $found ->
        [one] { $mode }, { $found } mot sur { $total }
       *[other] { $mode }, { $found } mots sur { $total }
    }
words-saved-named = Mots : { $saved }
words-own-list = Ta propre liste
