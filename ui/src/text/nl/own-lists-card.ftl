### Model-translated from English. To correct a message, see docs/translating.md.

lists-title = Je eigen lijsten
lists-title-detail = Spellingwoorden, of elke andere lijst
