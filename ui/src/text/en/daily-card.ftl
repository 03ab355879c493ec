### What Home says of the daily games.

# As today's games are called. Three share a row on a phone, so keep them short.
daily-title-hunt = Today's Hunt
daily-title-words = Today's board
daily-title-blocks = Today's blocks
daily-title-ice = Today's field
daily-unplayed-hunt = Find every word. No clock.
daily-unplayed-words = 3 minutes, one try
daily-unplayed-blocks = One puzzle, one try
daily-unplayed-ice = One rescue, one try
daily-state-inProgress = Under way
daily-state-deleted = Played
daily-found-all =
    { $total ->
        [one] All { $total } word
       *[other] All { $total } words
    }
daily-found =
    { $total ->
        [one] { $found } of { $total } word
       *[other] { $found } of { $total } words
    }
daily-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
daily-rescued =
    { $rounds ->
        [one] Rescued in { $rounds } round
       *[other] Rescued in { $rounds } rounds
    }
# The game of Ice Field was lost.
daily-lost = Lost in round { $round }
daily-today = Today's games
# Spelled in tiles to picture the Hunt. Exactly four capitals.
daily-letters = HUNT
daily-calendar = Calendar
daily-calendar-streak =
    { $days ->
        [0] Calendar, no streak yet
        [one] Calendar, { $days }-day streak
       *[other] Calendar, { $days }-day streak
    }
# Days in a row with a daily game played.
daily-streak =
    { $days ->
        [one] { $days }-day streak
       *[other] { $days }-day streak
    }
