### Model-translated from English. To correct a message, see docs/translating.md.

words-wait-today = Dat is een bord van vandaag, en je hebt je poging nog niet gehad.
words-wait-unfinished = Dat is een dagbord waar je nog mee bezig bent. Maak eerst je spel af.
words-wait-toCome = Dat is het bord van een dag die hier nog moet komen. Speel het op die dag.
words-wait-openElsewhere = De dag van dat bord is hier voorbij, maar verder naar het westen nog niet. Het gaat open als die dag overal om is.
words-code-error-missing = Daar staat geen code in. Een code begint met ADJ.
words-code-error-mistyped = Die code heeft een tikfout of is onvolledig. Vergelijk hem met het origineel.
words-code-error-tooNew = Die code komt van een nieuwere Adjoin. Werk de app bij om te spelen.
words-board-error-empty = Typ eerst de letters van het bord.
words-board-error-notALetter = ‘{ $character }’ is geen letter van A tot Z.
words-board-error-notSquare =
    { $tiles ->
        [one] { $tiles } letter vormt geen vierkant. Zet voor een rechthoek elke rij op een eigen regel.
       *[other] { $tiles } letters vormen geen vierkant. Zet voor een rechthoek elke rij op een eigen regel.
    }
words-board-error-unevenRows =
    { $found ->
        [one] Rij { $row } heeft { $found } letter, maar de eerste heeft er { $expected }.
       *[other] Rij { $row } heeft { $found } letters, maar de eerste heeft er { $expected }.
    }
words-board-error-tooBig = Dat bord is { $width }×{ $height }, en het grootste is 8×8.
words-board-error-wrongSize = De letters vormen { $width }×{ $height }, en dat is niet de maat erboven.
words-board-error-several = Dat is meer dan één bord. Los ze één voor één op.
words-board-error-tooLong = Dat is veel te lang voor een bord.
words-error-refused = ‘{ $word }’ telt niet.
words-error-path = Die tegels vormen geen pad.
words-error-recipe = Een bord is 4×4 tot 8×8, en een gewicht is 1 tot 5.
words-error-minutes = Een spel duurt 1 tot 5 minuten.
words-error-shortest = Het kortste woord heeft 2 tot 4 letters.
words-error-noReroll = Bij deze regels kun je niet schudden.
words-error-hintsOff = Hints staan uit in dit spel.
words-error-nothingToHint = Je hebt elk woord op dit bord gevonden.
words-error-dailyPlayed = Je hebt je poging op het bord van die dag gehad.
words-error-nothingToPractise = Er zijn nog geen gemiste woorden om te oefenen.
words-error-record = Het verloop van dat spel volgt de regels niet.
