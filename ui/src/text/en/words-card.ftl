### What Home and Statistics say of Words.

# The five rule sets. Hunt and Rush are spelled in tiles: one word each, of six letters at most.
words-mode-hunt = Hunt
words-mode-rush = Rush
words-mode-classic = Classic
words-mode-bigDice = Big Dice
words-mode-wordCube = WordCube
words-mode-daily = Daily board
words-mode-dailyHunt = Daily Hunt
words-mode-late = Past board
words-mode-lateHunt = Past Hunt
words-mode-challenge = Challenge
words-mode-practice = Practice
# Marks a game that was played in a room, with others.
words-mode-live = Live
# The game's name.
words-title = Words
words-tagline = Hunt every word, or race the clock
# A list of the player's games, best first.
words-records = Records
words-statistics = Word statistics
words-progress = Progress
words-headlines-best = Best score
# The word that the player has played most.
words-headlines-favourite = Most played
words-headlines-streak = Streak
words-streak-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
# A saved game. $mode is one of the names above.
words-saved =
    { $score ->
        [one] { $mode }, { $score } point
       *[other] { $mode }, { $score } points
    }
words-saved-hunt =
    { $total ->
        [one] { $mode }, { $found } of { $total } word
       *[other] { $mode }, { $found } of { $total } words
    }
# $saved is one of the two above.
words-saved-named = Words: { $saved }
# Names a list of words that the player has imported.
words-own-list = Your own list
