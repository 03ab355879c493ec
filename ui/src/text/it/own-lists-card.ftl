### Model-translated from English. To correct a message, see docs/translating.md.

lists-title = Le tue liste
lists-title-detail = Parole da studiare, o qualsiasi lista
