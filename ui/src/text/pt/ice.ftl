### Model-translated from English. To correct a message, see docs/translating.md.

ice-role-inuit = Inuíte
ice-role-explorer = Guia
ice-control-person = Pessoa
ice-control-computer = Computador
ice-difficulty-easy = Fácil
ice-difficulty-normal = Normal
ice-difficulty-hard = Difícil
ice-team-of = Equipe de { $size }
ice-field-kind =
    { $difficulty ->
        [easy] Fácil, equipe de { $size }
        [normal] Normal, equipe de { $size }
       *[hard] Difícil, equipe de { $size }
    }
ice-thin-walls = Paredes finas
ice-thin-walls-rule = os iglus desabam após cada nevasca.
ice-polar-night = Noite polar
ice-polar-night-rule = a equipe perde no fim da rodada { $round }.
ice-act-move = Andar
ice-act-moveBlind = Às cegas
ice-act-clearSnow = Tirar neve
ice-act-dig = Cavar
ice-act-rescue = Salvar { $name }
ice-act-buildIgloo = Fazer iglu
ice-act-removeIgloo = Tirar iglu
ice-act-survey = Sondar
ice-act-eat = Comer
ice-act-assemble = Montar
ice-act-endTurn = Passar a vez
ice-act-undo = Desfazer
ice-act-mark = Todos aqui
ice-act-unmark = Tirar bandeira
ice-act-consult = Sugerir jogada
ice-help-blind = Ninguém sabe se o gelo aguenta. Sondar diria.
ice-help-move = Esta placa aguenta você com certeza.
ice-help-shovel = Sua pá tira 2 camadas.
ice-help-clearSnow = Tira 1 camada.
ice-help-dig = Põe o item na sua mochila.
ice-help-rescue = Puxa a pessoa para a sua placa.
ice-help-buildIgloo = Abriga todos aqui e usa toda a neve, revelando o que houver embaixo.
ice-help-removeIgloo = Permite cavar aqui.
ice-help-survey =
    { $role ->
        [explorer] Mostra buracos e capacidade em toda a sua volta.
       *[inuit] Mostra buracos e capacidade desta placa.
    }
ice-help-eat = Devolve uma vida.
ice-help-assemble = Dispara o foguete e vence o jogo.
ice-help-mark = Grátis. Enquanto a bandeira estiver de pé, os computadores vão até ela e esperam.
ice-ask-hole-title = Pisar no buraco?
ice-ask-hole-body = Você vai cair na água, e sua vez acaba.
ice-ask-hole-action = Pisar
ice-ask-overload-title = Sobrecarregar a placa?
ice-ask-overload-body = Ela não aguenta mais um. Todos nela vão cair na água.
ice-ask-overload-action = Sobrecarregar
ice-ask-lastRope-title = Ir às cegas com a última corda?
ice-ask-lastRope-body = Esta placa pode não aguentar você, e ninguém mais tem corda para puxar. Sondar diria.
ice-ask-lastRope-action = Arriscar
ice-ask-consult-title = Pedir uma sugestão?
ice-ask-consult-body = Seu resultado deste dia será marcado “com ajuda” e não entra no ranking. Ainda conta para a sequência.
ice-ask-consult-action = Sugerir
ice-ask-reset-title = Excluir todos os resultados de Ice Field?
ice-ask-reset-body = Todas as partidas terminadas, com replay e medalha, somem para sempre. A partida salva fica.
ice-ask-reset-action = Excluir
ice-ask-replace-title = Desistir da partida salva?
ice-ask-replace-body = Uma partida nova encerra a que está salva.
ice-ask-replace-action = Começar outra
ice-ask-giveUp-title = Desistir?
ice-ask-giveUp-body = A partida acaba, e o campo é revelado.
ice-ask-giveUp-action = Encerrar a partida
ice-stake-daily = É a sua única chance no campo deste dia.
ice-stake-expedition = Você pode tentar esta Expedição de novo.
ice-stake-unbegun = Nenhuma jogada foi feita, então ela não entra nos resultados.
ice-stake-watched = Você só assistiu, então não é derrota.
ice-stake-loss = Conta como derrota.
ice-play = Jogar
ice-new-game = Nova partida
ice-continue = Continuar
ice-saved = Sua partida salva, na rodada { $round }
ice-players-people =
    { $people ->
        [1] Você, no { $difficulty }
       *[other] { $people } pessoas, no { $difficulty }
    }
ice-players-computers =
    { $computers ->
        [one] { $computers } computador, no { $difficulty }
       *[other] { $computers } computadores, no { $difficulty }
    }
ice-players-both =
    { $people ->
        [1] Você
       *[other] { $people } pessoas
    } e { $computers ->
        [one] { $computers } computador
       *[other] { $computers } computadores
    }, no { $difficulty }
ice-set-up = Montar a equipe
ice-set-up-detail = De 3 a 10 personagens, e a dificuldade
ice-tutorial = Tutorial
ice-tutorial-detail = Aprenda em três rodadas curtas
ice-code = Campo de um amigo
ice-code-detail = Por código ou link
ice-rules = Regras
ice-first-title = Primeira vez no gelo?
ice-first-body = Achem as três peças de um sinalizador e juntem-se em uma placa para dispará-lo. A neve esconde buracos, então sonde antes de pisar. O tutorial ensina em dois minutos.
ice-first-decline = Jogar direto
ice-daily-about = Todos têm o mesmo campo, o mesmo clima e uma chance. Você joga com Siku, Freya e Nuka. Fica na frente quem usa menos rodadas e, depois, quem tem mais vidas.
ice-code-label = Código ou link
ice-code-brings = Ele traz o mesmo campo, equipe e clima.
ice-code-play = Jogar este campo
ice-share = Compartilhar o campo
ice-share-body = Um amigo recebe o mesmo campo, equipe e clima, sem nada revelado.
ice-share-field = Ice Field: { $field }.
ice-share-won = Resgate na rodada { $round }.
ice-share-lost = Derrota na rodada { $round }.
ice-difficulty = Dificuldade
ice-about-easy = Pouca neve, poucos buracos, uma corda extra e comida para todos.
ice-about-normal = Gelo fraco, nevasca atrás de nevasca e pouco tempo para sondar cada passo.
ice-about-hard = O mesmo em um campo maior, com mais buracos, neve mais funda e sem comida.
ice-roles = Inuítes têm 5 vidas e fazem iglus. Guias têm 4 e sondam tudo em volta de uma vez.
ice-add = Adicionar personagem
ice-remove = Remover personagem
ice-role-of = Papel do personagem { $number }
ice-player-of = Quem joga com o personagem { $number }
ice-no-inuit = Sem inuítes, ninguém faz abrigo.
ice-no-people = Você só vai assistir, então a partida não conta como vitória nem derrota.
ice-start = Começar
ice-field = O campo de gelo
ice-team = A equipe
ice-actions = Ações
ice-log = Diário
ice-suggested = Sugestão: { $action }.
ice-recap = Desde a sua vez
ice-pause = Pausar
ice-skip = Pular
ice-zoom-in = Aproximar
ice-whole-field = Mostrar o campo todo
ice-choose-floe = Escolha antes uma placa, com as setas ou N.
ice-not-your-turn = Um computador está jogando.
ice-stalled = Os computadores estão esperando. { $why }
ice-while-waiting = Escolha uma placa para vê-la ou chamar a equipe até lá.
ice-round = Rodada { $round }
ice-round-limited = Rodada { $round }/{ $last }
ice-blizzard-short =
    { $rounds ->
        [1] Nevasca já vem
       *[other] Nevasca em { $rounds }
    }
ice-blizzard-long =
    { $rounds ->
        [1] Nevasca após esta rodada
       *[other] Nevasca em { $rounds } rodadas
    }
ice-gun = Sinalizador { $found } de 3
ice-actions-left =
    { $count ->
        [one] Resta { $count } ação
       *[other] Restam { $count } ações
    }
ice-your-turn = Sua vez
ice-turn-of = Vez de { $name }
ice-paused = Em pausa
ice-hazards =
    Este campo tem { $holes ->
        [one] { $holes } buraco
       *[other] { $holes } buracos
    } e { $unstable ->
        [one] { $unstable } placa instável
       *[other] { $unstable } placas instáveis
    }, e nenhuma delas aguenta mais de { $strongest }.
ice-resume = Continuar
ice-leave = Salvar e sair
ice-leave-tutorial = Sair do tutorial
ice-give-up = Desistir
ice-ending-given-up = Você desistiu
ice-ending-won = Resgatados!
ice-ending-lost = A equipe se perdeu
ice-play-again = De novo
ice-retry = De novo
ice-next-field = Próximo
ice-play-another = Jogar outra
ice-first-game = Jogar de verdade
ice-replay = Replay
ice-menu = Menu
ice-deeds = Quem fez o quê
ice-replay-opening = O campo no início, com tudo o que a neve escondia.
ice-replay-given-up = A equipe desistiu aqui, na rodada { $round }.
ice-replay-before = Antes disso: { $sentences }
ice-replay-lost = Este passo custou a partida.
ice-replay-losing-step = Ir ao passo fatal
ice-replay-move = Jogada
ice-replay-position = { $step } de { $steps }
ice-replay-previous = Jogada anterior
ice-replay-next = Próxima jogada
ice-replay-play = Reproduzir
ice-replay-close = Fechar o replay
ice-column-difficulty = Nível
ice-column-team = Equipe
ice-column-won = Vit.
ice-column-lost = Der.
ice-column-fewest = Menos rodadas
ice-results-games = Rever uma partida
ice-free-play = Jogo livre
ice-daily-field = Campo do dia
ice-tag-first-rules = regras antigas
ice-tag-watched = assistida
ice-tag-assisted = com ajuda
ice-tag-live = ao vivo
ice-fate =
    { $fate ->
        [won] Resgate na rodada { $round }
        [drowned] Afogamento na rodada { $round }
        [froze] Congelamento na rodada { $round }
        [polarNight] Noite polar na rodada { $round }
       *[gaveUp] Desistência na rodada { $round }
    }
ice-results-none = Ainda sem partidas terminadas
ice-results-none-detail = Suas vitórias e derrotas ficam aqui, com o replay de cada partida.
ice-reset = Excluir todos os resultados
ice-pace = Ritmo dos computadores
ice-pace-detail = “Pular” sempre vai para a vez da próxima pessoa.
ice-pace-slow = Lento
ice-pace-steady = Normal
ice-pace-quick = Rápido
ice-error-teamSize = Uma equipe tem de 3 a 10 personagens.
ice-error-brokenField = O campo dessa partida está danificado.
ice-error-wrongField = O campo dessa partida foi alterado.
ice-error-noSuchExpedition = Essa Expedição não existe.
ice-error-givenTeam = Esse campo já vem com a equipe.
ice-error-badCode = Isso não é um código completo de Ice Field. Pode estar cortado ou com erro.
ice-error-newerCode = Esse código é de um Adjoin mais novo. Atualize para jogar.
ice-error-nothingToNote = Nesta partida, as sugestões são livres.
ice-error-notNoted = Uma sugestão marca o campo do dia “com ajuda”, por isso é preciso confirmar.
ice-error-ended = A partida acabou.
ice-error-notOver = Só dá para rever uma partida depois que ela acaba.
ice-error-outOfTurn = É a vez de outra pessoa.
ice-error-noSuchFloe = Essa placa não existe.
ice-error-noSuchCharacter = Esse personagem não existe.
ice-error-notAdjacent = É longe demais: precisa ser ao lado da sua placa.
ice-error-inTheWater = Na água, você só pode sair ou esperar.
ice-error-noSnow = Não há neve aqui.
ice-error-snowHere = Há neve aqui. Tire-a antes.
ice-error-iglooHere = Há um iglu aqui. Inuítes podem tirá-lo.
ice-error-noIgloo = Não há iglu aqui.
ice-error-nothingToDig = O gelo nu daqui está vazio.
ice-error-notInuit = Só inuítes fazem e tiram iglus.
ice-error-noRope = Para salvar alguém é preciso uma corda.
ice-error-notSwimming = Essa pessoa não está na água.
ice-error-alreadySurveyed = Sondar aqui não mostraria nada novo.
ice-error-noFood = Você não tem comida.
ice-error-fullLives = Você tem todas as suas vidas.
ice-error-partsMissing = A equipe precisa da pistola, do foguete e do cartucho.
ice-error-someoneSwimming = Alguém está na água.
ice-error-teamApart = Todos precisam estar na mesma placa.
ice-error-nothingToUndo = Só dá para desfazer no mesmo turno, e nunca para antes de uma descoberta.
ice-error-unfitToMeet = Essa placa não aguenta a equipe toda.
ice-error-followTheLesson = O tutorial tem outra coisa em mente.
