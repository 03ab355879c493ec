### Model-translated from English. To correct a message, see docs/translating.md.

lists-title = Suas listas
lists-title-detail = Palavras de ditado, ou qualquer lista
