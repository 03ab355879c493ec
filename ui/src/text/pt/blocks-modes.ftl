### Model-translated from English. To correct a message, see docs/translating.md.

blocks-adventure = Aventura
blocks-adventure-new = Sessenta fases em seis mundos
blocks-adventure-begun =
    { $stars ->
        [one] Fase { $level } · { $stars } estrela
       *[other] Fase { $level } · { $stars } estrelas
    }
blocks-endless = Infinito
blocks-endless-detail = Todo tipo de bloco, cada vez mais difícil
blocks-new-run = Nova corrida
blocks-daily-about = Um puzzle, igual para todos. Você tem uma chance e não pode desfazer.
blocks-world-blasts-name = Campos dos Fogos
blocks-world-blasts-brings = Foguetes de fileira e coluna
blocks-world-blasts-lesson = Um foguete destrói a fileira ou coluna para onde aponta, e dispara os especiais dela.
blocks-world-wild-name = Mata Selvagem
blocks-world-wild-brings = Coringas
blocks-world-wild-lesson = Um coringa entra em qualquer grupo em que encosta, e o estende para o outro lado.
blocks-world-multiplier-name = Dunas Douradas
blocks-world-multiplier-brings = Multiplicadores
blocks-world-multiplier-lesson = Um multiplicador triplica os pontos do grupo. Aumente o grupo antes de quebrá-lo.
blocks-world-stone-name = Velha Pedreira
blocks-world-stone-brings = Pedra
blocks-world-stone-lesson = Pedra não forma grupo. Só os especiais a destroem, então não os desperdice.
blocks-world-ice-name = Lago Gelado
blocks-world-ice-brings = Gelo
blocks-world-ice-lesson = Um bloco no gelo não forma grupo. Quebre um grupo ao lado, e ele descongela.
blocks-world-paint-name = Vila Pintada
blocks-world-paint-brings = Tinta
blocks-world-paint-lesson = Toque na tinta para dar a cor dela a ela e aos oito blocos em volta.
blocks-next-world =
    { $world ->
        [blasts] Aos Campos dos Fogos
        [wild] À Mata Selvagem
        [multiplier] Às Dunas Douradas
        [stone] À Velha Pedreira
        [ice] Ao Lago Gelado
       *[paint] À Vila Pintada
    }
blocks-first-lesson = Toque em blocos unidos para quebrá-los. Um foguete destrói a fileira ou coluna para onde aponta.
blocks-map = Mapa
blocks-replay = Repetir
blocks-play-level = Jogar a fase { $level }
blocks-continue-level = Continuar a fase { $level }
blocks-last-level = Essa foi a última fase. O Infinito segue daqui.
blocks-map-passed =
    { $score ->
        [0] Fase { $level }, { $stars } de 3 estrelas, recorde de { $score } pontos
        [one] Fase { $level }, { $stars } de 3 estrelas, recorde de { $score } ponto
       *[other] Fase { $level }, { $stars } de 3 estrelas, recorde de { $score } pontos
    }
blocks-map-locked = Fase { $level }, bloqueada
blocks-stars =
    { $count ->
        [one] { $won } de { $count } estrela
       *[other] { $won } de { $count } estrelas
    }
blocks-star-unassisted = A terceira estrela só vem sem dicas
blocks-stars-all = As três estrelas!
blocks-star-next = Próxima estrela com { $score }
blocks-result =
    { $score ->
        [0] { $score } pontos
        [one] { $score } ponto
       *[other] { $score } pontos
    }
blocks-result-best =
    { $score ->
        [0] { $score } pontos · recorde { $best }
        [one] { $score } ponto · recorde { $best }
       *[other] { $score } pontos · recorde { $best }
    }
blocks-task-quota =
    { $count ->
        [one] Quebre { $count } bloco
       *[other] Quebre { $count } blocos
    }
blocks-task-quota-more =
    { $count ->
        [one] Quebre mais { $count } bloco
       *[other] Quebre mais { $count } blocos
    }
blocks-task-score =
    { $count ->
        [0] Faça { $count } pontos
        [one] Faça { $count } ponto
       *[other] Faça { $count } pontos
    }
blocks-task-score-more =
    { $count ->
        [0] Faça mais { $count } pontos
        [one] Faça mais { $count } ponto
       *[other] Faça mais { $count } pontos
    }
blocks-task-colour =
    { $colour ->
        [red] Tire os vermelhos: mais { $count }
        [yellow] Tire os amarelos: mais { $count }
        [blue] Tire os azuis: mais { $count }
        [green] Tire os verdes: mais { $count }
        [lilac] Tire os lilases: mais { $count }
       *[grey] Tire os cinza: mais { $count }
    }
blocks-task-gems =
    { $count ->
        [1] Desça a joia
       *[other] Desça { $count } joias
    }
blocks-goal-met = Meta cumprida
blocks-goal-met-star = Cumprida. Estrela com { $score }
blocks-taps-left =
    { $count ->
        [one] Mais { $count } jogada
       *[other] Mais { $count } jogadas
    }
blocks-short-quota =
    { $count ->
        [one] Faltou { $count } bloco
       *[other] Faltaram { $count } blocos
    }
blocks-short-score =
    { $count ->
        [one] Faltou { $count } ponto
       *[other] Faltaram { $count } pontos
    }
blocks-short-colour =
    { $colour ->
        [red]
            { $count ->
                [one] Resta { $count } bloco vermelho
               *[other] Restam { $count } blocos vermelhos
            }
        [yellow]
            { $count ->
                [one] Resta { $count } bloco amarelo
               *[other] Restam { $count } blocos amarelos
            }
        [blue]
            { $count ->
                [one] Resta { $count } bloco azul
               *[other] Restam { $count } blocos azuis
            }
        [green]
            { $count ->
                [one] Resta { $count } bloco verde
               *[other] Restam { $count } blocos verdes
            }
        [lilac]
            { $count ->
                [one] Resta { $count } bloco lilás
               *[other] Restam { $count } blocos lilases
            }
       *[grey]
            { $count ->
                [one] Resta { $count } bloco cinza
               *[other] Restam { $count } blocos cinza
            }
    }
blocks-short-gems =
    { $count ->
        [one] { $count } joia ainda no alto
       *[other] { $count } joias ainda no alto
    }
blocks-out-of-taps = Acabaram as jogadas
blocks-may-win-more = A fase está vencida, e um extra pode render mais.
blocks-end-run = Encerrar a corrida
blocks-boosts = Extras
blocks-boost-use = Usar um extra
blocks-boosts-held = Extras, você tem { $count }
blocks-drop-held = Pinça: você tem { $count }
blocks-drop-about = Tira um bloco colorido. Um grupo de 12 dá uma.
blocks-drop = Tirar um bloco
blocks-drop-aim = Qual bloco sai?
blocks-brush-held = Pincel: você tem { $count }
blocks-brush-about = Muda a cor de um bloco. Um grupo de 18 dá um.
blocks-brush =
    { $colour ->
        [red] Transformar um bloco em círculo vermelho
        [yellow] Transformar um bloco em triângulo amarelo
        [blue] Transformar um bloco em losango azul
        [green] Transformar um bloco em quadrado verde
        [lilac] Transformar um bloco em estrela lilás
       *[grey] Transformar um bloco em cruz cinza
    }
blocks-brush-aim =
    { $colour ->
        [red] Qual bloco fica vermelho?
        [yellow] Qual bloco fica amarelo?
        [blue] Qual bloco fica azul?
        [green] Qual bloco fica verde?
        [lilac] Qual bloco fica lilás?
       *[grey] Qual bloco fica cinza?
    }
blocks-boost-put-back = Guardar o extra
blocks-boost-missed = Nesse não funciona
blocks-medal =
    { $medal ->
        [none] Sem medalha
        [bronze] Medalha de bronze
        [silver] Medalha de prata
       *[gold] Medalha de ouro
    }
blocks-medal-detail =
    { $medal ->
        [none] { $points } em grupos · bronze com { $next }
        [bronze] Bronze: { $points } em grupos · prata com { $next }
        [silver] Prata: { $points } em grupos · ouro com { $next }
       *[gold] Ouro: { $points } em grupos
    }
blocks-same-board = Mesma grade
blocks-share-adventure-title = Compartilhar a fase
blocks-share-adventure-body = Quem abrir isto pode jogar a fase na hora.
blocks-share-adventure-result =
    { $score ->
        [0] Destructo-Block Aventura, fase { $level }: { $score } pontos { $stars }
        [one] Destructo-Block Aventura, fase { $level }: { $score } ponto { $stars }
       *[other] Destructo-Block Aventura, fase { $level }: { $score } pontos { $stars }
    }
blocks-share-endless-title = Compartilhar a corrida
blocks-share-endless-body = Quem abrir isto recebe as mesmas fases.
blocks-share-endless-result =
    { $score ->
        [0] Destructo-Block Infinito, fase { $level }: { $score } pontos
        [one] Destructo-Block Infinito, fase { $level }: { $score } ponto
       *[other] Destructo-Block Infinito, fase { $level }: { $score } pontos
    }
