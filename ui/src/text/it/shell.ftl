### Model-translated from English. To correct a message, see docs/translating.md.

app-name = Adjoin
app-tagline = Giochi in cui conta cosa tocca cosa
app-back = Indietro
app-cancel = Annulla
app-close = Chiudi
app-copy = Copia
app-copied = Copiato
app-copy-failed = La copia non è riuscita. Seleziona il testo e copialo tu.
app-continue = Continua
app-in-play = In gioco
app-open-in-app = Apri nell’app
app-loading = Caricamento…
app-failed = Non ha funzionato
app-try-again = Riprova
app-show-more = Mostra altro
app-statistics = Statistiche
app-settings = Opzioni
app-about = Info
app-data = I tuoi dati
app-data-detail = Esportazione, importazione e backup
app-in-progress = Partite in corso
app-in-progress-detail =
    { $count ->
        [one] Ancora { $count } partita da riprendere
       *[other] Ancora { $count } partite da riprendere
    }
app-ordinal = { $rank }º
error-stale = La partita è andata avanti. Riprova.
error-over = Quella partita è finita.
error-paused = La partita è in pausa.
error-timeUp = Il tempo è scaduto.
error-noSuchGame = Quella partita non c’è più.
error-savedGame = C’è già una partita di questo tipo in corso.
error-unreadable = Questa versione di Adjoin non può aprire quella partita. Le altre sono al sicuro.
error-gameTooNew = Quella partita è stata salvata da un Adjoin più recente ed è intatta. Aggiorna per aprirla.
error-notYours = Quella mossa spetta a un altro giocatore.
error-badName = Un nome ha al massimo 16 caratteri.
error-invalidPreference = Quel valore non è ammesso.
error-packMissing = La lingua di quella partita non è su questo dispositivo. Scaricala in Opzioni.
error-notDownloaded = Una parte di Adjoin non è ancora stata scaricata. Controlla la connessione e riprova.
error-internal = Qualcosa è andato storto in Adjoin: { $detail }
error-storage-diskFull = La memoria è piena, quindi non è stato salvato nulla. Libera spazio e riprova.
error-storage-readOnly = Adjoin non può scrivere nella sua cartella dei dati. Controlla i permessi e riprova.
error-storage-busy = Un’altra copia di Adjoin sta usando le tue partite. Chiudila e riprova.
error-storage-damaged = I dati di Adjoin sono danneggiati e illeggibili. Non è stato eliminato nulla.
error-storage-tooNew = Le tue partite sono state salvate da un Adjoin più recente e sono intatte. Aggiorna per aprirle.
error-storage-other = Adjoin non è riuscito a leggere o salvare i suoi dati. Riprova.
