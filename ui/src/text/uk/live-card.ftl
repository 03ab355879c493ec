### Model-translated from English. To correct a message, see docs/translating.md.

friends-title = Грати з друзями
friends-race = Перегони з ботами
friends-race-detail = Слова проти комп’ютера, без мережі
