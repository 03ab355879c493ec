### Model-translated from English. To correct a message, see docs/translating.md.

ice-name = { $name }
ice-floe = Flak { $floe }
ice-label-stable = stadigt
ice-label-max = max { $count }
ice-label-held = bar { $count }
ice-label-solid = helt
ice-floe-igloo = En igloo.
ice-floe-snow = { $count } lager snö.
ice-floe-bare = Bar is.
ice-footing-unknown = Inte pejlat: det kan ha en vak.
ice-footing-chance = Inte pejlat: { $chance } risk för vak.
ice-footing-held = Har burit { $count }.
ice-footing-solid = Bär minst 1.
ice-footing-unstable = Ostadigt: bär bara { $count }.
ice-footing-stable = Stadigt.
ice-footing-hole = Det har en vak.
ice-floe-item =
    { $item ->
        [shovel] I isen: en spade.
        [rope] I isen: ett rep.
        [wetsuit] I isen: en våtdräkt.
        [food] I isen: mat.
        [pistol] I isen: pistolen.
        [flare] I isen: lysraketen.
       *[cartridge] I isen: patronen.
    }
ice-floe-searched = Genomsökt.
ice-floe-meeting = Mötesplatsen.
ice-floe-swimmers = I vattnet: { $names }.
ice-floe-standing = Här: { $names }.
ice-lives = { $lives } av { $count } liv
ice-character-person = { $lives } av { $count } liv, på { $floe }.
ice-character-computer = Dator, { $lives } av { $count } liv, på { $floe }.
ice-swimming = I vattnet.
ice-swimming-turns =
    { $count ->
        [one] I vattnet: { $count } tur kvar.
       *[other] I vattnet: { $count } turer kvar.
    }
ice-sheltered = I skydd.
ice-bag-empty = Bär ingenting.
ice-bag = Bär { $items }.
ice-bag-item =
    { $item ->
        [shovel]
            { $count ->
                [1] en spade
               *[other] { $count } spadar
            }
        [rope]
            { $count ->
                [1] ett rep
               *[other] { $count } rep
            }
        [wetsuit]
            { $count ->
                [1] en våtdräkt
               *[other] { $count } våtdräkter
            }
        [food]
            { $count ->
                [1] mat
               *[other] { $count } portioner mat
            }
        [pistol] pistolen
        [flare] lysraketen
       *[cartridge] patronen
    }
ice-parts-missing = Kvar att gräva upp: { $parts }
ice-part =
    { $item ->
        [pistol] pistolen
        [flare] lysraketen
       *[cartridge] patronen
    }
ice-parts-found = Alla tre delarna hittade
ice-peril = { $names } är i vattnet!
ice-peril-at = { $names } är i vattnet vid { $floe }!
ice-peril-turns =
    { $turns ->
        [1] Det här är sista turen att hjälpa till.
       *[other] { $turns } turer kvar att hjälpa till.
    }
ice-peril-helper =
    { $actions ->
        [one] { $name } ({ $actions } handling)
       *[other] { $name } ({ $actions } handlingar)
    }
ice-peril-helpers = { $names } kan nå dit.
ice-peril-helpless = Som det ser ut når ingen med rep dit.
ice-frost-own = Rundans storm tar ditt sista liv!
ice-frost = Rundans storm tar det sista livet från { $names }!
ice-frost-build-own = Bygg en igloo här för att rädda dig.
ice-frost-build = Bygg en igloo här för att rädda { $names }.
ice-frost-remedy-own = Ta dig till en igloo, eller ät.
ice-frost-remedy = Bara en igloo eller mat hjälper nu.
ice-outcome-won = Lysraketen steg i runda { $round }, och ett fartyg såg den.
ice-outcome-drowned = { $name } drunknade: ingen hjälpte till i tid.
ice-outcome-outOfReach = { $name } drunknade: ingen med rep kunde hinna dit.
ice-outcome-froze = { $name } förlorade sitt sista liv i stormen.
ice-outcome-polarNight = Runda { $round } tog slut, och polarnatten föll.
ice-outcome-givenUp = Sökandet slutade i runda { $round }. Här är det som snön dolde.
ice-event-moved = { $name } gick till { $floe }.
ice-event-climbed = { $name } klättrade upp på { $floe }.
ice-event-cleared = { $name } skottade { $count } lager på { $floe }.
ice-event-uncovered =
    { $item ->
        [shovel] Upptäckt på { $floe }: en spade!
        [rope] Upptäckt på { $floe }: ett rep!
        [wetsuit] Upptäckt på { $floe }: en våtdräkt!
        [food] Upptäckt på { $floe }: mat!
        [pistol] Upptäckt på { $floe }: pistolen!
        [flare] Upptäckt på { $floe }: lysraketen!
       *[cartridge] Upptäckt på { $floe }: patronen!
    }
ice-event-dug =
    { $item ->
        [shovel] { $name } grävde upp en spade på { $floe }.
        [rope] { $name } grävde upp ett rep på { $floe }.
        [wetsuit] { $name } grävde upp en våtdräkt på { $floe }.
        [food] { $name } grävde upp mat på { $floe }.
        [pistol] { $name } grävde upp pistolen på { $floe }.
        [flare] { $name } grävde upp lysraketen på { $floe }.
       *[cartridge] { $name } grävde upp patronen på { $floe }.
    }
ice-event-rescued = { $name } drog upp { $other } på { $floe }.
ice-event-built = { $name } byggde en igloo på { $floe }.
ice-event-removed = { $name } rev igloon på { $floe }.
ice-surveyed-hole = { $name } pejlade { $floe }: en vak.
ice-surveyed-stable = { $name } pejlade { $floe }: stadigt.
ice-surveyed-unstable = { $name } pejlade { $floe }: det bär { $count }.
ice-around-nothing = { $name } pejlade runt { $floe }: ingen ny fara.
ice-around-holes =
    { $holes ->
        [one] { $name } pejlade runt { $floe }: { $holes } vak.
       *[other] { $name } pejlade runt { $floe }: { $holes } vakar.
    }
ice-around-weak =
    { $weak ->
        [one] { $name } pejlade runt { $floe }: { $weak } svagt flak.
       *[other] { $name } pejlade runt { $floe }: { $weak } svaga flak.
    }
ice-around-both =
    { $name } pejlade runt { $floe }: { $holes ->
        [one] { $holes } vak
       *[other] { $holes } vakar
    } och { $weak ->
        [one] { $weak } svagt flak
       *[other] { $weak } svaga flak
    }.
ice-event-ate = { $name } åt.
ice-event-assembled = { $name } avfyrade lysraketen!
ice-event-passed = { $name } avslutade sin tur.
ice-event-marked = { $name } gjorde { $floe } till mötesplats.
ice-event-unmarked = Flaggan togs ner.
ice-event-undone = En handling ångrades.
ice-event-capsized = { $floe } välte: det bär bara { $count }.
ice-event-fell = { $name } föll i vid { $floe }!
ice-event-skipped = { $name } är i vattnet och stod över en tur.
ice-event-blizzard = En snöstorm slog till!
ice-event-chilled = { $name } förlorade ett liv: { $count } kvar.
ice-event-igloosCollapsed = Igloorna rasade.
ice-round-began = Runda { $round } började.
ice-mistake-fall = Då hamnade { $name } i vattnet, utan rep inom räckhåll.
ice-mistake-missedRescue = Fram till dess hade { $name } kunnat dras upp.
ice-mistake-exposure = Sedan hade { $name } ett liv kvar, utan skydd eller mat inom räckhåll.
ice-mistake-tooLate = Efter det hade inte ens ett lag som kände fältet hunnit före mörkret.
ice-reason-rescue = För att rädda { $name }.
ice-reason-climbOut = För att komma upp på isen igen.
ice-reason-shelter = För att ta skydd mot stormen.
ice-reason-shelterTeammate = För att ge { $name } skydd.
ice-reason-staySheltered = För att vänta ut stormen i igloon.
ice-reason-heal = För att få tillbaka ett liv.
ice-reason-fetch =
    { $item ->
        [shovel] För att hämta en spade och skotta fortare.
        [rope] För att hämta ett rep att rädda med.
        [wetsuit] För att hämta en våtdräkt som skyddar i vattnet.
        [food] För att hämta mat mot kylan.
        [pistol] För att hämta pistolen.
        [flare] För att hämta lysraketen.
       *[cartridge] För att hämta patronen.
    }
ice-reason-search = För att komma dit ingen har letat.
ice-reason-uncover = För att se vad som finns under snön.
ice-reason-checkFooting = För att vara säker på att isen bär.
ice-reason-scout = För att hitta säker is åt alla.
ice-reason-trustWetsuit = Med våtdräkt är det värt risken.
ice-reason-trustRope = För att spara tid, vilket är värt risken att falla i.
ice-reason-chance = Ingen tid att pejla.
ice-reason-proposeMeeting = Alla delar är hittade, och det här flaket är säkert.
ice-reason-gather = För att nå mötesplatsen.
ice-reason-awaitTeam = För att vänta på de andra vid flaggan.
ice-reason-stayNear = För att hålla sig nära { $name }.
ice-reason-rest = Inget mer är värt att göra.
ice-reason-finish = Alla är här, med alla tre delarna.
ice-news-blizzard = Snöstorm!
ice-toll-none = Alla var i skydd.
ice-toll-all = Alla förlorade ett liv.
ice-toll-named = { $names } förlorade ett liv.
ice-toll-many = { $count } förlorade ett liv.
ice-news-fell = { $names } föll i!
ice-news-fell-many = { $count } föll i!
ice-news-capsized = { $floe } välte.
ice-news-hole = { $floe } har en vak.
ice-news-rescued = { $name } är uppe!
ice-news-rescuer = Tack vare { $name }.
ice-news-dug =
    { $item ->
        [pistol] { $name } har pistolen!
        [flare] { $name } har lysraketen!
       *[cartridge] { $name } har patronen!
    }
ice-news-parts = { $found } av 3 delar.
ice-recap-blizzard = En snöstorm slog till.
ice-recap-found =
    { $item ->
        [shovel] { $name } hittade en spade på { $floe }.
        [rope] { $name } hittade ett rep på { $floe }.
        [wetsuit] { $name } hittade en våtdräkt på { $floe }.
        [food] { $name } hittade mat på { $floe }.
        [pistol] { $name } hittade pistolen på { $floe }.
        [flare] { $name } hittade lysraketen på { $floe }.
       *[cartridge] { $name } hittade patronen på { $floe }.
    }
ice-recap-marked = { $name } kallade alla till { $floe }.
ice-recap-cleared =
    { $surveyed ->
        [true] { $name } pejlade och skottade på { $floe }.
       *[false] { $name } skottade på { $floe }.
    }
ice-recap-moved =
    { $surveyed ->
        [true] { $name } pejlade och gick till { $floe }.
       *[false] { $name } gick till { $floe }.
    }
ice-recap-stayed =
    { $surveyed ->
        [true] { $name } pejlade och är på { $floe }.
       *[false] { $name } är på { $floe }.
    }
ice-deed-parts = Grävde upp { $parts }.
ice-deed-saved =
    { $count ->
        [1] Räddade { $other }.
       *[other] Räddade { $other } { $count } gånger.
    }
ice-deed-fired = Avfyrade pistolen.
ice-deed-fell =
    { $count ->
        [1] Föll i.
       *[other] Föll i { $count } gånger.
    }
ice-deed-igloos =
    { $count ->
        [one] Byggde { $count } igloo.
       *[other] Byggde { $count } igloor.
    }
ice-deed-layers = Skottade { $count } lager snö.
ice-deed-surveys =
    { $count ->
        [one] Pejlade { $count } gång.
       *[other] Pejlade { $count } gånger.
    }
ice-deed-none = Höll vakt.
