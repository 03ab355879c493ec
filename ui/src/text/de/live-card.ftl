### Model-translated from English. To correct a message, see docs/translating.md.

friends-title = Mit Freunden spielen
friends-race = Gegen den Computer
friends-race-detail = Wörter gegen Computergegner, ohne Netz
