### Model-translated from English. To correct a message, see docs/translating.md.

online-title = Classifica
online-submit = Invia punteggio
online-period = Periodo
online-all-time = Di sempre
online-this-week = Settimana
online-column-rank = Pos.
online-column-name = Nome
online-column-score = Punti
online-column-rounds = Round
online-column-lives = Vite
online-anonymous = Anonimo
online-you = Tu
online-place = Sei al { $place } posto su { $total }
online-best =
    { $score ->
        [one] Il tuo record: { $score } punto
       *[other] Il tuo record: { $score } punti
    }
online-best-rescue =
    { $lives ->
        [one] Il tuo record: { $rounds } round e { $lives } vita rimasta
       *[other] Il tuo record: { $rounds } round e { $lives } vite rimaste
    }
online-empty = Ancora nessun punteggio
online-empty-detail = Invia una partita e sarai in testa.
online-failed = La classifica non si è caricata
online-no-server = Ancora nessun server per la classifica
online-no-server-detail = Chiunque può gestirne uno, per gli amici o un circolo. Inserisci l’indirizzo qui, o più tardi in Opzioni.
online-sending = Invio del punteggio…
online-waiting = Il tuo punteggio è in attesa
online-waiting-detail = Il server non ha risposto. Il punteggio è salvato e sarà inviato appena risponde.
online-lost = Questo punteggio manca
online-lost-detail =
    { $score ->
        [one] Il server ha accettato il tuo risultato di { $score } punto, ma non lo elenca più.
       *[other] Il server ha accettato il tuo risultato di { $score } punti, ma non lo elenca più.
    }
online-lost-rescue =
    { $lives ->
        [one] Il server ha accettato il tuo salvataggio in { $rounds } round con { $lives } vita rimasta, ma non lo elenca più.
       *[other] Il server ha accettato il tuo salvataggio in { $rounds } round con { $lives } vite rimaste, ma non lo elenca più.
    }
online-submit-again = Invia di nuovo
online-try-now = Prova ora
online-refused = Il tuo punteggio è stato rifiutato
online-reason-assisted = Le partite con indizi, consigli o mosse annullate non si possono inviare.
online-reason-unfinished = Si può inviare solo una partita finita.
online-reason-notRanked = Questo tipo di partita non ha una classifica.
online-reason-wrongDay = Un gioco del giorno accetta punteggi solo dal giorno prima al giorno dopo.
online-reason-duplicate = Questa partita è già stata inviata, da un altro dispositivo o con un altro finale.
online-reason-illegal = Il server ha rigiocato la partita e il risultato non corrisponde.
online-reason-unknownVersion = Il server non conosce ancora questa versione del gioco.
online-reason-noPack = Il server non ha la lista di parole usata in questa partita.
online-reason-badName = Il server non accetta il tuo nome.
online-reason-tooLarge = La partita è più lunga di quanto il server accetti.
online-reason-other = Il server non ha accettato la partita.
online-news-accepted = Il tuo punteggio di { $score } è in classifica.
online-news-rescue-accepted = Il tuo salvataggio è in classifica.
online-news-refused = La classifica ha rifiutato il tuo punteggio di { $score }. { $reason }
online-news-rescue-refused = La classifica ha rifiutato il tuo salvataggio. { $reason }
online-name = Il tuo nome
online-name-detail = Fino a 16 caratteri. In classifica lo vedono tutti, dal prossimo punteggio.
online-ask-name = In classifica lo vedono tutti. Lascia vuoto per non comparire col tuo nome.
online-server = Indirizzo del server
online-server-example = scores.example.org
online-server-default = Lascia vuoto per usare quello di Adjoin.
online-save = Salva
online-saved = Salvato
online-not-saved = Il campo «{ $field }» non è stato modificato. { $reason }
online-privacy = Non viene inviato nulla finché non apri la classifica o invii un punteggio.
online-delete = Elimina i punteggi online
online-delete-question-title = Eliminare i tuoi punteggi online?
online-delete-question-body = Il tuo nome e i tuoi punteggi lasciano questo server, e quelli in attesa non saranno inviati. I punteggi su questo dispositivo restano.
online-delete-question-action = Elimina
online-deleted = I tuoi punteggi online sono stati eliminati.
online-error-noServer = Ancora nessun server per la classifica. Aggiungine uno in Opzioni.
online-error-insecure = Usa https://. Il semplice http:// vale solo per questo dispositivo o una rete privata.
online-error-address = Non è un indirizzo. Un indirizzo è come scores.example.org.
online-error-unreachable = Il server non ha risposto. Controlla la connessione e riprova.
online-error-nonsense = Quel server non risponde come una classifica. Controlla l’indirizzo in Opzioni.
