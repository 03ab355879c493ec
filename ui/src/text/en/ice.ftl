### Ice Field's screens. A team, stranded on floes of sea ice, digs up the three parts of a flare gun.
### In a round, each character has one turn of four actions. To survey is to test whether a floe holds.
### A field is one game's map. $name is a character's name: it can't be declined, and has no known gender.

ice-role-inuit = Inuit
ice-role-explorer = Explorer
# Who plays a character.
ice-control-person = Person
ice-control-computer = Computer
ice-difficulty-easy = Easy
ice-difficulty-normal = Normal
ice-difficulty-hard = Hard
ice-team-of = Team of { $size }
ice-field-kind =
    { $difficulty ->
        [easy] Easy, team of { $size }
        [normal] Normal, team of { $size }
       *[hard] Hard, team of { $size }
    }
# Each of these two rules is shown after its name and a colon.
ice-thin-walls = Thin Walls
ice-thin-walls-rule = igloos collapse after each blizzard.
ice-polar-night = Polar Night
ice-polar-night-rule = the team loses when round { $round } ends.

## Actions, on small buttons: one or two short words. Move, Move blind and Survey also label a floe, in some 10 letters.

ice-act-move = Move
# Onto a floe that hasn't been surveyed.
ice-act-moveBlind = Move blind
ice-act-clearSnow = Clear snow
ice-act-dig = Dig
ice-act-rescue = Rescue { $name }
ice-act-buildIgloo = Build igloo
ice-act-removeIgloo = Remove igloo
ice-act-survey = Survey
ice-act-eat = Eat
# Put the flare gun together.
ice-act-assemble = Assemble
ice-act-endTurn = End turn
ice-act-undo = Undo
ice-act-mark = Meet here
ice-act-unmark = Remove flag
ice-act-consult = Suggest a move

## What an action does

ice-help-blind = Nobody knows if the ice will bear it. A survey would tell.
ice-help-move = This floe is known to hold you.
ice-help-shovel = Your shovel takes off 2 layers.
ice-help-clearSnow = Takes off 1 layer.
ice-help-dig = Puts the item in your bag.
ice-help-rescue = Pulls them onto your floe.
ice-help-buildIgloo = Shelters everyone here, and uses up all the snow, which uncovers any item.
ice-help-removeIgloo = Lets you dig here.
ice-help-survey =
    { $role ->
        [explorer] Shows holes and capacity all round you.
       *[inuit] Shows holes and capacity on this floe.
    }
ice-help-eat = Gives back one life.
ice-help-assemble = Fires the flare, and wins the game.
ice-help-mark = Free. While the flag stands, computer teammates come to it and wait.

## Questions

ice-ask-hole-title = Step into the hole?
ice-ask-hole-body = You will fall in, and your turn will end.
ice-ask-hole-action = Step in
ice-ask-overload-title = Overload the floe?
ice-ask-overload-body = It can't hold one more. Everyone on it will fall in.
ice-ask-overload-action = Overload it
ice-ask-lastRope-title = Step blind with the last rope?
ice-ask-lastRope-body = This floe may not hold you, and nobody else has a rope to pull you out. A survey would tell.
ice-ask-lastRope-action = Risk it
ice-ask-consult-title = Ask for a suggestion?
ice-ask-consult-body = Your result for this day will be marked as assisted, and can't go on the leaderboard. It still counts for your streak.
ice-ask-consult-action = Suggest
ice-ask-reset-title = Delete all Ice Field results?
ice-ask-reset-body = Every finished game, its replay and its medal will be gone for good. A saved game stays.
ice-ask-reset-action = Delete
ice-ask-replace-title = Give up your saved game?
ice-ask-replace-body = Starting a new game ends the saved one.
ice-ask-replace-action = Start anew
ice-ask-giveUp-title = Give up?
ice-ask-giveUp-body = The game ends, and the field is uncovered.
ice-ask-giveUp-action = End the game
# One of these five follows a question about giving up.
ice-stake-daily = It is your one try at this day's field.
ice-stake-expedition = You can try this Expedition again.
ice-stake-unbegun = No move has been made, so it won't be in your results.
ice-stake-watched = You only watched, so it isn't a loss.
ice-stake-loss = It counts as a loss.

## Menu

ice-play = Play
ice-new-game = New game
ice-continue = Continue
ice-saved = Your saved game, in round { $round }
# Who plays, and the difficulty. $difficulty is its name, as above.
ice-players-people =
    { $people ->
        [1] You, on { $difficulty }
       *[other] { $people } people, on { $difficulty }
    }
ice-players-computers =
    { $computers ->
        [one] { $computers } computer, on { $difficulty }
       *[other] { $computers } computers, on { $difficulty }
    }
ice-players-both =
    { $people ->
        [1] You
       *[other] { $people } people
    } and { $computers ->
        [one] { $computers } computer teammate
       *[other] { $computers } computer teammates
    }, on { $difficulty }
ice-set-up = Choose a team
ice-set-up-detail = 3 to 10 characters, and the difficulty
ice-tutorial = Tutorial
ice-tutorial-detail = Learn in three short rounds
ice-code = A friend's field
ice-code-detail = From a code or a link
ice-rules = Rules
ice-first-title = First time on the ice?
ice-first-body = Find the three parts of a flare gun, then gather on one floe to fire it. Snow hides holes, so survey before you step. The tutorial shows how in two minutes.
ice-first-decline = Just play
ice-daily-about = Everyone gets the same field and weather, and one try. You play Siku, Freya and Nuka. Fewer rounds rank higher, then more lives left.

## Codes and sharing

ice-code-label = Code or link
ice-code-brings = It brings the same field, team and weather.
ice-code-play = Play this field
ice-share = Share this field
ice-share-body = A friend gets the same field, team and weather, with nothing uncovered.
# $field is an Expedition's name, or "Easy, team of 3".
ice-share-field = Ice Field: { $field }.
ice-share-won = Rescued in round { $round }.
ice-share-lost = Lost in round { $round }.

## Choosing a team

ice-difficulty = Difficulty
ice-about-easy = Shallow snow, few holes, a spare rope and food for everyone.
ice-about-normal = Weak ice, blizzard after blizzard, and too little time to survey every step.
ice-about-hard = The same on a wider field, with more holes, deeper snow and no food.
ice-roles = An Inuit has 5 lives and builds igloos. An Explorer has 4, and surveys all round at once.
ice-add = Add a character
ice-remove = Remove a character
ice-role-of = Role of character { $number }
ice-player-of = Player of character { $number }
ice-no-inuit = Without an Inuit, nobody can build shelter.
ice-no-people = You will only watch, so this game won't count in your wins and losses.
ice-start = Start

## In play

ice-field = The ice field
ice-team = The team
ice-actions = Actions
ice-log = Log
# $action is a button's label.
ice-suggested = Suggestion: { $action }.
# Heads what has happened since the player last moved.
ice-recap = Since your turn
ice-pause = Pause
ice-skip = Skip
ice-zoom-in = Zoom in
ice-whole-field = Show the whole field
ice-choose-floe = Choose a floe first, with the arrow keys or N.
ice-not-your-turn = A computer teammate is moving.
ice-stalled = Computer teammates are waiting. { $why }
ice-while-waiting = Choose a floe to look at it, or to call the team there.
ice-round = Round { $round }
ice-round-limited = Round { $round }/{ $last }
# On a phone, in some 16 letters.
ice-blizzard-short =
    { $rounds ->
        [1] Blizzard this round
       *[other] Blizzard in { $rounds }
    }
ice-blizzard-long =
    { $rounds ->
        [1] Blizzard after this round
       *[other] Blizzard in { $rounds } rounds
    }
# How many of its parts have been found.
ice-gun = Flare gun { $found } of 3
ice-actions-left =
    { $count ->
        [one] { $count } action left
       *[other] { $count } actions left
    }
ice-your-turn = Your turn
ice-turn-of = { $name }'s turn

## Pauses and endings

ice-paused = Paused
# $strongest is a number of people.
ice-hazards =
    This field has { $holes ->
        [one] { $holes } hole
       *[other] { $holes } holes
    } and { $unstable ->
        [one] { $unstable } unstable floe
       *[other] { $unstable } unstable floes
    }, of which none holds more than { $strongest }.
ice-resume = Resume
ice-leave = Save and leave
ice-leave-tutorial = Leave the tutorial
ice-give-up = Give up
ice-ending-given-up = You gave up
ice-ending-won = Rescued!
ice-ending-lost = The team is lost
# Three of the next buttons share a row.
ice-play-again = Play again
ice-retry = Try again
ice-next-field = Next field
ice-play-another = Play another
ice-first-game = Play a real game
# Watch the game again.
ice-replay = Replay
ice-menu = Menu
ice-deeds = Who did what

## Watching a game again

ice-replay-opening = The field as it was dealt, with all that the snow hid.
ice-replay-given-up = The team gave up here, in round { $round }.
ice-replay-before = Before that: { $sentences }
ice-replay-lost = This step lost the game.
ice-replay-losing-step = Go to the step that lost it
# A noun: the slider that goes through the moves.
ice-replay-move = Move
ice-replay-position = { $step } of { $steps }
ice-replay-previous = Previous move
ice-replay-next = Next move
# Starts the playback.
ice-replay-play = Play
ice-replay-close = Close the replay

## Results

# Five columns share a phone's width.
ice-column-difficulty = Difficulty
ice-column-team = Team
ice-column-won = Won
ice-column-lost = Lost
ice-column-fewest = Fewest rounds
ice-results-games = Replay a game
ice-free-play = Free play
ice-daily-field = Daily field
# These three are tags after a comma. The first rules are those of the game's first version.
ice-tag-first-rules = first rules
ice-tag-watched = watched
ice-tag-assisted = assisted
# Marks a game that was played in a room, with others.
ice-tag-live = live
ice-fate =
    { $fate ->
        [won] Rescued in round { $round }
        [drowned] Drowned in round { $round }
        [froze] Frozen in round { $round }
        [polarNight] Polar night in round { $round }
       *[gaveUp] Given up in round { $round }
    }
ice-results-none = No finished games yet
ice-results-none-detail = Your wins and losses will be here, with a replay of each game.
ice-reset = Delete all results

## Settings

ice-pace = Computer teammates' pace
ice-pace-detail = Skip always jumps to the next person's turn.
ice-pace-slow = Slow
ice-pace-steady = Steady
ice-pace-quick = Quick

## Why something can't be done

ice-error-teamSize = A team has 3 to 10 characters.
ice-error-brokenField = That game's field is damaged.
ice-error-wrongField = That game's field has been altered.
ice-error-noSuchExpedition = There is no such Expedition.
ice-error-givenTeam = That field comes with its own team.
ice-error-badCode = That isn't a whole Ice Field code. It may have been cut short or mistyped.
ice-error-newerCode = That code is from a newer version of Adjoin. Update to play it.
ice-error-nothingToNote = Suggestions are free in this game.
ice-error-notNoted = A suggestion marks the daily field as assisted, so it asks first.
ice-error-ended = The game is over.
ice-error-notOver = A game can be replayed once it is over.
ice-error-outOfTurn = It is someone else's turn.
ice-error-noSuchFloe = There is no such floe.
ice-error-noSuchCharacter = There is no such character.
ice-error-notAdjacent = That is too far: it must be next to your floe.
ice-error-inTheWater = In the water, you can only climb out or wait.
ice-error-noSnow = There is no snow here.
ice-error-snowHere = There is snow here. Clear it first.
ice-error-iglooHere = There is an igloo here. An Inuit can remove it.
ice-error-noIgloo = There is no igloo here.
ice-error-nothingToDig = The bare ice here is empty.
ice-error-notInuit = Only an Inuit builds and removes igloos.
ice-error-noRope = A rescue needs a rope.
ice-error-notSwimming = They aren't in the water.
ice-error-alreadySurveyed = A survey here would show nothing new.
ice-error-noFood = You have no food.
ice-error-fullLives = You have all your lives.
ice-error-partsMissing = The team needs the pistol, the flare and the cartridge.
ice-error-someoneSwimming = Someone is in the water.
ice-error-teamApart = Everyone must stand on one floe.
ice-error-nothingToUndo = Undo stays within a turn, and never goes past anything learned.
ice-error-unfitToMeet = That floe can't hold the whole team.
ice-error-followTheLesson = The tutorial has something else in mind.
