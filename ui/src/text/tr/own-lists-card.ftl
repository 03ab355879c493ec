### Model-translated from English. To correct a message, see docs/translating.md.

lists-title = Kendi listelerin
lists-title-detail = İmla kelimeleri ya da elindeki herhangi bir liste
