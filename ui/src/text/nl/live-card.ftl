### Model-translated from English. To correct a message, see docs/translating.md.

friends-title = Spelen met vrienden
friends-race = Tegen de computer
friends-race-detail = Woorden tegen computerspelers, zonder netwerk
