### Model-translated from English. To correct a message, see docs/translating.md.

words-points =
    { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }
words-words =
    { $count ->
        [0] { $count } palavras
        [one] { $count } palavra
       *[other] { $count } palavras
    }
words-fact-hunt =
    { $size ->
        [small] Caça pequena
        [medium] Caça média
       *[large] Caça grande
    }
words-fact-sized = { $ruleSet } { $size }
words-fact-minutes =
    { $count ->
        [0] sem relógio
        [one] { $count } minuto
       *[other] { $count } minutos
    }
words-fact-gaining =
    { $count ->
        [one] { $count } minuto com bônus de tempo
       *[other] { $count } minutos com bônus de tempo
    }
words-fact-full-list = lista completa
words-fact-shortest =
    { $count ->
        [one] { $count } letra ou mais
       *[other] { $count } letras ou mais
    }
words-fact-arranged = letras arrumadas
words-fact-as-rolled = letras ao acaso
words-fact-english-weights = pesos do inglês
words-fact-english-weights-but = pesos do inglês, exceto { $changes }
words-fact-equal-weights-but = pesos iguais, exceto { $changes }
words-fact-weights = pesos { $digits }
words-fact-practice = treino
words-fact-helped = com ajuda
words-fact-hints = dicas
words-fact-bonus-tiles = peças bônus
words-fact-hidden-words = palavras escondidas
words-fact-runs = combos
words-fact-point-a-letter = um ponto por letra
words-fact-all-words = todas as palavras
words-fact-everyday = 1.000 palavras básicas
words-fact-about =
    { $count ->
        [0] cerca de { $count } palavras
        [one] cerca de { $count } palavra
       *[other] cerca de { $count } palavras
    }
words-fact-rerolls =
    { $count ->
        [one] { $count } troca
       *[other] { $count } trocas
    }
words-rule-set = Regras
words-board = Grade
words-menu-play = Jogar
words-menu-settings = Ajustes
words-menu-how-to-play = Como jogar
words-menu-practice = Treino
words-menu-practice-detail = Uma Caça às palavras que escapam
words-menu-challenge = Aceitar um desafio
words-menu-challenge-detail = O link ou código de um amigo
words-menu-solve = Resolver uma grade
words-menu-solve-detail = Todas as palavras da sua grade
words-menu-replacing-title = Há uma partida em andamento
words-menu-replacing-body = Começar outra a encerra, e registra a pontuação como está.
words-menu-replacing-action = Encerrar e começar
words-play-time = Tempo
words-play-to-find = Faltam
words-play-score = Pontos
words-play-reroll = Trocar
words-play-reroll-for =
    { $cost ->
        [one] Trocar a grade, por { $cost } ponto
       *[other] Trocar a grade, por { $cost } pontos
    }
words-play-rerolled = Grade nova. Pontuação { $score }.
words-play-quit = Parar
words-play-quit-title = Encerrar a partida?
words-play-quit-body =
    { $score ->
        [0] Ela acaba aqui e é registrada com { $score } pontos.
        [one] Ela acaba aqui e é registrada com { $score } ponto.
       *[other] Ela acaba aqui e é registrada com { $score } pontos.
    }
words-play-quit-body-unplayed = Você não jogou nada, então ela não será registrada.
words-play-keep-playing = Continuar
words-play-pause = Pausar
words-play-paused = Em pausa
words-play-resume = Continuar
words-play-leave = Salvar e sair
words-play-submit = Enviar
words-play-take-back = Apagar uma letra
words-play-word = Palavra atual
words-play-hint = Dica
words-play-hinted =
    { $length ->
        [one] Dica: { $length } letra, começa com { $start }
       *[other] Dica: { $length } letras, começa com { $start }
    }
words-play-hint-length =
    { $length ->
        [one] Dica: { $length } letra
       *[other] Dica: { $length } letras
    }
words-play-played = Palavras jogadas
words-play-found =
    { $points ->
        [one] { $word }, { $points } ponto. Pontuação { $score }.
       *[other] { $word }, { $points } pontos. Pontuação { $score }.
    }
words-play-gained = +{ $seconds } s
words-play-seconds-left =
    { $count ->
        [one] Falta { $count } segundo
       *[other] Faltam { $count } segundos
    }
words-play-ahead = Passou de { $score }
words-play-to-beat = Meta: { $score }
words-play-to-practise =
    { $count ->
        [0] Você achou todas as que escaparam
        [one] Falta { $count } das que escaparam
       *[other] Faltam { $count } das que escaparam
    }
words-play-words-left = Palavras comuns restantes
words-letters =
    { $count ->
        [one] { $count } letra
       *[other] { $count } letras
    }
words-play-aim = Ache o máximo de palavras
words-play-example = LETRA
words-play-ways = Arraste, toque ou digite
words-play-ways-touch = Arraste ou toque
words-play-how-to = Ligue letras vizinhas, até na diagonal, em palavras de { $shortest } ou mais.
words-play-now-submit = Mais letras, ou Enviar
words-play-not-on-board = Não está na grade
words-refused-tooShort =
    { $shortest ->
        [one] Muito curta: { $shortest } letra ou mais
       *[other] Muito curta: { $shortest } letras ou mais
    }
words-refused-alreadyFound = Já encontrada
words-refused-notAWord = Não é palavra
words-refused-outsideList = É palavra, mas não é básica
words-miss-apart = Só vizinhas: escolha uma peça azul
words-miss-used = Essa peça já está na palavra
words-ending-timeUp = Acabou o tempo
words-ending-finished = Você achou todas
words-ending-quit = Fim de jogo
words-tile-next = pode vir em seguida
words-tile-faded = apagada
words-tile-hinted = dica
words-result-play-again = Jogar de novo
words-result-new-board = Grade nova
words-result-done = Pronto
words-standing-only = Sua primeira partida: { $name }
words-standing-best = Seu recorde: { $name }
words-standing-tied = Recorde igualado: { $name }
words-standing-behind = Seu recorde ({ $name }) é { $best }
words-standing-replay = Repetição: você já tinha visto a grade, então não conta para recordes
words-friend-beaten =
    { $score ->
        [0] Você superou a marca do desafio: { $score } pontos
        [one] Você superou a marca do desafio: { $score } ponto
       *[other] Você superou a marca do desafio: { $score } pontos
    }
words-friend-matched =
    { $score ->
        [0] Você igualou a marca do desafio: { $score } pontos
        [one] Você igualou a marca do desafio: { $score } ponto
       *[other] Você igualou a marca do desafio: { $score } pontos
    }
words-friend-unbeaten =
    { $score ->
        [0] Você não superou a marca do desafio: { $score } pontos
        [one] Você não superou a marca do desafio: { $score } ponto
       *[other] Você não superou a marca do desafio: { $score } pontos
    }
words-code-beaten =
    { $score ->
        [0] Você superou a marca do código: { $score } pontos
        [one] Você superou a marca do código: { $score } ponto
       *[other] Você superou a marca do código: { $score } pontos
    }
words-code-matched =
    { $score ->
        [0] Você igualou a marca do código: { $score } pontos
        [one] Você igualou a marca do código: { $score } ponto
       *[other] Você igualou a marca do código: { $score } pontos
    }
words-code-unbeaten =
    { $score ->
        [0] Você não superou a marca do código: { $score } pontos
        [one] Você não superou a marca do código: { $score } ponto
       *[other] Você não superou a marca do código: { $score } pontos
    }
words-result-english = Jogar com os pesos do inglês
words-result-english-detail = Menos J, Q, X e Z, e mais palavras
words-figure-size = Grade
words-figure-minutes = Minutos
words-figure-no-clock = Sem relógio
words-figure-words = Palavras
words-figure-rerolls = Trocas
words-figure-best-word = Melhor palavra
words-figure-none = Nenhuma
words-figure-possible = Máximo
words-figure-played = Jogada em { $when }
words-result-challenge = Desafiar um amigo
words-result-challenge-body = Gera a mesma partida, com a sua pontuação como meta. Não revela nenhuma palavra.
words-shared-title = Adjoin Palavras: { $name }
words-shared-dare = { $result }. Você faz melhor?
words-result-delete = Excluir partida
words-result-delete-title = Excluir esta partida?
words-result-delete-body = As palavras dela também saem das estatísticas. Não dá para desfazer.
words-result-damaged-title = Esta partida está danificada
words-result-damaged-body = Ela não abre. Se você a excluir, os pontos e as palavras saem dos seus recordes. As outras partidas estão a salvo.
words-history-filter = Filtro
words-history-any = Tudo
words-history-size = Grade
words-history-minutes = Minutos
words-history-no-clock = Sem
words-history-daily = Do dia
words-history-late = Com atraso
words-history-helped = Com ajuda
words-history-replay = Repetição
words-history-no-games = Ainda sem partidas
words-history-no-games-detail = Termine uma partida de Palavras, e ela aparece aqui.
words-history-no-matches = Nenhuma partida corresponde
words-history-no-matches-detail = Tente outro filtro.
words-history-search = Buscar nas suas palavras
words-history-word = Palavra
words-history-times-played = Vezes
words-history-no-words = Ainda sem palavras
words-history-no-words-detail = Cada palavra que você joga é contada aqui no fim da partida.
words-history-no-such-word = Nenhuma palavra sua contém isso
words-history-no-such-word-detail = Tente com menos letras.
words-history-scores = Pontuação
words-history-shares = Parcela das palavras comuns achadas
words-history-lengths = Tamanho das palavras, em todas as partidas
words-history-game = Partida
words-history-letters = Letras
words-history-word-count = Palavras
words-history-latest =
    { $count ->
        [1] Sua última partida
       *[other] Suas últimas { $count } partidas
    }
words-history-bests = Recordes
words-settings-title = Ajustes de Palavras
words-settings-size = Tamanho da grade
words-settings-clock = Relógio
words-clock-fixed = Fixo
words-clock-gaining = Bônus
words-clock-untimed = Nenhum
words-settings-gaining-detail = Cada palavra dá um segundo por letra
words-settings-minutes = Minutos
words-settings-shortest = Palavra mais curta
words-settings-letters = Letras
words-settings-arranged = Arrumadas
words-settings-as-rolled = Ao acaso
words-settings-arranged-detail = As letras sorteadas mudam de lugar para formar mais palavras
words-settings-as-rolled-detail = As letras ficam onde caem
words-settings-full-list = Lista completa
words-settings-full-list-detail = No lugar das 1.000 palavras básicas
words-settings-mouse = Mouse
words-mouse-click = Clicar em cada
words-mouse-glide = Deslizar
words-mouse-detail-click = Clique nas letras e em Enviar. Arrastar e digitar também funcionam.
words-mouse-detail-glide = Clique na primeira letra, passe pelas outras e clique na última.
words-settings-weights = Pesos das letras
words-settings-weights-detail = O peso 5 é cinco vezes mais provável que o 1, entre as vogais ou entre as consoantes.
words-settings-english = Inglês
words-settings-equal = Iguais
words-settings-help = Ajuda na partida
words-settings-help-detail = Partidas com ajuda são marcadas em Recordes. A grade de hoje não tem ajuda.
words-settings-words-left = Palavras restantes, por tamanho
words-settings-fade = Apagar peças esgotadas
words-settings-fade-detail = Quando nenhuma palavra comum precisa mais da peça
words-settings-hints = Botão de dica
words-settings-hints-detail = Mostra onde uma palavra começa, depois mais
words-settings-reset = Zerar recordes e estatísticas
words-settings-reset-title = Zerar todos os recordes de Palavras?
words-settings-reset-body = Todas as partidas terminadas, suas estatísticas e sua sequência são excluídas. Não dá para desfazer.
words-settings-reset-action = Excluir tudo
words-settings-reset-done = Seus recordes de Palavras foram zerados.
words-practice-about = As palavras comuns que mais escaparam nas suas últimas 50 partidas. O treino esconde algumas em uma Caça própria, com dicas e sem relógio.
words-practice-start = Treinar estas
words-practice-misses =
    { $count ->
        [1] escapou uma vez
       *[other] escapou { $count } vezes
    }
words-practice-none = Nada para treinar ainda
words-practice-none-detail = Jogue uma ou duas partidas, e as palavras que escaparem vão se juntar aqui.
words-challenge-title = Um desafio
words-challenge-how =
    { $timed ->
        [true] Arraste por letras vizinhas para formar palavras, na mesma grade de quem desafiou você. O relógio começa quando você aceitar.
       *[false] Arraste por letras vizinhas para formar palavras, na mesma grade de quem desafiou você. Não há relógio.
    }
words-challenge-code = Código do desafio
words-challenge-detail = Cole o link, o código ou a mensagem inteira.
words-challenge-none = Ainda sem código?
words-challenge-how-to-send = Termine uma partida e escolha “Desafiar um amigo”. Vocês jogam a mesma grade.
words-challenge-to-beat =
    { $score ->
        [0] Supere { $score } pontos
        [one] Supere { $score } ponto
       *[other] Supere { $score } pontos
    }
words-challenge-start = Aceitar o desafio
words-challenge-seen = Você já viu esta grade, então será uma repetição e não vai contar para recordes.
words-challenge-replay = Jogar de novo
words-solve-letters = As letras da grade
words-solve-detail = Fileira por fileira, com q para Qu. Se não for quadrada, ponha cada fileira em uma linha. Até 8×8.
words-solve-example =
    Por exemplo:
    star
    qien
    ulto
    damp
words-solve-solve = Resolver
words-daily-about-hunt = A mesma grade para todos. Ache todas as palavras, sem relógio: saia e volte quando quiser. As Caças crescem ao longo da semana.
words-daily-about-words = A mesma grade 4×4 para todos. Você tem três minutos e uma chance, que conta assim que você vê as letras.
words-daily-of-day =
    { $hunt ->
        [true] Caça do dia, { $day }
       *[false] Grade do dia, { $day }
    }
words-daily-open =
    { $hunt ->
        [true] Ir para a Caça de hoje
       *[false] Ir para a grade de hoje
    }
