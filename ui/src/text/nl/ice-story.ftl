### Model-translated from English. To correct a message, see docs/translating.md.

ice-name = { $name }
ice-floe = Schots { $floe }
ice-label-stable = stabiel
ice-label-max = max { $count }
ice-label-held = hield { $count }
ice-label-solid = dicht
ice-floe-igloo = Een iglo.
ice-floe-snow =
    { $count ->
        [one] { $count } laag sneeuw.
       *[other] { $count } lagen sneeuw.
    }
ice-floe-bare = Kaal ijs.
ice-footing-unknown = Niet gepeild: er kan een wak in zitten.
ice-footing-chance = Niet gepeild: { $chance } kans op een wak.
ice-footing-held = Heeft er { $count } gehouden.
ice-footing-solid = Houdt er minstens 1.
ice-footing-unstable = Wankel: houdt er maar { $count }.
ice-footing-stable = Stabiel.
ice-footing-hole = Er zit een wak in.
ice-floe-item =
    { $item ->
        [shovel] Ingevroren: een schep.
        [rope] Ingevroren: een touw.
        [wetsuit] Ingevroren: een wetsuit.
        [food] Ingevroren: eten.
        [pistol] Ingevroren: het pistool.
        [flare] Ingevroren: de lichtkogel.
       *[cartridge] Ingevroren: de patroon.
    }
ice-floe-searched = Doorzocht.
ice-floe-meeting = De verzamelplek.
ice-floe-swimmers = In het water: { $names }.
ice-floe-standing = Hier: { $names }.
ice-lives =
    { $count ->
        [one] { $lives } van { $count } leven
       *[other] { $lives } van { $count } levens
    }
ice-character-person =
    { $count ->
        [one] { $lives } van { $count } leven, op { $floe }.
       *[other] { $lives } van { $count } levens, op { $floe }.
    }
ice-character-computer =
    { $count ->
        [one] Computer, { $lives } van { $count } leven, op { $floe }.
       *[other] Computer, { $lives } van { $count } levens, op { $floe }.
    }
ice-swimming = In het water.
ice-swimming-turns =
    { $count ->
        [one] In het water: nog { $count } beurt.
       *[other] In het water: nog { $count } beurten.
    }
ice-sheltered = Beschut.
ice-bag-empty = Heeft niets bij zich.
ice-bag = Heeft { $items } bij zich.
ice-bag-item =
    { $item ->
        [shovel]
            { $count ->
                [1] een schep
               *[other] { $count } scheppen
            }
        [rope]
            { $count ->
                [1] een touw
               *[other] { $count } touwen
            }
        [wetsuit]
            { $count ->
                [1] een wetsuit
               *[other] { $count } wetsuits
            }
        [food]
            { $count ->
                [1] eten
               *[other] { $count } porties eten
            }
        [pistol] het pistool
        [flare] de lichtkogel
       *[cartridge] de patroon
    }
ice-parts-missing = Nog op te graven: { $parts }
ice-part =
    { $item ->
        [pistol] het pistool
        [flare] de lichtkogel
       *[cartridge] de patroon
    }
ice-parts-found = Alle drie de delen gevonden
ice-peril =
    { $count ->
        [1] { $names } ligt in het water!
       *[other] { $names } liggen in het water!
    }
ice-peril-at =
    { $count ->
        [1] { $names } ligt bij { $floe } in het water!
       *[other] { $names } liggen bij { $floe } in het water!
    }
ice-peril-turns =
    { $turns ->
        [1] Dit is de laatste beurt om te helpen.
       *[other] Nog { $turns } beurten om te helpen.
    }
ice-peril-helper =
    { $actions ->
        [one] { $name } ({ $actions } actie)
       *[other] { $name } ({ $actions } acties)
    }
ice-peril-helpers =
    { $count ->
        [1] { $names } kan erbij.
       *[other] { $names } kunnen erbij.
    }
ice-peril-helpless = Zoals het nu staat, kan niemand met een touw erbij.
ice-frost-own = De storm van deze ronde kost je je laatste leven!
ice-frost = De storm van deze ronde kost { $names } het laatste leven!
ice-frost-build-own = Bouw hier een iglo om jezelf te redden.
ice-frost-build = Bouw hier een iglo om { $names } te redden.
ice-frost-remedy-own = Ga naar een iglo, of eet.
ice-frost-remedy = Alleen een iglo of eten helpt nog.
ice-outcome-won = In ronde { $round } ging de lichtkogel omhoog, en een schip zag hem.
ice-outcome-drowned = { $name } is verdronken: niemand hielp op tijd.
ice-outcome-outOfReach = { $name } is verdronken: niemand met een touw kon er op tijd zijn.
ice-outcome-froze = { $name } verloor in de storm het laatste leven.
ice-outcome-polarNight = Ronde { $round } eindigde, en de poolnacht viel.
ice-outcome-givenUp = De zoektocht eindigde in ronde { $round }. Dit verborg de sneeuw.
ice-event-moved = { $name } liep naar { $floe }.
ice-event-climbed = { $name } klom op { $floe }.
ice-event-cleared =
    { $count ->
        [one] { $name } ruimde { $count } laag op { $floe }.
       *[other] { $name } ruimde { $count } lagen op { $floe }.
    }
ice-event-uncovered =
    { $item ->
        [shovel] Ontdekt op { $floe }: een schep!
        [rope] Ontdekt op { $floe }: een touw!
        [wetsuit] Ontdekt op { $floe }: een wetsuit!
        [food] Ontdekt op { $floe }: eten!
        [pistol] Ontdekt op { $floe }: het pistool!
        [flare] Ontdekt op { $floe }: de lichtkogel!
       *[cartridge] Ontdekt op { $floe }: de patroon!
    }
ice-event-dug =
    { $item ->
        [shovel] { $name } groef op { $floe } een schep uit.
        [rope] { $name } groef op { $floe } een touw uit.
        [wetsuit] { $name } groef op { $floe } een wetsuit uit.
        [food] { $name } groef op { $floe } eten uit.
        [pistol] { $name } groef op { $floe } het pistool uit.
        [flare] { $name } groef op { $floe } de lichtkogel uit.
       *[cartridge] { $name } groef op { $floe } de patroon uit.
    }
ice-event-rescued = { $name } trok { $other } uit het water op { $floe }.
ice-event-built = { $name } bouwde een iglo op { $floe }.
ice-event-removed = { $name } sloopte de iglo op { $floe }.
ice-surveyed-hole = { $name } peilde { $floe }: een wak.
ice-surveyed-stable = { $name } peilde { $floe }: stabiel.
ice-surveyed-unstable = { $name } peilde { $floe }: houdt er { $count }.
ice-around-nothing = { $name } peilde rond { $floe }: geen nieuw gevaar.
ice-around-holes =
    { $holes ->
        [one] { $name } peilde rond { $floe }: { $holes } wak.
       *[other] { $name } peilde rond { $floe }: { $holes } wakken.
    }
ice-around-weak =
    { $weak ->
        [one] { $name } peilde rond { $floe }: { $weak } zwakke schots.
       *[other] { $name } peilde rond { $floe }: { $weak } zwakke schotsen.
    }
ice-around-both =
    { $name } peilde rond { $floe }: { $holes ->
        [one] { $holes } wak
       *[other] { $holes } wakken
    } en { $weak ->
        [one] { $weak } zwakke schots
       *[other] { $weak } zwakke schotsen
    }.
ice-event-ate = { $name } at iets.
ice-event-assembled = { $name } vuurde de lichtkogel af!
ice-event-passed = { $name } beëindigde de beurt.
ice-event-marked = { $name } maakte { $floe } tot verzamelplek.
ice-event-unmarked = De vlag is weggehaald.
ice-event-undone = Er is een actie teruggenomen.
ice-event-capsized = { $floe } kantelde: die houdt er maar { $count }.
ice-event-fell = { $name } viel bij { $floe } in het water!
ice-event-skipped = { $name } ligt in het water en sloeg een beurt over.
ice-event-blizzard = Er brak een sneeuwstorm los!
ice-event-chilled = { $name } verloor een leven: nog { $count }.
ice-event-igloosCollapsed = De iglo’s stortten in.
ice-round-began = Ronde { $round } begon.
ice-mistake-fall = Daardoor belandde { $name } in het water, zonder touw in de buurt.
ice-mistake-missedRescue = Tot dan had { $name } nog gered kunnen worden.
ice-mistake-exposure = Daarna had { $name } nog één leven, zonder iglo of eten in de buurt.
ice-mistake-tooLate = Daarna had zelfs een team dat het veld kende het niet voor het donker gehaald.
ice-reason-rescue = Om { $name } te redden.
ice-reason-climbOut = Om weer op het ijs te komen.
ice-reason-shelter = Om te schuilen voor de storm.
ice-reason-shelterTeammate = Om { $name } te beschutten.
ice-reason-staySheltered = Om de storm in de iglo af te wachten.
ice-reason-heal = Om een leven terug te krijgen.
ice-reason-fetch =
    { $item ->
        [shovel] Om een schep te halen, die sneller ruimt.
        [rope] Om een touw te halen, voor reddingen.
        [wetsuit] Om een wetsuit te halen, voor in het water.
        [food] Om eten te halen, tegen de kou.
        [pistol] Om het pistool te halen.
        [flare] Om de lichtkogel te halen.
       *[cartridge] Om de patroon te halen.
    }
ice-reason-search = Om te komen waar nog niet is gezocht.
ice-reason-uncover = Om te zien wat er onder de sneeuw ligt.
ice-reason-checkFooting = Om zeker te weten dat het ijs houdt.
ice-reason-scout = Om veilig ijs voor iedereen te vinden.
ice-reason-trustWetsuit = Met een wetsuit is het de gok waard.
ice-reason-trustRope = Om tijd te winnen, ook met kans op een val.
ice-reason-chance = Geen tijd om te peilen.
ice-reason-proposeMeeting = Alle delen zijn gevonden, en deze schots is veilig.
ice-reason-gather = Om bij de verzamelplek te komen.
ice-reason-awaitTeam = Om bij de vlag op de anderen te wachten.
ice-reason-stayNear = Om bij { $name } te blijven.
ice-reason-rest = Verder is niets de moeite waard.
ice-reason-finish = Iedereen is er, met alle drie de delen.
ice-news-blizzard = Sneeuwstorm!
ice-toll-none = Iedereen was beschut.
ice-toll-all = Iedereen verloor een leven.
ice-toll-named =
    { $count ->
        [1] { $names } verloor een leven.
       *[other] { $names } verloren een leven.
    }
ice-toll-many = { $count } verloren een leven.
ice-news-fell =
    { $count ->
        [1] { $names } viel erin!
       *[other] { $names } vielen erin!
    }
ice-news-fell-many = { $count } vielen erin!
ice-news-capsized = { $floe } kantelde.
ice-news-hole = { $floe } heeft een wak.
ice-news-rescued = { $name } is eruit!
ice-news-rescuer = Gered door { $name }.
ice-news-dug =
    { $item ->
        [pistol] { $name } heeft het pistool!
        [flare] { $name } heeft de lichtkogel!
       *[cartridge] { $name } heeft de patroon!
    }
ice-news-parts = { $found } van 3 delen.
ice-recap-blizzard = Er brak een sneeuwstorm los.
ice-recap-found =
    { $item ->
        [shovel] { $name } vond een schep op { $floe }.
        [rope] { $name } vond een touw op { $floe }.
        [wetsuit] { $name } vond een wetsuit op { $floe }.
        [food] { $name } vond eten op { $floe }.
        [pistol] { $name } vond het pistool op { $floe }.
        [flare] { $name } vond de lichtkogel op { $floe }.
       *[cartridge] { $name } vond de patroon op { $floe }.
    }
ice-recap-marked = { $name } riep iedereen naar { $floe }.
ice-recap-cleared =
    { $surveyed ->
        [true] { $name } peilde en ruimde sneeuw op { $floe }.
       *[false] { $name } ruimde sneeuw op { $floe }.
    }
ice-recap-moved =
    { $surveyed ->
        [true] { $name } peilde en liep naar { $floe }.
       *[false] { $name } liep naar { $floe }.
    }
ice-recap-stayed =
    { $surveyed ->
        [true] { $name } peilde en staat op { $floe }.
       *[false] { $name } staat op { $floe }.
    }
ice-deed-parts = Groef { $parts } op.
ice-deed-saved =
    { $count ->
        [1] Redde { $other }.
       *[other] Redde { $other } { $count } keer.
    }
ice-deed-fired = Vuurde het pistool af.
ice-deed-fell =
    { $count ->
        [1] Viel in het water.
       *[other] Viel { $count } keer in het water.
    }
ice-deed-igloos =
    { $count ->
        [one] Bouwde { $count } iglo.
       *[other] Bouwde { $count } iglo’s.
    }
ice-deed-layers =
    { $count ->
        [one] Ruimde { $count } laag sneeuw.
       *[other] Ruimde { $count } lagen sneeuw.
    }
ice-deed-surveys = Peilde { $count } keer.
ice-deed-none = Hield de wacht.
