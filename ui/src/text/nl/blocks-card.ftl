### Model-translated from English. To correct a message, see docs/translating.md.

blocks-title = Destructo-Block
blocks-tagline = Breek groepen, speel het level leeg
blocks-scores = Scores
blocks-continue = Destructo-Block: { $saved }
blocks-saved-level =
    { $score ->
        [one] Level { $level }, { $score } punt
       *[other] Level { $level }, { $score } punten
    }
blocks-saved-adventure =
    { $score ->
        [one] Avontuur, level { $level }, { $score } punt
       *[other] Avontuur, level { $level }, { $score } punten
    }
blocks-saved-endless =
    { $score ->
        [one] Eindeloos, level { $level }, { $score } punt
       *[other] Eindeloos, level { $level }, { $score } punten
    }
blocks-saved-daily =
    { $score ->
        [one] Dagpuzzel, { $score } punt
       *[other] Dagpuzzel, { $score } punten
    }
blocks-saved-puzzle =
    { $score ->
        [one] Puzzel, { $score } punt
       *[other] Puzzel, { $score } punten
    }
blocks-headline-best = Beste score
blocks-headline-level = Hoogste level
blocks-headline-stars = Sterren in Avontuur
blocks-headline-bestEndless = Beste in Eindeloos
blocks-headline-levelEndless = Level in Eindeloos
blocks-headline-puzzles = Puzzels
blocks-headline-atPar = Par of beter
