### Model-translated from English. To correct a message, see docs/translating.md.

languages-title = Lingua delle parole
languages-change = Lingua delle parole: { $name }
languages-detail = Ogni lingua ha i suoi record, il suo allenamento e le sue griglie del giorno.
languages-here = Su questo dispositivo
languages-own = Le tue liste
languages-more = Da scaricare
languages-attested = Questa lingua ha più forme di quante ne stiano in una lista. Valgono solo quelle che si trovano nei testi di tutti i giorni.
languages-not-listed = Non è in questa lista
languages-keyboard = Scrivi una parola
languages-look-up = Cerca nel Wikizionario
languages-words-gone = La lista di questa partita non è sul dispositivo, quindi vedi solo le parole che hai trovato.
languages-words-get = Scarica la lista
languages-solve-detail = Riga per riga. Se non è quadrata, vai a capo a ogni riga. Fino a 8×8.
languages-error-notALetter = «{ $character }» non è una lettera di questa lingua.
languages-error-noSuchLanguage = Questa versione di Adjoin non ha parole in quella lingua.
languages-error-noWords = Questa lista ha troppo poche parole per quel gioco.
languages-error-packClosed = La lista di parole di questa partita non è sul dispositivo.
