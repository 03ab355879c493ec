### Model-translated from English. To correct a message, see docs/translating.md.

words-wait-today = È una delle griglie di oggi, e non hai ancora fatto il tuo tentativo.
words-wait-unfinished = È una griglia del giorno che stai ancora giocando. Prima finisci la partita.
words-wait-toCome = È la griglia di un giorno che qui non è ancora arrivato. Giocala quel giorno.
words-wait-openElsewhere = È la griglia di un giorno finito qui, ma non più a ovest. Si apre quando sarà finito ovunque.
words-code-error-missing = Lì non c’è nessun codice. Un codice inizia con ADJ.
words-code-error-mistyped = Quel codice ha un errore o è incompleto. Confrontalo con l’originale.
words-code-error-tooNew = Quel codice viene da un Adjoin più recente. Aggiorna per giocarlo.
words-board-error-empty = Prima scrivi le lettere della griglia.
words-board-error-notALetter = «{ $character }» non è una lettera dalla A alla Z.
words-board-error-notSquare =
    { $tiles ->
        [one] { $tiles } lettera non forma un quadrato. Per un rettangolo, vai a capo a ogni riga.
       *[other] { $tiles } lettere non formano un quadrato. Per un rettangolo, vai a capo a ogni riga.
    }
words-board-error-unevenRows =
    { $found ->
        [one] La riga { $row } ha { $found } lettera, ma la prima ne ha { $expected }.
       *[other] La riga { $row } ha { $found } lettere, ma la prima ne ha { $expected }.
    }
words-board-error-tooBig = Quella griglia è { $width }×{ $height }, e la più grande è 8×8.
words-board-error-wrongSize = Le lettere formano { $width }×{ $height }, che non è la dimensione indicata sopra.
words-board-error-several = È più di una griglia. Risolvine una alla volta.
words-board-error-tooLong = È davvero troppo lungo per una griglia.
words-error-refused = «{ $word }» non vale.
words-error-path = Quelle tessere non formano un percorso.
words-error-recipe = Una griglia va da 4×4 a 8×8, e un peso da 1 a 5.
words-error-minutes = Una partita dura da 1 a 5 minuti.
words-error-shortest = La parola più corta ha da 2 a 4 lettere.
words-error-noReroll = Queste regole non prevedono rilanci.
words-error-hintsOff = In questa partita gli indizi sono disattivati.
words-error-nothingToHint = Hai trovato tutte le parole di questa griglia.
words-error-dailyPlayed = Hai già fatto il tuo tentativo sulla griglia di quel giorno.
words-error-nothingToPractise = Non ci sono ancora parole mancate su cui allenarsi.
words-error-record = La registrazione di quella partita non segue le regole.
