### Model-translated from English. To correct a message, see docs/translating.md.

packs-title = Idiomas das palavras
packs-summary = Baixe e remova listas de palavras
packs-intro = O inglês já vem incluído. Cada outro idioma é baixado uma vez e depois funciona offline.
packs-here = Neste aparelho
packs-more = Mais idiomas
packs-facts =
    { $count ->
        [0] { $count } palavras · { $size }
        [one] { $count } palavra · { $size }
       *[other] { $count } palavras · { $size }
    }
packs-older = Uma versão anterior, para partidas antigas
packs-download = Baixar
packs-download-named = Baixar: { $language }
packs-remove = Remover
packs-remove-named = Remover: { $language }
packs-remove-body = Suas partidas e recordes neste idioma ficam. Para jogar ou rever uma, baixe as palavras de novo.
packs-from-file = Instalar de um arquivo
packs-installed = Pronto para jogar: { $language }
packs-offer = As palavras deste idioma ainda não estão no aparelho. Você baixa uma vez, e depois funcionam offline.
packs-offer-older = Esta partida usa outra versão da lista de palavras.
packs-offer-own = Esta partida usa uma lista pessoal que não está no aparelho. Importe-a de novo ou peça o link.
packs-no-site = Esta cópia do Adjoin não tem de onde baixar. Adicione um servidor em Ajustes, ou instale o idioma de um arquivo.
packs-downloading = Baixando…
packs-other-file = Esse arquivo tem palavras diferentes das que esta partida precisa.
packs-failed-unreachable = O download falhou. Verifique a conexão e tente de novo.
packs-failed-absent = Esse site não tem estas palavras.
packs-failed-spoilt = O arquivo chegou danificado. Tente de novo.
packs-bad-notAPack = Esse arquivo não é um pacote de idioma do Adjoin.
packs-bad-tooNew = Esse pacote precisa de um Adjoin mais novo.
packs-bad-damaged = Esse pacote está danificado.
packs-bad-other = Esse não é o pacote pedido.
packs-bad-tooBig = Esse arquivo é grande demais para um pacote de idioma.
packs-bad-tooSlow = Esse pacote deixaria as partidas lentas demais.
packs-bad-empty = Esse pacote não tem palavras.
packs-credits = As palavras de cada idioma são dados com licença própria.
