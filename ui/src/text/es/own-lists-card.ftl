### Model-translated from English. To correct a message, see docs/translating.md.

lists-title = Tus propias listas
lists-title-detail = Palabras de ortografía, o cualquier lista que tengas
