### Model-translated from English. To correct a message, see docs/translating.md.

live-name = Seu nome
live-name-needed = Digite um nome, para seus amigos reconhecerem você.
live-make = Criar uma sala
live-make-detail = Você recebe um link e um código para compartilhar. Ninguém precisa de conta.
live-join = Entrar
live-join-title = Entrar em uma sala
live-code = Código ou link da sala
live-code-bad = Digite o código de seis caracteres da sala, ou cole o link.
live-code-no-server = Só o código não diz em qual servidor a sala está. Cole o link da sala.
live-rooms = Suas salas
live-room = Sala { $code }
live-server = Servidor: { $server }
live-no-server = Para criar uma sala, informe o endereço de um servidor Adjoin. O link de um amigo funciona sem isso.
live-server-address = Endereço do servidor
live-server-save = Usar este servidor
live-hosting = Hospedar nesta rede
live-hosting-detail = Sem servidor: os celulares no seu Wi-Fi entram pelo navegador
live-hosting-on = Hospedando em { $address }
live-hosting-network = O endereço deste computador na rede dos convidados
live-hosting-stop = Parar de hospedar
live-hosting-stop-body = As salas deste computador vão fechar para todos.
live-hosting-noNetwork = Este computador não está em uma rede local. Conecte-se ao Wi-Fi e tente de novo.
live-hosting-noWebBuild = Esta cópia do Adjoin não tem as páginas de que os convidados precisam.
live-hosting-cantListen = O Adjoin não conseguiu aceitar conexões. Verifique o firewall e tente de novo.
live-connecting = Conectando…
live-reconnecting = Reconectando…
live-reconnected = Conexão restabelecida.
live-still-trying = O servidor não responde. O Adjoin continua tentando.
live-closed = Você não está nesta sala
live-invite = Convidar
live-invite-body = Seus amigos podem escanear isto, abrir o link ou digitar o código { $code }.
live-join-at = Entre em { $address }
live-big-screen = Telão
live-menu = Menu da sala
live-leave-title = Sair da sala?
live-leave-body = Seu lugar pode ficar guardado, em “Suas salas”.
live-leave-keep = Guardar meu lugar
live-leave = Sair
live-people = Na sala: { $count }
live-you = Você
live-guest = Visitante
live-numbered = { $name } { $number }
live-computer-easy = Computador fácil
live-computer-medium = Computador médio
live-computer-hard = Computador difícil
live-add-computer = Adicionar computador
live-strength-easy = Fácil
live-strength-medium = Médio
live-strength-hard = Difícil
live-is-host = Anfitrião
live-is-away = Ausente
live-is-watching = Assistindo
live-is-loading = Carregando
live-is-done = Terminou
live-joined = { $name } entrou.
live-now-host = Agora você comanda a sala.
live-remove = Remover { $name }
live-remove-body = Para que a pessoa não volte, tranque a sala.
live-lock = Trancar a sala
live-lock-detail = Ninguém mais pode entrar.
live-locked = A sala está trancada.
live-watch = Só assistir
live-game = Jogo
live-language = Idioma
live-minutes = Minutos
live-duration =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
live-scoring = Pontuação
live-scoring-every = Toda palavra vale
live-scoring-tabletop = Só palavras únicas
live-scoring-tabletop-detail = Uma palavra achada por dois jogadores não vale para nenhum.
live-pack-needed = Esta partida precisa de uma lista de palavras que não está no seu aparelho.
live-pack-get = Baixar a lista
live-start = Começar
live-start-unready = Alguém ainda está se preparando. Começar assim mesmo?
live-waiting = Esperando o anfitrião
live-get-ready = Prepare-se
live-standings = Classificação
live-place-now = Você está em { $place }.
live-watching = Você está assistindo a esta partida.
live-waiting-others = Esperando os outros terminarem…
live-stop = Terminei
live-stop-body = Sua pontuação fica, e você assiste ao resto da corrida.
live-end = Encerrar a partida
live-end-body = Ela acaba agora para todos, como está.
live-time-left = Tempo restante
live-board-of = Grade de { $name }
live-reactions = Reações
live-reaction-wave = Oi
live-reaction-clap = Mandou bem
live-reaction-laugh = Haha
live-reaction-wow = Uau
live-reaction-think = Hmm
live-reaction-heart = Amei
live-blocks-about = Todos jogam a mesma grade. Vence quem tiver mais pontos quando o tempo acabar.
live-blocks-stuck = Desfaça ou recomece para tentar mais, ou fique com esta pontuação.
live-colours =
    { $count ->
        [one] { $count } cor
       *[other] { $count } cores
    }
live-seat = Quem joga com { $character }
live-your-turn = Sua vez
live-turn-of = Vez de { $name }
live-stand-in = Por enquanto, o computador joga com { $character }.
live-no-hints = Não há dicas em partidas ao vivo.
live-you-win = Você venceu!
live-wins = { $name } venceu!
live-tie = Empate!
live-rematch = Revanche
live-to-lobby = Mudar de jogo
live-review = Rever minha partida
live-tally = Placar geral
live-tally-wins =
    { $count ->
        [0] { $count } vitórias
        [one] { $count } vitória
       *[other] { $count } vitórias
    }
live-points =
    { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }
live-words =
    { $count ->
        [0] { $count } palavras
        [one] { $count } palavra
       *[other] { $count } palavras
    }
live-unique =
    { $count ->
        [one] { $count } única
       *[other] { $count } únicas
    }
live-struck =
    { $count ->
        [one] { $count } ponto perdido em palavras repetidas
       *[other] { $count } pontos perdidos em palavras repetidas
    }
live-best = Melhor: { $word }
live-blocks-left =
    { $count ->
        [0] Grade limpa
        [one] { $count } bloco restante
       *[other] { $count } blocos restantes
    }
live-list = Palavras a mostrar
live-list-found = Achadas
live-list-unique = Únicas
live-list-missed = Perdidas
live-list-empty = Nenhuma palavra aqui.
live-found-by = Achada por { $names }
live-refused-unreachable = O servidor não responde. Verifique a conexão e tente de novo.
live-refused-insecure = Esta página não alcança esse servidor. Abra o link da própria sala.
live-refused-noSuchRoom = Nenhuma sala tem esse código. Ele pode estar errado, ou a sala pode ter fechado.
live-refused-tooMany = Houve tentativas demais da sua rede. Espere alguns minutos.
live-refused-tooFast = Foi rápido demais. Espere um pouco.
live-refused-tooSlow = A conexão está lenta demais.
live-refused-malformed = O servidor não entendeu esta cópia do Adjoin. Recarregue ou atualize.
live-refused-unavailable = O servidor está ocupado. Tente de novo daqui a pouco.
live-refused-version = Esta sala precisa de outra versão do Adjoin. Abra o link em um navegador, ou atualize.
live-refused-badName = Esse nome não pode ser usado. Um nome tem no máximo 16 caracteres.
live-refused-locked = Esta sala está trancada. Peça ao anfitrião para destrancar.
live-refused-full = Esta sala está cheia. O limite é { $most }.
live-refused-removed = O anfitrião removeu você da sala.
live-refused-left = Você saiu da sala.
live-refused-replaced = Você abriu esta sala em outro lugar.
live-refused-notHost = Só o anfitrião pode fazer isso.
live-refused-notNow = Não dá para fazer isso agora.
live-refused-noSuchMember = Esse jogador saiu.
live-refused-badSettings = Não dá para jogar com esses ajustes.
live-refused-noPack = O servidor não tem essa lista de palavras. Escolha outro idioma.
live-refused-tooFewPlayers = Faltam jogadores. Este jogo precisa de pelo menos { $least }.
live-refused-tooManyComputers = Não cabem mais computadores. O limite é { $most }.
live-refused-late = Uma jogada chegou tarde demais à sala e não conta.
live-refused-tooManyMoves = Você fez todas as jogadas que uma partida permite.
live-refused-illegal = A sala não permitiu uma jogada, então ela não conta.
