### Model-translated from English. To correct a message, see docs/translating.md.

daily-name-hunt = Caccia del giorno
daily-name-words = Griglia del giorno
daily-name-blocks = Puzzle del giorno
daily-name-ice = Campo del giorno
daily-hints =
    { $count ->
        [0] senza indizi
        [one] { $count } indizio
       *[other] { $count } indizi
    }
daily-replay = ripetizione
daily-blocks-left =
    { $count ->
        [0] griglia svuotata
        [one] { $count } blocco rimasto
       *[other] { $count } blocchi rimasti
    }
daily-lives-left =
    { $count ->
        [one] { $count } vita rimasta
       *[other] { $count } vite rimaste
    }
daily-assisted = con aiuti
daily-was-late = in ritardo
daily-start = Inizia
daily-review = Rivedi la partita
daily-late = In ritardo
daily-will-be-late = Questo giorno è passato. La partita risulterà giocata in ritardo e non conterà per serie o classifica.
daily-seen = Hai già visto questa griglia. Il tentativo di oggi mantiene la serie, ma è una ripetizione: non conta per i record o la classifica.
daily-try-inProgress = Il tuo tentativo è in pausa e ti aspetta.
daily-try-deleted = Hai già fatto il tuo tentativo, ed è stato eliminato.
daily-tomorrow =
    { $kind ->
        [hunt] Domani c’è una nuova Caccia.
        [words] Domani c’è una nuova griglia.
        [blocks] Domani c’è un nuovo puzzle.
       *[ice] Domani c’è un nuovo campo.
    }
daily-to-come = Qui quel giorno non è ancora arrivato
daily-to-come-detail = I suoi giochi si aprono { $day }.
daily-no-such-day = Quel link non porta a un gioco del giorno
daily-no-such-day-detail = Forse è stato troncato. Fattelo rimandare, o gioca quello di oggi.
daily-play-today = Vai a oggi
daily-paused-today =
    { $kind ->
        [hunt] Un’altra partita della Caccia di oggi è in pausa
        [words] Un’altra partita della griglia di oggi è in pausa
        [blocks] Un’altra partita del puzzle di oggi è in pausa
       *[ice] Un’altra partita del campo di oggi è in pausa
    }
daily-paused-yesterday =
    { $kind ->
        [hunt] La Caccia di ieri è in pausa
        [words] La griglia di ieri è in pausa
        [blocks] Il puzzle di ieri è in pausa
       *[ice] Il campo di ieri è in pausa
    }
daily-paused-on =
    { $kind ->
        [hunt] La Caccia di { $day } è in pausa
        [words] La griglia di { $day } è in pausa
        [blocks] Il puzzle di { $day } è in pausa
       *[ice] Il campo di { $day } è in pausa
    }
daily-finish-it = Finisci
daily-replacing-body = Se inizi questa, l’altra partita termina e viene registrata così com’è.
daily-replacing-action = Termina e inizia
daily-calendar-note = Basta un gioco del giorno per mantenere la serie. Scegli un giorno passato per recuperare: risulterà giocato in ritardo.
daily-earlier = Mese precedente
daily-later = Mese successivo
daily-games-played =
    { $count ->
        [one] { $count } giocato
       *[other] { $count } giocati
    }
daily-games-late = { $count } in ritardo
daily-not-played = Da giocare
daily-streak-name = Serie
daily-best-name = Serie migliore
daily-days =
    { $count ->
        [one] { $count } giorno
       *[other] { $count } giorni
    }
daily-share = Condividi
daily-share-title = Condividi il risultato
daily-share-body = Non svela nulla, e il link apre lo stesso gioco.
daily-shared =
    { $kind ->
        [hunt] Adjoin, Caccia del giorno, { $day }
        [words] Adjoin, griglia del giorno, { $day }
        [blocks] Adjoin, puzzle del giorno, { $day }
       *[ice] Adjoin, campo del giorno, { $day }
    }
daily-shared-late =
    { $kind ->
        [hunt] Adjoin, Caccia del giorno, { $day } (in ritardo)
        [words] Adjoin, griglia del giorno, { $day } (in ritardo)
        [blocks] Adjoin, puzzle del giorno, { $day } (in ritardo)
       *[ice] Adjoin, campo del giorno, { $day } (in ritardo)
    }
