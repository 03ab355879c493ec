### Model-translated from English. To correct a message, see docs/translating.md.

lists-title = Dina egna listor
lists-title-detail = Veckans ord, eller vilken lista som helst
