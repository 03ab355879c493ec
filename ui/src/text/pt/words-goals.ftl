### Model-translated from English. To correct a message, see docs/translating.md.

words-rank-beginner = Iniciante
words-rank-spotter = Aprendiz
words-rank-seeker = Detetive
words-rank-wordsmith = Craque
words-rank-master = Mestre
words-rank-legend = Lenda
words-goal-rank = Título
words-goal-top = Título máximo
words-goal-quicker = Uma Lenda é mais rápida
words-goal-next = { $points } para { $rank }
words-goal-pace =
    { $seconds ->
        [one] Uma Lenda leva em média { $seconds } segundo por palavra
       *[other] Uma Lenda leva em média { $seconds } segundos por palavra
    }
words-goal-short =
    { $points ->
        [one] Faltou { $points } ponto para { $rank }
       *[other] Faltaram { $points } pontos para { $rank }
    }
words-goal-no-higher = Não há título mais alto
words-goal-reached = Novo título: { $rank }
words-praise-bonus = Palavra bônus
words-praise-theme = Palavra do tema
words-praise-longWord = A palavra longa!
words-praise-rare = Achado raro!
words-praise-medium = Boa
words-praise-large = Ótimo!
words-praise-huge = Genial!
words-hunt-pitch =
    Ache todas.
    Sem relógio.
words-hunt-size = Tamanho da Caça
words-hunt-size-small = Pequena
words-hunt-size-medium = Média
words-hunt-size-large = Grande
words-hunt-aim =
    { $total ->
        [one] Ache { $total } palavra
       *[other] Ache as { $total } palavras
    }
words-hunt-how-to = Ligue 4 ou mais letras vizinhas. O número na peça diz quantas palavras começam ali.
words-hunt-flawless = Termine rápido e sem dicas para virar Lenda
words-hunt-stuck = Travou? A lâmpada dá uma dica
words-hunt-found = Achadas
words-hunt-to-go =
    { $count ->
        [one] Falta { $count } palavra.
       *[other] Faltam { $count } palavras.
    }
words-hunt-found-all =
    { $total ->
        [one] { $total } palavra
       *[other] Todas as { $total } palavras
    }
words-hunt-found-some =
    { $total ->
        [one] { $found } de { $total } palavra
       *[other] { $found } de { $total } palavras
    }
words-hunt-starts =
    { $count ->
        [0] início de { $count } palavras
        [one] início de { $count } palavra
       *[other] início de { $count } palavras
    }
words-hunt-letters = Letras
words-hunt-left = Faltam
words-hunt-left-of =
    { $count ->
        [0] Achou todas
        [one] Falta { $count }
       *[other] Faltam { $count }
    }
words-hunt-lengths = Palavras restantes: { $lengths }
words-hunt-length =
    { $count ->
        [0] nenhuma
       *[other] { $count }
    } de { $length ->
        [one] { $length } letra
       *[other] { $length } letras
    }
words-hunt-list = Suas palavras
words-hunt-hint-for =
    { $length ->
        [one] Dica para uma palavra de { $length } letra
       *[other] Dica para uma palavra de { $length } letras
    }
words-hunt-hint-cost = Cada letra que uma dica mostra tira um ponto da palavra.
words-hunt-bonus = Bônus
words-hunt-bonus-words = Palavras bônus
words-hunt-hints = Dicas
words-hunt-quit-body =
    { $total ->
        [one] Ela acaba aqui, com { $found } de { $total } palavra, e você vê as outras. Para terminar outra hora, salve e saia.
       *[other] Ela acaba aqui, com { $found } de { $total } palavras, e você vê as outras. Para terminar outra hora, salve e saia.
    }
words-hunt-bigger =
    { $size ->
        [medium] Tentar uma Caça média
       *[large] Tentar uma Caça grande
    }
words-hunt-another = Nova Caça
words-rush-pitch =
    Pegue os bônus.
    Dois minutos.
words-rush-aim-theme = Ache as palavras do tema
words-rush-aim-long = Ache a palavra longa
words-rush-how-to = Ligue 3 ou mais letras vizinhas. Achar rápido multiplica seus pontos.
words-rush-long-word = Palavra longa
words-theme-animals = Animais
words-theme-birds = Aves
words-theme-body = O corpo
words-theme-clothes = Roupas
words-theme-colours = Cores
words-theme-drinks = Bebidas
words-theme-feelings = Sentimentos
words-theme-food = Comida
words-theme-home = Em casa
words-theme-jobs = Profissões
words-theme-landscape = Paisagem
words-theme-music = Música
words-theme-plants = Plantas
words-theme-sea = O mar
words-theme-sport = Esporte
words-theme-tools = Ferramentas
words-theme-travel = Viagem
words-theme-weather = Clima
words-rush-blank =
    { $length ->
        [one] { $length } letra, começa com { $first }
       *[other] { $length } letras, começa com { $first }
    }
words-rush-is-missed = escapou
words-bonus-tag-doubleLetter = 2L
words-bonus-tag-tripleLetter = 3L
words-bonus-tag-doubleWord = 2P
words-bonus-doubleLetter = letra em dobro
words-bonus-tripleLetter = letra em triplo
words-bonus-doubleWord = palavra em dobro
words-rush-run =
    { $count ->
        [0] Sem combo
       *[other] Combo { $count }
    }
words-rush-raised = Combo: pontos vezes { $multiplier }.
