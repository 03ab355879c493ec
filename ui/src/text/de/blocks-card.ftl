### Model-translated from English. To correct a message, see docs/translating.md.

blocks-title = Destructo-Block
blocks-tagline = Gruppen sprengen, Level leeren
blocks-scores = Punkte
blocks-continue = Destructo-Block: { $saved }
blocks-saved-level =
    { $score ->
        [one] Level { $level }, { $score } Punkt
       *[other] Level { $level }, { $score } Punkte
    }
blocks-saved-adventure =
    { $score ->
        [one] Abenteuer, Level { $level }, { $score } Punkt
       *[other] Abenteuer, Level { $level }, { $score } Punkte
    }
blocks-saved-endless =
    { $score ->
        [one] Endlos, Level { $level }, { $score } Punkt
       *[other] Endlos, Level { $level }, { $score } Punkte
    }
blocks-saved-daily =
    { $score ->
        [one] Tagespuzzle, { $score } Punkt
       *[other] Tagespuzzle, { $score } Punkte
    }
blocks-saved-puzzle =
    { $score ->
        [one] Puzzle, { $score } Punkt
       *[other] Puzzle, { $score } Punkte
    }
blocks-headline-best = Bestwert
blocks-headline-level = Höchstes Level
blocks-headline-stars = Sterne im Abenteuer
blocks-headline-bestEndless = Bestwert Endlos
blocks-headline-levelEndless = Endlos-Level
blocks-headline-puzzles = Puzzles
blocks-headline-atPar = Par oder besser
