### How Ice Field explains itself: advice in play, the tutorial's lessons, and the rules.

## Advice: a lead in bold, then the rest

ice-advice-swim-lead = Your wetsuit keeps you safe.
ice-advice-swim-rest = Choose a floe to climb onto.
ice-advice-gather-lead = You have all three parts.
ice-advice-gather-rest =
    { $flagged ->
        [true] Gather everyone at the flag, and assemble.
       *[false] Gather everyone on one stable floe, and assemble.
    }
ice-advice-flag-lead = The flag is up.
ice-advice-flag-rest = Computer teammates won't search until you remove it.
ice-advice-search-lead = Search under the snow.
ice-advice-search-rest = Choose a gold-edged floe to survey it or move there.

## The tutorial. Words such as Move and Survey name buttons, and “max 1” is a floe's label.

ice-lesson-step = A flare gun lies out here in three parts. You are Siku, an Inuit, with 4 actions a turn. Bare blue ice hides nothing: choose the glowing floe, then Move.
ice-lesson-survey = Snow can hide a hole, so test it before you step. Choose the glowing floe, then Survey.
ice-lesson-stepOnSurveyed = It is stable: it holds any number of you. Move there. Choosing a floe a second time does what its label says.
ice-lesson-build = Four layers are slow to clear. But an Inuit's igloo uses up all the snow in one action, and uncovers what is beneath. Build igloo.
ice-lesson-explorer = The pistol! You will dig it out later. Now play Freya, an Explorer, and Move to the glowing floe.
ice-lesson-wideSurvey = An Explorer's survey covers every floe around at once. Survey.
ice-lesson-capacity = A hole, and two weak floes. “max 1” tips over if a second person steps on. Alone you are safe: Move there.
ice-lesson-clear = Explorers can't build, so they search a layer at a time. Clear snow.
ice-lesson-teammate = The flare! Now watch Nuka, a computer teammate, who won't survey first.
ice-lesson-rescue = A hole! Everyone on the ice gets one turn to help, or all is lost. You have a rope, and you are next to them: Rescue.
ice-lesson-mark = To win, everyone must stand on one floe. Meet here plants a flag, for free, that calls computer teammates to it.
ice-lesson-blizzard = A blizzard strikes after this round, and takes a life from anyone outside an igloo. Stay inside: End turn.
ice-lesson-dig = Freya stands on bare ice, with the flare frozen in it. Dig.
ice-lesson-shelter = One part of three. An igloo shelters everyone on its floe, so Move in.
ice-lesson-scout = A spare action is well spent on looking ahead. Survey.
ice-lesson-wait = Food gives back a lost life, but shelter is cheaper. End turn.
ice-lesson-teammateSearches = Nuka searches the floe that you found safe, and hurries back before the blizzard.
ice-lesson-remove = Nobody was hurt, and the cartridge is found. The pistol is under your igloo: Remove igloo.
ice-lesson-lastPart = Now Dig up the last part.
ice-lesson-assemble = All three parts, and everyone on one floe. Assemble the gun, and fire!

## Beside pictures of floes. The numbers are people.

ice-legend-title = Reading the ice
ice-legend-unknown = Three layers of snow. It may hide an item, or a hole.
ice-legend-stable = Holds any number of you.
ice-legend-unstable = Holds two. A third tips everyone in.
ice-legend-held = Has held two. Nobody knows about three.
ice-legend-hole = A hole. Keep off.
ice-legend-part = Bare ice, with a part to dig up.
ice-legend-searched = Searched before this snow fell.
ice-legend-igloo = An igloo: shelter for all here.

## The rules

ice-rules-aim-title = The aim
ice-rules-aim-1 = Your team is stranded on the ice. Find the pistol, the flare and the cartridge, gather on one floe, and assemble them. If anyone dies, everyone loses.
ice-rules-aim-2 = The parts start under snow, at least two steps from where you do. Characters take turns in order, with 4 actions each.
ice-rules-team-title = The team
ice-term-inuit = 5 lives. Builds and removes igloos.
ice-term-explorer = 4 lives. Surveys their own floe and all those around it in one action.
ice-term-computers-name = Computers
ice-term-computers = They know only what you know. They search, shelter, rescue people first, and come to the flag. They step blind only if another computer can pull them out, or a life depends on it. The log gives each one's reasons, and the light bulb asks what they would do in your place.
ice-rules-actions-title = Actions
ice-rules-actions-1 = Choose a floe to see what you can do there. A solid gold edge marks a safe step, and a dotted one a blind step. Choosing a neighbouring floe again moves there if that is safe, and surveys it if not.
ice-term-move = To a floe that shares a side with yours.
ice-term-survey = Shows whether your floe, or one next to it, has a hole, and how many it holds.
ice-term-clearSnow = One layer from your floe, or two with a shovel.
ice-term-dig = Takes the item from your floe. It must have no snow and no igloo.
ice-term-buildIgloo = Needs snow, and uses all of it, which uncovers the floe's item.
ice-term-removeIgloo = Frees the floe for digging.
ice-term-rescue-name = Rescue
ice-term-rescue = With a rope, pulls a swimmer at your floe or the next onto yours. Their weight counts.
ice-term-eat = One food gives back one life.
ice-term-assemble = Wins, once the team has all three parts and stands on one floe.
ice-term-mark = Free, at any time. Computer teammates come to the flag and wait until it is removed.
ice-term-undo = Free. It goes back within a turn, but never past anything that you learned.
ice-rules-water-title = The water
ice-rules-water-1 = Step on a hole and you fall in. Overload an unstable floe and everyone on it falls in; it rights itself without its snow. Either way, your turn ends.
ice-rules-water-2 = Swimmers miss their turns, and drown when the turn order comes back to whoever caused the fall. So everyone on the ice has one turn to help, and so does the one who caused it, if they are pulled out first.
ice-rules-water-3 = Whoever has dug up a wetsuit never drowns, and climbs out for one action.
ice-rules-blizzards-title = Blizzards
ice-rules-blizzards-1 = The counter drops by one after each round. At zero, everyone who isn't on a floe with an igloo loses a life, and fresh snow falls. What you have learned stays marked.
ice-rules-harder-title = On Normal and Hard
ice-term-walls = Igloos collapse after each blizzard.
ice-term-night = The team loses when round 12 ends.
ice-term-blind-name = Blind steps
ice-term-blind = Choose a floe to see its chance of a hole. With a rope nearby, a fall costs only time.
ice-rules-ways-title = Ways to play
ice-term-free = A new field each time, for any team. Pause to share it with a friend.
ice-term-expeditions = Twelve set fields. The sooner you win one, the better the medal.
ice-term-daily = The same for everyone, with one try. A suggestion marks your result as assisted.

## The keys are the same in every language.

ice-keys-title = Keyboard
ice-keys-arrows = Arrows, N
ice-key-choose = Choose a floe. N goes round those next to you.
ice-keys-enter = Enter
ice-key-enter = Does what the chosen floe's label says.
ice-key-move = Move to, or survey, the chosen floe.
ice-key-work = Clear snow, dig, build or remove an igloo.
ice-key-help = Rescue, eat food, assemble.
ice-key-gather = Gather the team at the chosen floe.
ice-key-turn = End the turn, undo, ask for a suggestion.
ice-key-skip = Skip the computers' turns, read the log, pause.
ice-keys-log = ←, → in the log
ice-key-log = Go through the floes that it names. Enter shows one.
ice-key-zoom = Zoom.
