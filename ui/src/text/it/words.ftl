### Model-translated from English. To correct a message, see docs/translating.md.

words-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } punti
    }
words-words =
    { $count ->
        [one] { $count } parola
       *[other] { $count } parole
    }
words-fact-hunt =
    { $size ->
        [small] Caccia piccola
        [medium] Caccia media
       *[large] Caccia grande
    }
words-fact-sized = { $ruleSet } { $size }
words-fact-minutes =
    { $count ->
        [0] senza tempo
        [one] { $count } minuto
       *[other] { $count } minuti
    }
words-fact-gaining =
    { $count ->
        [one] { $count } minuto con bonus di tempo
       *[other] { $count } minuti con bonus di tempo
    }
words-fact-full-list = lista completa
words-fact-shortest =
    { $count ->
        [one] almeno { $count } lettera
       *[other] almeno { $count } lettere
    }
words-fact-arranged = lettere disposte
words-fact-as-rolled = lettere a caso
words-fact-english-weights = pesi inglesi
words-fact-english-weights-but = pesi inglesi tranne { $changes }
words-fact-equal-weights-but = pesi uguali tranne { $changes }
words-fact-weights = pesi { $digits }
words-fact-practice = allenamento
words-fact-helped = con aiuti
words-fact-hints = indizi
words-fact-bonus-tiles = tessere bonus
words-fact-hidden-words = parole nascoste
words-fact-runs = combo
words-fact-point-a-letter = un punto a lettera
words-fact-all-words = tutte le parole
words-fact-everyday = 1.000 parole di base
words-fact-about =
    { $count ->
        [one] circa { $count } parola
       *[other] circa { $count } parole
    }
words-fact-rerolls =
    { $count ->
        [one] { $count } rilancio
       *[other] { $count } rilanci
    }
words-rule-set = Regole
words-board = Griglia
words-menu-play = Gioca
words-menu-settings = Opzioni
words-menu-how-to-play = Come si gioca
words-menu-practice = Allenamento
words-menu-practice-detail = Una Caccia alle parole che ti sfuggono
words-menu-challenge = Accetta una sfida
words-menu-challenge-detail = Il link o il codice di un amico
words-menu-solve = Risolvi una griglia
words-menu-solve-detail = Tutte le parole della tua griglia
words-menu-replacing-title = C’è una partita in corso
words-menu-replacing-body = Se ne inizi un’altra, termina e il punteggio viene registrato così com’è.
words-menu-replacing-action = Termina e inizia
words-play-time = Tempo
words-play-to-find = Da trovare
words-play-score = Punti
words-play-reroll = Rilancia
words-play-reroll-for =
    { $cost ->
        [one] Rilancia, per { $cost } punto
       *[other] Rilancia, per { $cost } punti
    }
words-play-rerolled = Nuova griglia. Punteggio { $score }.
words-play-quit = Fine
words-play-quit-title = Terminare la partita?
words-play-quit-body =
    { $score ->
        [one] Finisce qui e viene registrata con { $score } punto.
       *[other] Finisce qui e viene registrata con { $score } punti.
    }
words-play-quit-body-unplayed = Non hai giocato nulla, quindi non sarà registrata.
words-play-keep-playing = Continua
words-play-pause = Pausa
words-play-paused = In pausa
words-play-resume = Riprendi
words-play-leave = Salva ed esci
words-play-submit = Invia
words-play-take-back = Togli una lettera
words-play-word = Parola attuale
words-play-hint = Indizio
words-play-hinted =
    { $length ->
        [one] Indizio: { $length } lettera, inizia con { $start }
       *[other] Indizio: { $length } lettere, inizia con { $start }
    }
words-play-hint-length =
    { $length ->
        [one] Indizio: { $length } lettera
       *[other] Indizio: { $length } lettere
    }
words-play-played = Parole giocate
words-play-found =
    { $points ->
        [one] { $word }, { $points } punto. Punteggio { $score }.
       *[other] { $word }, { $points } punti. Punteggio { $score }.
    }
words-play-gained = +{ $seconds } s
words-play-seconds-left =
    { $count ->
        [one] Ancora { $count } secondo
       *[other] Ancora { $count } secondi
    }
words-play-ahead = Oltre { $score }
words-play-to-beat = Da battere: { $score }
words-play-to-practise =
    { $count ->
        [0] Hai trovato tutte le parole mancate
        [one] { $count } parola mancata da trovare
       *[other] { $count } parole mancate da trovare
    }
words-play-words-left = Parole comuni rimaste
words-letters =
    { $count ->
        [one] { $count } lettera
       *[other] { $count } lettere
    }
words-play-aim = Trova più parole che puoi
words-play-example = VOCE
words-play-ways = Trascina, tocca o scrivi
words-play-ways-touch = Trascina o tocca
words-play-how-to = Unisci lettere vicine, anche in diagonale, in parole di almeno { $shortest }.
words-play-now-submit = Altre lettere, o Invia
words-play-not-on-board = Non è sulla griglia
words-refused-tooShort =
    { $shortest ->
        [one] Troppo corta: almeno { $shortest } lettera
       *[other] Troppo corta: almeno { $shortest } lettere
    }
words-refused-alreadyFound = Già trovata
words-refused-notAWord = Non è una parola
words-refused-outsideList = È una parola, ma non di base
words-miss-apart = Solo lettere vicine: scegline una blu
words-miss-used = Quella tessera è già nella parola
words-ending-timeUp = Tempo scaduto
words-ending-finished = Le hai trovate tutte
words-ending-quit = Partita finita
words-tile-next = può seguire
words-tile-faded = sbiadita
words-tile-hinted = indizio
words-result-play-again = Rigioca
words-result-new-board = Nuova griglia
words-result-done = Fatto
words-standing-only = La tua prima partita: { $name }
words-standing-best = Il tuo record: { $name }
words-standing-tied = Record eguagliato: { $name }
words-standing-behind = Il tuo record ({ $name }) è { $best }
words-standing-replay = Ripetizione: avevi già visto la griglia, quindi non conta per i record
words-friend-beaten =
    { $score ->
        [one] Hai battuto il punteggio della sfida: { $score } punto
       *[other] Hai battuto il punteggio della sfida: { $score } punti
    }
words-friend-matched =
    { $score ->
        [one] Hai eguagliato il punteggio della sfida: { $score } punto
       *[other] Hai eguagliato il punteggio della sfida: { $score } punti
    }
words-friend-unbeaten =
    { $score ->
        [one] Non hai battuto il punteggio della sfida: { $score } punto
       *[other] Non hai battuto il punteggio della sfida: { $score } punti
    }
words-code-beaten =
    { $score ->
        [one] Hai battuto il punteggio del codice: { $score } punto
       *[other] Hai battuto il punteggio del codice: { $score } punti
    }
words-code-matched =
    { $score ->
        [one] Hai eguagliato il punteggio del codice: { $score } punto
       *[other] Hai eguagliato il punteggio del codice: { $score } punti
    }
words-code-unbeaten =
    { $score ->
        [one] Non hai battuto il punteggio del codice: { $score } punto
       *[other] Non hai battuto il punteggio del codice: { $score } punti
    }
words-result-english = Gioca con i pesi inglesi
words-result-english-detail = Meno J, Q, X e Z, e più parole
words-figure-size = Griglia
words-figure-minutes = Minuti
words-figure-no-clock = Senza tempo
words-figure-words = Parole
words-figure-rerolls = Rilanci
words-figure-best-word = Parola migliore
words-figure-none = Nessuna
words-figure-possible = Massimo
words-figure-played = Giocata: { $when }
words-result-challenge = Sfida un amico
words-result-challenge-body = Dà la stessa partita, con il tuo punteggio da battere. Non svela nessuna parola.
words-shared-title = Adjoin Parole: { $name }
words-shared-dare = { $result }. Sai fare di meglio?
words-result-delete = Elimina partita
words-result-delete-title = Eliminare questa partita?
words-result-delete-body = Anche le sue parole escono dalle statistiche. Non si può annullare.
words-result-damaged-title = Questa partita è danneggiata
words-result-damaged-body = Non si può aprire. Se la elimini, il punteggio e le parole escono dai tuoi record. Le altre partite sono al sicuro.
words-history-filter = Filtro
words-history-any = Tutte
words-history-size = Griglia
words-history-minutes = Minuti
words-history-no-clock = No
words-history-daily = Del giorno
words-history-late = In ritardo
words-history-helped = Con aiuti
words-history-replay = Ripetizione
words-history-no-games = Ancora nessuna partita
words-history-no-games-detail = Finisci una partita a Parole e la troverai qui.
words-history-no-matches = Nessuna partita corrisponde
words-history-no-matches-detail = Prova un altro filtro.
words-history-search = Cerca tra le tue parole
words-history-word = Parola
words-history-times-played = Volte
words-history-no-words = Ancora nessuna parola
words-history-no-words-detail = Ogni parola che giochi viene contata qui a fine partita.
words-history-no-such-word = Nessuna tua parola lo contiene
words-history-no-such-word-detail = Prova con meno lettere.
words-history-scores = Punteggio
words-history-shares = Quota di parole comuni trovate
words-history-lengths = Lunghezza delle parole, in tutte le partite
words-history-game = Partita
words-history-letters = Lettere
words-history-word-count = Parole
words-history-latest =
    { $count ->
        [1] La tua ultima partita
       *[other] Le tue ultime { $count } partite
    }
words-history-bests = Record
words-settings-title = Opzioni di Parole
words-settings-size = Dimensione della griglia
words-settings-clock = Tempo
words-clock-fixed = Fisso
words-clock-gaining = Bonus
words-clock-untimed = Nessuno
words-settings-gaining-detail = Ogni parola aggiunge un secondo a lettera
words-settings-minutes = Minuti
words-settings-shortest = Parola più corta
words-settings-letters = Lettere
words-settings-arranged = Disposte
words-settings-as-rolled = A caso
words-settings-arranged-detail = Le lettere estratte vengono spostate per formare più parole
words-settings-as-rolled-detail = Le lettere restano dove cadono
words-settings-full-list = Lista completa
words-settings-full-list-detail = Al posto delle 1.000 parole di base
words-settings-mouse = Mouse
words-mouse-click = Clic su ognuna
words-mouse-glide = Scorri
words-mouse-detail-click = Clicca le lettere, poi Invia. Puoi anche trascinare o scrivere.
words-mouse-detail-glide = Clicca la prima lettera, passa sulle altre e clicca l’ultima.
words-settings-weights = Pesi delle lettere
words-settings-weights-detail = Il peso 5 è cinque volte più probabile dell’1, tra le vocali o tra le consonanti.
words-settings-english = Inglesi
words-settings-equal = Uguali
words-settings-help = Aiuti in partita
words-settings-help-detail = Le partite con aiuti sono segnate nei Record. La griglia di oggi non ne ha.
words-settings-words-left = Parole rimaste, per lunghezza
words-settings-fade = Sbiadisci le tessere esaurite
words-settings-fade-detail = Quando nessuna parola comune usa più una tessera
words-settings-hints = Pulsante Indizio
words-settings-hints-detail = Mostra dove inizia una parola, poi altro
words-settings-reset = Azzera record e statistiche
words-settings-reset-title = Azzerare tutti i record di Parole?
words-settings-reset-body = Tutte le partite finite, le statistiche e la serie vengono eliminate. Non si può annullare.
words-settings-reset-action = Elimina tutto
words-settings-reset-done = I record di Parole sono stati azzerati.
words-practice-about = Le parole comuni che hai mancato più spesso nelle ultime 50 partite. L’allenamento ne nasconde alcune in una Caccia a parte, con indizi e senza tempo.
words-practice-start = Allenati con queste
words-practice-misses =
    { $count ->
        [1] mancata una volta
       *[other] mancata { $count } volte
    }
words-practice-none = Ancora niente su cui allenarti
words-practice-none-detail = Gioca un paio di partite e qui si raccoglieranno le parole che ti sfuggono.
words-challenge-title = Una sfida
words-challenge-how =
    { $timed ->
        [true] Trascina su lettere vicine per formare parole, sulla stessa griglia di chi ti sfida. Il tempo parte quando accetti.
       *[false] Trascina su lettere vicine per formare parole, sulla stessa griglia di chi ti sfida. Non c’è limite di tempo.
    }
words-challenge-code = Codice della sfida
words-challenge-detail = Incolla il link, il codice o l’intero messaggio.
words-challenge-none = Non hai un codice?
words-challenge-how-to-send = Finisci una partita e scegli «Sfida un amico». Giocherete la stessa griglia.
words-challenge-to-beat =
    { $score ->
        [one] Batti { $score } punto
       *[other] Batti { $score } punti
    }
words-challenge-start = Accetta la sfida
words-challenge-seen = Hai già visto questa griglia, quindi sarà una ripetizione e non conterà per i record.
words-challenge-replay = Rigiocala
words-solve-letters = Le lettere della griglia
words-solve-detail = Riga per riga, con q per Qu. Se non è quadrata, vai a capo a ogni riga. Fino a 8×8.
words-solve-example =
    Per esempio:
    star
    qien
    ulto
    damp
words-solve-solve = Risolvi
words-daily-about-hunt = La stessa griglia per tutti. Trova tutte le parole, senza tempo: esci e torna quando vuoi. Le Cacce crescono durante la settimana.
words-daily-about-words = La stessa griglia 4×4 per tutti. Hai tre minuti e un tentativo, che conta da quando vedi le lettere.
words-daily-of-day =
    { $hunt ->
        [true] Caccia del giorno, { $day }
       *[false] Griglia del giorno, { $day }
    }
words-daily-open =
    { $hunt ->
        [true] Vai alla Caccia di oggi
       *[false] Vai alla griglia di oggi
    }
