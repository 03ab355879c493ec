### Model-translated from English. To correct a message, see docs/translating.md.

blocks-tutorial = Tutorial
blocks-tutorial-offer = Jogar o tutorial?
blocks-tutorial-offer-newcomer = Sete grades pequenas, em uns dois minutos. Depois vem a fase 1.
blocks-tutorial-offer-again = Sete grades pequenas, em uns dois minutos. Seu jogo salvo fica como está.
blocks-tutorial-accept = Jogar o tutorial
blocks-tutorial-decline = Jogar direto
blocks-tutorial-step = Tutorial, { $lesson } de { $count }
blocks-tutorial-next = Próximo
blocks-tutorial-missed = Quase
blocks-tutorial-again = Tentar de novo
blocks-tutorial-ready = Tudo pronto
blocks-tutorial-start = Começar a fase 1
blocks-tutorial-done = Pronto
blocks-tutorial-skip = Pular
blocks-tutorial-leave = Sair do tutorial
blocks-lesson-strayed = Siga do seu jeito, ou desfaça para ver o círculo de novo.
blocks-lesson-again = Alguns blocos ficaram sozinhos. Siga o círculo, e eles se encontram.
blocks-lesson-group-title = Isso é um grupo
blocks-lesson-group-1 = Blocos da mesma cor, lado a lado, formam um grupo. Toque no vermelho para quebrá-lo.
blocks-lesson-group-2 = Segure um grupo para ver os pontos, e solte para quebrá-lo.
blocks-lesson-group-twice-1 = Blocos da mesma cor, lado a lado, formam um grupo. Toque duas vezes no vermelho para quebrá-lo.
blocks-lesson-group-twice-2 = Toque num grupo para ver os pontos, e de novo para quebrá-lo.
blocks-lesson-group-learnt = Um grupo tem dois ou mais. Bloco sozinho não quebra.
blocks-lesson-falling-title = Os blocos caem
blocks-lesson-falling-1 = Os blocos caem quando os de baixo somem. Quebre a fileira vermelha.
blocks-lesson-falling-2 = Agora quebre o par amarelo, e os azuis caem juntos.
blocks-lesson-falling-3 = Quatro azuis se encontraram. Quebre-os.
blocks-lesson-falling-learnt = Nada é reposto, então cada jogada decide o que se encontra depois.
blocks-lesson-sliding-title = As colunas deslizam
blocks-lesson-sliding-1 = Quando uma coluna fica vazia, as outras deslizam para a esquerda. Quebre a coluna amarela.
blocks-lesson-sliding-2 = Os dois grupos verdes viraram um. Quebre-o.
blocks-lesson-sliding-learnt = As colunas só deslizam quando uma fica toda vazia.
blocks-lesson-multiplier-title = Quanto maior, melhor
blocks-lesson-multiplier-1 = Cada grupo vermelho vale 6 × 5 = 30. Junte-os antes, quebrando os azuis.
blocks-lesson-multiplier-2 = Doze juntos valem 12 × 11 = 132. Quebre-os!
blocks-lesson-multiplier-learnt = O dobro de blocos dá quatro vezes os pontos. A grade vazia dá mais 1.000.
blocks-lesson-multiplier-again = Separados, os vermelhos deram 60. Quebre os azuis antes, e eles dão 132.
blocks-lesson-bomb-title = A bomba
blocks-lesson-bomb-1 = A bomba não precisa de vizinho. Toque nela para destruir o 3×3 em volta.
blocks-lesson-bomb-2 = Agora termine o resto.
blocks-lesson-bomb-learnt = Guarde-a para blocos sozinhos que nada mais alcança.
blocks-lesson-eliminator-title = O eliminador
blocks-lesson-eliminator-1 = Um eliminador destrói todos os blocos da sua cor. Toque na estrela vermelha.
blocks-lesson-eliminator-2 = Sem os vermelhos, os azuis são um grupo só.
blocks-lesson-eliminator-learnt = Os especiais dão só 1 ponto por bloco, mas contam para a cota.
blocks-lesson-quota-title = A cota
blocks-lesson-quota-1 =
    { $quota ->
        [one] Encha a barra antes que os grupos acabem. Você tem { $destroyed } de { $quota } bloco.
       *[other] Encha a barra antes que os grupos acabem. Você tem { $destroyed } de { $quota } blocos.
    }
blocks-lesson-quota-learnt = Cumpra a cota de cada fase para seguir. Toda fase pode ser vencida.
blocks-lesson-quota-again = Ficou abaixo da cota, o que acabaria um jogo de verdade. Tente outra ordem.
blocks-rule-groups-title = Quebre grupos
blocks-rule-groups-body =
    { $twice ->
        [true] Um grupo são dois ou mais blocos da mesma cor, lado a lado. Toque em um para ver os pontos, e de novo para quebrá-lo.
       *[false] Um grupo são dois ou mais blocos da mesma cor, lado a lado. Segure um para ver os pontos, e solte para quebrá-lo. Deslize para fora se mudar de ideia.
    }
blocks-rule-falling-title = Caem, depois deslizam
blocks-rule-falling-body = Os blocos caem no vão. Se uma coluna fica toda vazia, as da direita deslizam para a esquerda. Nada é reposto.
blocks-rule-score-title = Pense grande
blocks-rule-score-body = Um grupo vale o tamanho vezes o tamanho menos um: 2 por um par, 20 por cinco, 90 por dez. A grade vazia dá mais 1.000.
blocks-rule-bomb-title = Bomba
blocks-rule-bomb-body = Destrói o 3×3 em volta e dispara os eliminadores atingidos. Os especiais não precisam de vizinho e dão 1 ponto por bloco.
blocks-rule-eliminator-title = Eliminador de cor
blocks-rule-eliminator-body = Destrói todos os blocos da cor que mostra.
blocks-rule-quota-title = Vença a fase
blocks-rule-quota-body = A fase acaba quando não há mais grupos nem especiais. Se você cumpriu a cota, segue com seus pontos. Se não, o jogo acaba. Toda fase pode ser vencida.
blocks-rule-help-title = Dica, Desfazer e Solução
blocks-rule-help-body = Dica e Desfazer marcam o jogo “com ajuda”: ele fica nos seus pontos, mas não pode ser enviado. Depois de uma fase, Solução mostra as melhores jogadas que o computador acha para a grade, e não conta como ajuda.
blocks-rule-puzzle-title = Puzzle
blocks-rule-puzzle-body = O SameGame tradicional: uma grade, sem especiais nem cota. Um grupo vale o tamanho menos dois, ao quadrado, e a grade vazia, 1.000. Desfazer, Refazer e Recomeçar são livres, e o par é a pontuação do computador. Para medalhas só contam os pontos dos grupos.
blocks-rule-adventure-title = Aventura e Infinito
blocks-rule-adventure-body = Cada fase tem uma meta, às vezes com limite de jogadas, e a grade vazia dá mais 100. Na Aventura, a meta vale uma estrela, e uma pontuação alta, mais duas. Lá, Desfazer e Recomeçar são livres, e você pode deixar uma fase para depois. O Infinito segue até você perder uma meta.
blocks-rule-blasts-title = Foguetes de fileira e coluna
blocks-rule-wild-title = Coringa
blocks-rule-wild-more = Tocar nele quebra o maior.
blocks-rule-multiplier-title = Multiplicador
blocks-rule-stone-title = Pedra
blocks-rule-ice-title = Gelo
blocks-rule-paint-title = Tinta
blocks-rule-gem-title = Joia
blocks-rule-gem-body = Nada destrói uma joia. Tire o que está embaixo: ao chegar ao chão, ela é sua.
blocks-rule-boosts-title = Extras
blocks-rule-boosts-body = Na Aventura e no Infinito, um grupo de 12 dá uma Pinça, que tira um bloco colorido. Um grupo de 18 dá um Pincel, que muda a cor de um. Usar qualquer um custa uma jogada.
blocks-rule-keys-title = Teclado
blocks-rule-keys-body =
    { $twice ->
        [true] As setas movem, e o espaço seleciona e depois quebra. H dá uma dica, U desfaz, B abre os extras e Esc pausa. No puzzle, R refaz.
       *[false] As setas movem, e o espaço quebra. H dá uma dica, U desfaz, B abre os extras e Esc pausa. No puzzle, R refaz.
    }
