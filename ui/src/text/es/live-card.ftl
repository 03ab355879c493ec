### Model-translated from English. To correct a message, see docs/translating.md.

friends-title = Jugar con amigos
friends-race = Retar al ordenador
friends-race-detail = Palabras contra el ordenador, sin red
