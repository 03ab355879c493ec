### Model-translated from English. To correct a message, see docs/translating.md.

ice-title = Ice Field
ice-tagline = Trouvez ensemble le lance-fusée
ice-results = Résultats
ice-card-saved = Ice Field, manche { $round }
ice-figure-won = Gagnées
ice-figure-lost = Perdues
ice-figure-fewest = Record en manches
ice-figure-watched = Regardées
ice-figure-medals = Médailles
