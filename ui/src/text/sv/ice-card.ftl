### Model-translated from English. To correct a message, see docs/translating.md.

ice-title = Ice Field
ice-tagline = Hitta signalpistolen tillsammans
ice-results = Resultat
ice-card-saved = Ice Field, runda { $round }
ice-figure-won = Vinster
ice-figure-lost = Förluster
ice-figure-fewest = Minst rundor
ice-figure-watched = Sedda
ice-figure-medals = Medaljer
