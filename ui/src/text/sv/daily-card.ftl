### Model-translated from English. To correct a message, see docs/translating.md.

daily-title-hunt = Dagens jakt
daily-title-words = Dagens bräde
daily-title-blocks = Dagens pussel
daily-title-ice = Dagens fält
daily-unplayed-hunt = Hitta alla ord. Ingen klocka.
daily-unplayed-words = 3 minuter, ett försök
daily-unplayed-blocks = Ett pussel, ett försök
daily-unplayed-ice = En räddning, ett försök
daily-state-inProgress = Pågår
daily-state-deleted = Spelat
daily-found-all =
    { $total ->
        [one] { $total } ord
       *[other] Alla { $total } ord
    }
daily-found = { $found } av { $total } ord
daily-points = { $count } poäng
daily-rescued =
    { $rounds ->
        [one] Räddade på { $rounds } runda
       *[other] Räddade på { $rounds } rundor
    }
daily-lost = Förlust i runda { $round }
daily-today = Dagens spel
daily-letters = JAKT
daily-calendar = Kalender
daily-calendar-streak =
    { $days ->
        [0] Kalender, ingen svit än
        [one] Kalender, { $days } dag i rad
       *[other] Kalender, { $days } dagar i rad
    }
daily-streak =
    { $days ->
        [one] { $days } dag i rad
       *[other] { $days } dagar i rad
    }
