### Model-translated from English. To correct a message, see docs/translating.md.

friends-title = Graj ze znajomymi
friends-race = Wyścig z komputerem
friends-race-detail = Słowa przeciw komputerom, bez sieci
