### Model-translated from English. To correct a message, see docs/translating.md.

ice-title = Ice Field
ice-tagline = Busca el lanzabengalas en equipo
ice-results = Resultados
ice-card-saved = Ice Field, ronda { $round }
ice-figure-won = Ganadas
ice-figure-lost = Perdidas
ice-figure-fewest = Menos rondas
ice-figure-watched = Vistas
ice-figure-medals = Medallas
