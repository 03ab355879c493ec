### Model-translated from English. To correct a message, see docs/translating.md.

ice-title = Ice Field
ice-tagline = Trovate insieme il lanciarazzi
ice-results = Risultati
ice-card-saved = Ice Field, round { $round }
ice-figure-won = Vinte
ice-figure-lost = Perse
ice-figure-fewest = Minimo di round
ice-figure-watched = Guardate
ice-figure-medals = Medaglie
