### Destructo-Block. A tap breaks a group of touching blocks of one colour. Its modes are Classic,
### Adventure, Endless and Puzzle. The quota is how many blocks a level asks for. Par is the score of
### the solver, the computer's search for the best play. An assisted game used Hint or Undo.

## Menu

blocks-new-game = New Game
blocks-new-game-detail = Classic, from level 1
blocks-load-game = Load Game
blocks-nothing-saved = Nothing saved yet
# SameGame is a name.
blocks-puzzle-detail = One board of SameGame
blocks-instructions = Instructions
blocks-replace-title =
    { $what ->
        [puzzle] Replace your saved puzzle?
        [level] Replace your saved level?
       *[game] Replace your saved game?
    }
blocks-replace-body =
    { $what ->
        [puzzle] A new puzzle takes its place, and its score is lost.
        [level] A new level takes its place, and its score is lost.
       *[game] A new game takes its place, and its score is lost.
    }
blocks-replace = Replace

## The player's name

blocks-player-title = What's your name?
blocks-player-label = Name
blocks-player-detail =
    { $longest ->
        [one] It goes beside your scores from your next game. Up to { $longest } character.
       *[other] It goes beside your scores from your next game. Up to { $longest } characters.
    }
blocks-player-too-long =
    { $length ->
        [one] That's { $length } character, and the most is { $longest }.
       *[other] That's { $length } characters, and the most is { $longest }.
    }
blocks-player-save = Save

## For screen readers: a cell is a block's name, then facts about it, with commas between.

blocks-board = Board
blocks-cell-empty = empty
blocks-kind-plain =
    { $colour ->
        [red] red circle
        [yellow] yellow triangle
        [blue] blue diamond
        [green] green square
        [lilac] lilac star
       *[grey] grey cross
    }
blocks-kind-ice =
    { $colour ->
        [red] red circle in ice
        [yellow] yellow triangle in ice
        [blue] blue diamond in ice
        [green] green square in ice
        [lilac] lilac star in ice
       *[grey] grey cross in ice
    }
blocks-kind-eliminator =
    { $colour ->
        [red] red eliminator
        [yellow] yellow eliminator
        [blue] blue eliminator
        [green] green eliminator
        [lilac] lilac eliminator
       *[grey] grey eliminator
    }
blocks-kind-multiplier =
    { $colour ->
        [red] red multiplier
        [yellow] yellow multiplier
        [blue] blue multiplier
        [green] green multiplier
        [lilac] lilac multiplier
       *[grey] grey multiplier
    }
blocks-kind-paint =
    { $colour ->
        [red] red paint
        [yellow] yellow paint
        [blue] blue paint
        [green] green paint
        [lilac] lilac paint
       *[grey] grey paint
    }
blocks-kind-bomb = bomb
blocks-kind-rowBlast = row blast
blocks-kind-columnBlast = column blast
blocks-kind-wild = wild block
blocks-kind-stone = stone
blocks-kind-gem = gem
# It has no neighbour of its colour. This follows names of any gender.
blocks-cell-alone = alone
# Here and below, $count is a number of blocks. Paint turns them to its colour.
blocks-cell-turns = turns { $count }
blocks-cell-group = group of { $count }, worth { $points }
blocks-cell-destroys = destroys { $count }, worth { $points }
blocks-cell-thaws = thaws { $count }
blocks-cell-paints = paints { $count }
# $cell is a name with its facts.
blocks-hinted = Hint: { $cell }, column { $column }, row { $row } from the bottom.
blocks-line-coming = Next: { $cell }, column { $column }, row { $row } from the bottom.
blocks-event-burst =
    { $count ->
        [one] { $count } block
       *[other] { $count } blocks
    } for { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
blocks-event-thawed =
    { $count ->
        [one] { $count } block thawed.
       *[other] { $count } blocks thawed.
    }
blocks-event-painted =
    { $count ->
        [one] { $count } block painted.
       *[other] { $count } blocks painted.
    }
blocks-event-collected =
    { $count ->
        [one] { $count } gem down.
       *[other] { $count } gems down.
    }
blocks-event-earned =
    { $boost ->
        [brush] You earned a Brush.
       *[drop] You earned a Drop.
    }
blocks-taken-back =
    { $score ->
        [one] Taken back. { $score } point.
       *[other] Taken back. { $score } points.
    }

## Above the board

blocks-level = Level { $level }
blocks-heading-endless = Endless { $level }
blocks-heading-daily = Daily puzzle
blocks-heading-puzzle = { $width }×{ $height } puzzle
# A tag after a title or a score.
blocks-assisted = assisted
# Marks a game that was played in a room, with others.
blocks-live = live
blocks-par = Par { $par }
blocks-left =
    { $count ->
        [one] { $count } block left
       *[other] { $count } blocks left
    }
blocks-progress =
    { $quota ->
        [one] { $destroyed } of { $quota } block to reach level { $level }
       *[other] { $destroyed } of { $quota } blocks to reach level { $level }
    }
blocks-board-cleared = Board cleared
blocks-quota-met = Quota met
blocks-quota-met-bonus = Quota met. An empty board adds 1,000

## Buttons in play

blocks-pause = Pause
blocks-hint = Hint
blocks-undo = Undo
blocks-redo = Redo
blocks-restart = Restart

## Between the buttons under the board, where there is room for two lines of some 14 letters

blocks-thinking = Thinking…
# The hint is the best move found, but the level will still be lost, or the board not emptied.
blocks-hint-fails-level = Best try: it won't pass
blocks-hint-fails-puzzle = Best try: it won't clear
blocks-hint-ringed = Try the ringed group
blocks-maybe-unclearable = May not be clearable
blocks-tap-group = Tap a group
blocks-tap-again = Tap again
# A verb, beside the number of blocks that would be painted.
blocks-paints = Paints
blocks-count =
    { $count ->
        [one] { $count } block
       *[other] { $count } blocks
    }
blocks-refusal-stone = Only a special breaks stone
blocks-refusal-ice = Break a group beside the ice
blocks-refusal-gem = Clear the way under the gem
blocks-refusal-lone = A lone block can't be broken

## Before a hint or an undo

blocks-assist-hint-title = Use a hint?
blocks-assist-hint-action = Use a hint
blocks-assist-undo-title = Undo that tap?
blocks-assist-undo-action = Undo the tap
blocks-assist-levels = This game will be marked as assisted. It stays in your scores, but can't be submitted.
blocks-assist-daily = Your result will be marked as assisted, and can't be submitted.
blocks-assist-adventure = With a hint, this try can win two stars at most.
blocks-assist-endless = This run will be marked as assisted in your scores.
blocks-assist-puzzle = This puzzle will be marked as assisted in your scores.

## Pauses and endings

blocks-paused = Paused
blocks-resume = Resume
blocks-quit = Quit and Save
# Cleared: no block is left.
blocks-level-cleared = Level { $level } cleared!
blocks-level-passed = Level { $level } passed
blocks-passed-detail =
    { $count ->
        [one] { $count } block
       *[other] { $count } blocks
    } for { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
blocks-next-level = Next level
blocks-no-groups = No groups left
blocks-to-go =
    { $count ->
        [one] { $count } block to go.
       *[other] { $count } blocks to go.
    }
blocks-clearable = From the start, this board can be cleared.
blocks-unclearable = The solver found no way to clear this board.
blocks-step-back = Step back
blocks-start-over = Start over
blocks-finish = Finish with this score
blocks-game-over = Game over
blocks-puzzle-cleared = Puzzle cleared!
blocks-puzzle-finished = Puzzle finished
# $shortfall stands alone: "3 blocks short".
blocks-failed-goal = Level { $level }: { $shortfall }
blocks-failed-quota =
    { $count ->
        [one] Level { $level }: { $count } block short of the quota
       *[other] Level { $level }: { $count } blocks short of the quota
    }
blocks-par-exactly = Exactly par
blocks-par-above = { $points } above par
blocks-par-below = { $points } short of par
# $rank is an ordinal, "2nd", among $count games.
blocks-place-best = New best! { $rank } of { $count }
blocks-place-tie = Ties your best: { $rank } of { $count }
blocks-place = { $rank } of { $count } in your scores
blocks-to-menu = Return to Menu
blocks-play-again = Play again

## The best sequence of taps that the solver found, played back

blocks-line-title = Best line
blocks-line-best = Best found: { $score }
blocks-line-matched = You matched it!
blocks-line-yours = You: { $score }
blocks-line-position =
    { $count ->
        [one] { $made } of { $count } tap
       *[other] { $made } of { $count } taps
    }
blocks-line-back = Previous tap
blocks-line-forward = Next tap
# Starts the playback.
blocks-line-play = Play

## Puzzle

blocks-puzzle = Puzzle
blocks-puzzle-about = Every new puzzle can be cleared. Undo, Redo and Restart are free, and the solver's score is par.
blocks-puzzle-size = Size
blocks-puzzle-colours = Colours
blocks-puzzle-new = New puzzle
blocks-puzzle-continue = Continue
blocks-puzzle-code = Puzzle code
blocks-puzzle-code-detail = Play a board that someone has shared.
blocks-puzzle-open = Open
blocks-share = Share
blocks-share-puzzle-title = Share this puzzle
blocks-share-puzzle-body = Anyone who opens this, or enters it under Puzzle, gets the same board.

## Scores

blocks-scores-unsent =
    { $score ->
        [one] Your best game, with { $score } point, isn't on the leaderboard.
       *[other] Your best game, with { $score } points, isn't on the leaderboard.
    }
blocks-scores-top = Show the top scores
blocks-scores-again = Play this board
blocks-scores-which = Which scores
# Four tabs share one row: about 8 letters each.
blocks-tab-levels = Classic
blocks-tab-endless = Endless
blocks-tab-puzzle = Puzzle
blocks-tab-online = Online
blocks-scores-local = Your scores
blocks-scores-nameless = Anonymous
blocks-scores-none = No scores yet
blocks-scores-none-detail = Finish a game, and it will be here.
blocks-scores-play = Play

## Settings

blocks-no-name = Not set
blocks-tap-twice = Tap twice to break
blocks-tap-twice-detail = The first tap selects a group and shows its points
blocks-reset = Reset local scores
blocks-reset-title = Reset your local scores?
blocks-reset-body = Your Classic, Endless and Puzzle scores are deleted for good. Adventure's stars, daily results, saved games, settings and online scores stay.
blocks-reset-action = Reset
blocks-reset-done = Your local scores have been cleared.

## Errors

blocks-error-noGroup = There is no group there.
blocks-error-notOpen = That can't be done just now.
blocks-error-cancelled = The search was stopped.
blocks-error-badSetup = A puzzle is 5, 10 or 15 blocks wide, with 3 to 5 colours.
blocks-error-noSuchLevel = Adventure has no such level.
blocks-error-noEffect = That boost does nothing to that block.
blocks-error-wrongBoard = Level { $level } couldn't be dealt.
blocks-error-badCode = That isn't a puzzle code. One has twelve letters and digits: check it for a typo or a missing end.
blocks-error-newerCode = That code is from a newer Adjoin. Update to play it.
