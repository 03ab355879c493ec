### Model-translated from English. To correct a message, see docs/translating.md.

daily-title-hunt = Dagjacht
daily-title-words = Dag­bord
daily-title-blocks = Dag­puzzel
daily-title-ice = Dag­veld
daily-unplayed-hunt = Vind elk woord. Geen klok.
daily-unplayed-words = 3 minuten, één poging
daily-unplayed-blocks = Eén puzzel, één poging
daily-unplayed-ice = Eén redding, één poging
daily-state-inProgress = Bezig
daily-state-deleted = Gespeeld
daily-found-all =
    { $total ->
        [one] { $total } woord
       *[other] Alle { $total } woorden
    }
daily-found =
    { $total ->
        [one] { $found } van { $total } woord
       *[other] { $found } van { $total } woorden
    }
daily-points =
    { $count ->
        [one] { $count } punt
       *[other] { $count } punten
    }
daily-rescued =
    { $rounds ->
        [one] Gered in { $rounds } ronde
       *[other] Gered in { $rounds } rondes
    }
daily-lost = Verloren in ronde { $round }
daily-today = Spellen van vandaag
daily-letters = ZOEK
daily-calendar = Kalender
daily-calendar-streak =
    { $days ->
        [0] Kalender, nog geen reeks
        [one] Kalender, { $days } dag op rij
       *[other] Kalender, { $days } dagen op rij
    }
daily-streak =
    { $days ->
        [one] { $days } dag op rij
       *[other] { $days } dagen op rij
    }
