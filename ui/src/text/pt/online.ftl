### Model-translated from English. To correct a message, see docs/translating.md.

online-title = Ranking
online-submit = Enviar pontos
online-period = Período
online-all-time = Geral
online-this-week = Esta semana
online-column-rank = Pos.
online-column-name = Nome
online-column-score = Pontos
online-column-rounds = Rodadas
online-column-lives = Vidas
online-anonymous = Anônimo
online-you = Você
online-place = Você está em { $place } de { $total }
online-best =
    { $score ->
        [0] Seu recorde: { $score } pontos
        [one] Seu recorde: { $score } ponto
       *[other] Seu recorde: { $score } pontos
    }
online-best-rescue =
    Seu recorde: { $rounds ->
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    } e { $lives ->
        [one] { $lives } vida
       *[other] { $lives } vidas
    } de sobra
online-empty = Ainda sem pontuações
online-empty-detail = Envie uma partida e fique em primeiro.
online-failed = O ranking não carregou
online-no-server = Ainda sem servidor de ranking
online-no-server-detail = Qualquer pessoa pode manter um, para amigos ou um clube. Digite o endereço aqui, ou depois em Ajustes.
online-sending = Enviando sua pontuação…
online-waiting = Sua pontuação está na fila
online-waiting-detail = O servidor não respondeu. Sua pontuação está salva e será enviada quando ele responder.
online-lost = Esta pontuação sumiu
online-lost-detail =
    { $score ->
        [0] O servidor aceitou seu resultado de { $score } pontos, mas não o lista mais.
        [one] O servidor aceitou seu resultado de { $score } ponto, mas não o lista mais.
       *[other] O servidor aceitou seu resultado de { $score } pontos, mas não o lista mais.
    }
online-lost-rescue =
    O servidor aceitou seu resgate em { $rounds ->
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    } com { $lives ->
        [one] { $lives } vida
       *[other] { $lives } vidas
    } de sobra, mas não o lista mais.
online-submit-again = Enviar de novo
online-try-now = Tentar agora
online-refused = Sua pontuação foi recusada
online-reason-assisted = Partidas com dica, sugestão ou jogada desfeita não podem ser enviadas.
online-reason-unfinished = Só uma partida terminada pode ser enviada.
online-reason-notRanked = Esse tipo de partida não tem ranking.
online-reason-wrongDay = Um jogo do dia só aceita pontuações da véspera até o dia seguinte.
online-reason-duplicate = Esta partida já foi enviada, de outro aparelho ou com outro final.
online-reason-illegal = O servidor refez a partida, e o resultado não bateu.
online-reason-unknownVersion = O servidor ainda não conhece esta versão do jogo.
online-reason-noPack = O servidor não tem a lista de palavras usada nesta partida.
online-reason-badName = O servidor não aceita o seu nome.
online-reason-tooLarge = A partida é mais longa do que o servidor aceita.
online-reason-other = O servidor não aceitou a partida.
online-news-accepted = Sua pontuação de { $score } entrou no ranking.
online-news-rescue-accepted = Seu resgate entrou no ranking.
online-news-refused = O ranking recusou sua pontuação de { $score }. { $reason }
online-news-rescue-refused = O ranking recusou seu resgate. { $reason }
online-name = Seu nome
online-name-detail = Até 16 caracteres. Todos no ranking o veem, a partir da sua próxima pontuação.
online-ask-name = Todos no ranking o veem. Deixe em branco para não se identificar.
online-server = Endereço do servidor
online-server-example = scores.example.org
online-server-default = Deixe em branco para usar o do Adjoin.
online-save = Salvar
online-saved = Salvo
online-not-saved = O campo “{ $field }” não foi alterado. { $reason }
online-privacy = Nada é enviado até você abrir o ranking ou enviar uma pontuação.
online-delete = Excluir pontuações online
online-delete-question-title = Excluir suas pontuações online?
online-delete-question-body = Seu nome e suas pontuações saem deste servidor, e as que estão na fila não serão enviadas. As deste aparelho ficam.
online-delete-question-action = Excluir
online-deleted = Suas pontuações online foram excluídas.
online-error-noServer = Ainda sem servidor de ranking. Adicione um em Ajustes.
online-error-insecure = Use https://. O http:// simples só vale para este aparelho ou uma rede privada.
online-error-address = Isso não é um endereço. Um endereço é como scores.example.org.
online-error-unreachable = O servidor não respondeu. Verifique a conexão e tente de novo.
online-error-nonsense = Esse servidor não responde como um ranking. Confira o endereço em Ajustes.
