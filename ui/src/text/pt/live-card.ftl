### Model-translated from English. To correct a message, see docs/translating.md.

friends-title = Jogar com amigos
friends-race = Contra o computador
friends-race-detail = Palavras contra o computador, sem rede
