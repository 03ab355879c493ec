### What Home and Statistics say of Ice Field.

# The game's name, which stays as it is.
ice-title = Ice Field
ice-tagline = Find the flare gun together
ice-results = Results
ice-card-saved = Ice Field, round { $round }

## Labels of figures. Won, Lost and Watched count games.

ice-figure-won = Won
ice-figure-lost = Lost
ice-figure-fewest = Fewest rounds
ice-figure-watched = Watched
ice-figure-medals = Medals
