### Model-translated from English. To correct a message, see docs/translating.md.

blocks-new-game = Novo jogo
blocks-new-game-detail = Clássico, desde a fase 1
blocks-load-game = Carregar jogo
blocks-nothing-saved = Nada salvo ainda
blocks-puzzle-detail = Uma grade de SameGame
blocks-instructions = Instruções
blocks-replace-title =
    { $what ->
        [puzzle] Substituir o puzzle salvo?
        [level] Substituir a fase salva?
       *[game] Substituir o jogo salvo?
    }
blocks-replace-body =
    { $what ->
        [puzzle] Um puzzle novo entra no lugar, e a pontuação se perde.
        [level] Uma fase nova entra no lugar, e a pontuação se perde.
       *[game] Um jogo novo entra no lugar, e a pontuação se perde.
    }
blocks-replace = Substituir
blocks-player-title = Qual é o seu nome?
blocks-player-label = Nome
blocks-player-detail =
    { $longest ->
        [one] Ele aparece ao lado dos seus pontos a partir do próximo jogo. Até { $longest } caractere.
       *[other] Ele aparece ao lado dos seus pontos a partir do próximo jogo. Até { $longest } caracteres.
    }
blocks-player-too-long =
    { $length ->
        [one] Isso dá { $length } caractere, e o máximo é { $longest }.
       *[other] Isso dá { $length } caracteres, e o máximo é { $longest }.
    }
blocks-player-save = Salvar
blocks-board = Grade
blocks-cell-empty = vazia
blocks-kind-plain =
    { $colour ->
        [red] círculo vermelho
        [yellow] triângulo amarelo
        [blue] losango azul
        [green] quadrado verde
        [lilac] estrela lilás
       *[grey] cruz cinza
    }
blocks-kind-ice =
    { $colour ->
        [red] círculo vermelho no gelo
        [yellow] triângulo amarelo no gelo
        [blue] losango azul no gelo
        [green] quadrado verde no gelo
        [lilac] estrela lilás no gelo
       *[grey] cruz cinza no gelo
    }
blocks-kind-eliminator =
    { $colour ->
        [red] eliminador vermelho
        [yellow] eliminador amarelo
        [blue] eliminador azul
        [green] eliminador verde
        [lilac] eliminador lilás
       *[grey] eliminador cinza
    }
blocks-kind-multiplier =
    { $colour ->
        [red] multiplicador vermelho
        [yellow] multiplicador amarelo
        [blue] multiplicador azul
        [green] multiplicador verde
        [lilac] multiplicador lilás
       *[grey] multiplicador cinza
    }
blocks-kind-paint =
    { $colour ->
        [red] tinta vermelha
        [yellow] tinta amarela
        [blue] tinta azul
        [green] tinta verde
        [lilac] tinta lilás
       *[grey] tinta cinza
    }
blocks-kind-bomb = bomba
blocks-kind-rowBlast = foguete de fileira
blocks-kind-columnBlast = foguete de coluna
blocks-kind-wild = coringa
blocks-kind-stone = pedra
blocks-kind-gem = joia
blocks-cell-alone = sem vizinhos
blocks-cell-turns = pinta { $count }
blocks-cell-group = grupo de { $count }, vale { $points }
blocks-cell-destroys = destrói { $count }, vale { $points }
blocks-cell-thaws = descongela { $count }
blocks-cell-paints = pinta { $count }
blocks-hinted = Dica: { $cell }, coluna { $column }, fileira { $row } de baixo para cima.
blocks-line-coming = Próxima: { $cell }, coluna { $column }, fileira { $row } de baixo para cima.
blocks-event-burst =
    { $count ->
        [one] { $count } bloco
       *[other] { $count } blocos
    } por { $points ->
        [one] { $points } ponto
       *[other] { $points } pontos
    }.
blocks-event-thawed =
    { $count ->
        [one] { $count } bloco descongelado.
       *[other] { $count } blocos descongelados.
    }
blocks-event-painted =
    { $count ->
        [one] { $count } bloco pintado.
       *[other] { $count } blocos pintados.
    }
blocks-event-collected =
    { $count ->
        [one] { $count } joia no chão.
       *[other] { $count } joias no chão.
    }
blocks-event-earned =
    { $boost ->
        [brush] Você ganhou um Pincel.
       *[drop] Você ganhou uma Pinça.
    }
blocks-taken-back =
    { $score ->
        [0] Desfeito. { $score } pontos.
        [one] Desfeito. { $score } ponto.
       *[other] Desfeito. { $score } pontos.
    }
blocks-level = Fase { $level }
blocks-heading-endless = Infinito { $level }
blocks-heading-daily = Puzzle do dia
blocks-heading-puzzle = Puzzle { $width }×{ $height }
blocks-assisted = com ajuda
blocks-live = ao vivo
blocks-par = Par { $par }
blocks-left =
    { $count ->
        [one] Resta { $count } bloco
       *[other] Restam { $count } blocos
    }
blocks-progress =
    { $quota ->
        [one] { $destroyed } de { $quota } bloco para a fase { $level }
       *[other] { $destroyed } de { $quota } blocos para a fase { $level }
    }
blocks-board-cleared = Grade limpa
blocks-quota-met = Cota cumprida
blocks-quota-met-bonus = Cota cumprida. Grade vazia: +1.000
blocks-pause = Pausar
blocks-hint = Dica
blocks-undo = Desfazer
blocks-redo = Refazer
blocks-restart = Recomeçar
blocks-thinking = Pensando…
blocks-hint-fails-level = A melhor, mas não basta
blocks-hint-fails-puzzle = A melhor, mas não limpa
blocks-hint-ringed = Tente o grupo circulado
blocks-maybe-unclearable = Talvez não dê para limpar
blocks-tap-group = Toque num grupo
blocks-tap-again = Toque de novo
blocks-paints = Pinta
blocks-count =
    { $count ->
        [one] { $count } bloco
       *[other] { $count } blocos
    }
blocks-refusal-stone = Só um especial quebra pedra
blocks-refusal-ice = Quebre um grupo ao lado
blocks-refusal-gem = Abra caminho sob a joia
blocks-refusal-lone = Bloco sozinho não quebra
blocks-assist-hint-title = Usar uma dica?
blocks-assist-hint-action = Usar dica
blocks-assist-undo-title = Desfazer a jogada?
blocks-assist-undo-action = Desfazer
blocks-assist-levels = Este jogo será marcado “com ajuda”. Fica nos seus pontos, mas não pode ser enviado.
blocks-assist-daily = Seu resultado será marcado “com ajuda” e não poderá ser enviado.
blocks-assist-adventure = Com uma dica, esta tentativa vale no máximo duas estrelas.
blocks-assist-endless = Esta corrida será marcada “com ajuda” nos seus pontos.
blocks-assist-puzzle = Este puzzle será marcado “com ajuda” nos seus pontos.
blocks-paused = Em pausa
blocks-resume = Continuar
blocks-quit = Salvar e sair
blocks-level-cleared = Fase { $level } limpa!
blocks-level-passed = Fase { $level } vencida
blocks-passed-detail =
    { $count ->
        [one] { $count } bloco
       *[other] { $count } blocos
    } por { $points ->
        [one] { $points } ponto
       *[other] { $points } pontos
    }
blocks-next-level = Próxima fase
blocks-no-groups = Acabaram os grupos
blocks-to-go =
    { $count ->
        [one] Falta { $count } bloco.
       *[other] Faltam { $count } blocos.
    }
blocks-clearable = Desde o início, dá para limpar esta grade.
blocks-unclearable = O computador não achou um jeito de limpar esta grade.
blocks-step-back = Voltar uma
blocks-start-over = Recomeçar
blocks-finish = Ficar com estes pontos
blocks-game-over = Fim de jogo
blocks-puzzle-cleared = Puzzle limpo!
blocks-puzzle-finished = Fim do puzzle
blocks-failed-goal = Fase { $level }: { $shortfall }
blocks-failed-quota =
    { $count ->
        [one] Fase { $level }: { $count } bloco abaixo da cota
       *[other] Fase { $level }: { $count } blocos abaixo da cota
    }
blocks-par-exactly = Exatamente no par
blocks-par-above = { $points } acima do par
blocks-par-below = { $points } abaixo do par
blocks-place-best = Novo recorde! { $rank } de { $count }
blocks-place-tie = Recorde igualado: { $rank } de { $count }
blocks-place = { $rank } de { $count } na sua lista
blocks-to-menu = Menu
blocks-play-again = De novo
blocks-line-title = Solução
blocks-line-best = O melhor: { $score }
blocks-line-matched = Você igualou!
blocks-line-yours = Você: { $score }
blocks-line-position =
    { $count ->
        [one] { $made } de { $count } jogada
       *[other] { $made } de { $count } jogadas
    }
blocks-line-back = Jogada anterior
blocks-line-forward = Próxima jogada
blocks-line-play = Reproduzir
blocks-puzzle = Puzzle
blocks-puzzle-about = Todo puzzle novo pode ser limpo. Desfazer, Refazer e Recomeçar são livres, e o par é a pontuação do computador.
blocks-puzzle-size = Tamanho
blocks-puzzle-colours = Cores
blocks-puzzle-new = Novo puzzle
blocks-puzzle-continue = Continuar
blocks-puzzle-code = Código do puzzle
blocks-puzzle-code-detail = Jogue uma grade que alguém compartilhou.
blocks-puzzle-open = Abrir
blocks-share = Compartilhar
blocks-share-puzzle-title = Compartilhar o puzzle
blocks-share-puzzle-body = Quem abrir isto, ou digitar em Puzzle, recebe a mesma grade.
blocks-scores-unsent =
    { $score ->
        [0] Seu melhor jogo, com { $score } pontos, não está no ranking.
        [one] Seu melhor jogo, com { $score } ponto, não está no ranking.
       *[other] Seu melhor jogo, com { $score } pontos, não está no ranking.
    }
blocks-scores-top = Mostrar os melhores
blocks-scores-again = Jogar a grade
blocks-scores-which = Quais pontos
blocks-tab-levels = Clássico
blocks-tab-endless = Infinito
blocks-tab-puzzle = Puzzle
blocks-tab-online = Online
blocks-scores-local = Seus pontos
blocks-scores-nameless = Anônimo
blocks-scores-none = Ainda sem pontos
blocks-scores-none-detail = Termine um jogo, e ele aparece aqui.
blocks-scores-play = Jogar
blocks-no-name = Não definido
blocks-tap-twice = Dois toques para quebrar
blocks-tap-twice-detail = O primeiro toque seleciona um grupo e mostra os pontos
blocks-reset = Zerar pontos locais
blocks-reset-title = Zerar seus pontos locais?
blocks-reset-body = Seus pontos de Clássico, Infinito e Puzzle são excluídos para sempre. Ficam as estrelas da Aventura, os resultados do dia, os jogos salvos, os ajustes e os pontos online.
blocks-reset-action = Zerar
blocks-reset-done = Seus pontos locais foram zerados.
blocks-error-noGroup = Não há grupo aí.
blocks-error-notOpen = Não dá para fazer isso agora.
blocks-error-cancelled = A busca foi interrompida.
blocks-error-badSetup = Um puzzle tem 5, 10 ou 15 blocos de largura, com 3 a 5 cores.
blocks-error-noSuchLevel = A Aventura não tem essa fase.
blocks-error-noEffect = Esse extra não faz nada com esse bloco.
blocks-error-wrongBoard = Não foi possível montar a fase { $level }.
blocks-error-badCode = Isso não é um código de puzzle. Ele tem doze letras e números: veja se há algum erro ou se falta o final.
blocks-error-newerCode = Esse código é de um Adjoin mais novo. Atualize para jogar.
