### Model-translated from English. To correct a message, see docs/translating.md.

ice-title = Ice Field
ice-tagline = Findet zusammen die Signalpistole
ice-results = Ergebnisse
ice-card-saved = Ice Field, Runde { $round }
ice-figure-won = Gewonnen
ice-figure-lost = Verloren
ice-figure-fewest = Wenigste Runden
ice-figure-watched = Zugeschaut
ice-figure-medals = Medaillen
