### Model-translated from English. To correct a message, see docs/translating.md.

daily-title-hunt = Chasse du jour
daily-title-words = Grille du jour
daily-title-blocks = Blocs du jour
daily-title-ice = Glace du jour
daily-unplayed-hunt = Tous les mots, sans chrono.
daily-unplayed-words = 3 minutes, un essai
daily-unplayed-blocks = Un puzzle, un essai
daily-unplayed-ice = Un sauvetage, un essai
daily-state-inProgress = En cours
daily-state-deleted = Partie jouée
daily-found-all =
    { $total ->
        [one] { $total } mot trouvé
       *[other] Les { $total } mots
    }
daily-found =
    { $found ->
        [one] { $found } mot sur { $total }
       *[other] { $found } mots sur { $total }
    }
daily-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
daily-rescued =
    { $rounds ->
        [one] Sauvetage en { $rounds } manche
       *[other] Sauvetage en { $rounds } manches
    }
daily-lost = Défaite à la manche { $round }
daily-today = Parties du jour
daily-letters = MOTS
daily-calendar = Calendrier
daily-calendar-streak =
    { $days ->
        [0] Calendrier, pas encore de série
        [one] Calendrier, série de { $days } jour
       *[other] Calendrier, série de { $days } jours
    }
daily-streak =
    { $days ->
        [one] Série de { $days } jour
       *[other] Série de { $days } jours
    }
