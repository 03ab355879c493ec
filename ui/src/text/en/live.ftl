### Playing live with friends, in a room that has a short code. The host is the person who runs a room.

live-name = Your name
live-name-needed = Type a name, so that your friends know you.
live-make = Make a room
live-make-detail = You get a link and a code to share. Nobody needs an account.
live-join = Join
live-join-title = Join a room
live-code = Room code or link
live-code-bad = Type the room's six-character code, or paste its link.
live-code-no-server = A code alone doesn't say which server the room is on. Paste the room's link.
live-rooms = Your rooms
live-room = Room { $code }
# $server is an address, such as games.example.org.
live-server = Server: { $server }
live-no-server = To make a room, give the address of an Adjoin server. A friend's link works without one.
live-server-address = Server address
live-server-save = Use this server
live-hosting = Host on this network
live-hosting-detail = No server needed: phones on your Wi-Fi join in their browsers
live-hosting-on = Hosting at { $address }
live-hosting-network = This computer's address on your guests' network
live-hosting-stop = Stop hosting
live-hosting-stop-body = Rooms on this computer will close, for everyone in them.
live-hosting-noNetwork = This computer isn't on a local network. Connect to Wi-Fi and try again.
live-hosting-noWebBuild = This copy of Adjoin was built without the pages that guests need.
live-hosting-cantListen = Adjoin couldn't accept connections. Check your firewall and try again.

## In a room

live-connecting = Connecting…
live-reconnecting = Reconnecting…
live-reconnected = Connected again.
live-still-trying = The server doesn't answer. Adjoin keeps trying.
live-closed = You aren't in this room
live-invite = Invite
live-invite-body = Friends scan this, open the link, or type the code { $code }.
# The room's code follows, in large letters.
live-join-at = Join at { $address }
# A view for a television or a projector.
live-big-screen = Big screen
live-menu = Room menu
live-leave-title = Leave the room?
live-leave-body = Your place can be kept, under Your rooms.
live-leave-keep = Keep my place
live-leave = Leave
live-people = In the room: { $count }
live-you = You
live-guest = Guest
# Tells apart two players with the same name: "Sam 2".
live-numbered = { $name } { $number }
live-computer-easy = Easy computer
live-computer-medium = Medium computer
live-computer-hard = Hard computer
live-add-computer = Add a computer
live-strength-easy = Easy
live-strength-medium = Medium
live-strength-hard = Hard
# These five are notes under a player's name.
live-is-host = Host
live-is-away = Away
live-is-watching = Watching
live-is-loading = Getting ready
live-is-done = Done
live-joined = { $name } joined.
live-now-host = You are now the host.
live-remove = Remove { $name }
live-remove-body = To stop them joining again, lock the room.
live-lock = Lock the room
live-lock-detail = Nobody new can join.
live-locked = The room is locked.
live-watch = Just watch
live-game = Game
# The language of the words to find.
live-language = Language
live-minutes = Minutes
live-duration =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
live-scoring = Scoring
live-scoring-every = Every word counts
live-scoring-tabletop = Only unique words
live-scoring-tabletop-detail = A word that two players find scores for neither.
live-pack-needed = This game needs a word list that isn't on your device.
live-pack-get = Get the word list
live-start = Start
live-start-unready = Someone is still getting ready. Start anyway?
live-waiting = Waiting for the host
live-get-ready = Get ready
live-standings = Standings
# Read aloud when the player's place changes. $place is "2nd".
live-place-now = You are { $place }.
live-watching = You are watching this game.
live-waiting-others = Waiting for the others to finish…
live-stop = I'm done
live-stop-body = Your score stands, and you watch the rest of the race.
live-end = End the game
live-end-body = It ends now for everyone, as it stands.
live-time-left = Time left
live-board-of = Board of { $name }

## Reactions: buttons that show a small picture to everyone.

live-reactions = Reactions
live-reaction-wave = Hello
live-reaction-clap = Well played
live-reaction-laugh = Ha ha
live-reaction-wow = Wow
live-reaction-think = Hmm
live-reaction-heart = Love it

## Destructo-Block

live-blocks-about = Everyone races on the same board. The highest score when time is up wins.
live-blocks-stuck = Undo or restart to try for more, or keep this score.
live-colours =
    { $count ->
        [one] { $count } colour
       *[other] { $count } colours
    }

## Ice Field. $character is a character's name, and $name a player's.

live-seat = Who plays { $character }
live-your-turn = Your turn
live-turn-of = { $name }'s turn
live-stand-in = The computer is playing { $character } for now.
live-no-hints = There are no hints in a live game.

## The result

live-you-win = You win!
live-wins = { $name } wins!
live-tie = It's a tie!
live-rematch = Rematch
live-to-lobby = Change game
live-review = Review my game
# Wins and points over all the games played in this room.
live-tally = Running tally
live-tally-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
live-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
live-words =
    { $count ->
        [one] { $count } word
       *[other] { $count } words
    }
# Words that nobody else found.
live-unique =
    { $count ->
        [one] { $count } unique
       *[other] { $count } unique
    }
live-struck =
    { $count ->
        [one] { $count } point lost to shared words
       *[other] { $count } points lost to shared words
    }
live-best = Best: { $word }
live-blocks-left =
    { $count ->
        [0] Board cleared
        [one] { $count } block left
       *[other] { $count } blocks left
    }
# Three lists of the board's words, and the name of the control that picks one.
live-list = Words to show
live-list-found = Found
live-list-unique = Unique
live-list-missed = Missed by all
live-list-empty = No words here.
live-found-by = Found by { $names }

## Why something was refused

live-refused-unreachable = The server doesn't answer. Check your connection and try again.
live-refused-insecure = This page can't reach that server. Open the room's own link.
live-refused-noSuchRoom = No room has this code. It may be mistyped, or the room may have closed.
live-refused-tooMany = There have been too many tries from your network. Wait a few minutes.
live-refused-tooFast = That was too fast. Wait a moment.
live-refused-tooSlow = The connection is too slow.
live-refused-malformed = The server didn't understand this copy of Adjoin. Reload or update it.
live-refused-unavailable = The server is busy. Try again in a moment.
live-refused-version = This room needs another version of Adjoin. Open its link in a browser, or update.
live-refused-badName = That name can't be used. A name has 16 characters at most.
live-refused-locked = This room is locked. Ask its host to unlock it.
live-refused-full = This room is full. Its limit is { $most }.
live-refused-removed = The host has removed you from the room.
live-refused-left = You have left the room.
live-refused-replaced = You have opened this room somewhere else.
live-refused-notHost = Only the host can do that.
live-refused-notNow = That can't be done just now.
live-refused-noSuchMember = That player has left.
live-refused-badSettings = A game can't be played with those settings.
live-refused-noPack = The server doesn't have that word list. Choose another language.
live-refused-tooFewPlayers = There aren't enough players. This game needs at least { $least }.
live-refused-tooManyComputers = No more computers can play. The limit is { $most }.
live-refused-late = A move reached the room too late to count.
live-refused-tooManyMoves = You have made all the moves that a game allows.
live-refused-illegal = The room didn't allow a move, so it doesn't count.
