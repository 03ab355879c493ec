### Model-translated from English. To correct a message, see docs/translating.md.

blocks-adventure = Avventura
blocks-adventure-new = Sessanta livelli in sei mondi
blocks-adventure-begun =
    { $stars ->
        [one] Livello { $level } · { $stars } stella
       *[other] Livello { $level } · { $stars } stelle
    }
blocks-endless = Infinito
blocks-endless-detail = Ogni tipo di blocco, sempre più difficile
blocks-new-run = Nuova corsa
blocks-daily-about = Un puzzle, uguale per tutti. Hai un tentativo e non puoi annullare.
blocks-world-blasts-name = Campi dei Fuochi
blocks-world-blasts-brings = Razzi di riga e di colonna
blocks-world-blasts-lesson = Un razzo distrugge la riga o la colonna lungo cui punta, e vi fa scattare gli speciali.
blocks-world-wild-name = Bosco Selvaggio
blocks-world-wild-brings = Jolly
blocks-world-wild-lesson = Un jolly si unisce a ogni gruppo che tocca e lo prolunga dall’altra parte.
blocks-world-multiplier-name = Dune d’Oro
blocks-world-multiplier-brings = Moltiplicatori
blocks-world-multiplier-lesson = Un moltiplicatore triplica i punti del suo gruppo. Fallo crescere prima di romperlo.
blocks-world-stone-name = Vecchia Cava
blocks-world-stone-brings = Pietra
blocks-world-stone-lesson = La pietra non fa gruppo. La distruggono solo gli speciali, quindi non sprecarli.
blocks-world-ice-name = Lago Gelato
blocks-world-ice-brings = Ghiaccio
blocks-world-ice-lesson = Un blocco nel ghiaccio non fa gruppo. Rompi un gruppo accanto e si scongela.
blocks-world-paint-name = Città Dipinta
blocks-world-paint-brings = Vernice
blocks-world-paint-lesson = Tocca la vernice per dare il suo colore a lei e agli otto blocchi intorno.
blocks-next-world =
    { $world ->
        [blasts] Ai Campi dei Fuochi
        [wild] Al Bosco Selvaggio
        [multiplier] Alle Dune d’Oro
        [stone] Alla Vecchia Cava
        [ice] Al Lago Gelato
       *[paint] Alla Città Dipinta
    }
blocks-first-lesson = Tocca i blocchi uniti per romperli. Un razzo distrugge la riga o la colonna lungo cui punta.
blocks-map = Mappa
blocks-replay = Rigioca
blocks-play-level = Gioca il livello { $level }
blocks-continue-level = Continua il livello { $level }
blocks-last-level = Era l’ultimo livello. Da qui si continua con Infinito.
blocks-map-passed =
    { $score ->
        [one] Livello { $level }, { $stars } su 3 stelle, record { $score } punto
       *[other] Livello { $level }, { $stars } su 3 stelle, record { $score } punti
    }
blocks-map-locked = Livello { $level }, bloccato
blocks-stars =
    { $count ->
        [one] { $won } su { $count } stella
       *[other] { $won } su { $count } stelle
    }
blocks-star-unassisted = La terza stella si vince senza indizi
blocks-stars-all = Tutte e tre le stelle!
blocks-star-next = Prossima stella a { $score }
blocks-result =
    { $score ->
        [one] { $score } punto
       *[other] { $score } punti
    }
blocks-result-best =
    { $score ->
        [one] { $score } punto · record { $best }
       *[other] { $score } punti · record { $best }
    }
blocks-task-quota =
    { $count ->
        [one] Rompi { $count } blocco
       *[other] Rompi { $count } blocchi
    }
blocks-task-quota-more =
    { $count ->
        [one] Rompi ancora { $count } blocco
       *[other] Rompi ancora { $count } blocchi
    }
blocks-task-score =
    { $count ->
        [one] Fai { $count } punto
       *[other] Fai { $count } punti
    }
blocks-task-score-more =
    { $count ->
        [one] Fai ancora { $count } punto
       *[other] Fai ancora { $count } punti
    }
blocks-task-colour =
    { $colour ->
        [red] Via tutti i rossi: ancora { $count }
        [yellow] Via tutti i gialli: ancora { $count }
        [blue] Via tutti i blu: ancora { $count }
        [green] Via tutti i verdi: ancora { $count }
        [lilac] Via tutti i lilla: ancora { $count }
       *[grey] Via tutti i grigi: ancora { $count }
    }
blocks-task-gems =
    { $count ->
        [1] Porta giù la gemma
       *[other] Porta giù { $count } gemme
    }
blocks-goal-met = Obiettivo raggiunto
blocks-goal-met-star = Fatto. Stella a { $score }
blocks-taps-left =
    { $count ->
        [one] Ancora { $count } mossa
       *[other] Ancora { $count } mosse
    }
blocks-short-quota =
    { $count ->
        [one] Manca { $count } blocco
       *[other] Mancano { $count } blocchi
    }
blocks-short-score =
    { $count ->
        [one] Manca { $count } punto
       *[other] Mancano { $count } punti
    }
blocks-short-colour =
    { $colour ->
        [red]
            { $count ->
                [one] Ancora { $count } blocco rosso
               *[other] Ancora { $count } blocchi rossi
            }
        [yellow]
            { $count ->
                [one] Ancora { $count } blocco giallo
               *[other] Ancora { $count } blocchi gialli
            }
        [blue]
            { $count ->
                [one] Ancora { $count } blocco blu
               *[other] Ancora { $count } blocchi blu
            }
        [green]
            { $count ->
                [one] Ancora { $count } blocco verde
               *[other] Ancora { $count } blocchi verdi
            }
        [lilac]
            { $count ->
                [one] Ancora { $count } blocco lilla
               *[other] Ancora { $count } blocchi lilla
            }
       *[grey]
            { $count ->
                [one] Ancora { $count } blocco grigio
               *[other] Ancora { $count } blocchi grigi
            }
    }
blocks-short-gems =
    { $count ->
        [one] Ancora { $count } gemma in alto
       *[other] Ancora { $count } gemme in alto
    }
blocks-out-of-taps = Mosse finite
blocks-may-win-more = Il livello è superato, e un extra può farti vincere di più.
blocks-end-run = Termina la corsa
blocks-boosts = Extra
blocks-boost-use = Usa un extra
blocks-boosts-held = Extra, ne hai { $count }
blocks-drop-held = Pinza: ne hai { $count }
blocks-drop-about = Toglie un blocco colorato. Si vince con un gruppo di 12.
blocks-drop = Togli un blocco
blocks-drop-aim = Quale blocco togli?
blocks-brush-held = Pennello: ne hai { $count }
blocks-brush-about = Cambia il colore di un blocco. Si vince con un gruppo di 18.
blocks-brush =
    { $colour ->
        [red] Trasforma un blocco in un cerchio rosso
        [yellow] Trasforma un blocco in un triangolo giallo
        [blue] Trasforma un blocco in un rombo blu
        [green] Trasforma un blocco in un quadrato verde
        [lilac] Trasforma un blocco in una stella lilla
       *[grey] Trasforma un blocco in una croce grigia
    }
blocks-brush-aim =
    { $colour ->
        [red] Quale blocco diventa rosso?
        [yellow] Quale blocco diventa giallo?
        [blue] Quale blocco diventa blu?
        [green] Quale blocco diventa verde?
        [lilac] Quale blocco diventa lilla?
       *[grey] Quale blocco diventa grigio?
    }
blocks-boost-put-back = Riponi l’extra
blocks-boost-missed = Su quello non funziona
blocks-medal =
    { $medal ->
        [none] Nessuna medaglia
        [bronze] Medaglia di bronzo
        [silver] Medaglia d’argento
       *[gold] Medaglia d’oro
    }
blocks-medal-detail =
    { $medal ->
        [none] { $points } dai gruppi · bronzo a { $next }
        [bronze] Bronzo: { $points } dai gruppi · argento a { $next }
        [silver] Argento: { $points } dai gruppi · oro a { $next }
       *[gold] Oro: { $points } dai gruppi
    }
blocks-same-board = Stessa griglia
blocks-share-adventure-title = Condividi il livello
blocks-share-adventure-body = Chi lo apre può giocare subito il livello.
blocks-share-adventure-result =
    { $score ->
        [one] Destructo-Block Avventura, livello { $level }: { $score } punto { $stars }
       *[other] Destructo-Block Avventura, livello { $level }: { $score } punti { $stars }
    }
blocks-share-endless-title = Condividi la corsa
blocks-share-endless-body = Chi lo apre riceve gli stessi livelli.
blocks-share-endless-result =
    { $score ->
        [one] Destructo-Block Infinito, livello { $level }: { $score } punto
       *[other] Destructo-Block Infinito, livello { $level }: { $score } punti
    }
