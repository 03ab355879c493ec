### Model-translated from English. To correct a message, see docs/translating.md.

statistics-none = Termine uma partida, e os números aparecem aqui.
settings-of-game = Ajustes de { $game }
settings-language = Idioma
settings-language-device = O do aparelho ({ $language })
settings-language-translated = Esta tradução foi feita por um modelo de linguagem. Para corrigi-la, veja docs/translating.md no código-fonte do Adjoin.
settings-sound = Som
settings-effects = Efeitos sonoros
settings-music = Música
settings-mute = Mudo
settings-haptics = Vibração
settings-look = Aparência
settings-theme = Tema
settings-theme-system = Sistema
settings-theme-light = Claro
settings-theme-dark = Escuro
settings-reduce-motion = Reduzir movimento
settings-reduce-motion-detail = Desliga as animações, seja qual for o ajuste do sistema
about-version = Versão { $version }
about-privacy = O Adjoin funciona offline, sem anúncios, contas ou rastreamento. Ele só envia algo se você abrir um ranking ou enviar uma pontuação: aí a partida e o seu nome vão para o servidor do ranking. Se o aparelho faz backup dos apps, esse backup pode incluir suas partidas.
about-licence = É software livre, sob a licença MIT ou a licença Apache 2.0, à sua escolha.
about-notices = Licenças e créditos
