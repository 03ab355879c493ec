### Model-translated from English. To correct a message, see docs/translating.md.

daily-title-hunt = Caça de hoje
daily-title-words = Grade de hoje
daily-title-blocks = Puzzle de hoje
daily-title-ice = Campo de hoje
daily-unplayed-hunt = Ache todas. Sem relógio.
daily-unplayed-words = 3 minutos, uma chance
daily-unplayed-blocks = Um puzzle, uma chance
daily-unplayed-ice = Um resgate, uma chance
daily-state-inProgress = Em curso
daily-state-deleted = Já jogou
daily-found-all =
    { $total ->
        [one] { $total } palavra
       *[other] Todas as { $total } palavras
    }
daily-found =
    { $total ->
        [one] { $found } de { $total } palavra
       *[other] { $found } de { $total } palavras
    }
daily-points =
    { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }
daily-rescued =
    { $rounds ->
        [one] Resgate em { $rounds } rodada
       *[other] Resgate em { $rounds } rodadas
    }
daily-lost = Derrota na rodada { $round }
daily-today = Jogos de hoje
daily-letters = CAÇA
daily-calendar = Calendário
daily-calendar-streak =
    { $days ->
        [0] Calendário, ainda sem sequência
        [one] Calendário, sequência de { $days } dia
       *[other] Calendário, sequência de { $days } dias
    }
daily-streak =
    { $days ->
        [one] Sequência de { $days } dia
       *[other] Sequência de { $days } dias
    }
