### Model-translated from English. To correct a message, see docs/translating.md.

blocks-title = Destructo-Block
blocks-tagline = Casse des groupes, passe le niveau
blocks-scores = Scores
blocks-continue = Destructo-Block : { $saved }
blocks-saved-level =
    { $score ->
        [one] Niveau { $level }, { $score } point
       *[other] Niveau { $level }, { $score } points
    }
blocks-saved-adventure =
    { $score ->
        [one] Aventure, niveau { $level }, { $score } point
       *[other] Aventure, niveau { $level }, { $score } points
    }
blocks-saved-endless =
    { $score ->
        [one] Infini, niveau { $level }, { $score } point
       *[other] Infini, niveau { $level }, { $score } points
    }
blocks-saved-daily =
    { $score ->
        [one] Puzzle quotidien, { $score } point
       *[other] Puzzle quotidien, { $score } points
    }
blocks-saved-puzzle =
    { $score ->
        [one] Puzzle, { $score } point
       *[other] Puzzle, { $score } points
    }
blocks-headline-best = Meilleur score
blocks-headline-level = Niveau atteint
blocks-headline-stars = Étoiles d’Aventure
blocks-headline-bestEndless = Record en Infini
blocks-headline-levelEndless = Niveau en Infini
blocks-headline-puzzles = Puzzles
blocks-headline-atPar = Par ou mieux
