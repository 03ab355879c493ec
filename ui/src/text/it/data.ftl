### Model-translated from English. To correct a message, see docs/translating.md.

data-move-title = Trasferisci o tieni una copia
data-move-about = Esporta mette tutte le partite e le opzioni in un file. Importalo su un altro dispositivo e si unirà a ciò che c’è.
data-export = Esporta
data-import = Importa
data-exported =
    { $count ->
        [one] Hai esportato { $count } partita e le tue opzioni
       *[other] Hai esportato { $count } partite e le tue opzioni
    }
data-damaged-left-out =
    { $count ->
        [one] { $count } partita danneggiata è stata esclusa.
       *[other] { $count } partite danneggiate sono state escluse.
    }
data-bring-back =
    { $count ->
        [1] Recuperala
       *[other] Recuperale
    }
data-imported = Importato
data-nothing-new = Niente di nuovo
data-no-games = Quel file non contiene partite.
data-imported-added =
    { $count ->
        [one] { $count } partita aggiunta.
       *[other] { $count } partite aggiunte.
    }
data-imported-updated =
    { $count ->
        [one] { $count } partita aggiornata.
       *[other] { $count } partite aggiornate.
    }
data-imported-settings =
    { $count ->
        [one] { $count } opzione applicata.
       *[other] { $count } opzioni applicate.
    }
data-imported-lists = Liste di parole aggiunte: { $count }.
data-imported-known =
    { $count ->
        [one] { $count } partita era già qui.
       *[other] { $count } partite erano già qui.
    }
data-imported-forked =
    { $count ->
        [one] { $count } partita è proseguita in modo diverso sui due dispositivi. Restano entrambe le versioni.
       *[other] { $count } partite sono proseguite in modo diverso sui due dispositivi. Restano entrambe le versioni.
    }
data-imported-sharesAMode = Ora ci sono più partite dello stesso tipo in corso. Sono tutte in «Partite in corso», nella schermata iniziale.
data-imported-leftOut =
    { $count ->
        [one] { $count } partita che qui hai eliminato o abbandonato è stata esclusa.
       *[other] { $count } partite che qui hai eliminato o abbandonato sono state escluse.
    }
data-sheets-title = Per un foglio di calcolo
data-sheets-about = Salva una tabella come file CSV.
data-sheet-wordsRecords = Record di Parole
data-sheet-wordStatistics = Statistiche delle parole
data-sheet-blocksScores = Punteggi di Destructo-Block
data-sheet-iceResults = Risultati di Ice Field
data-sheets-done =
    { $count ->
        [one] { $count } riga salvata
       *[other] { $count } righe salvate
    }
data-backups-title = Backup
data-backups-about = Adjoin fa il backup mentre giochi e ripara da sé i danni. Questi backup restano sul dispositivo: esporta per avere una copia altrove.
data-backups-none =
    { $games ->
        [one] { $games } partita qui. Ancora nessun backup.
       *[other] { $games } partite qui. Ancora nessun backup.
    }
data-backups-last =
    { $games ->
        [one] { $games } partita qui. Ultimo backup: { $when }.
       *[other] { $games } partite qui. Ultimo backup: { $when }.
    }
data-backups-error = L’ultimo backup non è riuscito. { $reason }
data-backups-folder = È tutto in:
data-backups-now = Fai il backup ora
data-backups-done = Backup fatto
data-working-export = Esportazione…
data-working-import = Importazione…
data-working-backup = Backup in corso…
data-failed-export = Non è stato esportato nulla
data-failed-import = Non è stato importato nulla
data-failed-backup = Il backup non è stato fatto
data-cancelled = Annullato
data-saved-unreadable = L’ultima volta non si è aperta
data-saved-delete = Elimina { $game }
data-saved-delete-title = Eliminare questa partita?
data-saved-delete-body = { $game }. Non conterà nei tuoi record.
data-saved-delete-action = Elimina
data-saved-none-title = Nessuna partita in corso
data-saved-none-detail = Una partita che lasci ti aspetta qui.
data-loss-nothing = Le tue partite sono al sicuro
data-loss-games = Alcune partite sono andate perse
data-loss-changes = Le ultime modifiche sono andate perse
data-loss-unknown = Le tue partite sono state danneggiate
data-repaired-whole =
    { $file ->
        [damaged] Il file con le tue partite era danneggiato. Adjoin l’ha ripristinato senza perdere nulla.
       *[missing] Il file con le tue partite mancava. Adjoin l’ha ripristinato senza perdere nulla.
    }
data-repaired-games =
    Il file con le tue partite { $file ->
        [damaged] era danneggiato
       *[missing] mancava
    }, e non è stato possibile recuperare { $count ->
        [one] { $count } partita
       *[other] { $count } partite
    }.
data-repaired-games-since =
    Il file con le tue partite { $file ->
        [damaged] era danneggiato
       *[missing] mancava
    }. Non è stato possibile recuperare almeno { $count ->
        [one] { $count } partita giocata
       *[other] { $count } partite giocate
    } dopo l’ultimo backup ({ $when }), e quelle eliminate da allora potrebbero essere tornate.
data-repaired-moves =
    { $file ->
        [damaged] Il file con le tue partite era danneggiato, quindi potrebbero mancare partite e mosse.
       *[missing] Il file con le tue partite mancava, quindi potrebbero mancare partite e mosse.
    }
data-repaired-moves-since =
    { $file ->
        [damaged] Il file con le tue partite era danneggiato. Potrebbero mancare partite e mosse successive all’ultimo backup ({ $when }), e quelle eliminate da allora potrebbero essere tornate.
       *[missing] Il file con le tue partite mancava. Potrebbero mancare partite e mosse successive all’ultimo backup ({ $when }), e quelle eliminate da allora potrebbero essere tornate.
    }
data-repaired-set-aside = Il file danneggiato è stato conservato in:
data-error-notAnExport = Quel file non è stato esportato da Adjoin. Cercane uno con un nome come adjoin-2026-12-25.json.
data-error-exportTooNew = Quel file viene da un Adjoin più recente. Aggiorna per importarlo.
data-error-tooLarge = Il file supera { $gigabytes } GB, il massimo per Adjoin.
data-error-partTooLarge = Una parte di quel file supera { $megabytes } MB, cosa che non accade in nessuna esportazione.
data-error-cutShort = Quel file è incompleto. Copialo o esportalo di nuovo.
data-error-settingsTooLarge = Le opzioni in quel file superano { $kilobytes } KB, cosa che non accade in nessuna esportazione.
data-error-tooManyForks =
    { $most ->
        [one] Quel file ha una partita in più di { $most } versione, più di quante Adjoin ne conservi.
       *[other] Quel file ha una partita in più di { $most } versioni, più di quante Adjoin ne conservi.
    }
data-error-notUtf8 = Quel file è stato risalvato con un’altra codifica, come ANSI. Salvalo in UTF-8 o esportalo di nuovo.
data-error-malformed = Quel file è danneggiato. Copialo o esportalo di nuovo.
data-error-malformed-at = Quel file è danneggiato alla riga { $line }. Copialo o esportalo di nuovo.
data-error-badGame = La partita { $number } di quel file è danneggiata o viene da un Adjoin più recente. Esporta di nuovo o aggiorna.
data-error-diskFull = Lì non c’è spazio. Scegli un’altra posizione.
data-error-readOnly = Lì Adjoin non ha accesso. Scegli un’altra posizione.
data-error-file = Quel file non si può usare ({ $detail }).
data-error-working = È ancora in corso un’altra esportazione o importazione.
