### Model-translated from English. To correct a message, see docs/translating.md.

ice-title = Ice Field
ice-tagline = Vind samen het seinpistool
ice-results = Resultaten
ice-card-saved = Ice Field, ronde { $round }
ice-figure-won = Gewonnen
ice-figure-lost = Verloren
ice-figure-fewest = Minste rondes
ice-figure-watched = Bekeken
ice-figure-medals = Medailles
