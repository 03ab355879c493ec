### Model-translated from English. To correct a message, see docs/translating.md.

blocks-title = Destructo-Block
blocks-tagline = Rompe grupos y supera el nivel
blocks-scores = Puntuaciones
blocks-continue = Destructo-Block: { $saved }
blocks-saved-level =
    { $score ->
        [one] Nivel { $level }, { $score } punto
       *[other] Nivel { $level }, { $score } puntos
    }
blocks-saved-adventure =
    { $score ->
        [one] Aventura, nivel { $level }, { $score } punto
       *[other] Aventura, nivel { $level }, { $score } puntos
    }
blocks-saved-endless =
    { $score ->
        [one] Sin fin, nivel { $level }, { $score } punto
       *[other] Sin fin, nivel { $level }, { $score } puntos
    }
blocks-saved-daily =
    { $score ->
        [one] Puzle diario, { $score } punto
       *[other] Puzle diario, { $score } puntos
    }
blocks-saved-puzzle =
    { $score ->
        [one] Puzle, { $score } punto
       *[other] Puzle, { $score } puntos
    }
blocks-headline-best = Récord
blocks-headline-level = Nivel alcanzado
blocks-headline-stars = Estrellas de Aventura
blocks-headline-bestEndless = Récord en Sin fin
blocks-headline-levelEndless = Nivel en Sin fin
blocks-headline-puzzles = Puzles
blocks-headline-atPar = Par o mejor
