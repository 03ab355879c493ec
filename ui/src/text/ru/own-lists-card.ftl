### Model-translated from English. To correct a message, see docs/translating.md.

lists-title = Твои списки
lists-title-detail = Словарные слова или любой список
