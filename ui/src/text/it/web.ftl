### Model-translated from English. To correct a message, see docs/translating.md.

web-elsewhere-title = Adjoin è aperto in un’altra scheda
web-elsewhere-body = Le tue partite stanno in una scheda alla volta. Portale qui, con tutte le loro mosse.
web-elsewhere-action = Gioca qui
web-elsewhere-screen = Maxischermo
web-memory-before-title = Questo browser non conserva le partite
web-memory-before-body = Puoi giocare, ma le partite spariscono se chiudi o ricarichi la scheda. Succede nelle finestre private, nei browser vecchi e agli indirizzi che non iniziano con https.
web-memory-before-cancel = Gioca comunque
web-memory-after-title = Questa partita non sarà conservata
web-memory-after-body = Esporta le partite in un file, che ogni Adjoin può importare.
web-memory-after-cancel = Non ora
web-memory-home-title = Esporta le tue partite
web-memory-home-detail = Questo browser non le conserva
web-memory-export = Esporta
web-update-title = Aggiorna Adjoin
web-update-detail = C’è una nuova versione, e le partite restano
web-install-title = Tieni Adjoin
web-install-body = Installalo e si aprirà come ogni altra app, con o senza connessione.
web-install-by-hand = Safari cancella le partite di un sito dopo una settimana di assenza. Tocca «Condividi», poi «Aggiungi alla schermata Home», e resteranno. Lì l’app parte vuota: trasferiscile con Esporta e Importa, in «I tuoi dati».
web-install-action = Installa
web-install-dismiss = No, grazie
