### Model-translated from English. To correct a message, see docs/translating.md.

link-share = Compartilhar
link-qr-code = O link como QR code, para a câmera do celular
link-share-failed = Não deu para compartilhar. Copie o link.
link-in-play-title = Abrir este link?
link-in-play-body = Sua partida está pausada e salva. Você pode continuar pela tela inicial.
link-in-room-body = Seu lugar fica guardado. Você pode voltar em “Jogar com amigos”.
link-in-play-open = Abrir o link
link-in-play-cancel = Ficar aqui
link-broken-screen = Link recebido
link-broken-title = Este link não funciona
link-broken-body = Ele foi cortado ou alterado no caminho, ou precisa de um Adjoin mais novo. Peça de novo e abra o link inteiro.
link-broken-home = Ir para os jogos
