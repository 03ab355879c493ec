### Model-translated from English. To correct a message, see docs/translating.md.

words-rank-beginner = Matricola
words-rank-spotter = Vedetta
words-rank-seeker = Segugio
words-rank-wordsmith = Artista
words-rank-master = Asso
words-rank-legend = Leggenda
words-goal-rank = Grado
words-goal-top = Grado massimo
words-goal-quicker = Una Leggenda è più rapida
words-goal-next = { $points } per { $rank }
words-goal-pace =
    { $seconds ->
        [one] Una Leggenda impiega in media { $seconds } secondo a parola
       *[other] Una Leggenda impiega in media { $seconds } secondi a parola
    }
words-goal-short =
    { $points ->
        [one] A { $points } punto dal grado { $rank }
       *[other] A { $points } punti dal grado { $rank }
    }
words-goal-no-higher = Non c’è grado più alto
words-goal-reached = Nuovo grado: { $rank }
words-praise-bonus = Parola bonus
words-praise-theme = Parola a tema
words-praise-longWord = La parola lunga!
words-praise-rare = Una rarità!
words-praise-medium = Bene
words-praise-large = Ottimo!
words-praise-huge = Geniale!
words-hunt-pitch =
    Trovale tutte.
    Senza tempo.
words-hunt-size = Dimensione della Caccia
words-hunt-size-small = Piccola
words-hunt-size-medium = Media
words-hunt-size-large = Grande
words-hunt-aim =
    { $total ->
        [one] Trova { $total } parola
       *[other] Trova tutte le { $total } parole
    }
words-hunt-how-to = Unisci 4 o più lettere vicine. Il numero su una tessera dice quante parole iniziano lì.
words-hunt-flawless = Finisci in fretta e senza indizi per diventare Leggenda
words-hunt-stuck = Non ne esci? La lampadina dà un indizio
words-hunt-found = Trovate
words-hunt-to-go =
    { $count ->
        [one] Ancora { $count } parola.
       *[other] Ancora { $count } parole.
    }
words-hunt-found-all =
    { $total ->
        [one] { $total } parola
       *[other] Tutte le { $total } parole
    }
words-hunt-found-some =
    { $total ->
        [one] { $found } su { $total } parola
       *[other] { $found } su { $total } parole
    }
words-hunt-starts =
    { $count ->
        [one] inizio di { $count } parola
       *[other] inizio di { $count } parole
    }
words-hunt-letters = Lettere
words-hunt-left = Ancora
words-hunt-left-of =
    { $count ->
        [0] Tutte trovate
       *[other] Ancora { $count }
    }
words-hunt-lengths = Parole rimaste: { $lengths }
words-hunt-length =
    { $count ->
        [0] nessuna
       *[other] { $count }
    } di { $length ->
        [one] { $length } lettera
       *[other] { $length } lettere
    }
words-hunt-list = Le tue parole
words-hunt-hint-for =
    { $length ->
        [one] Indizio per una parola di { $length } lettera
       *[other] Indizio per una parola di { $length } lettere
    }
words-hunt-hint-cost = Ogni lettera mostrata da un indizio toglie un punto alla parola.
words-hunt-bonus = Bonus
words-hunt-bonus-words = Parole bonus
words-hunt-hints = Indizi
words-hunt-quit-body =
    { $total ->
        [one] Finisce qui, con { $found } su { $total } parola, e vedrai le altre. Per finirla un’altra volta, salva ed esci.
       *[other] Finisce qui, con { $found } su { $total } parole, e vedrai le altre. Per finirla un’altra volta, salva ed esci.
    }
words-hunt-bigger =
    { $size ->
        [medium] Prova una Caccia media
       *[large] Prova una Caccia grande
    }
words-hunt-another = Nuova Caccia
words-rush-pitch =
    Insegui i bonus.
    Due minuti.
words-rush-aim-theme = Trova le parole a tema
words-rush-aim-long = Trova la parola lunga
words-rush-how-to = Unisci 3 o più lettere vicine. Trovarle in fretta moltiplica i punti.
words-rush-long-word = Parola lunga
words-theme-animals = Animali
words-theme-birds = Uccelli
words-theme-body = Il corpo
words-theme-clothes = Vestiti
words-theme-colours = Colori
words-theme-drinks = Bevande
words-theme-feelings = Emozioni
words-theme-food = Cibo
words-theme-home = In casa
words-theme-jobs = Mestieri
words-theme-landscape = Paesaggio
words-theme-music = Musica
words-theme-plants = Piante
words-theme-sea = Il mare
words-theme-sport = Sport
words-theme-tools = Attrezzi
words-theme-travel = Viaggi
words-theme-weather = Meteo
words-rush-blank =
    { $length ->
        [one] { $length } lettera, inizia con { $first }
       *[other] { $length } lettere, inizia con { $first }
    }
words-rush-is-missed = mancata
words-bonus-tag-doubleLetter = 2L
words-bonus-tag-tripleLetter = 3L
words-bonus-tag-doubleWord = 2P
words-bonus-doubleLetter = lettera doppia
words-bonus-tripleLetter = lettera tripla
words-bonus-doubleWord = parola doppia
words-rush-run =
    { $count ->
        [0] No combo
       *[other] Combo { $count }
    }
words-rush-raised = Combo: punti per { $multiplier }.
