### Why Words refused a request.

words-wait-today = That's one of today's boards, and you haven't had your one try at it.
words-wait-unfinished = That's a daily board that you're still playing. Finish your game first.
words-wait-toCome = That's the daily board of a day that hasn't come here yet. Play it on the day.
words-wait-openElsewhere = That's a daily board whose day is over here, but not further west. It opens when that day has ended everywhere.
words-code-error-missing = There's no code in that. One starts with ADJ.
words-code-error-mistyped = That code has a typo, or is cut short. Check it against the original.
words-code-error-tooNew = That code is from a newer Adjoin. Update to play it.
words-board-error-empty = Type the board's letters first.
words-board-error-notALetter = “{ $character }” isn't a letter from A to Z.
words-board-error-notSquare =
    { $tiles ->
        [one] { $tiles } letter doesn't make a square. For a rectangle, put each row on its own line.
       *[other] { $tiles } letters don't make a square. For a rectangle, put each row on its own line.
    }
words-board-error-unevenRows =
    { $found ->
        [one] Row { $row } has { $found } letter, but the first has { $expected }.
       *[other] Row { $row } has { $found } letters, but the first has { $expected }.
    }
words-board-error-tooBig = That board is { $width }×{ $height }, and the largest is 8×8.
words-board-error-wrongSize = The letters make { $width }×{ $height }, which isn't the size above them.
words-board-error-several = That's more than one board. Solve one at a time.
words-board-error-tooLong = That's far too long to be a board.
words-error-refused = “{ $word }” doesn't count.
words-error-path = Those tiles don't make a path.
words-error-recipe = A board is 4×4 to 8×8, and a letter's weight is 1 to 5.
words-error-minutes = A game lasts 1 to 5 minutes.
words-error-shortest = The shortest word has 2 to 4 letters.
words-error-noReroll = This rule set has no re-roll.
words-error-hintsOff = Hints are off in this game.
words-error-nothingToHint = You've found every word on this board.
words-error-dailyPlayed = You've had your try at that day's board.
words-error-nothingToPractise = There are no missed words to practise yet.
words-error-record = That game's record doesn't follow the rules.
