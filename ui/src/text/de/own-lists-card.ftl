### Model-translated from English. To correct a message, see docs/translating.md.

lists-title = Eigene Listen
lists-title-detail = Lernwörter oder jede andere Liste
