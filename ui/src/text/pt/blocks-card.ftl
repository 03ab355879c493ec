### Model-translated from English. To correct a message, see docs/translating.md.

blocks-title = Destructo-Block
blocks-tagline = Quebre grupos, limpe a fase
blocks-scores = Pontos
blocks-continue = Destructo-Block: { $saved }
blocks-saved-level =
    { $score ->
        [one] Fase { $level }, { $score } ponto
       *[other] Fase { $level }, { $score } pontos
    }
blocks-saved-adventure =
    { $score ->
        [one] Aventura, fase { $level }, { $score } ponto
       *[other] Aventura, fase { $level }, { $score } pontos
    }
blocks-saved-endless =
    { $score ->
        [one] Infinito, fase { $level }, { $score } ponto
       *[other] Infinito, fase { $level }, { $score } pontos
    }
blocks-saved-daily =
    { $score ->
        [one] Puzzle do dia, { $score } ponto
       *[other] Puzzle do dia, { $score } pontos
    }
blocks-saved-puzzle =
    { $score ->
        [one] Puzzle, { $score } ponto
       *[other] Puzzle, { $score } pontos
    }
blocks-headline-best = Recorde
blocks-headline-level = Fase alcançada
blocks-headline-stars = Estrelas na Aventura
blocks-headline-bestEndless = Recorde no Infinito
blocks-headline-levelEndless = Fase no Infinito
blocks-headline-puzzles = Puzzles
blocks-headline-atPar = No par ou acima
