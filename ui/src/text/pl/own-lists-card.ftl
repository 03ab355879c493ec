### Model-translated from English. To correct a message, see docs/translating.md.

lists-title = Twoje listy
lists-title-detail = Słówka do nauki lub dowolna lista
