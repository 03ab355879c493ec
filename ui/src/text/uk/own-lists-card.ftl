### Model-translated from English. To correct a message, see docs/translating.md.

lists-title = Твої списки
lists-title-detail = Словникові слова чи будь-який список
