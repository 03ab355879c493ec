### A daily game's screen and result, and the calendar.

# As any day's games are called.
daily-name-hunt = Daily Hunt
daily-name-words = Daily board
daily-name-blocks = Daily blocks
daily-name-ice = Daily field

## Facts that follow a result, after a comma.

daily-hints =
    { $count ->
        [0] no hints
        [one] { $count } hint
       *[other] { $count } hints
    }
daily-replay = a replay
daily-blocks-left =
    { $count ->
        [0] board cleared
        [one] { $count } block left
       *[other] { $count } blocks left
    }
daily-lives-left =
    { $count ->
        [one] { $count } life left
       *[other] { $count } lives left
    }
daily-assisted = assisted
daily-was-late = played late

##

daily-start = Start
daily-review = Review your game
daily-late = Played late
daily-will-be-late = This day is over. Your game will be marked as played late, and counts for no streak or leaderboard.
daily-seen = You've seen this board before. Today's try keeps your streak, but is a replay: it doesn't count for bests or the leaderboard.
daily-try-inProgress = Your try is paused, and waits for you.
daily-try-deleted = You've had your try at this one, and its record is deleted.
daily-tomorrow =
    { $kind ->
        [hunt] There's a new Hunt tomorrow.
        [words] There's a new board tomorrow.
        [blocks] There's a new puzzle tomorrow.
       *[ice] There's a new field tomorrow.
    }
daily-to-come = That day hasn't come here yet
daily-to-come-detail = Its games open on { $day }.
daily-no-such-day = That link names no daily game
daily-no-such-day-detail = It may have been cut short. Ask for it again, or play today's.
# Today's game.
daily-play-today = Go to today's
daily-paused-today =
    { $kind ->
        [hunt] Another game of today's Hunt is paused
        [words] Another game of today's board is paused
        [blocks] Another game of today's puzzle is paused
       *[ice] Another game of today's field is paused
    }
daily-paused-yesterday =
    { $kind ->
        [hunt] Yesterday's Hunt is paused
        [words] Yesterday's board is paused
        [blocks] Yesterday's puzzle is paused
       *[ice] Yesterday's field is paused
    }
daily-paused-on =
    { $kind ->
        [hunt] The Hunt of { $day } is paused
        [words] The board of { $day } is paused
        [blocks] The puzzle of { $day } is paused
       *[ice] The field of { $day } is paused
    }
daily-finish-it = Finish it
daily-replacing-body = Starting this one ends that game, and records it as it stands.
daily-replacing-action = End it and start
daily-calendar-note = Any one daily game keeps your streak. Pick a past day to play what you missed: it is marked as played late.
daily-earlier = Previous month
daily-later = Next month
# These two follow a date, and count that day's games.
daily-games-played =
    { $count ->
        [one] { $count } played
       *[other] { $count } played
    }
daily-games-late =
    { $count ->
        [one] { $count } played late
       *[other] { $count } played late
    }
daily-not-played = Not played yet
daily-streak-name = Streak
daily-best-name = Best streak
daily-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
daily-share = Share
daily-share-title = Share your result
daily-share-body = It gives nothing away, and the link opens the same game.
# The first line of a shared result.
daily-shared =
    { $kind ->
        [hunt] Adjoin daily Hunt, { $day }
        [words] Adjoin daily board, { $day }
        [blocks] Adjoin daily blocks, { $day }
       *[ice] Adjoin daily field, { $day }
    }
daily-shared-late =
    { $kind ->
        [hunt] Adjoin daily Hunt, { $day } (played late)
        [words] Adjoin daily board, { $day } (played late)
        [blocks] Adjoin daily blocks, { $day } (played late)
       *[ice] Adjoin daily field, { $day } (played late)
    }
