### Model-translated from English. To correct a message, see docs/translating.md.

blocks-title = Destructo-Block
blocks-tagline = Quebre grupos, limpe a fase
blocks-scores = Pontos
blocks-continue = Destructo-Block: { $saved }
blocks-saved-level =
    { $score ->
        [0] Fase { $level }, { $score } pontos
        [one] Fase { $level }, { $score } ponto
       *[other] Fase { $level }, { $score } pontos
    }
blocks-saved-adventure =
    { $score ->
        [0] Aventura, fase { $level }, { $score } pontos
        [one] Aventura, fase { $level }, { $score } ponto
       *[other] Aventura, fase { $level }, { $score } pontos
    }
blocks-saved-endless =
    { $score ->
        [0] Infinito, fase { $level }, { $score } pontos
        [one] Infinito, fase { $level }, { $score } ponto
       *[other] Infinito, fase { $level }, { $score } pontos
    }
blocks-saved-daily =
    { $score ->
        [0] Puzzle do dia, { $score } pontos
        [one] Puzzle do dia, { $score } ponto
       *[other] Puzzle do dia, { $score } pontos
    }
blocks-saved-puzzle =
    { $score ->
        [0] Puzzle, { $score } pontos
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
