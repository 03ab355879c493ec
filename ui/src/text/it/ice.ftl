### Model-translated from English. To correct a message, see docs/translating.md.

ice-role-inuit = Inuit
ice-role-explorer = Scout
ice-control-person = Persona
ice-control-computer = Computer
ice-difficulty-easy = Facile
ice-difficulty-normal = Normale
ice-difficulty-hard = Difficile
ice-team-of = Squadra di { $size }
ice-field-kind =
    { $difficulty ->
        [easy] Facile, squadra di { $size }
        [normal] Normale, squadra di { $size }
       *[hard] Difficile, squadra di { $size }
    }
ice-thin-walls = Pareti sottili
ice-thin-walls-rule = gli igloo crollano dopo ogni bufera.
ice-polar-night = Notte polare
ice-polar-night-rule = la squadra perde alla fine del round { $round }.
ice-act-move = Vai
ice-act-moveBlind = Alla cieca
ice-act-clearSnow = Spala
ice-act-dig = Scava
ice-act-rescue = Salva { $name }
ice-act-buildIgloo = Fai igloo
ice-act-removeIgloo = Togli igloo
ice-act-survey = Sonda
ice-act-eat = Mangia
ice-act-assemble = Monta
ice-act-endTurn = Fine turno
ice-act-undo = Annulla
ice-act-mark = Tutti qui
ice-act-unmark = Togli bandiera
ice-act-consult = Consiglia una mossa
ice-help-blind = Nessuno sa se il ghiaccio regge. Sondando lo sapresti.
ice-help-move = Questa lastra ti regge di sicuro.
ice-help-shovel = La tua pala toglie 2 strati.
ice-help-clearSnow = Toglie 1 strato.
ice-help-dig = Mette l’oggetto nel tuo zaino.
ice-help-rescue = Tira sulla tua lastra chi è in acqua.
ice-help-buildIgloo = Ripara tutti qui e usa tutta la neve, scoprendo un eventuale oggetto.
ice-help-removeIgloo = Ti permette di scavare qui.
ice-help-survey =
    { $role ->
        [explorer] Mostra buchi e portata tutto intorno a te.
       *[inuit] Mostra buchi e portata di questa lastra.
    }
ice-help-eat = Restituisce una vita.
ice-help-assemble = Spara il razzo e vince la partita.
ice-help-mark = Gratis. Finché c’è la bandiera, i computer la raggiungono e aspettano.
ice-ask-hole-title = Entrare nel buco?
ice-ask-hole-body = Cadrai in acqua e il tuo turno finirà.
ice-ask-hole-action = Entra
ice-ask-overload-title = Sovraccaricare la lastra?
ice-ask-overload-body = Non regge una persona in più. Chi c’è sopra cadrà in acqua.
ice-ask-overload-action = Sovraccarica
ice-ask-lastRope-title = Alla cieca con l’ultima corda?
ice-ask-lastRope-body = Questa lastra potrebbe non reggerti, e nessun altro ha una corda per tirarti fuori. Sondando lo sapresti.
ice-ask-lastRope-action = Rischia
ice-ask-consult-title = Chiedere un consiglio?
ice-ask-consult-body = Il risultato di questo giorno sarà segnato «con aiuti» e non andrà in classifica. Conta comunque per la serie.
ice-ask-consult-action = Consiglia
ice-ask-reset-title = Eliminare tutti i risultati di Ice Field?
ice-ask-reset-body = Tutte le partite finite, con replay e medaglie, spariranno per sempre. La partita salvata resta.
ice-ask-reset-action = Elimina
ice-ask-replace-title = Abbandonare la partita salvata?
ice-ask-replace-body = Una nuova partita chiude quella salvata.
ice-ask-replace-action = Ricomincia
ice-ask-giveUp-title = Abbandonare?
ice-ask-giveUp-body = La partita finisce e il campo viene scoperto.
ice-ask-giveUp-action = Termina la partita
ice-stake-daily = È il tuo unico tentativo sul campo di questo giorno.
ice-stake-expedition = Potrai ritentare questa Spedizione.
ice-stake-unbegun = Non è stata fatta nessuna mossa, quindi non sarà nei risultati.
ice-stake-watched = Hai solo guardato, quindi non è una sconfitta.
ice-stake-loss = Conta come sconfitta.
ice-play = Gioca
ice-new-game = Nuova partita
ice-continue = Continua
ice-saved = La partita salvata, al round { $round }
ice-players-people =
    { $people ->
        [1] Tu, livello { $difficulty }
       *[other] { $people } persone, livello { $difficulty }
    }
ice-players-computers = { $computers } computer, livello { $difficulty }
ice-players-both =
    { $people ->
        [1] Tu e { $computers } computer, livello { $difficulty }
       *[other] { $people } persone e { $computers } computer, livello { $difficulty }
    }
ice-set-up = Scegli la squadra
ice-set-up-detail = Da 3 a 10 personaggi, e la difficoltà
ice-tutorial = Tutorial
ice-tutorial-detail = Impara in tre brevi round
ice-code = Campo condiviso
ice-code-detail = Da un codice o un link
ice-rules = Regole
ice-first-title = Prima volta sul ghiaccio?
ice-first-body = Trovate i tre pezzi di un lanciarazzi, poi riunitevi su una lastra per sparare. La neve nasconde buchi, quindi sonda prima di ogni passo. Il tutorial lo spiega in due minuti.
ice-first-decline = Gioca subito
ice-daily-about = Tutti hanno lo stesso campo, lo stesso meteo e un tentativo. Tu giochi Siku, Freya e Nuka. Vince chi usa meno round, poi chi ha più vite.
ice-code-label = Codice o link
ice-code-brings = Dà lo stesso campo, la stessa squadra e lo stesso meteo.
ice-code-play = Gioca questo campo
ice-share = Condividi il campo
ice-share-body = Un amico riceve lo stesso campo, la stessa squadra e lo stesso meteo, senza nulla di scoperto.
ice-share-field = Ice Field: { $field }.
ice-share-won = In salvo al round { $round }.
ice-share-lost = Sconfitta al round { $round }.
ice-difficulty = Difficoltà
ice-about-easy = Poca neve, pochi buchi, una corda di scorta e cibo per tutti.
ice-about-normal = Ghiaccio fragile, una bufera dopo l’altra e troppo poco tempo per sondare ogni passo.
ice-about-hard = Lo stesso su un campo più ampio, con più buchi, neve più alta e niente cibo.
ice-roles = Gli Inuit hanno 5 vite e fanno igloo. Gli Scout ne hanno 4 e sondano tutto intorno in una volta.
ice-add = Aggiungi un personaggio
ice-remove = Togli un personaggio
ice-role-of = Ruolo del personaggio { $number }
ice-player-of = Chi gioca il personaggio { $number }
ice-no-inuit = Senza Inuit, nessuno può costruire un riparo.
ice-no-people = Guarderai soltanto, quindi la partita non conterà tra vittorie e sconfitte.
ice-start = Inizia
ice-field = Il campo di ghiaccio
ice-team = La squadra
ice-actions = Azioni
ice-log = Diario
ice-suggested = Consiglio: { $action }.
ice-recap = Dopo il tuo turno
ice-pause = Pausa
ice-skip = Salta
ice-zoom-in = Ingrandisci
ice-whole-field = Mostra tutto il campo
ice-choose-floe = Prima scegli una lastra, con le frecce o N.
ice-not-your-turn = Sta muovendo un computer.
ice-stalled = I computer sono in attesa. { $why }
ice-while-waiting = Scegli una lastra per guardarla o per chiamarci la squadra.
ice-round = Round { $round }
ice-round-limited = Round { $round }/{ $last }
ice-blizzard-short =
    { $rounds ->
        [1] Bufera in arrivo
       *[other] Bufera tra { $rounds }
    }
ice-blizzard-long =
    { $rounds ->
        [1] Bufera dopo questo round
       *[other] Bufera tra { $rounds } round
    }
ice-gun = Lanciarazzi { $found } su 3
ice-actions-left =
    { $count ->
        [one] Ancora { $count } azione
       *[other] Ancora { $count } azioni
    }
ice-your-turn = Tocca a te
ice-turn-of = Tocca a { $name }
ice-paused = In pausa
ice-hazards =
    Questo campo ha { $holes ->
        [one] { $holes } buco
       *[other] { $holes } buchi
    } e { $unstable ->
        [one] { $unstable } lastra instabile
       *[other] { $unstable } lastre instabili
    }, con portata massima { $strongest }.
ice-resume = Riprendi
ice-leave = Salva ed esci
ice-leave-tutorial = Esci dal tutorial
ice-give-up = Abbandona
ice-ending-given-up = Hai abbandonato
ice-ending-won = In salvo!
ice-ending-lost = La squadra è perduta
ice-play-again = Rigioca
ice-retry = Riprova
ice-next-field = Prossimo
ice-play-another = Un’altra
ice-first-game = Gioca davvero
ice-replay = Replay
ice-menu = Menu
ice-deeds = Chi ha fatto cosa
ice-replay-opening = Il campo all’inizio, con tutto ciò che la neve nascondeva.
ice-replay-given-up = Qui la squadra ha abbandonato, al round { $round }.
ice-replay-before = Prima: { $sentences }
ice-replay-lost = Questo passo è costato la partita.
ice-replay-losing-step = Vai al passo fatale
ice-replay-move = Mossa
ice-replay-position = { $step } di { $steps }
ice-replay-previous = Mossa precedente
ice-replay-next = Mossa successiva
ice-replay-play = Riproduci
ice-replay-close = Chiudi il replay
ice-column-difficulty = Livello
ice-column-team = Sq.
ice-column-won = Vinte
ice-column-lost = Perse
ice-column-fewest = Min. round
ice-results-games = Rivedi una partita
ice-free-play = Gioco libero
ice-daily-field = Campo del giorno
ice-tag-first-rules = vecchie regole
ice-tag-watched = solo guardata
ice-tag-assisted = con aiuti
ice-tag-live = dal vivo
ice-fate =
    { $fate ->
        [won] In salvo al round { $round }
        [drowned] Annegamento al round { $round }
        [froze] Congelamento al round { $round }
        [polarNight] Notte polare al round { $round }
       *[gaveUp] Abbandono al round { $round }
    }
ice-results-none = Ancora nessuna partita finita
ice-results-none-detail = Qui troverai vittorie e sconfitte, con il replay di ogni partita.
ice-reset = Elimina tutti i risultati
ice-pace = Ritmo dei computer
ice-pace-detail = «Salta» porta sempre al turno della prossima persona.
ice-pace-slow = Lento
ice-pace-steady = Normale
ice-pace-quick = Veloce
ice-error-teamSize = Una squadra ha da 3 a 10 personaggi.
ice-error-brokenField = Il campo di quella partita è danneggiato.
ice-error-wrongField = Il campo di quella partita è stato alterato.
ice-error-noSuchExpedition = Quella Spedizione non esiste.
ice-error-givenTeam = Quel campo ha già la sua squadra.
ice-error-badCode = Non è un codice completo di Ice Field. Forse è troncato o ha un errore.
ice-error-newerCode = Quel codice viene da un Adjoin più recente. Aggiorna per giocarlo.
ice-error-nothingToNote = In questa partita i consigli sono gratis.
ice-error-notNoted = Un consiglio segna il campo del giorno «con aiuti», quindi prima serve una conferma.
ice-error-ended = La partita è finita.
ice-error-notOver = Una partita si può rivedere quando è finita.
ice-error-outOfTurn = Tocca a qualcun altro.
ice-error-noSuchFloe = Quella lastra non esiste.
ice-error-noSuchCharacter = Quel personaggio non esiste.
ice-error-notAdjacent = È troppo lontano: dev’essere accanto alla tua lastra.
ice-error-inTheWater = In acqua puoi solo risalire o aspettare.
ice-error-noSnow = Qui non c’è neve.
ice-error-snowHere = Qui c’è neve. Prima spalala.
ice-error-iglooHere = Qui c’è un igloo. Gli Inuit possono toglierlo.
ice-error-noIgloo = Qui non c’è un igloo.
ice-error-nothingToDig = Qui il ghiaccio nudo è vuoto.
ice-error-notInuit = Solo gli Inuit fanno e tolgono igloo.
ice-error-noRope = Per salvare qualcuno serve una corda.
ice-error-notSwimming = Non è in acqua.
ice-error-alreadySurveyed = Sondare qui non mostrerebbe niente di nuovo.
ice-error-noFood = Non hai cibo.
ice-error-fullLives = Hai tutte le tue vite.
ice-error-partsMissing = Alla squadra servono la pistola, il razzo e la cartuccia.
ice-error-someoneSwimming = Qualcuno è in acqua.
ice-error-teamApart = Tutti devono stare sulla stessa lastra.
ice-error-nothingToUndo = Si annulla solo nello stesso turno, e mai oltre una scoperta.
ice-error-unfitToMeet = Quella lastra non regge tutta la squadra.
ice-error-followTheLesson = Il tutorial ha in mente altro.
