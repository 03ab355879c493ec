### Model-translated from English. To correct a message, see docs/translating.md.

lists-none = Ancora nessuna lista
lists-none-detail = Aggiungi le parole di una classe, la lista di un circolo o un dizionario ortografico, e gioca su griglie fatte con quelle parole.
lists-add = Aggiungi una lista
lists-words =
    { $count ->
        [one] { $count } parola
       *[other] { $count } parole
    }
lists-name = Nome
lists-unnamed = La mia lista
lists-language = Lingua delle parole
lists-entries = Parole
lists-entries-detail = Scrivile o incollale, una per riga o separate da virgole.
lists-file = Scegli un file
lists-file-detail = Testo, CSV o JSON, oppure i file .dic e .aff di un dizionario Hunspell insieme. Al massimo { $most } parole e { $megabytes } MB.
lists-file-drop = Non usare questo file
lists-take = Quali parole di ogni riga?
lists-take-all = Tutte
lists-take-first = Solo la prima
lists-entry-count =
    { $count ->
        [one] { $count } voce
       *[other] { $count } voci
    }
lists-save = Salva la lista
lists-working = Un momento…
lists-file-error-tooLarge = È troppo grande. I file di una lista possono pesare al massimo { $megabytes } MB.
lists-file-error-notText = Non è un file di testo. Salvalo come testo o CSV in UTF-8, oppure copia le parole e incollale qui.
lists-file-error-noDic = Un file .aff non contiene parole. Sceglilo insieme al suo file .dic.
lists-file-error-tooManyForms = Quel dizionario produce più di { $most } parole. Scegli solo il file .dic per avere le parole senza flessioni.
lists-file-error-unreadable = Non è stato possibile leggere quel file.
lists-error-noWords = Nessuna di queste voci è una parola giocabile.
lists-error-tooMany = Una lista può avere al massimo { $most } voci.
lists-error-tooBig = Quella lista è troppo grande da conservare. Provane una più corta.
lists-error-tooSlow = Quella lista non è giocabile: così tante sequenze di lettere sono parole che esaminare una griglia richiederebbe troppo tempo.
lists-error-noAlphabet = Questa versione di Adjoin non ha la lingua di quella lista.
lists-left-out = Escluse
lists-repeats =
    { $count ->
        [one] { $count } doppione è stato unito.
       *[other] { $count } doppioni sono stati uniti.
    }
lists-flaw-phrase =
    { $count ->
        [one] { $count } voce ha più di una parola
       *[other] { $count } voci hanno più di una parola
    }
lists-flaw-sign =
    { $count ->
        [one] { $count } voce ha un trattino, un apostrofo, una cifra o un altro segno
       *[other] { $count } voci hanno un trattino, un apostrofo, una cifra o un altro segno
    }
lists-flaw-foreignLetter =
    { $count ->
        [one] { $count } voce ha una lettera che manca alle tessere di questa lingua
       *[other] { $count } voci hanno una lettera che manca alle tessere di questa lingua
    }
lists-flaw-undecoded =
    { $count ->
        [one] { $count } voce ha lettere illeggibili. Salva il file in UTF-8, o incolla le parole
       *[other] { $count } voci hanno lettere illeggibili. Salva il file in UTF-8, o incolla le parole
    }
lists-flaw-short =
    { $count ->
        [one] { $count } voce ha una sola lettera
       *[other] { $count } voci hanno una sola lettera
    }
lists-flaw-long =
    { $count ->
        [one] { $count } voce ha più di 25 lettere
       *[other] { $count } voci hanno più di 25 lettere
    }
lists-flaw-loneQ =
    { $count ->
        [one] { $count } voce ha una Q senza U, e la tessera è Qu
       *[other] { $count } voci hanno una Q senza U, e la tessera è Qu
    }
lists-flaw-name =
    { $count ->
        [one] { $count } voce è un nome o un’abbreviazione
       *[other] { $count } voci sono nomi o abbreviazioni
    }
lists-choose = Gioca con questa lista
lists-choose-detail = Qualsiasi modalità, solo con queste parole
lists-boards = Griglie
lists-boards-detail = Insieme, queste griglie nascondono tutte le parole della lista.
lists-board = Griglia { $number }
lists-play = Gioca
lists-share = Condividi
lists-link-too-long = Questa lista è troppo lunga per un link. Dividila in due per condividerne le griglie.
lists-deal-again = Altre griglie
lists-too-long-to-share = Una lista fino a 100 parole si può anche condividere con un link.
lists-share-title = Condividi la griglia
lists-share-body = Il link contiene la griglia e tutta la lista, quindi non servono account né file.
lists-remove = Elimina la lista
lists-remove-title = Eliminare «{ $name }»?
lists-remove-body = Le partite giocate con questa lista restano nei tuoi record.
lists-invitation =
    { $hidden ->
        [one] Questa griglia nasconde { $hidden } parola della lista. Unisci lettere vicine per comporla.
       *[other] Questa griglia nasconde { $hidden } parole della lista. Unisci lettere vicine per comporle.
    }
lists-whole = Vedi tutta la lista
lists-link-error-missing = In quel link non c’è una lista di parole.
lists-link-error-mistyped = Quel link ha un errore o è incompleto. Fattelo rimandare e copialo per intero.
lists-link-error-tooNew = Quel link viene da un Adjoin più recente.
