### Model-translated from English. To correct a message, see docs/translating.md.

words-wait-today = Das ist eines der heutigen Bretter, und dein Versuch steht noch aus.
words-wait-unfinished = Dieses Tagesbrett spielst du noch. Beende erst dein Spiel.
words-wait-toCome = Der Tag dieses Tagesbretts hat hier noch nicht begonnen. Spiel es, wenn es so weit ist.
words-wait-openElsewhere = Der Tag dieses Tagesbretts ist hier vorbei, weiter westlich aber noch nicht. Es öffnet, wenn er überall zu Ende ist.
words-code-error-missing = Darin steht kein Code. Codes beginnen mit ADJ.
words-code-error-mistyped = Dieser Code ist vertippt oder unvollständig. Vergleiche ihn mit dem Original.
words-code-error-tooNew = Dieser Code stammt aus einem neueren Adjoin. Aktualisiere, um ihn zu spielen.
words-board-error-empty = Gib zuerst die Buchstaben des Bretts ein.
words-board-error-notALetter = „{ $character }“ ist kein Buchstabe von A bis Z.
words-board-error-notSquare =
    { $tiles ->
        [one] { $tiles } Buchstabe ergibt kein Quadrat. Für ein Rechteck kommt jede Reihe in eine eigene Zeile.
       *[other] { $tiles } Buchstaben ergeben kein Quadrat. Für ein Rechteck kommt jede Reihe in eine eigene Zeile.
    }
words-board-error-unevenRows = Reihe { $row } hat { $found } Buchstaben, die erste aber { $expected }.
words-board-error-tooBig = Dieses Brett ist { $width }×{ $height } groß, erlaubt ist höchstens 8×8.
words-board-error-wrongSize = Die Buchstaben ergeben { $width }×{ $height }, nicht die Größe darüber.
words-board-error-several = Das ist mehr als ein Brett. Löse eins nach dem anderen.
words-board-error-tooLong = Das ist viel zu lang für ein Brett.
words-error-refused = „{ $word }“ zählt nicht.
words-error-path = Diese Steine bilden keinen Weg.
words-error-recipe = Ein Brett ist 4×4 bis 8×8 groß, und ein Gewicht liegt zwischen 1 und 5.
words-error-minutes = Ein Spiel dauert 1 bis 5 Minuten.
words-error-shortest = Das kürzeste Wort hat 2 bis 4 Buchstaben.
words-error-noReroll = Bei diesen Regeln gibt es keinen Neuwurf.
words-error-hintsOff = In diesem Spiel sind Tipps aus.
words-error-nothingToHint = Du hast alle Wörter auf diesem Brett gefunden.
words-error-dailyPlayed = Du hattest schon deinen Versuch an diesem Tagesbrett.
words-error-nothingToPractise = Es gibt noch keine übersehenen Wörter zum Trainieren.
words-error-record = Die Aufzeichnung dieses Spiels folgt nicht den Regeln.
