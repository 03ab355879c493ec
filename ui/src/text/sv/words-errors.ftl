### Model-translated from English. To correct a message, see docs/translating.md.

words-wait-today = Det är ett av dagens bräden, och du har inte gjort ditt försök än.
words-wait-unfinished = Det är ett dagsbräde som du fortfarande spelar. Spela klart först.
words-wait-toCome = Det är brädet för en dag som inte har börjat här än. Spela det den dagen.
words-wait-openElsewhere = Brädets dag är slut här, men inte längre västerut. Det öppnar när dagen är slut överallt.
words-code-error-missing = Där finns ingen kod. En kod börjar med ADJ.
words-code-error-mistyped = Koden är felskriven eller ofullständig. Jämför med originalet.
words-code-error-tooNew = Koden kommer från ett nyare Adjoin. Uppdatera för att spela.
words-board-error-empty = Skriv brädets bokstäver först.
words-board-error-notALetter = ”{ $character }” är ingen bokstav från A till Z.
words-board-error-notSquare =
    { $tiles ->
        [one] { $tiles } bokstav blir ingen kvadrat. För en rektangel, skriv varje rad för sig.
       *[other] { $tiles } bokstäver blir ingen kvadrat. För en rektangel, skriv varje rad för sig.
    }
words-board-error-unevenRows =
    { $found ->
        [one] Rad { $row } har { $found } bokstav, men den första har { $expected }.
       *[other] Rad { $row } har { $found } bokstäver, men den första har { $expected }.
    }
words-board-error-tooBig = Brädet är { $width }×{ $height }, och det största är 8×8.
words-board-error-wrongSize = Bokstäverna blir { $width }×{ $height }, vilket inte är storleken ovanför.
words-board-error-several = Det är mer än ett bräde. Lös ett i taget.
words-board-error-tooLong = Det är alldeles för långt för ett bräde.
words-error-refused = ”{ $word }” räknas inte.
words-error-path = De brickorna bildar ingen väg.
words-error-recipe = Ett bräde är 4×4 till 8×8, och en vikt är 1 till 5.
words-error-minutes = Ett spel varar 1 till 5 minuter.
words-error-shortest = Det kortaste ordet har 2 till 4 bokstäver.
words-error-noReroll = De här reglerna har inga omkast.
words-error-hintsOff = Tips är av i det här spelet.
words-error-nothingToHint = Du har hittat alla ord på brädet.
words-error-dailyPlayed = Du har gjort ditt försök på den dagens bräde.
words-error-nothingToPractise = Det finns inga missade ord att öva på än.
words-error-record = Spelets förlopp följer inte reglerna.
