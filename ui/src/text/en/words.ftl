### The game Words: its menu, play, results, records and settings.

words-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
words-words =
    { $count ->
        [one] { $count } word
       *[other] { $count } words
    }

## Facts about a game's settings, joined by commas: "Classic 4×4, 3 minutes, as rolled".

words-fact-hunt =
    { $size ->
        [small] Small Hunt
        [medium] Medium Hunt
       *[large] Large Hunt
    }
# $size is such as 4×4.
words-fact-sized = { $ruleSet } { $size }
words-fact-minutes =
    { $count ->
        [0] no clock
        [one] { $count } minute
       *[other] { $count } minutes
    }
# Each word adds time.
words-fact-gaining =
    { $count ->
        [one] { $count } minute and gaining
       *[other] { $count } minutes and gaining
    }
words-fact-full-list = full list
words-fact-shortest =
    { $count ->
        [one] { $count } letter or more
       *[other] { $count } letters or more
    }
words-fact-arranged = arranged
words-fact-as-rolled = as rolled
# A weight is how likely a letter is to be dealt.
words-fact-english-weights = English weights
# $changes is a list such as "Q 2 and Z 2".
words-fact-english-weights-but = English weights but { $changes }
words-fact-equal-weights-but = equal weights but { $changes }
words-fact-weights = weights { $digits }
words-fact-practice = practice
words-fact-helped = with help
words-fact-hints = hints
words-fact-bonus-tiles = bonus tiles
words-fact-hidden-words = hidden words
# Words found in quick succession.
words-fact-runs = runs
words-fact-point-a-letter = a point a letter
words-fact-all-words = all words
words-fact-everyday = 1,000 everyday words
words-fact-about =
    { $count ->
        [one] about { $count } word
       *[other] about { $count } words
    }
words-fact-rerolls =
    { $count ->
        [one] { $count } re-roll
       *[other] { $count } re-rolls
    }

##

words-rule-set = Rule set
# The grid of letters.
words-board = Board
words-menu-play = Play
words-menu-settings = Settings
words-menu-how-to-play = How to play
words-menu-practice = Practice
words-menu-practice-detail = A Hunt for the words you miss
words-menu-challenge = Enter a challenge
words-menu-challenge-detail = A friend's link or code
words-menu-solve = Solve a board
words-menu-solve-detail = Every word on your own board
words-menu-replacing-title = A game is in progress
words-menu-replacing-body = Starting a new one ends it, and records its score as it stands.
words-menu-replacing-action = End it and start
words-play-time = Time
# Over the number of words still to find.
words-play-to-find = To find
words-play-score = Score
# Deals a new board.
words-play-reroll = Re-roll
words-play-reroll-for =
    { $cost ->
        [one] Re-roll, for { $cost } point
       *[other] Re-roll, for { $cost } points
    }
words-play-rerolled = New board. Score { $score }.
# Ends the game for good. Keep it short: it shares a row with the clock and the score.
words-play-quit = Quit
words-play-quit-title = Quit this game?
words-play-quit-body =
    { $score ->
        [one] It ends here, and is recorded with { $score } point.
       *[other] It ends here, and is recorded with { $score } points.
    }
words-play-quit-body-unplayed = You haven't played anything, so it won't be recorded.
words-play-keep-playing = Keep playing
words-play-pause = Pause
words-play-paused = Paused
words-play-resume = Resume
words-play-leave = Save and leave
# Enters the word. Keep it short.
words-play-submit = Submit
words-play-take-back = Take back a letter
words-play-word = Current word
words-play-hint = Hint
words-play-hinted =
    { $length ->
        [one] Hint: { $length } letter, starting { $start }
       *[other] Hint: { $length } letters, starting { $start }
    }
words-play-hint-length =
    { $length ->
        [one] Hint: { $length } letter
       *[other] Hint: { $length } letters
    }
words-play-played = Words played
words-play-found =
    { $points ->
        [one] { $word }, { $points } point. Score { $score }.
       *[other] { $word }, { $points } points. Score { $score }.
    }
# Seconds added to the clock.
words-play-gained = +{ $seconds } s
words-play-seconds-left =
    { $count ->
        [one] { $count } second left
       *[other] { $count } seconds left
    }
# $score is a friend's.
words-play-ahead = Ahead of { $score }
words-play-to-beat = To beat: { $score }
words-play-to-practise =
    { $count ->
        [0] You found all your missed words
        [one] { $count } of your missed words to find
       *[other] { $count } of your missed words to find
    }
words-play-words-left = Common words left
words-letters =
    { $count ->
        [one] { $count } letter
       *[other] { $count } letters
    }
words-play-aim = Find as many words as you can
# Spelled in tiles. Three to five capitals.
words-play-example = WORD
words-play-ways = Drag, tap or type
words-play-ways-touch = Drag or tap
words-play-how-to = Join touching letters into words of { $shortest } or more, diagonals included.
words-play-now-submit = Add more letters, or Submit
words-play-not-on-board = Not on the board
words-refused-tooShort =
    { $shortest ->
        [one] Too short: { $shortest } letter or more
       *[other] Too short: { $shortest } letters or more
    }
words-refused-alreadyFound = Already found
words-refused-notAWord = Not a word
words-refused-outsideList = A word, but not an everyday one
words-miss-apart = Letters must touch: pick a blue tile
words-miss-used = That tile is in the word already
words-ending-timeUp = Time's up
words-ending-finished = You found them all
words-ending-quit = Game over
# A screen reader says these three after a tile's letter.
words-tile-next = may come next
words-tile-faded = faded
words-tile-hinted = hint
words-result-play-again = Play again
words-result-new-board = New board
words-result-done = Done
# $name is a list of settings: "Classic 4×4, 3 minutes".
words-standing-only = Your first game of { $name }
words-standing-best = Your best for { $name }
words-standing-tied = Ties your best for { $name }
words-standing-behind = Your best for { $name } is { $best }
words-standing-replay = Replay: you had seen this board, so it doesn't count for bests
words-friend-beaten =
    { $score ->
        [one] You beat your friend's { $score } point
       *[other] You beat your friend's { $score } points
    }
words-friend-matched =
    { $score ->
        [one] You matched your friend's { $score } point
       *[other] You matched your friend's { $score } points
    }
words-friend-unbeaten =
    { $score ->
        [one] You didn't beat your friend's { $score } point
       *[other] You didn't beat your friend's { $score } points
    }
# The challenge code may be the player's own.
words-code-beaten =
    { $score ->
        [one] You beat the code's { $score } point
       *[other] You beat the code's { $score } points
    }
words-code-matched =
    { $score ->
        [one] You matched the code's { $score } point
       *[other] You matched the code's { $score } points
    }
words-code-unbeaten =
    { $score ->
        [one] You didn't beat the code's { $score } point
       *[other] You didn't beat the code's { $score } points
    }
words-result-english = Play with English letters
words-result-english-detail = Fewer of J, Q, X and Z, and more words
words-figure-size = Board size
words-figure-minutes = Minutes
words-figure-no-clock = No clock
words-figure-words = Words
words-figure-rerolls = Re-rolls
words-figure-best-word = Best word
words-figure-none = None
# The highest score that the board allows.
words-figure-possible = Most possible
# $when is a date and time.
words-figure-played = Played { $when }
words-result-challenge = Challenge a friend
words-result-challenge-body = This deals the same game, with your score to beat. It shows none of the words.
# The first and last lines of a shared result. $result is such as "12 of 20 words, 64 points".
words-shared-title = Adjoin Words: { $name }
words-shared-dare = { $result }. Can you beat that?
words-result-delete = Delete game
words-result-delete-title = Delete this game?
words-result-delete-body = Its words leave your statistics too. This can't be undone.
words-result-damaged-title = This game is damaged
words-result-damaged-body = It can't be opened. Deleting it takes its score and words out of your records. Your other games are safe.
words-history-filter = Filter
# Any rule set, size or clock. Keep it short.
words-history-any = All
words-history-size = Board size
words-history-minutes = Minutes
# No clock. Keep it short.
words-history-no-clock = None
words-history-daily = Daily
words-history-late = Played late
words-history-helped = With help
# A noun: a game on a board that the player had seen.
words-history-replay = Replay
words-history-no-games = No games yet
words-history-no-games-detail = Finish a game of Words, and it will be here.
words-history-no-matches = No games match
words-history-no-matches-detail = Try another filter.
words-history-search = Search your words
words-history-word = Word
words-history-times-played = Times played
words-history-no-words = No words yet
words-history-no-words-detail = Every word that you play is counted here when its game ends.
words-history-no-such-word = No word of yours has that in it
words-history-no-such-word-detail = Try fewer letters.
words-history-scores = Score
words-history-shares = Share of common words found
words-history-lengths = Word lengths, in all games
words-history-game = Game
words-history-letters = Letters
words-history-word-count = Words
words-history-latest =
    { $count ->
        [1] Your last game
        [one] Your last { $count } game
       *[other] Your last { $count } games
    }
words-history-bests = Bests
words-settings-title = Words settings
words-settings-size = Board size
words-settings-clock = Clock
# Kinds of clock. A gaining one gets time for each word.
words-clock-fixed = Fixed
words-clock-gaining = Gaining
words-clock-untimed = None
words-settings-gaining-detail = Each word adds a second a letter
words-settings-minutes = Minutes
words-settings-shortest = Shortest word
words-settings-letters = Letters
words-settings-arranged = Arranged
words-settings-as-rolled = As rolled
words-settings-arranged-detail = The letters dealt are moved about to make more words
words-settings-as-rolled-detail = The letters stay where they fall
words-settings-full-list = Full word list
words-settings-full-list-detail = In place of the 1,000 everyday words
words-settings-mouse = Mouse
words-mouse-click = Click each letter
words-mouse-glide = Glide
words-mouse-detail-click = Click the letters, then Submit. Dragging and typing work too.
words-mouse-detail-glide = Click the first letter, move over the rest, and click the last.
words-settings-weights = Letter weights
words-settings-weights-detail = Weight 5 is five times as likely as 1, among the vowels or the consonants.
# This and the next set every letter's weight.
words-settings-english = English
words-settings-equal = Equal
words-settings-help = Help during play
words-settings-help-detail = A game with help is marked in Records. Today's board has none.
words-settings-words-left = Words left, by length
words-settings-fade = Fade spent tiles
words-settings-fade-detail = When no common word needs a tile any more
words-settings-hints = Hint button
words-settings-hints-detail = Shows where a word starts, then more
words-settings-reset = Reset records and statistics
words-settings-reset-title = Reset all Words records?
words-settings-reset-body = Every finished game, your word statistics and your streak are deleted. This can't be undone.
words-settings-reset-action = Delete everything
words-settings-reset-done = Your Words records are empty.
words-practice-about = The common words that you've missed most in your last 50 games. Practice hides several in a Hunt of their own, with hints and no clock.
words-practice-start = Practise these
# Under a word.
words-practice-misses =
    { $count ->
        [1] missed once
        [one] missed { $count } time
       *[other] missed { $count } times
    }
words-practice-none = Nothing to practise yet
words-practice-none-detail = Play a game or two, and the words that you miss will gather here.
words-challenge-title = A challenge
words-challenge-how =
    { $timed ->
        [true] Drag across touching letters to make words, on the same board as your friend. The clock starts when you accept.
       *[false] Drag across touching letters to make words, on the same board as your friend. There is no clock.
    }
words-challenge-code = Challenge code
words-challenge-detail = Paste the link or the code, or the whole message that it came in.
words-challenge-none = No code yet?
words-challenge-how-to-send = Finish any game and choose Challenge a friend. They play the same board.
words-challenge-to-beat =
    { $score ->
        [one] Beat { $score } point
       *[other] Beat { $score } points
    }
words-challenge-start = Accept the challenge
words-challenge-seen = You've seen this board, so your game will be a replay, and won't count for bests.
words-challenge-replay = Play it again
words-solve-letters = The board's letters
words-solve-detail = Row by row, with q for Qu. Unless it is square, put each row on its own line. Up to 8×8.
words-solve-example =
    For example:
    star
    qien
    ulto
    damp
words-solve-solve = Solve
words-daily-about-hunt = The same board for everyone. Find all its words, with no clock: leave and come back as you like. Hunts grow through the week.
words-daily-about-words = The same 4×4 board for everyone. You have three minutes and one try, which counts from the moment you see the letters.
words-daily-of-day =
    { $hunt ->
        [true] Daily Hunt, { $day }
       *[false] Daily board, { $day }
    }
words-daily-open =
    { $hunt ->
        [true] Go to Today's Hunt
       *[false] Go to Today's board
    }
