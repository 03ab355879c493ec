### What a game of Words asks for: its ranks, a Hunt's words, and Rush's quest and run.

# Titles for the player, lowest first. Keep them short.
words-rank-beginner = Beginner
words-rank-spotter = Spotter
words-rank-seeker = Seeker
words-rank-wordsmith = Wordsmith
words-rank-master = Master
words-rank-legend = Legend
words-goal-rank = Rank
words-goal-top = Top rank
# Beside the ladder, in play. Keep these short.
words-goal-quicker = A Legend is quicker
words-goal-next = { $points } to { $rank }
words-goal-pace =
    { $seconds ->
        [one] Average { $seconds } second a word to be a Legend
       *[other] Average { $seconds } seconds a word to be a Legend
    }
words-goal-short =
    { $points ->
        [one] { $points } point short of { $rank }
       *[other] { $points } points short of { $rank }
    }
words-goal-no-higher = There is no higher rank
words-goal-reached = New rank: { $rank }
# Cheers for a word just found.
words-praise-bonus = Bonus word
words-praise-theme = Theme word
words-praise-longWord = The long word!
words-praise-rare = Rare find!
words-praise-medium = Nice
words-praise-large = Great!
words-praise-huge = Brilliant!
words-hunt-pitch =
    Find every word.
    No clock.
words-hunt-size = Size of Hunt
words-hunt-size-small = Small
words-hunt-size-medium = Medium
words-hunt-size-large = Large
words-hunt-aim =
    { $total ->
        [one] Find all { $total } word
       *[other] Find all { $total } words
    }
words-hunt-how-to = Join 4 or more touching letters. A tile's number is how many words start there.
words-hunt-flawless = Finish briskly, with no hints, to be a Legend
words-hunt-stuck = Stuck? The bulb gives a hint
words-hunt-found = Found
words-hunt-to-go =
    { $count ->
        [one] { $count } word to go.
       *[other] { $count } words to go.
    }
words-hunt-found-all =
    { $total ->
        [one] All { $total } word
       *[other] All { $total } words
    }
words-hunt-found-some =
    { $total ->
        [one] { $found } of { $total } word
       *[other] { $found } of { $total } words
    }
# A screen reader says it after a tile's letter.
words-hunt-starts =
    { $count ->
        [one] starts { $count } word
       *[other] starts { $count } words
    }
words-hunt-letters = Letters
# Words still to find. This and the last are tiny row headings.
words-hunt-left = Left
words-hunt-left-of =
    { $count ->
        [0] All found
        [one] { $count } left
       *[other] { $count } left
    }
# $lengths is a list of the next message.
words-hunt-lengths = Words left: { $lengths }
words-hunt-length =
    { $count ->
        [0] none
        [one] { $count }
       *[other] { $count }
    } of { $length ->
        [one] { $length } letter
       *[other] { $length } letters
    }
words-hunt-list = Your words
words-hunt-hint-for =
    { $length ->
        [one] Hint at a word of { $length } letter
       *[other] Hint at a word of { $length } letters
    }
words-hunt-hint-cost = Each letter that a hint shows takes a point off its word.
words-hunt-bonus = Bonus
words-hunt-bonus-words = Bonus words
words-hunt-hints = Hints
words-hunt-quit-body =
    { $total ->
        [one] It ends here, with { $found } of { $total } word, and you see the rest. To finish it another time, save and leave.
       *[other] It ends here, with { $found } of { $total } words, and you see the rest. To finish it another time, save and leave.
    }
words-hunt-bigger =
    { $size ->
        [medium] Try a medium Hunt
       *[large] Try a large Hunt
    }
words-hunt-another = New Hunt
words-rush-pitch =
    Chase the bonuses.
    Two minutes.
words-rush-aim-theme = Find the theme's words
words-rush-aim-long = Find the long word
words-rush-how-to = Join 3 or more touching letters. Quick finds multiply your points.
words-rush-long-word = Long word
words-theme-animals = Animals
words-theme-birds = Birds
words-theme-body = The body
words-theme-clothes = Clothes
words-theme-colours = Colours
words-theme-drinks = Drinks
words-theme-feelings = Feelings
words-theme-food = Food
words-theme-home = At home
words-theme-jobs = Jobs
words-theme-landscape = Landscape
words-theme-music = Music
words-theme-plants = Plants
words-theme-sea = The sea
words-theme-sport = Sport
words-theme-tools = Tools
words-theme-travel = Travel
words-theme-weather = Weather
words-rush-blank =
    { $length ->
        [one] { $length } letter, starting { $first }
       *[other] { $length } letters, starting { $first }
    }
# Said after a word that the player didn't find.
words-rush-is-missed = missed
# On a tile's corner: two characters.
words-bonus-tag-doubleLetter = 2L
words-bonus-tag-tripleLetter = 3L
words-bonus-tag-doubleWord = 2W
words-bonus-doubleLetter = double letter
words-bonus-tripleLetter = triple letter
words-bonus-doubleWord = double word
# A run is words found in quick succession. Keep it short.
words-rush-run =
    { $count ->
        [0] No run
       *[other] Run { $count }
    }
words-rush-raised = Run: points times { $multiplier }.
