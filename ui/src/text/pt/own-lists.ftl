### Model-translated from English. To correct a message, see docs/translating.md.

lists-none = Ainda sem listas
lists-none-detail = Adicione as palavras de uma turma, a lista de um clube ou um dicionário ortográfico, e jogue em grades feitas com elas.
lists-add = Adicionar lista
lists-words =
    { $count ->
        [one] { $count } palavra
       *[other] { $count } palavras
    }
lists-name = Nome
lists-unnamed = Minha lista
lists-language = Idioma das palavras
lists-entries = Palavras
lists-entries-detail = Digite ou cole, uma por linha ou separadas por vírgulas.
lists-file = Escolher arquivo
lists-file-detail = Texto, CSV ou JSON, ou os arquivos .dic e .aff de um dicionário Hunspell juntos. No máximo { $most } palavras e { $megabytes } MB.
lists-file-drop = Não usar este arquivo
lists-take = Quais palavras de cada linha?
lists-take-all = Todas
lists-take-first = Só a primeira
lists-entry-count =
    { $count ->
        [0] { $count } itens
        [one] { $count } item
       *[other] { $count } itens
    }
lists-save = Salvar a lista
lists-working = Um momento…
lists-file-error-tooLarge = É grande demais. Os arquivos de uma lista podem ter no máximo { $megabytes } MB.
lists-file-error-notText = Isso não é um arquivo de texto. Salve como texto ou CSV em UTF-8, ou copie as palavras e cole aqui.
lists-file-error-noDic = Um arquivo .aff não tem palavras. Escolha-o junto com o arquivo .dic.
lists-file-error-tooManyForms = Esse dicionário gera mais de { $most } palavras. Escolha só o arquivo .dic para ter as palavras sem flexões.
lists-file-error-unreadable = Não foi possível ler esse arquivo.
lists-error-noWords = Nenhum desses itens é uma palavra jogável.
lists-error-tooMany = Uma lista pode ter no máximo { $most } itens.
lists-error-tooBig = Essa lista é grande demais para guardar. Tente uma menor.
lists-error-tooSlow = Não dá para jogar com essa lista: tantas sequências de letras são palavras que vasculhar uma grade demoraria demais.
lists-error-noAlphabet = Esta versão do Adjoin não tem o idioma dessa lista.
lists-left-out = Ficaram de fora
lists-repeats =
    { $count ->
        [one] { $count } repetição foi unificada.
       *[other] { $count } repetições foram unificadas.
    }
lists-flaw-phrase =
    { $count ->
        [one] { $count } item tem mais de uma palavra
       *[other] { $count } itens têm mais de uma palavra
    }
lists-flaw-sign =
    { $count ->
        [one] { $count } item tem hífen, apóstrofo, algarismo ou outro sinal
       *[other] { $count } itens têm hífen, apóstrofo, algarismo ou outro sinal
    }
lists-flaw-foreignLetter =
    { $count ->
        [one] { $count } item tem uma letra que falta nas peças deste idioma
       *[other] { $count } itens têm uma letra que falta nas peças deste idioma
    }
lists-flaw-undecoded =
    { $count ->
        [one] { $count } item tem letras ilegíveis. Salve o arquivo em UTF-8, ou cole as palavras
       *[other] { $count } itens têm letras ilegíveis. Salve o arquivo em UTF-8, ou cole as palavras
    }
lists-flaw-short =
    { $count ->
        [one] { $count } item tem só uma letra
       *[other] { $count } itens têm só uma letra
    }
lists-flaw-long =
    { $count ->
        [one] { $count } item tem mais de 25 letras
       *[other] { $count } itens têm mais de 25 letras
    }
lists-flaw-loneQ =
    { $count ->
        [one] { $count } item tem Q sem U, e a peça é Qu
       *[other] { $count } itens têm Q sem U, e a peça é Qu
    }
lists-flaw-name =
    { $count ->
        [one] { $count } item é nome ou abreviatura
       *[other] { $count } itens são nomes ou abreviaturas
    }
lists-choose = Jogar com esta lista
lists-choose-detail = Qualquer modo, só com estas palavras
lists-boards = Grades
lists-boards-detail = Juntas, estas grades escondem todas as palavras da lista.
lists-board = Grade { $number }
lists-play = Jogar
lists-share = Compartilhar
lists-link-too-long = Esta lista é longa demais para um link. Divida-a em duas para compartilhar as grades.
lists-deal-again = Outras grades
lists-too-long-to-share = Uma lista de até 100 palavras também pode ser compartilhada por link.
lists-share-title = Compartilhar a grade
lists-share-body = O link leva a grade e a lista inteira, então ninguém precisa de conta nem de arquivo.
lists-remove = Excluir a lista
lists-remove-title = Excluir “{ $name }”?
lists-remove-body = As partidas jogadas com ela ficam nos seus recordes.
lists-invitation =
    { $hidden ->
        [one] Esta grade esconde { $hidden } palavra da lista. Ligue letras vizinhas para formá-la.
       *[other] Esta grade esconde { $hidden } palavras da lista. Ligue letras vizinhas para formá-las.
    }
lists-whole = Ver a lista inteira
lists-link-error-missing = Não há lista de palavras nesse link.
lists-link-error-mistyped = Esse link tem um erro ou está incompleto. Peça de novo e copie inteiro.
lists-link-error-tooNew = Esse link é de um Adjoin mais novo.
