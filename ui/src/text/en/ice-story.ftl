### Ice Field in words: its floes and characters, what happens, and why the computer did it.
###
### $name and $other are characters' names, and $names is a list of them. They can't be declined and
### have no known gender: where the past tense shows gender, tell events in the present.
### $floe is a floe's name, such as C4. It becomes a link, so no letter or digit may touch it.

# A language in another script can respell each name here, with a selection on $name: Siku, Aputi,
# Nuka, Ivalu, Malik, Ukaleq, Panik, Qillaq, Taqqiq, Kunuk, Otto, Freya, Hugo, Cleo, Rolf, Greta,
# Jonas, Edith, Bruno and Vera.
ice-name = { $name }

## A floe

ice-floe = Floe { $floe }
# These four are written on the floe, in 7 letters at most. $count is a number of people.
ice-label-stable = stable
ice-label-max = max { $count }
ice-label-held = held { $count }
ice-label-solid = no hole
ice-floe-igloo = An igloo.
ice-floe-snow =
    { $count ->
        [one] { $count } layer of snow.
       *[other] { $count } layers of snow.
    }
ice-floe-bare = Bare ice.
ice-footing-unknown = Not surveyed: it may have a hole.
# $chance is a percentage.
ice-footing-chance = Not surveyed: { $chance } chance of a hole.
ice-footing-held = Has held { $count }.
ice-footing-solid = Holds at least 1.
ice-footing-unstable = Unstable: holds only { $count }.
ice-footing-stable = Stable.
ice-footing-hole = It has a hole.
# The flare gun's parts are the pistol, the flare and the cartridge.
ice-floe-item =
    { $item ->
        [shovel] Frozen in it: a shovel.
        [rope] Frozen in it: a rope.
        [wetsuit] Frozen in it: a wetsuit.
        [food] Frozen in it: food.
        [pistol] Frozen in it: the pistol.
        [flare] Frozen in it: the flare.
       *[cartridge] Frozen in it: the cartridge.
    }
ice-floe-searched = Searched.
ice-floe-meeting = The meeting place.
ice-floe-swimmers = In the water: { $names }.
ice-floe-standing = Here: { $names }.

## A character

ice-lives =
    { $count ->
        [one] { $lives } of { $count } life
       *[other] { $lives } of { $count } lives
    }
ice-character-person =
    { $count ->
        [one] { $lives } of { $count } life, at { $floe }.
       *[other] { $lives } of { $count } lives, at { $floe }.
    }
ice-character-computer =
    { $count ->
        [one] Computer, { $lives } of { $count } life, at { $floe }.
       *[other] Computer, { $lives } of { $count } lives, at { $floe }.
    }
ice-swimming = In the water.
ice-swimming-turns =
    { $count ->
        [one] In the water: { $count } turn left.
       *[other] In the water: { $count } turns left.
    }
ice-sheltered = Sheltered.
ice-bag-empty = Carries nothing.
# $items is a list of the next message, which is used nowhere else.
ice-bag = Carries { $items }.
ice-bag-item =
    { $item ->
        [shovel]
            { $count ->
                [1] a shovel
               *[other] { $count } shovels
            }
        [rope]
            { $count ->
                [1] a rope
               *[other] { $count } ropes
            }
        [wetsuit]
            { $count ->
                [1] a wetsuit
               *[other] { $count } wetsuits
            }
        [food]
            { $count ->
                [1] food
               *[other] { $count } food
            }
        [pistol] the pistol
        [flare] the flare
       *[cartridge] the cartridge
    }
# $parts is a list of the next message, which is used here and in ice-deed-parts.
ice-parts-missing = Still to dig up: { $parts }
ice-part =
    { $item ->
        [pistol] the pistol
        [flare] the flare
       *[cartridge] the cartridge
    }
ice-parts-found = All three parts found

## Dangers. $count is how many are in $names.

ice-peril =
    { $count ->
        [1] { $names } is in the water!
       *[other] { $names } are in the water!
    }
ice-peril-at =
    { $count ->
        [1] { $names } is in the water at { $floe }!
       *[other] { $names } are in the water at { $floe }!
    }
ice-peril-turns =
    { $turns ->
        [1] This is the last turn to help.
       *[other] { $turns } turns left to help.
    }
ice-peril-helper =
    { $actions ->
        [one] { $name } ({ $actions } action)
       *[other] { $name } ({ $actions } actions)
    }
# Each of $names is the message above.
ice-peril-helpers =
    { $count ->
        [1] { $names } can reach them.
       *[other] { $names } can reach them.
    }
ice-peril-helpless = Nobody with a rope can reach them as things stand.
ice-frost-own = This round's blizzard will take your last life!
ice-frost =
    { $count ->
        [1] This round's blizzard will take { $names }'s last life!
       *[other] This round's blizzard will take the last lives of { $names }!
    }
ice-frost-build-own = Build an igloo here to save yourself.
ice-frost-build = Build an igloo here to save { $names }.
ice-frost-remedy-own = Reach an igloo, or eat.
ice-frost-remedy = Only an igloo or food can save them.

## How the game ended

ice-outcome-won = The flare went up in round { $round }, and a ship saw it.
ice-outcome-drowned = { $name } drowned: nobody pulled them out in time.
ice-outcome-outOfReach = { $name } drowned: nobody with a rope could get there in time.
ice-outcome-froze = { $name } lost their last life in the blizzard.
ice-outcome-polarNight = Round { $round } ended, and the polar night fell.
ice-outcome-givenUp = The search ended in round { $round }. Here is what the snow hid.

## The log

ice-event-moved = { $name } moved to { $floe }.
ice-event-climbed = { $name } climbed out onto { $floe }.
ice-event-cleared =
    { $count ->
        [one] { $name } cleared { $count } layer at { $floe }.
       *[other] { $name } cleared { $count } layers at { $floe }.
    }
ice-event-uncovered =
    { $item ->
        [shovel] Uncovered at { $floe }: a shovel!
        [rope] Uncovered at { $floe }: a rope!
        [wetsuit] Uncovered at { $floe }: a wetsuit!
        [food] Uncovered at { $floe }: food!
        [pistol] Uncovered at { $floe }: the pistol!
        [flare] Uncovered at { $floe }: the flare!
       *[cartridge] Uncovered at { $floe }: the cartridge!
    }
ice-event-dug =
    { $item ->
        [shovel] { $name } dug up a shovel at { $floe }.
        [rope] { $name } dug up a rope at { $floe }.
        [wetsuit] { $name } dug up a wetsuit at { $floe }.
        [food] { $name } dug up food at { $floe }.
        [pistol] { $name } dug up the pistol at { $floe }.
        [flare] { $name } dug up the flare at { $floe }.
       *[cartridge] { $name } dug up the cartridge at { $floe }.
    }
ice-event-rescued = { $name } pulled { $other } out onto { $floe }.
ice-event-built = { $name } built an igloo at { $floe }.
ice-event-removed = { $name } removed the igloo at { $floe }.
ice-surveyed-hole = { $name } surveyed { $floe }: a hole.
ice-surveyed-stable = { $name } surveyed { $floe }: stable.
ice-surveyed-unstable = { $name } surveyed { $floe }: it holds { $count }.
ice-around-nothing = { $name } surveyed around { $floe }: no new danger.
ice-around-holes =
    { $holes ->
        [one] { $name } surveyed around { $floe }: { $holes } hole.
       *[other] { $name } surveyed around { $floe }: { $holes } holes.
    }
ice-around-weak =
    { $weak ->
        [one] { $name } surveyed around { $floe }: { $weak } weak floe.
       *[other] { $name } surveyed around { $floe }: { $weak } weak floes.
    }
ice-around-both =
    { $name } surveyed around { $floe }: { $holes ->
        [one] { $holes } hole
       *[other] { $holes } holes
    } and { $weak ->
        [one] { $weak } weak floe
       *[other] { $weak } weak floes
    }.
ice-event-ate = { $name } ate.
ice-event-assembled = { $name } fired the flare!
ice-event-passed = { $name } ended their turn.
ice-event-marked = { $name } flagged { $floe } as the meeting place.
ice-event-unmarked = The flag came down.
ice-event-undone = An action was taken back.
ice-event-capsized = { $floe } capsized: it holds only { $count }.
ice-event-fell = { $name } fell in at { $floe }!
ice-event-skipped = { $name } is in the water, and missed a turn.
ice-event-blizzard = A blizzard struck!
ice-event-chilled = { $name } lost a life: { $count } left.
ice-event-igloosCollapsed = The igloos collapsed.
ice-round-began = Round { $round } began.

## Why a step lost the game. "It" is the step.

ice-mistake-fall = It put { $name } in the water, with no rope in reach.
ice-mistake-missedRescue = Until then, { $name } could still have been pulled out.
ice-mistake-exposure = It left { $name } on a last life, with no shelter or food in reach.
ice-mistake-tooLate = After it, even a team that knew the field couldn't have finished before dark.

## Why the computer made a move, or suggests one

ice-reason-rescue = To save { $name }.
ice-reason-climbOut = To get back on the ice.
ice-reason-shelter = To shelter from the blizzard.
ice-reason-shelterTeammate = To give { $name } shelter.
ice-reason-staySheltered = To stay in the igloo for the blizzard.
ice-reason-heal = To get a life back.
ice-reason-fetch =
    { $item ->
        [shovel] To get a shovel, to clear snow faster.
        [rope] To get a rope, for rescues.
        [wetsuit] To get a wetsuit, for safety in the water.
        [food] To get food, against the cold.
        [pistol] To get the pistol.
        [flare] To get the flare.
       *[cartridge] To get the cartridge.
    }
ice-reason-search = To reach unsearched snow.
ice-reason-uncover = To see what is under the snow.
ice-reason-checkFooting = To be sure that the ice holds.
ice-reason-scout = To find safe ice for everyone.
ice-reason-trustWetsuit = A wetsuit makes it worth the risk.
ice-reason-trustRope = To save time, which is worth the risk of a fall.
ice-reason-chance = No time to survey.
ice-reason-proposeMeeting = All the parts are found, and this floe is safe.
ice-reason-gather = To reach the meeting place.
ice-reason-awaitTeam = To wait at the flag for the others.
ice-reason-stayNear = To stay near { $name }.
ice-reason-rest = Nothing more is worth doing.
ice-reason-finish = Everyone is here, with all three parts.

## Headlines over the field, each with a line beneath

ice-news-blizzard = Blizzard!
ice-toll-none = Everyone was sheltered.
ice-toll-all = Everyone lost a life.
ice-toll-named =
    { $count ->
        [1] { $names } lost a life.
       *[other] { $names } lost a life.
    }
# $count is four or more people.
ice-toll-many = { $count } lost a life.
ice-news-fell =
    { $count ->
        [1] { $names } fell in!
       *[other] { $names } fell in!
    }
# $count is three or more people.
ice-news-fell-many = { $count } fell in!
ice-news-capsized = { $floe } capsized.
ice-news-hole = { $floe } has a hole.
ice-news-rescued = { $name } is out!
ice-news-rescuer = Saved by { $name }.
ice-news-dug =
    { $item ->
        [pistol] { $name } has the pistol!
        [flare] { $name } has the flare!
       *[cartridge] { $name } has the cartridge!
    }
ice-news-parts = { $found } of 3 parts.

## A teammate's turn summed up, beside lines of the log. $surveyed says whether they also surveyed.

ice-recap-blizzard = A blizzard struck.
ice-recap-found =
    { $item ->
        [shovel] { $name } found a shovel at { $floe }.
        [rope] { $name } found a rope at { $floe }.
        [wetsuit] { $name } found a wetsuit at { $floe }.
        [food] { $name } found food at { $floe }.
        [pistol] { $name } found the pistol at { $floe }.
        [flare] { $name } found the flare at { $floe }.
       *[cartridge] { $name } found the cartridge at { $floe }.
    }
ice-recap-marked = { $name } called everyone to { $floe }.
ice-recap-cleared =
    { $surveyed ->
        [true] { $name } surveyed and cleared snow at { $floe }.
       *[false] { $name } cleared snow at { $floe }.
    }
ice-recap-moved =
    { $surveyed ->
        [true] { $name } surveyed and went to { $floe }.
       *[false] { $name } went to { $floe }.
    }
ice-recap-stayed =
    { $surveyed ->
        [true] { $name } surveyed and is at { $floe }.
       *[false] { $name } is at { $floe }.
    }

## What one character did in the whole game. A few of these follow the name and a colon.

ice-deed-parts = Dug up { $parts }.
ice-deed-saved =
    { $count ->
        [1] Saved { $other }.
        [2] Saved { $other } twice.
       *[other] Saved { $other } { $count } times.
    }
ice-deed-fired = Fired the gun.
ice-deed-fell =
    { $count ->
        [1] Fell in.
        [2] Fell in twice.
       *[other] Fell in { $count } times.
    }
ice-deed-igloos =
    { $count ->
        [one] Built { $count } igloo.
       *[other] Built { $count } igloos.
    }
ice-deed-layers =
    { $count ->
        [one] Cleared { $count } layer of snow.
       *[other] Cleared { $count } layers of snow.
    }
ice-deed-surveys =
    { $count ->
        [one] Made { $count } survey.
       *[other] Made { $count } surveys.
    }
# They did nothing of note.
ice-deed-none = Kept watch.
