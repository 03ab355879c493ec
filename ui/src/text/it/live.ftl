### Model-translated from English. To correct a message, see docs/translating.md.

live-name = Il tuo nome
live-name-needed = Scrivi un nome, così gli amici ti riconoscono.
live-make = Crea una stanza
live-make-detail = Ricevi un link e un codice da condividere. Non serve un account.
live-join = Entra
live-join-title = Entra in una stanza
live-code = Codice o link della stanza
live-code-bad = Scrivi il codice di sei caratteri della stanza, o incolla il link.
live-code-no-server = Il solo codice non dice su quale server sia la stanza. Incolla il link.
live-rooms = Le tue stanze
live-room = Stanza { $code }
live-server = Server: { $server }
live-no-server = Per creare una stanza, indica l’indirizzo di un server Adjoin. Il link di un amico funziona anche senza.
live-server-address = Indirizzo del server
live-server-save = Usa questo server
live-hosting = Ospita su questa rete
live-hosting-detail = Senza server: i telefoni sul tuo Wi-Fi entrano dal browser
live-hosting-on = Raggiungibile su { $address }
live-hosting-network = L’indirizzo di questo computer sulla rete degli ospiti
live-hosting-stop = Smetti di ospitare
live-hosting-stop-body = Le stanze su questo computer si chiuderanno per tutti.
live-hosting-noNetwork = Questo computer non è su una rete locale. Collegati al Wi-Fi e riprova.
live-hosting-noWebBuild = A questa copia di Adjoin mancano le pagine che servono agli ospiti.
live-hosting-cantListen = Adjoin non riesce ad accettare connessioni. Controlla il firewall e riprova.
live-connecting = Connessione…
live-reconnecting = Riconnessione…
live-reconnected = Connessione ristabilita.
live-still-trying = Il server non risponde. Adjoin continua a provare.
live-closed = Non sei in questa stanza
live-invite = Invita
live-invite-body = Gli amici possono inquadrarlo, aprire il link o scrivere il codice { $code }.
live-join-at = Entra su { $address }
live-big-screen = Maxischermo
live-menu = Menu della stanza
live-leave-title = Uscire dalla stanza?
live-leave-body = Puoi tenere il posto, in «Le tue stanze».
live-leave-keep = Tieni il posto
live-leave = Esci
live-people = Nella stanza: { $count }
live-you = Tu
live-guest = Ospite
live-numbered = { $name } { $number }
live-computer-easy = Computer facile
live-computer-medium = Computer medio
live-computer-hard = Computer difficile
live-add-computer = Aggiungi un computer
live-strength-easy = Facile
live-strength-medium = Medio
live-strength-hard = Difficile
live-is-host = Host
live-is-away = Assente
live-is-watching = Guarda
live-is-loading = Si prepara
live-is-done = Ha finito
live-joined = { $name } è nella stanza.
live-now-host = Ora sei tu l’host.
live-remove = Rimuovi { $name }
live-remove-body = Per evitare che rientri, blocca la stanza.
live-lock = Blocca la stanza
live-lock-detail = Non può entrare nessun altro.
live-locked = La stanza è bloccata.
live-watch = Guarda soltanto
live-game = Gioco
live-language = Lingua
live-minutes = Minuti
live-duration =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minuti
    }
live-scoring = Punteggio
live-scoring-every = Vale ogni parola
live-scoring-tabletop = Solo parole uniche
live-scoring-tabletop-detail = Una parola trovata da due giocatori non vale per nessuno.
live-pack-needed = Questa partita richiede una lista di parole che non è sul tuo dispositivo.
live-pack-get = Scarica la lista
live-start = Inizia
live-start-unready = Qualcuno si sta ancora preparando. Iniziare comunque?
live-waiting = In attesa dell’host
live-get-ready = Preparati
live-standings = Classifica
live-place-now = Sei al { $place } posto.
live-watching = Stai guardando questa partita.
live-waiting-others = In attesa che gli altri finiscano…
live-stop = Ho finito
live-stop-body = Il tuo punteggio resta, e guardi il resto della gara.
live-end = Termina la partita
live-end-body = Finisce ora per tutti, così com’è.
live-time-left = Tempo rimasto
live-board-of = Griglia di { $name }
live-reactions = Reazioni
live-reaction-wave = Ciao
live-reaction-clap = Ben giocato
live-reaction-laugh = Ah ah
live-reaction-wow = Wow
live-reaction-think = Mmm
live-reaction-heart = Adoro
live-blocks-about = Tutti gareggiano sulla stessa griglia. Vince il punteggio più alto allo scadere del tempo.
live-blocks-stuck = Annulla o ricomincia per fare di più, oppure tieni questo punteggio.
live-colours =
    { $count ->
        [one] { $count } colore
       *[other] { $count } colori
    }
live-seat = Chi gioca { $character }
live-your-turn = Tocca a te
live-turn-of = Tocca a { $name }
live-stand-in = Per ora il computer gioca { $character }.
live-no-hints = Nelle partite dal vivo non ci sono indizi.
live-you-win = Hai vinto!
live-wins = Vince { $name }!
live-tie = Pareggio!
live-rematch = Rivincita
live-to-lobby = Cambia gioco
live-review = Rivedi la partita
live-tally = Totali
live-tally-wins =
    { $count ->
        [one] { $count } vittoria
       *[other] { $count } vittorie
    }
live-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } punti
    }
live-words =
    { $count ->
        [one] { $count } parola
       *[other] { $count } parole
    }
live-unique =
    { $count ->
        [one] { $count } unica
       *[other] { $count } uniche
    }
live-struck =
    { $count ->
        [one] { $count } punto perso per parole in comune
       *[other] { $count } punti persi per parole in comune
    }
live-best = Migliore: { $word }
live-blocks-left =
    { $count ->
        [0] Griglia svuotata
        [one] { $count } blocco rimasto
       *[other] { $count } blocchi rimasti
    }
live-list = Parole da mostrare
live-list-found = Trovate
live-list-unique = Uniche
live-list-missed = Mancate
live-list-empty = Qui non ci sono parole.
live-found-by = Trovata da { $names }
live-refused-unreachable = Il server non risponde. Controlla la connessione e riprova.
live-refused-insecure = Questa pagina non può raggiungere quel server. Apri il link della stanza.
live-refused-noSuchRoom = Nessuna stanza ha questo codice. Forse è sbagliato, o la stanza è stata chiusa.
live-refused-tooMany = Troppi tentativi dalla tua rete. Aspetta qualche minuto.
live-refused-tooFast = Troppo in fretta. Aspetta un attimo.
live-refused-tooSlow = La connessione è troppo lenta.
live-refused-malformed = Il server non capisce questa copia di Adjoin. Ricaricala o aggiornala.
live-refused-unavailable = Il server è occupato. Riprova tra poco.
live-refused-version = Questa stanza richiede un’altra versione di Adjoin. Apri il link in un browser, o aggiorna.
live-refused-badName = Quel nome non si può usare. Un nome ha al massimo 16 caratteri.
live-refused-locked = Questa stanza è bloccata. Chiedi all’host di sbloccarla.
live-refused-full = Questa stanza è piena. Il limite è { $most }.
live-refused-removed = L’host ti ha fatto uscire dalla stanza.
live-refused-left = Hai lasciato la stanza.
live-refused-replaced = Hai aperto questa stanza altrove.
live-refused-notHost = Può farlo solo l’host.
live-refused-notNow = Ora non si può.
live-refused-noSuchMember = Quel giocatore è uscito.
live-refused-badSettings = Con quelle opzioni non si può giocare.
live-refused-noPack = Il server non ha quella lista di parole. Scegli un’altra lingua.
live-refused-tooFewPlayers = I giocatori non bastano. Ne servono almeno { $least }.
live-refused-tooManyComputers = Non possono giocare altri computer. Il limite è { $most }.
live-refused-late = Una mossa è arrivata troppo tardi e non conta.
live-refused-tooManyMoves = Hai fatto tutte le mosse che una partita consente.
live-refused-illegal = La stanza non ha ammesso una mossa, che quindi non conta.
