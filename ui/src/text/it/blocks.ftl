### Model-translated from English. To correct a message, see docs/translating.md.

blocks-new-game = Nuova partita
blocks-new-game-detail = Classico, dal livello 1
blocks-load-game = Carica partita
blocks-nothing-saved = Ancora niente di salvato
blocks-puzzle-detail = Una griglia di SameGame
blocks-instructions = Istruzioni
blocks-replace-title =
    { $what ->
        [puzzle] Sostituire il puzzle salvato?
        [level] Sostituire il livello salvato?
       *[game] Sostituire la partita salvata?
    }
blocks-replace-body =
    { $what ->
        [puzzle] Un nuovo puzzle ne prende il posto, e il punteggio va perso.
        [level] Un nuovo livello ne prende il posto, e il punteggio va perso.
       *[game] Una nuova partita ne prende il posto, e il punteggio va perso.
    }
blocks-replace = Sostituisci
blocks-player-title = Come ti chiami?
blocks-player-label = Nome
blocks-player-detail =
    { $longest ->
        [one] Compare accanto ai tuoi punteggi dalla prossima partita. Fino a { $longest } carattere.
       *[other] Compare accanto ai tuoi punteggi dalla prossima partita. Fino a { $longest } caratteri.
    }
blocks-player-too-long =
    { $length ->
        [one] È { $length } carattere, e il massimo è { $longest }.
       *[other] Sono { $length } caratteri, e il massimo è { $longest }.
    }
blocks-player-save = Salva
blocks-board = Griglia
blocks-cell-empty = vuota
blocks-kind-plain =
    { $colour ->
        [red] cerchio rosso
        [yellow] triangolo giallo
        [blue] rombo blu
        [green] quadrato verde
        [lilac] stella lilla
       *[grey] croce grigia
    }
blocks-kind-ice =
    { $colour ->
        [red] cerchio rosso nel ghiaccio
        [yellow] triangolo giallo nel ghiaccio
        [blue] rombo blu nel ghiaccio
        [green] quadrato verde nel ghiaccio
        [lilac] stella lilla nel ghiaccio
       *[grey] croce grigia nel ghiaccio
    }
blocks-kind-eliminator =
    { $colour ->
        [red] eliminatore rosso
        [yellow] eliminatore giallo
        [blue] eliminatore blu
        [green] eliminatore verde
        [lilac] eliminatore lilla
       *[grey] eliminatore grigio
    }
blocks-kind-multiplier =
    { $colour ->
        [red] moltiplicatore rosso
        [yellow] moltiplicatore giallo
        [blue] moltiplicatore blu
        [green] moltiplicatore verde
        [lilac] moltiplicatore lilla
       *[grey] moltiplicatore grigio
    }
blocks-kind-paint =
    { $colour ->
        [red] vernice rossa
        [yellow] vernice gialla
        [blue] vernice blu
        [green] vernice verde
        [lilac] vernice lilla
       *[grey] vernice grigia
    }
blocks-kind-bomb = bomba
blocks-kind-rowBlast = razzo di riga
blocks-kind-columnBlast = razzo di colonna
blocks-kind-wild = jolly
blocks-kind-stone = pietra
blocks-kind-gem = gemma
blocks-cell-alone = senza vicini
blocks-cell-turns = ne colora { $count }
blocks-cell-group = gruppo di { $count }, vale { $points }
blocks-cell-destroys = ne distrugge { $count }, vale { $points }
blocks-cell-thaws = ne scongela { $count }
blocks-cell-paints = ne colora { $count }
blocks-hinted = Indizio: { $cell }, colonna { $column }, riga { $row } dal basso.
blocks-line-coming = Prossima: { $cell }, colonna { $column }, riga { $row } dal basso.
blocks-event-burst =
    { $count ->
        [one] { $count } blocco
       *[other] { $count } blocchi
    } per { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }.
blocks-event-thawed =
    { $count ->
        [one] { $count } blocco scongelato.
       *[other] { $count } blocchi scongelati.
    }
blocks-event-painted =
    { $count ->
        [one] { $count } blocco colorato.
       *[other] { $count } blocchi colorati.
    }
blocks-event-collected =
    { $count ->
        [one] { $count } gemma a terra.
       *[other] { $count } gemme a terra.
    }
blocks-event-earned =
    { $boost ->
        [brush] Hai vinto un Pennello.
       *[drop] Hai vinto una Pinza.
    }
blocks-taken-back =
    { $score ->
        [one] Annullato. { $score } punto.
       *[other] Annullato. { $score } punti.
    }
blocks-level = Livello { $level }
blocks-heading-endless = Infinito { $level }
blocks-heading-daily = Puzzle del giorno
blocks-heading-puzzle = Puzzle { $width }×{ $height }
blocks-assisted = con aiuti
blocks-live = dal vivo
blocks-par = Par { $par }
blocks-left =
    { $count ->
        [one] { $count } blocco rimasto
       *[other] { $count } blocchi rimasti
    }
blocks-progress =
    { $quota ->
        [one] { $destroyed } su { $quota } blocco per il livello { $level }
       *[other] { $destroyed } su { $quota } blocchi per il livello { $level }
    }
blocks-board-cleared = Griglia svuotata
blocks-quota-met = Quota raggiunta
blocks-quota-met-bonus = Quota raggiunta. Griglia vuota: +1.000
blocks-pause = Pausa
blocks-hint = Indizio
blocks-undo = Annulla
blocks-redo = Ripeti
blocks-restart = Ricomincia
blocks-thinking = Ci penso…
blocks-hint-fails-level = La migliore, ma non basta
blocks-hint-fails-puzzle = La migliore, ma non svuota
blocks-hint-ringed = Prova il gruppo cerchiato
blocks-maybe-unclearable = Forse non si svuota
blocks-tap-group = Tocca un gruppo
blocks-tap-again = Tocca ancora
blocks-paints = Colora
blocks-count =
    { $count ->
        [one] { $count } blocco
       *[other] { $count } blocchi
    }
blocks-refusal-stone = Per la pietra serve uno speciale
blocks-refusal-ice = Rompi un gruppo lì accanto
blocks-refusal-gem = Libera la via sotto la gemma
blocks-refusal-lone = Un blocco solo non si rompe
blocks-assist-hint-title = Usare un indizio?
blocks-assist-hint-action = Usa un indizio
blocks-assist-undo-title = Annullare la mossa?
blocks-assist-undo-action = Annulla la mossa
blocks-assist-levels = La partita risulterà «con aiuti». Resta tra i tuoi punteggi, ma non si può inviare.
blocks-assist-daily = Il risultato sarà segnato «con aiuti» e non si potrà inviare.
blocks-assist-adventure = Con un indizio, questo tentativo vale al massimo due stelle.
blocks-assist-endless = Questa corsa risulterà «con aiuti» tra i tuoi punteggi.
blocks-assist-puzzle = Questo puzzle risulterà «con aiuti» tra i tuoi punteggi.
blocks-paused = In pausa
blocks-resume = Riprendi
blocks-quit = Salva ed esci
blocks-level-cleared = Livello { $level } svuotato!
blocks-level-passed = Livello { $level } superato
blocks-passed-detail =
    { $count ->
        [one] { $count } blocco
       *[other] { $count } blocchi
    } per { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
blocks-next-level = Prossimo livello
blocks-no-groups = Gruppi finiti
blocks-to-go =
    { $count ->
        [one] Ancora { $count } blocco.
       *[other] Ancora { $count } blocchi.
    }
blocks-clearable = Dall’inizio, questa griglia si può svuotare.
blocks-unclearable = Il computer non ha trovato il modo di svuotare questa griglia.
blocks-step-back = Indietro
blocks-start-over = Ricomincia
blocks-finish = Chiudi con questi punti
blocks-game-over = Partita finita
blocks-puzzle-cleared = Puzzle svuotato!
blocks-puzzle-finished = Puzzle finito
blocks-failed-goal = Livello { $level }: { $shortfall }
blocks-failed-quota =
    { $count ->
        [one] Livello { $level }: { $count } blocco sotto la quota
       *[other] Livello { $level }: { $count } blocchi sotto la quota
    }
blocks-par-exactly = Par esatto
blocks-par-above = { $points } sopra il par
blocks-par-below = { $points } sotto il par
blocks-place-best = Nuovo record! { $rank } su { $count }
blocks-place-tie = Record eguagliato: { $rank } su { $count }
blocks-place = { $rank } su { $count } tra i tuoi punteggi
blocks-to-menu = Al menu
blocks-play-again = Rigioca
blocks-line-title = Soluzione
blocks-line-best = Il meglio: { $score }
blocks-line-matched = Come te!
blocks-line-yours = Tu: { $score }
blocks-line-position =
    { $count ->
        [one] { $made } su { $count } mossa
       *[other] { $made } su { $count } mosse
    }
blocks-line-back = Mossa precedente
blocks-line-forward = Mossa successiva
blocks-line-play = Riproduci
blocks-puzzle = Puzzle
blocks-puzzle-about = Ogni nuovo puzzle si può svuotare. Annulla, Ripeti e Ricomincia sono gratis, e il par è il punteggio del computer.
blocks-puzzle-size = Dimensione
blocks-puzzle-colours = Colori
blocks-puzzle-new = Nuovo puzzle
blocks-puzzle-continue = Continua
blocks-puzzle-code = Codice del puzzle
blocks-puzzle-code-detail = Gioca una griglia condivisa da qualcuno.
blocks-puzzle-open = Apri
blocks-share = Condividi
blocks-share-puzzle-title = Condividi il puzzle
blocks-share-puzzle-body = Chi lo apre, o lo inserisce in Puzzle, riceve la stessa griglia.
blocks-scores-unsent =
    { $score ->
        [one] La tua partita migliore, da { $score } punto, non è in classifica.
       *[other] La tua partita migliore, da { $score } punti, non è in classifica.
    }
blocks-scores-top = Mostra i migliori
blocks-scores-again = Gioca la griglia
blocks-scores-which = Quali punteggi
blocks-tab-levels = Classico
blocks-tab-endless = Infinito
blocks-tab-puzzle = Puzzle
blocks-tab-online = Online
blocks-scores-local = I tuoi punteggi
blocks-scores-nameless = Anonimo
blocks-scores-none = Ancora nessun punteggio
blocks-scores-none-detail = Finisci una partita e la troverai qui.
blocks-scores-play = Gioca
blocks-no-name = Non impostato
blocks-tap-twice = Due tocchi per rompere
blocks-tap-twice-detail = Il primo tocco seleziona un gruppo e ne mostra i punti
blocks-reset = Azzera i punteggi locali
blocks-reset-title = Azzerare i punteggi locali?
blocks-reset-body = I punteggi di Classico, Infinito e Puzzle vengono eliminati per sempre. Restano le stelle di Avventura, i risultati del giorno, le partite salvate, le opzioni e i punteggi online.
blocks-reset-action = Azzera
blocks-reset-done = I punteggi locali sono stati azzerati.
blocks-error-noGroup = Lì non c’è un gruppo.
blocks-error-notOpen = Ora non si può.
blocks-error-cancelled = La ricerca è stata interrotta.
blocks-error-badSetup = Un puzzle è largo 5, 10 o 15 blocchi e ha da 3 a 5 colori.
blocks-error-noSuchLevel = Quel livello non esiste in Avventura.
blocks-error-noEffect = Quell’extra non ha effetto su quel blocco.
blocks-error-wrongBoard = Non è stato possibile preparare il livello { $level }.
blocks-error-badCode = Non è il codice di un puzzle, che ha dodici lettere e cifre: controlla che non ci siano errori e non manchi la fine.
blocks-error-newerCode = Quel codice viene da un Adjoin più recente. Aggiorna per giocarlo.
