### Model-translated from English. To correct a message, see docs/translating.md.

languages-title = Sprache der Wörter
languages-change = Sprache der Wörter: { $name }
languages-detail = Jede Sprache hat ihre eigenen Rekorde, ihr Training und ihre Tagesbretter.
languages-here = Auf diesem Gerät
languages-own = Deine eigenen Listen
languages-more = Zum Laden
languages-attested = Diese Sprache hat mehr Wortformen, als in eine Liste passen. Es zählen nur die, die in Alltagstexten vorkommen.
languages-not-listed = Nicht in dieser Liste
languages-keyboard = Wort eingeben
languages-look-up = Im Wiktionary nachschlagen
languages-words-gone = Die Wortliste dieses Spiels ist nicht auf dem Gerät, daher siehst du nur deine gefundenen Wörter.
languages-words-get = Wortliste laden
languages-solve-detail = Reihe für Reihe. Ist es nicht quadratisch, kommt jede Reihe in eine eigene Zeile. Bis 8×8.
languages-error-notALetter = „{ $character }“ ist kein Buchstabe dieser Sprache.
languages-error-noSuchLanguage = Diese Version von Adjoin hat keine Wörter in dieser Sprache.
languages-error-noWords = Diese Liste hat zu wenige Wörter für dieses Spiel.
languages-error-packClosed = Die Wortliste dieses Spiels ist nicht auf dem Gerät.
