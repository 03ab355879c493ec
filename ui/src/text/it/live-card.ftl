### Model-translated from English. To correct a message, see docs/translating.md.

friends-title = Gioca con gli amici
friends-race = Sfida il computer
friends-race-detail = Parole contro il computer, senza rete
