### Model-translated from English. To correct a message, see docs/translating.md.

data-move-title = Transferir ou guardar uma cópia
data-move-about = Exportar põe todas as suas partidas e ajustes em um arquivo. Importe-o em outro aparelho, e ele se junta ao que já está lá.
data-export = Exportar
data-import = Importar
data-exported =
    { $count ->
        [one] Você exportou { $count } partida e seus ajustes
       *[other] Você exportou { $count } partidas e seus ajustes
    }
data-damaged-left-out =
    { $count ->
        [one] { $count } partida danificada ficou de fora.
       *[other] { $count } partidas danificadas ficaram de fora.
    }
data-bring-back = Recuperar
data-imported = Importado
data-nothing-new = Nada de novo
data-no-games = Esse arquivo não tem partidas.
data-imported-added =
    { $count ->
        [one] { $count } partida adicionada.
       *[other] { $count } partidas adicionadas.
    }
data-imported-updated =
    { $count ->
        [one] { $count } partida atualizada.
       *[other] { $count } partidas atualizadas.
    }
data-imported-settings =
    { $count ->
        [one] { $count } ajuste aplicado.
       *[other] { $count } ajustes aplicados.
    }
data-imported-lists = Listas de palavras adicionadas: { $count }.
data-imported-known =
    { $count ->
        [one] { $count } partida já estava aqui.
       *[other] { $count } partidas já estavam aqui.
    }
data-imported-forked =
    { $count ->
        [one] { $count } partida continuou de modo diferente nos dois aparelhos. As duas versões ficam guardadas.
       *[other] { $count } partidas continuaram de modo diferente nos dois aparelhos. As duas versões ficam guardadas.
    }
data-imported-sharesAMode = Agora há mais de uma partida do mesmo tipo em andamento. Todas estão em “Partidas em andamento”, na tela inicial.
data-imported-leftOut =
    { $count ->
        [one] { $count } partida que você excluiu ou abandonou aqui ficou de fora.
       *[other] { $count } partidas que você excluiu ou abandonou aqui ficaram de fora.
    }
data-sheets-title = Para planilhas
data-sheets-about = Salve uma tabela como arquivo CSV.
data-sheet-wordsRecords = Recordes de Palavras
data-sheet-wordStatistics = Estatísticas de palavras
data-sheet-blocksScores = Pontos de Destructo-Block
data-sheet-iceResults = Resultados de Ice Field
data-sheets-done =
    { $count ->
        [one] { $count } linha salva
       *[other] { $count } linhas salvas
    }
data-backups-title = Backups
data-backups-about = O Adjoin faz backup enquanto você joga e conserta danos sozinho. Esses backups ficam no aparelho: exporte para ter uma cópia em outro lugar.
data-backups-none =
    { $games ->
        [one] { $games } partida aqui. Ainda sem backup.
       *[other] { $games } partidas aqui. Ainda sem backup.
    }
data-backups-last =
    { $games ->
        [one] { $games } partida aqui. Último backup: { $when }.
       *[other] { $games } partidas aqui. Último backup: { $when }.
    }
data-backups-error = O último backup falhou. { $reason }
data-backups-folder = Tudo fica em:
data-backups-now = Fazer backup agora
data-backups-done = Backup feito
data-working-export = Exportando…
data-working-import = Importando…
data-working-backup = Fazendo backup…
data-failed-export = Nada foi exportado
data-failed-import = Nada foi importado
data-failed-backup = O backup não foi feito
data-cancelled = Cancelado
data-saved-unreadable = Não abriu da última vez
data-saved-delete = Excluir { $game }
data-saved-delete-title = Excluir esta partida?
data-saved-delete-body = { $game }. Ela não vai contar nos seus recordes.
data-saved-delete-action = Excluir
data-saved-none-title = Nenhuma partida em andamento
data-saved-none-detail = Quando você sai de uma partida, ela espera aqui.
data-loss-nothing = Suas partidas estão a salvo
data-loss-games = Algumas partidas se perderam
data-loss-changes = Suas últimas alterações se perderam
data-loss-unknown = Suas partidas foram danificadas
data-repaired-whole =
    { $file ->
        [damaged] O arquivo das suas partidas estava danificado. O Adjoin o restaurou sem perder nada.
       *[missing] O arquivo das suas partidas tinha sumido. O Adjoin o restaurou sem perder nada.
    }
data-repaired-games =
    O arquivo das suas partidas { $file ->
        [damaged] estava danificado
       *[missing] tinha sumido
    }, e não foi possível recuperar { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }.
data-repaired-games-since =
    O arquivo das suas partidas { $file ->
        [damaged] estava danificado
       *[missing] tinha sumido
    }. Não foi possível recuperar pelo menos { $count ->
        [one] { $count } partida jogada
       *[other] { $count } partidas jogadas
    } após o backup de { $when }, e as excluídas desde então podem ter voltado.
data-repaired-moves =
    { $file ->
        [damaged] O arquivo das suas partidas estava danificado, então podem faltar partidas e jogadas.
       *[missing] O arquivo das suas partidas tinha sumido, então podem faltar partidas e jogadas.
    }
data-repaired-moves-since =
    { $file ->
        [damaged] O arquivo das suas partidas estava danificado. Podem faltar partidas e jogadas feitas após o backup de { $when }, e as excluídas desde então podem ter voltado.
       *[missing] O arquivo das suas partidas tinha sumido. Podem faltar partidas e jogadas feitas após o backup de { $when }, e as excluídas desde então podem ter voltado.
    }
data-repaired-set-aside = O arquivo danificado foi guardado em:
data-error-notAnExport = Esse arquivo não foi exportado pelo Adjoin. Procure um com nome parecido com adjoin-2026-12-25.json.
data-error-exportTooNew = Esse arquivo é de um Adjoin mais novo. Atualize para importá-lo.
data-error-tooLarge = O arquivo passa de { $gigabytes } GB, o máximo que o Adjoin aceita.
data-error-partTooLarge = Uma parte desse arquivo passa de { $megabytes } MB, o que não ocorre em nenhuma exportação.
data-error-cutShort = Esse arquivo está incompleto. Copie ou exporte de novo.
data-error-settingsTooLarge = Os ajustes desse arquivo passam de { $kilobytes } KB, o que não ocorre em nenhuma exportação.
data-error-tooManyForks =
    { $most ->
        [one] Esse arquivo tem uma partida em mais de { $most } versão, mais do que o Adjoin guarda.
       *[other] Esse arquivo tem uma partida em mais de { $most } versões, mais do que o Adjoin guarda.
    }
data-error-notUtf8 = Esse arquivo foi salvo em outra codificação, como ANSI. Salve como UTF-8 ou exporte de novo.
data-error-malformed = Esse arquivo está danificado. Copie ou exporte de novo.
data-error-malformed-at = Esse arquivo está danificado na linha { $line }. Copie ou exporte de novo.
data-error-badGame = A partida { $number } desse arquivo está danificada ou é de um Adjoin mais novo. Exporte de novo ou atualize.
data-error-diskFull = Não há espaço lá. Escolha outro lugar.
data-error-readOnly = O Adjoin não tem permissão lá. Escolha outro lugar.
data-error-file = Não dá para usar esse arquivo ({ $detail }).
data-error-working = Outra exportação ou importação ainda está em andamento.
