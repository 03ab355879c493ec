### Model-translated from English. To correct a message, see docs/translating.md.

daily-title-hunt = Caccia di oggi
daily-title-words = Griglia di oggi
daily-title-blocks = Puzzle di oggi
daily-title-ice = Campo di oggi
daily-unplayed-hunt = Trova ogni parola. Senza tempo.
daily-unplayed-words = 3 minuti, un tentativo
daily-unplayed-blocks = Un puzzle, un tentativo
daily-unplayed-ice = Un soccorso, un tentativo
daily-state-inProgress = In corso
daily-state-deleted = Già fatto
daily-found-all =
    { $total ->
        [one] { $total } parola
       *[other] Tutte le { $total } parole
    }
daily-found =
    { $total ->
        [one] { $found } su { $total } parola
       *[other] { $found } su { $total } parole
    }
daily-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } punti
    }
daily-rescued = In salvo in { $rounds } round
daily-lost = Sconfitta al round { $round }
daily-today = I giochi di oggi
daily-letters = VOCE
daily-calendar = Calendario
daily-calendar-streak =
    { $days ->
        [0] Calendario, ancora nessuna serie
        [one] Calendario, serie di { $days } giorno
       *[other] Calendario, serie di { $days } giorni
    }
daily-streak =
    { $days ->
        [one] Serie di { $days } giorno
       *[other] Serie di { $days } giorni
    }
