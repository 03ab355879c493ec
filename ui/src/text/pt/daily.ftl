### Model-translated from English. To correct a message, see docs/translating.md.

daily-name-hunt = Caça do dia
daily-name-words = Grade do dia
daily-name-blocks = Puzzle do dia
daily-name-ice = Campo do dia
daily-hints =
    { $count ->
        [0] sem dicas
        [one] { $count } dica
       *[other] { $count } dicas
    }
daily-replay = repetição
daily-blocks-left =
    { $count ->
        [0] grade limpa
        [one] { $count } bloco restante
       *[other] { $count } blocos restantes
    }
daily-lives-left =
    { $count ->
        [one] { $count } vida restante
       *[other] { $count } vidas restantes
    }
daily-assisted = com ajuda
daily-was-late = com atraso
daily-start = Começar
daily-review = Rever a partida
daily-late = Com atraso
daily-will-be-late = Esse dia já passou. Sua partida será marcada como atrasada e não conta para sequência nem ranking.
daily-seen = Você já viu esta grade. A tentativa de hoje mantém a sequência, mas é uma repetição: não conta para recordes nem para o ranking.
daily-try-inProgress = Sua tentativa está pausada, à sua espera.
daily-try-deleted = Você já fez sua tentativa, e ela foi excluída.
daily-tomorrow =
    { $kind ->
        [hunt] Amanhã tem uma Caça nova.
        [words] Amanhã tem uma grade nova.
        [blocks] Amanhã tem um puzzle novo.
       *[ice] Amanhã tem um campo novo.
    }
daily-to-come = Esse dia ainda não chegou aqui
daily-to-come-detail = Os jogos abrem em { $day }.
daily-no-such-day = Esse link não leva a um jogo do dia
daily-no-such-day-detail = Talvez tenha sido cortado. Peça de novo, ou jogue o de hoje.
daily-play-today = Ir para o de hoje
daily-paused-today =
    { $kind ->
        [hunt] Outra partida da Caça de hoje está pausada
        [words] Outra partida da grade de hoje está pausada
        [blocks] Outra partida do puzzle de hoje está pausada
       *[ice] Outra partida do campo de hoje está pausada
    }
daily-paused-yesterday =
    { $kind ->
        [hunt] A Caça de ontem está em pausa
        [words] A grade de ontem está em pausa
        [blocks] O puzzle de ontem está em pausa
       *[ice] O campo de ontem está em pausa
    }
daily-paused-on =
    { $kind ->
        [hunt] A Caça de { $day } está em pausa
        [words] A grade de { $day } está em pausa
        [blocks] O puzzle de { $day } está em pausa
       *[ice] O campo de { $day } está em pausa
    }
daily-finish-it = Terminar
daily-replacing-body = Começar esta encerra a outra partida, que é registrada como está.
daily-replacing-action = Encerrar e começar
daily-calendar-note = Qualquer jogo do dia mantém a sequência. Escolha um dia passado para jogar o que perdeu: fica marcado como atrasado.
daily-earlier = Mês anterior
daily-later = Próximo mês
daily-games-played =
    { $count ->
        [one] { $count } jogado
       *[other] { $count } jogados
    }
daily-games-late = { $count } com atraso
daily-not-played = Ainda não jogou
daily-streak-name = Sequência
daily-best-name = Maior sequência
daily-days =
    { $count ->
        [0] { $count } dias
        [one] { $count } dia
       *[other] { $count } dias
    }
daily-share = Compartilhar
daily-share-title = Compartilhe o resultado
daily-share-body = Não revela nada, e o link abre o mesmo jogo.
daily-shared =
    { $kind ->
        [hunt] Adjoin, Caça do dia, { $day }
        [words] Adjoin, grade do dia, { $day }
        [blocks] Adjoin, puzzle do dia, { $day }
       *[ice] Adjoin, campo do dia, { $day }
    }
daily-shared-late =
    { $kind ->
        [hunt] Adjoin, Caça do dia, { $day } (com atraso)
        [words] Adjoin, grade do dia, { $day } (com atraso)
        [blocks] Adjoin, puzzle do dia, { $day } (com atraso)
       *[ice] Adjoin, campo do dia, { $day } (com atraso)
    }
