### Model-translated from English. To correct a message, see docs/translating.md.

friends-title = Играть с друзьями
friends-race = Гонка с ботами
friends-race-detail = Слова против компьютера, без сети
