### Model-translated from English. To correct a message, see docs/translating.md.

blocks-title = Destructo-Block
blocks-tagline = Rompi i gruppi, svuota il livello
blocks-scores = Punteggi
blocks-continue = Destructo-Block: { $saved }
blocks-saved-level =
    { $score ->
        [one] Livello { $level }, { $score } punto
       *[other] Livello { $level }, { $score } punti
    }
blocks-saved-adventure =
    { $score ->
        [one] Avventura, livello { $level }, { $score } punto
       *[other] Avventura, livello { $level }, { $score } punti
    }
blocks-saved-endless =
    { $score ->
        [one] Infinito, livello { $level }, { $score } punto
       *[other] Infinito, livello { $level }, { $score } punti
    }
blocks-saved-daily =
    { $score ->
        [one] Puzzle del giorno, { $score } punto
       *[other] Puzzle del giorno, { $score } punti
    }
blocks-saved-puzzle =
    { $score ->
        [one] Puzzle, { $score } punto
       *[other] Puzzle, { $score } punti
    }
blocks-headline-best = Record
blocks-headline-level = Livello raggiunto
blocks-headline-stars = Stelle in Avventura
blocks-headline-bestEndless = Record in Infinito
blocks-headline-levelEndless = Livello in Infinito
blocks-headline-puzzles = Puzzle
blocks-headline-atPar = Par o meglio
