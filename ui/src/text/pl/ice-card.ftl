### Model-translated from English. To correct a message, see docs/translating.md.

ice-title = Ice Field
ice-tagline = Znajdźcie razem rakietnicę
ice-results = Wyniki
ice-card-saved = Ice Field, runda { $round }
ice-figure-won = Wygrane
ice-figure-lost = Przegrane
ice-figure-fewest = Najmniej rund
ice-figure-watched = Obejrzane
ice-figure-medals = Medale
