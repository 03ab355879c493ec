### Model-translated from English. To correct a message, see docs/translating.md.

words-mode-hunt = Caça
words-mode-rush = Pique
words-mode-classic = Clássico
words-mode-bigDice = Dadões
words-mode-wordCube = WordCube
words-mode-daily = Grade do dia
words-mode-dailyHunt = Caça do dia
words-mode-late = Grade passada
words-mode-lateHunt = Caça passada
words-mode-challenge = Desafio
words-mode-practice = Treino
words-mode-live = Ao vivo
words-title = Palavras
words-tagline = Cace cada palavra ou vença o relógio
words-records = Recordes
words-statistics = Suas palavras
words-progress = Progresso
words-headlines-best = Recorde
words-headlines-favourite = Mais jogada
words-headlines-streak = Sequência
words-streak-days =
    { $count ->
        [0] { $count } dias
        [one] { $count } dia
       *[other] { $count } dias
    }
words-saved =
    { $score ->
        [0] { $mode }, { $score } pontos
        [one] { $mode }, { $score } ponto
       *[other] { $mode }, { $score } pontos
    }
words-saved-hunt =
    { $total ->
        [one] { $mode }, { $found } de { $total } palavra
       *[other] { $mode }, { $found } de { $total } palavras
    }
words-saved-named = Palavras: { $saved }
words-own-list = Sua lista
