### Home, and what every screen shares.

app-name = Adjoin
app-tagline = Games about what touches what
app-back = Back
app-cancel = Cancel
app-close = Close
app-copy = Copy
app-copied = Copied
app-copy-failed = Copying didn't work. Select the text and copy it yourself.
# A button that goes back into a saved game.
app-continue = Continue
# In the window's title, while a game is being played.
app-in-play = In play
app-open-in-app = Open in the app
app-loading = Loading…
app-failed = That didn't work
app-try-again = Try again
app-show-more = Show more
app-statistics = Statistics
app-settings = Settings
app-about = About
app-data = Your data
app-data-detail = Export, import and backups
app-in-progress = Games in progress
app-in-progress-detail =
    { $count ->
        [one] { $count } more game to come back to
       *[other] { $count } more games to come back to
    }
# A place in a ranking: 1st, 22nd.
app-ordinal =
    { ORDINAL($rank) ->
        [one] { $rank }st
        [two] { $rank }nd
        [few] { $rank }rd
       *[other] { $rank }th
    }

## Why a request failed.

error-stale = The game has moved on. Try again.
error-over = That game is over.
error-paused = The game is paused.
error-timeUp = Time is up.
error-noSuchGame = That game is no longer here.
error-savedGame = A game of this kind is already in progress.
error-unreadable = That game can't be opened by this version of Adjoin. Your other games are safe.
error-gameTooNew = That game was saved by a newer Adjoin, and is untouched. Update to open it.
error-notYours = That move is another player's to make.
error-badName = A name has 16 characters at most.
error-invalidPreference = That setting is out of range.
error-packMissing = That game's language isn't on this device. Download it in Settings.
error-notDownloaded = Part of Adjoin hasn't been downloaded yet. Check your connection and try again.
# $detail is technical, for a bug report, and isn't translated.
error-internal = Something went wrong in Adjoin: { $detail }
error-storage-diskFull = Storage is full, so that wasn't saved. Free some space and try again.
error-storage-readOnly = Adjoin can't write to its data folder. Check its permissions and try again.
error-storage-busy = Another copy of Adjoin is using your games. Close it and try again.
error-storage-damaged = Adjoin's data is damaged and can't be read. Nothing has been deleted.
error-storage-tooNew = Your games were saved by a newer Adjoin, and are untouched. Update to open them.
error-storage-other = Adjoin couldn't read or save its data. Try again.
