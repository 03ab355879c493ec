### The leaderboard.

online-title = Leaderboard
online-submit = Submit Score
online-period = Period
online-all-time = All time
online-this-week = This week
online-column-rank = Rank
online-column-name = Name
online-column-score = Score
online-column-rounds = Rounds
online-column-lives = Lives
online-anonymous = Anonymous
online-you = You
# $place is app-ordinal: "22nd".
online-place = You are { $place } of { $total }
online-best =
    { $score ->
        [one] Your best: { $score } point
       *[other] Your best: { $score } points
    }
online-best-rescue =
    Your best: { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    } and { $lives ->
        [one] { $lives } life
       *[other] { $lives } lives
    } left
online-empty = No scores yet
online-empty-detail = Submit a game, and you'll be first.
online-failed = The leaderboard didn't load
online-no-server = No leaderboard server yet
online-no-server-detail = Anyone can run one, for friends or a club. Enter its address here, or later in Settings.
online-sending = Sending your score…
online-waiting = Your score is waiting
online-waiting-detail = The server didn't answer. Your score is saved, and will be sent when it does.
online-lost = This score is missing
online-lost-detail =
    { $score ->
        [one] The server took your { $score } point, but no longer lists them.
       *[other] The server took your { $score } points, but no longer lists them.
    }
online-lost-rescue =
    The server took your { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    } and { $lives ->
        [one] { $lives } life
       *[other] { $lives } lives
    } left, but no longer lists them.
online-submit-again = Submit again
online-try-now = Try now
online-refused = Your score was refused
online-reason-assisted = Games played with a hint, a suggestion or Undo can't be submitted.
online-reason-unfinished = Only a finished game can be submitted.
online-reason-notRanked = This kind of game has no leaderboard.
online-reason-wrongDay = A day's board takes scores only from the day before to the day after.
online-reason-duplicate = This game has already been submitted, from another device or with another ending.
online-reason-illegal = The server's replay of the game didn't match it.
online-reason-unknownVersion = The server doesn't know this version of the game yet.
online-reason-noPack = The server doesn't have the word list that this game was played with.
online-reason-badName = The server doesn't accept your name.
online-reason-tooLarge = The game is longer than the server accepts.
online-reason-other = The server didn't accept the game.
online-news-accepted = Your score of { $score } has reached the leaderboard.
# A rescue is a won game of Ice Field.
online-news-rescue-accepted = Your rescue has reached the leaderboard.
# $reason is a whole sentence.
online-news-refused = The leaderboard refused your score of { $score }. { $reason }
online-news-rescue-refused = The leaderboard refused your rescue. { $reason }
online-name = Your name
online-name-detail = Up to 16 characters. Everyone on the leaderboard sees it, from your next score on.
online-ask-name = Everyone on the leaderboard sees it. Leave it empty to be anonymous.
online-server = Server address
online-server-example = scores.example.org
online-server-default = Leave it empty to use Adjoin's own.
online-save = Save
online-saved = Saved
# $field is a field's label, such as "Your name". $reason is a whole sentence.
online-not-saved = { $field } wasn't changed. { $reason }
online-privacy = Nothing is sent until you open the leaderboard or submit a score.
online-delete = Delete my online scores
online-delete-question-title = Delete your online scores?
online-delete-question-body = Your name and scores leave this server, and none still waiting will be sent. The scores on this device stay.
online-delete-question-action = Delete
online-deleted = Your online scores are deleted.
online-error-noServer = No leaderboard server yet. Add one in Settings.
online-error-insecure = Use https://. Plain http:// is only for this device or a private network.
online-error-address = That isn't an address. One looks like scores.example.org.
online-error-unreachable = The server didn't answer. Check your connection, and try again.
online-error-nonsense = That server isn't answering as a leaderboard. Check its address in Settings.
