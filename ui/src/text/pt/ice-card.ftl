### Model-translated from English. To correct a message, see docs/translating.md.

ice-title = Ice Field
ice-tagline = Achem juntos o sinalizador
ice-results = Resultados
ice-card-saved = Ice Field, rodada { $round }
ice-figure-won = Vitórias
ice-figure-lost = Derrotas
ice-figure-fewest = Menos rodadas
ice-figure-watched = Assistidas
ice-figure-medals = Medalhas
