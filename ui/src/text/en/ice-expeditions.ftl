### Ice Field's Expeditions: twelve set fields, with medals for winning in few rounds.

ice-expeditions = Expeditions
ice-set-out = Set out
# Plays back a game that wins the gold medal.
ice-gold-line = Watch the way to gold
ice-expedition-saved = { $expedition }, in round { $round }
ice-tally-none =
    { $count ->
        [one] { $count } set field, with medals for speed
       *[other] { $count } set fields, with medals for speed
    }
ice-tally = { $won } of { $count } won
ice-tally-gold = { $won } of { $count } won, { $gold } with gold
ice-medal =
    { $medal ->
        [gold] Gold
        [silver] Silver
       *[bronze] Bronze
    }
ice-medal-won =
    { $medal ->
        [gold] Gold medal.
        [silver] Silver medal.
       *[bronze] Bronze medal.
    }
ice-medal-best =
    { $medal ->
        [gold] Gold
        [silver] Silver
       *[bronze] Bronze
    }, in { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
ice-medal-next =
    { $medal ->
        [gold] Gold is for a win by round { $round }.
       *[silver] Silver is for a win by round { $round }.
    }
ice-target =
    { $medal ->
        [gold] Gold by round { $round }
       *[silver] Silver by round { $round }
    }
ice-target-bronze = Bronze for any win

## Each has a name, its idea in a few words, and a briefing. Freya is a woman.

ice-story-light-name = First Light
ice-story-light-idea = A small, kind field
ice-story-light-briefing = The snow is shallow and the weather is fair. Search with your two teammates, then call them together.
ice-story-bridge-name = The Narrow Bridge
ice-story-bridge-idea = Cross one at a time
ice-story-bridge-briefing = All three parts lie beyond a bridge of floes that each hold only one of you. Mind where you end a turn.
ice-story-rope-name = One Rope
ice-story-rope-idea = Holes everywhere, and no spare
ice-story-rope-briefing = One floe in three has a hole, and Freya has the only rope. Keep her dry, and keep her near.
ice-story-snow-name = Deep Snow
ice-story-snow-idea = Find the shovels
ice-story-snow-briefing = The snow lies up to five layers deep, and only Aputi can build. The shallow patches near the start are worth a look.
ice-story-ring-name = The Ring
ice-story-ring-idea = Two ways round a lagoon
ice-story-ring-briefing = Open water fills the middle. Split up, search both shores, and meet on the far side.
ice-story-whiteout-name = Whiteout
ice-story-whiteout-idea = A blizzard every round
ice-story-whiteout-briefing = The storm never lifts. Every turn that ends outside an igloo costs a life.
ice-story-thin-name = Thin Ice
ice-story-thin-idea = Almost nothing holds you all
ice-story-thin-briefing = Every floe is unstable but two: the one that you start on, and one that you must find. Don't crowd.
ice-story-swim-name = Cold Swim
ice-story-swim-idea = Wetsuits, and no rope
ice-story-swim-briefing = Nobody can pull you out. But three wetsuits lie beside the start, and in one of those a blind step costs only time.
ice-story-shelter-name = No Shelter
ice-story-shelter-idea = Three Explorers, and no igloos
ice-story-shelter-briefing = Nobody can build, and a blizzard strikes every second round. Your lives are the clock, and only food winds it back.
ice-story-capes-name = Three Capes
ice-story-capes-idea = A part at the end of each
ice-story-capes-briefing = There is no time to visit the capes in turn. Send a pair down each, and bring them back before dark.
ice-story-crowd-name = The Crowd
ice-story-crowd-idea = Ten on weak ice
ice-story-crowd-briefing = Eight computer teammates search fast. The hard part is to bring ten together over floes that hold two or three.
ice-story-night-name = The Long Night
ice-story-night-idea = Far to go, and little time
ice-story-night-briefing = The parts lie at the far end of a long, rotten field, and the storms hardly pause. You won't have time to survey every step.
