### Model-translated from English. To correct a message, see docs/translating.md.

friends-title = Jouer entre amis
friends-race = Défier l’ordinateur
friends-race-detail = Mots contre l’ordinateur, sans réseau
