### Model-translated from English. To correct a message, see docs/translating.md.

friends-title = Arkadaşlarla oyna
friends-race = Bilgisayarla yarış
friends-race-detail = Ağ olmadan, bilgisayar rakiplere karşı Kelimeler
