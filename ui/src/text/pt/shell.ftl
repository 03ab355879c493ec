### Model-translated from English. To correct a message, see docs/translating.md.

app-name = Adjoin
app-tagline = Jogos sobre o que encosta em quê
app-back = Voltar
app-cancel = Cancelar
app-close = Fechar
app-copy = Copiar
app-copied = Copiado
app-copy-failed = Não deu para copiar. Selecione o texto e copie você.
app-continue = Continuar
app-in-play = Em jogo
app-open-in-app = Abrir no app
app-loading = Carregando…
app-failed = Não deu certo
app-try-again = Tentar de novo
app-show-more = Mostrar mais
app-statistics = Estatísticas
app-settings = Ajustes
app-about = Sobre
app-data = Seus dados
app-data-detail = Exportação, importação e backups
app-in-progress = Partidas em andamento
app-in-progress-detail =
    { $count ->
        [one] Mais { $count } partida para retomar
       *[other] Mais { $count } partidas para retomar
    }
app-ordinal = { $rank }º
error-stale = A partida já avançou. Tente de novo.
error-over = Essa partida acabou.
error-paused = A partida está pausada.
error-timeUp = O tempo acabou.
error-noSuchGame = Essa partida não está mais aqui.
error-savedGame = Já há uma partida desse tipo em andamento.
error-unreadable = Esta versão do Adjoin não abre essa partida. As outras estão a salvo.
error-gameTooNew = Essa partida foi salva por um Adjoin mais novo e está intacta. Atualize para abri-la.
error-notYours = Essa jogada é de outro jogador.
error-badName = Um nome tem no máximo 16 caracteres.
error-invalidPreference = Esse valor não é permitido.
error-packMissing = O idioma dessa partida não está neste aparelho. Baixe-o em Ajustes.
error-notDownloaded = Uma parte do Adjoin ainda não foi baixada. Verifique a conexão e tente de novo.
error-internal = Algo deu errado no Adjoin: { $detail }
error-storage-diskFull = O armazenamento está cheio, e isso não foi salvo. Libere espaço e tente de novo.
error-storage-readOnly = O Adjoin não consegue gravar na pasta de dados. Verifique as permissões e tente de novo.
error-storage-busy = Outra cópia do Adjoin está usando suas partidas. Feche-a e tente de novo.
error-storage-damaged = Os dados do Adjoin estão danificados e ilegíveis. Nada foi excluído.
error-storage-tooNew = Suas partidas foram salvas por um Adjoin mais novo e estão intactas. Atualize para abri-las.
error-storage-other = O Adjoin não conseguiu ler ou salvar os dados. Tente de novo.
