### Destructo-Block's Adventure, Endless, daily puzzle, boosts and medals.

blocks-adventure = Adventure
blocks-adventure-new = Sixty levels in six worlds
blocks-adventure-begun =
    { $stars ->
        [one] Level { $level } · { $stars } star
       *[other] Level { $level } · { $stars } stars
    }
blocks-endless = Endless
blocks-endless-detail = Every kind of block, ever harder
# A run is one game of Endless.
blocks-new-run = New run
blocks-daily-about = One puzzle, the same for everyone. You have one try, and no Undo.

## Each world has a name, the block that it brings, a lesson on that block, and a button that leads to it.

blocks-world-blasts-name = Firework Fields
blocks-world-blasts-brings = Row and column blasts
blocks-world-blasts-lesson = A blast destroys the row or column that it points along, and sets off specials there.
blocks-world-wild-name = The Wild Wood
blocks-world-wild-brings = Wild blocks
blocks-world-wild-lesson = A wild block joins any group that it touches, and carries it on to the other side.
blocks-world-multiplier-name = Golden Dunes
blocks-world-multiplier-brings = Multipliers
blocks-world-multiplier-lesson = A multiplier triples its group's score. Grow the group before you break it.
blocks-world-stone-name = The Old Quarry
blocks-world-stone-brings = Stone
blocks-world-stone-lesson = Stone joins no group. Only a special destroys it, so don't waste them.
blocks-world-ice-name = Frozen Lake
blocks-world-ice-brings = Ice
blocks-world-ice-lesson = A block in ice joins no group. Break a group beside it, and it thaws.
blocks-world-paint-name = Painted Town
blocks-world-paint-brings = Paint
blocks-world-paint-lesson = Tap paint to turn it, and the eight blocks around it, to its colour.
blocks-next-world =
    { $world ->
        [blasts] On to Firework Fields
        [wild] On to The Wild Wood
        [multiplier] On to Golden Dunes
        [stone] On to The Old Quarry
        [ice] On to Frozen Lake
       *[paint] On to Painted Town
    }
blocks-first-lesson = Tap blocks that are joined to break them. A blast destroys the row or column that it points along.

## The map, and a level's result

blocks-map = Map
# Play the same level again.
blocks-replay = Replay
blocks-play-level = Play level { $level }
blocks-continue-level = Continue level { $level }
blocks-last-level = That was the last level. Endless goes on from here.
blocks-map-passed =
    { $score ->
        [one] Level { $level }, { $stars } of 3 stars, best { $score } point
       *[other] Level { $level }, { $stars } of 3 stars, best { $score } points
    }
blocks-map-locked = Level { $level }, locked
blocks-stars =
    { $count ->
        [one] { $won } of { $count } star
       *[other] { $won } of { $count } stars
    }
blocks-star-unassisted = The third star takes a game with no hint
blocks-stars-all = All three stars!
blocks-star-next = Next star at { $score }
blocks-result =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
blocks-result-best =
    { $score ->
        [one] { $score } point · best { $best }
       *[other] { $score } points · best { $best }
    }

## A level's goal, on one short line

blocks-task-quota =
    { $count ->
        [one] Break { $count } block
       *[other] Break { $count } blocks
    }
blocks-task-quota-more =
    { $count ->
        [one] Break { $count } more block
       *[other] Break { $count } more blocks
    }
blocks-task-score =
    { $count ->
        [one] Score { $count } point
       *[other] Score { $count } points
    }
blocks-task-score-more =
    { $count ->
        [one] Score { $count } more point
       *[other] Score { $count } more points
    }
blocks-task-colour =
    { $colour ->
        [red] Clear every red: { $count } left
        [yellow] Clear every yellow: { $count } left
        [blue] Clear every blue: { $count } left
        [green] Clear every green: { $count } left
        [lilac] Clear every lilac: { $count } left
       *[grey] Clear every grey: { $count } left
    }
blocks-task-gems =
    { $count ->
        [1] Bring the gem down
       *[other] Bring { $count } gems down
    }
blocks-goal-met = Goal met
blocks-goal-met-star = Goal met. Star at { $score }
blocks-taps-left =
    { $count ->
        [one] { $count } tap left
       *[other] { $count } taps left
    }

## How far a level fell short

blocks-short-quota =
    { $count ->
        [one] { $count } block short
       *[other] { $count } blocks short
    }
blocks-short-score =
    { $count ->
        [one] { $count } point short
       *[other] { $count } points short
    }
blocks-short-colour =
    { $colour ->
        [red]
            { $count ->
                [one] { $count } red block left
               *[other] { $count } red blocks left
            }
        [yellow]
            { $count ->
                [one] { $count } yellow block left
               *[other] { $count } yellow blocks left
            }
        [blue]
            { $count ->
                [one] { $count } blue block left
               *[other] { $count } blue blocks left
            }
        [green]
            { $count ->
                [one] { $count } green block left
               *[other] { $count } green blocks left
            }
        [lilac]
            { $count ->
                [one] { $count } lilac block left
               *[other] { $count } lilac blocks left
            }
       *[grey]
            { $count ->
                [one] { $count } grey block left
               *[other] { $count } grey blocks left
            }
    }
blocks-short-gems =
    { $count ->
        [one] { $count } gem still up
       *[other] { $count } gems still up
    }
blocks-out-of-taps = Out of taps
blocks-may-win-more = The level is passed, and a boost may win you more.
blocks-end-run = End the run

## Boosts are earned in play. There are two, named Drop and Brush.

blocks-boosts = Boosts
blocks-boost-use = Use a boost
blocks-boosts-held = Boosts, { $count } held
blocks-drop-held = Drop: { $count } held
blocks-drop-about = Takes one coloured block out. A group of 12 earns one.
blocks-drop = Drop a block
blocks-drop-aim = Tap a block to drop
blocks-brush-held = Brush: { $count } held
blocks-brush-about = Turns one block to another colour. A group of 18 earns one.
blocks-brush =
    { $colour ->
        [red] Brush a block into a red circle
        [yellow] Brush a block into a yellow triangle
        [blue] Brush a block into a blue diamond
        [green] Brush a block into a green square
        [lilac] Brush a block into a lilac star
       *[grey] Brush a block into a grey cross
    }
blocks-brush-aim =
    { $colour ->
        [red] Tap a block to turn red
        [yellow] Tap a block to turn yellow
        [blue] Tap a block to turn blue
        [green] Tap a block to turn green
        [lilac] Tap a block to turn lilac
       *[grey] Tap a block to turn grey
    }
blocks-boost-put-back = Put the boost back
blocks-boost-missed = It won't work on that one

## A puzzle's medal goes by the points from groups, without the bonus for an empty board.

blocks-medal =
    { $medal ->
        [none] No medal
        [bronze] Bronze medal
        [silver] Silver medal
       *[gold] Gold medal
    }
blocks-medal-detail =
    { $medal ->
        [none] { $points } from groups · bronze at { $next }
        [bronze] Bronze medal: { $points } from groups · silver at { $next }
        [silver] Silver medal: { $points } from groups · gold at { $next }
       *[gold] Gold medal: { $points } from groups
    }
blocks-same-board = Same board

## Sharing

blocks-share-adventure-title = Share this level
blocks-share-adventure-body = Whoever opens this can play the level at once.
# $stars is a picture: ★★☆.
blocks-share-adventure-result =
    { $score ->
        [one] Destructo-Block Adventure, level { $level }: { $score } point { $stars }
       *[other] Destructo-Block Adventure, level { $level }: { $score } points { $stars }
    }
blocks-share-endless-title = Share this run
blocks-share-endless-body = Whoever opens this gets the same levels.
blocks-share-endless-result =
    { $score ->
        [one] Destructo-Block Endless, level { $level }: { $score } point
       *[other] Destructo-Block Endless, level { $level }: { $score } points
    }
