### Model-translated from English. To correct a message, see docs/translating.md.

web-elsewhere-title = O Adjoin está aberto em outra aba
web-elsewhere-body = Suas partidas ficam em uma aba por vez. Traga-as para cá, com todas as jogadas.
web-elsewhere-action = Jogar aqui
web-elsewhere-screen = Telão
web-memory-before-title = Este navegador não guarda suas partidas
web-memory-before-body = Você pode jogar, mas as partidas somem ao fechar ou recarregar a aba. Isso acontece em janelas privadas, em navegadores antigos e em endereços que não começam com https.
web-memory-before-cancel = Jogar assim mesmo
web-memory-after-title = Esta partida não será guardada
web-memory-after-body = Exporte suas partidas para um arquivo, que qualquer Adjoin pode importar.
web-memory-after-cancel = Agora não
web-memory-home-title = Exporte suas partidas
web-memory-home-detail = Este navegador não as guarda
web-memory-export = Exportar
web-update-title = Atualizar o Adjoin
web-update-detail = Há uma versão nova, e suas partidas ficam
web-install-title = Fique com o Adjoin
web-install-body = Instale, e ele abre como qualquer app, com ou sem conexão.
web-install-by-hand = O Safari apaga as partidas de um site após uma semana sem visitas. Toque em “Compartilhar” e em “Adicionar à Tela de Início” para mantê-las. Lá o app começa vazio: leve-as com Exportar e Importar, em “Seus dados”.
web-install-action = Instalar
web-install-dismiss = Agora não
