### Model-translated from English. To correct a message, see docs/translating.md.

friends-title = Spela med vänner
friends-race = Tävla mot datorn
friends-race-detail = Ord mot datorspelare, utan nätverk
