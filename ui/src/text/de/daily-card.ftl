### Model-translated from English. To correct a message, see docs/translating.md.

daily-title-hunt = Tagesjagd
daily-title-words = Tages­brett
daily-title-blocks = Tages­puzzle
daily-title-ice = Tages­feld
daily-unplayed-hunt = Finde alle Wörter. Ohne Uhr.
daily-unplayed-words = 3 Minuten, ein Versuch
daily-unplayed-blocks = Ein Puzzle, ein Versuch
daily-unplayed-ice = Eine Rettung, ein Versuch
daily-state-inProgress = Begonnen
daily-state-deleted = Gespielt
daily-found-all =
    { $total ->
        [one] { $total } Wort
       *[other] Alle { $total } Wörter
    }
daily-found =
    { $total ->
        [one] { $found } von { $total } Wort
       *[other] { $found } von { $total } Wörtern
    }
daily-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
daily-rescued =
    { $rounds ->
        [one] Gerettet in { $rounds } Runde
       *[other] Gerettet in { $rounds } Runden
    }
daily-lost = Verloren in Runde { $round }
daily-today = Spiele des Tages
daily-letters = JAGD
daily-calendar = Kalender
daily-calendar-streak =
    { $days ->
        [0] Kalender, noch keine Serie
        [one] Kalender, { $days } Tag in Folge
       *[other] Kalender, { $days } Tage in Folge
    }
daily-streak =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
