### Model-translated from English. To correct a message, see docs/translating.md.

lists-title = Tes propres listes
lists-title-detail = Des mots de dictée, ou toute autre liste
