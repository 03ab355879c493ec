### Model-translated from English. To correct a message, see docs/translating.md.

packs-title = Lingue delle parole
packs-summary = Scarica e rimuovi liste di parole
packs-intro = L’inglese è incluso. Ogni altra lingua si scarica una volta e poi funziona offline.
packs-here = Su questo dispositivo
packs-more = Altre lingue
packs-facts =
    { $count ->
        [one] { $count } parola · { $size }
       *[other] { $count } parole · { $size }
    }
packs-older = Una versione precedente, per le vecchie partite
packs-download = Scarica
packs-download-named = Scarica: { $language }
packs-remove = Rimuovi
packs-remove-named = Rimuovi: { $language }
packs-remove-body = Le partite e i record in questa lingua restano. Per giocare o rivederne una, scarica di nuovo le parole.
packs-from-file = Installa da un file
packs-installed = Puoi giocare: { $language }
packs-offer = Le parole di questa lingua non sono ancora sul dispositivo. Si scaricano una volta e poi funzionano offline.
packs-offer-older = Questa partita usa un’altra versione della lista di parole.
packs-offer-own = Questa partita usa una lista personale che non è sul dispositivo. Importala di nuovo o chiedine il link.
packs-no-site = Questa copia di Adjoin non sa da dove scaricare. Aggiungi un server in Opzioni, o installa la lingua da un file.
packs-downloading = Download…
packs-other-file = Quel file contiene parole diverse da quelle che servono a questa partita.
packs-failed-unreachable = Il download non è riuscito. Controlla la connessione e riprova.
packs-failed-absent = Quel sito non ha queste parole.
packs-failed-spoilt = Il file è arrivato danneggiato. Riprova.
packs-bad-notAPack = Quel file non è un pacchetto di lingua di Adjoin.
packs-bad-tooNew = Quel pacchetto richiede un Adjoin più recente.
packs-bad-damaged = Quel pacchetto è danneggiato.
packs-bad-other = Non è il pacchetto richiesto.
packs-bad-tooBig = Quel file è troppo grande per un pacchetto di lingua.
packs-bad-tooSlow = Quel pacchetto renderebbe le partite troppo lente.
packs-bad-empty = Quel pacchetto non ha parole.
packs-credits = Le parole di ogni lingua sono dati con una licenza propria.
