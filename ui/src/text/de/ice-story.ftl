### Model-translated from English. To correct a message, see docs/translating.md.

ice-name = { $name }
ice-floe = Scholle { $floe }
ice-label-stable = stabil
ice-label-max = max. { $count }
ice-label-held = trug { $count }
ice-label-solid = dicht
ice-floe-igloo = Ein Iglu.
ice-floe-snow =
    { $count ->
        [one] { $count } Schicht Schnee.
       *[other] { $count } Schichten Schnee.
    }
ice-floe-bare = Blankes Eis.
ice-footing-unknown = Ungeprüft: Sie kann ein Loch haben.
ice-footing-chance = Ungeprüft: zu { $chance } ein Loch.
ice-footing-held = Hat schon { $count } getragen.
ice-footing-solid = Trägt mindestens 1.
ice-footing-unstable = Instabil: trägt nur { $count }.
ice-footing-stable = Stabil.
ice-footing-hole = Sie hat ein Loch.
ice-floe-item =
    { $item ->
        [shovel] Eingefroren: eine Schaufel.
        [rope] Eingefroren: ein Seil.
        [wetsuit] Eingefroren: ein Tauchanzug.
        [food] Eingefroren: Proviant.
        [pistol] Eingefroren: die Pistole.
        [flare] Eingefroren: die Leuchtkugel.
       *[cartridge] Eingefroren: die Patrone.
    }
ice-floe-searched = Abgesucht.
ice-floe-meeting = Der Treffpunkt.
ice-floe-swimmers = Im Wasser: { $names }.
ice-floe-standing = Hier: { $names }.
ice-lives = { $lives } von { $count } Leben
ice-character-person = { $lives } von { $count } Leben, auf { $floe }.
ice-character-computer = Computer, { $lives } von { $count } Leben, auf { $floe }.
ice-swimming = Im Wasser.
ice-swimming-turns =
    { $count ->
        [one] Im Wasser: noch { $count } Zug.
       *[other] Im Wasser: noch { $count } Züge.
    }
ice-sheltered = Geschützt.
ice-bag-empty = Hat nichts dabei.
ice-bag = Hat { $items } dabei.
ice-bag-item =
    { $item ->
        [shovel]
            { $count ->
                [1] eine Schaufel
               *[other] { $count } Schaufeln
            }
        [rope]
            { $count ->
                [1] ein Seil
               *[other] { $count } Seile
            }
        [wetsuit]
            { $count ->
                [1] einen Tauchanzug
               *[other] { $count } Tauchanzüge
            }
        [food]
            { $count ->
                [1] Proviant
               *[other] { $count }-mal Proviant
            }
        [pistol] die Pistole
        [flare] die Leuchtkugel
       *[cartridge] die Patrone
    }
ice-parts-missing = Noch auszugraben: { $parts }
ice-part =
    { $item ->
        [pistol] die Pistole
        [flare] die Leuchtkugel
       *[cartridge] die Patrone
    }
ice-parts-found = Alle drei Teile gefunden
ice-peril =
    { $count ->
        [1] { $names } ist im Wasser!
       *[other] { $names } sind im Wasser!
    }
ice-peril-at =
    { $count ->
        [1] { $names } ist bei { $floe } im Wasser!
       *[other] { $names } sind bei { $floe } im Wasser!
    }
ice-peril-turns =
    { $turns ->
        [1] Das ist der letzte Zug zum Helfen.
       *[other] Noch { $turns } Züge zum Helfen.
    }
ice-peril-helper =
    { $actions ->
        [one] { $name } ({ $actions } Aktion)
       *[other] { $name } ({ $actions } Aktionen)
    }
ice-peril-helpers =
    { $count ->
        [1] { $names } kann es dorthin schaffen.
       *[other] { $names } können es dorthin schaffen.
    }
ice-peril-helpless = Im Moment kommt niemand mit einem Seil dorthin.
ice-frost-own = Der Sturm nach dieser Runde nimmt dir dein letztes Leben!
ice-frost = Der Sturm nach dieser Runde nimmt { $names } das letzte Leben!
ice-frost-build-own = Bau hier ein Iglu, um dich zu retten.
ice-frost-build = Bau hier ein Iglu, um { $names } zu retten.
ice-frost-remedy-own = Geh in ein Iglu oder iss etwas.
ice-frost-remedy = Da hilft nur ein Iglu oder Proviant.
ice-outcome-won = In Runde { $round } stieg die Leuchtkugel auf, und ein Schiff hat sie gesehen.
ice-outcome-drowned = { $name } ist ertrunken: Niemand half rechtzeitig.
ice-outcome-outOfReach = { $name } ist ertrunken: Niemand mit einem Seil konnte rechtzeitig dort sein.
ice-outcome-froze = { $name } hat im Sturm das letzte Leben verloren.
ice-outcome-polarNight = Runde { $round } ging zu Ende, und die Polarnacht brach herein.
ice-outcome-givenUp = Die Suche endete in Runde { $round }. Das hat der Schnee verborgen.
ice-event-moved = { $name } ging nach { $floe }.
ice-event-climbed = { $name } kletterte auf { $floe }.
ice-event-cleared =
    { $count ->
        [one] { $name } räumte { $count } Schicht auf { $floe }.
       *[other] { $name } räumte { $count } Schichten auf { $floe }.
    }
ice-event-uncovered =
    { $item ->
        [shovel] Auf { $floe } entdeckt: eine Schaufel!
        [rope] Auf { $floe } entdeckt: ein Seil!
        [wetsuit] Auf { $floe } entdeckt: ein Tauchanzug!
        [food] Auf { $floe } entdeckt: Proviant!
        [pistol] Auf { $floe } entdeckt: die Pistole!
        [flare] Auf { $floe } entdeckt: die Leuchtkugel!
       *[cartridge] Auf { $floe } entdeckt: die Patrone!
    }
ice-event-dug =
    { $item ->
        [shovel] { $name } grub auf { $floe } eine Schaufel aus.
        [rope] { $name } grub auf { $floe } ein Seil aus.
        [wetsuit] { $name } grub auf { $floe } einen Tauchanzug aus.
        [food] { $name } grub auf { $floe } Proviant aus.
        [pistol] { $name } grub auf { $floe } die Pistole aus.
        [flare] { $name } grub auf { $floe } die Leuchtkugel aus.
       *[cartridge] { $name } grub auf { $floe } die Patrone aus.
    }
ice-event-rescued = { $name } zog { $other } aus dem Wasser auf { $floe }.
ice-event-built = { $name } baute ein Iglu auf { $floe }.
ice-event-removed = { $name } baute das Iglu auf { $floe } ab.
ice-surveyed-hole = { $name } prüfte { $floe }: ein Loch.
ice-surveyed-stable = { $name } prüfte { $floe }: stabil.
ice-surveyed-unstable = { $name } prüfte { $floe }: trägt { $count }.
ice-around-nothing = { $name } prüfte rund um { $floe }: keine neue Gefahr.
ice-around-holes =
    { $holes ->
        [one] { $name } prüfte rund um { $floe }: { $holes } Loch.
       *[other] { $name } prüfte rund um { $floe }: { $holes } Löcher.
    }
ice-around-weak =
    { $weak ->
        [one] { $name } prüfte rund um { $floe }: { $weak } schwache Scholle.
       *[other] { $name } prüfte rund um { $floe }: { $weak } schwache Schollen.
    }
ice-around-both =
    { $name } prüfte rund um { $floe }: { $holes ->
        [one] { $holes } Loch
       *[other] { $holes } Löcher
    } und { $weak ->
        [one] { $weak } schwache Scholle
       *[other] { $weak } schwache Schollen
    }.
ice-event-ate = { $name } aß etwas.
ice-event-assembled = { $name } feuerte die Leuchtkugel ab!
ice-event-passed = { $name } beendete den Zug.
ice-event-marked = { $name } machte { $floe } zum Treffpunkt.
ice-event-unmarked = Die Flagge wurde eingeholt.
ice-event-undone = Eine Aktion wurde zurückgenommen.
ice-event-capsized = { $floe } ist gekentert: Sie trägt nur { $count }.
ice-event-fell = { $name } fiel bei { $floe } ins Wasser!
ice-event-skipped = { $name } ist im Wasser und setzte aus.
ice-event-blizzard = Ein Schneesturm brach los!
ice-event-chilled = { $name } verlor ein Leben: noch { $count }.
ice-event-igloosCollapsed = Die Iglus stürzten ein.
ice-round-began = Runde { $round } begann.
ice-mistake-fall = Dadurch landete { $name } im Wasser, ohne Seil in Reichweite.
ice-mistake-missedRescue = Bis dahin hätte man { $name } noch herausziehen können.
ice-mistake-exposure = Danach hatte { $name } nur noch ein Leben, ohne Iglu oder Proviant in Reichweite.
ice-mistake-tooLate = Danach hätte es selbst ein Team, das das Feld kennt, nicht vor der Dunkelheit geschafft.
ice-reason-rescue = Um { $name } zu retten.
ice-reason-climbOut = Um wieder aufs Eis zu kommen.
ice-reason-shelter = Zum Schutz vor dem Sturm.
ice-reason-shelterTeammate = Um { $name } zu schützen.
ice-reason-staySheltered = Um den Sturm im Iglu abzuwarten.
ice-reason-heal = Um ein Leben zurückzubekommen.
ice-reason-fetch =
    { $item ->
        [shovel] Um eine Schaufel zu holen, die schneller räumt.
        [rope] Um ein Seil zum Retten zu holen.
        [wetsuit] Um einen Tauchanzug zu holen, der im Wasser schützt.
        [food] Um Proviant gegen die Kälte zu holen.
        [pistol] Um die Pistole zu holen.
        [flare] Um die Leuchtkugel zu holen.
       *[cartridge] Um die Patrone zu holen.
    }
ice-reason-search = Um dorthin zu kommen, wo noch niemand gesucht hat.
ice-reason-uncover = Um zu sehen, was unter dem Schnee liegt.
ice-reason-checkFooting = Um sicher zu sein, dass das Eis trägt.
ice-reason-scout = Um sicheres Eis für alle zu finden.
ice-reason-trustWetsuit = Mit Tauchanzug lohnt sich das Risiko.
ice-reason-trustRope = Um Zeit zu sparen, auch auf die Gefahr eines Sturzes.
ice-reason-chance = Keine Zeit zum Prüfen.
ice-reason-proposeMeeting = Alle Teile sind gefunden, und diese Scholle ist sicher.
ice-reason-gather = Um zum Treffpunkt zu kommen.
ice-reason-awaitTeam = Um an der Flagge auf die anderen zu warten.
ice-reason-stayNear = Um bei { $name } zu bleiben.
ice-reason-rest = Mehr lohnt sich nicht.
ice-reason-finish = Alle sind da, mit allen drei Teilen.
ice-news-blizzard = Schneesturm!
ice-toll-none = Alle waren geschützt.
ice-toll-all = Alle verloren ein Leben.
ice-toll-named =
    { $count ->
        [1] { $names } verlor ein Leben.
       *[other] { $names } verloren ein Leben.
    }
ice-toll-many = { $count } verloren ein Leben.
ice-news-fell =
    { $count ->
        [1] { $names } ist im Wasser!
       *[other] { $names } sind im Wasser!
    }
ice-news-fell-many = { $count } sind im Wasser!
ice-news-capsized = { $floe } ist gekentert.
ice-news-hole = { $floe } hat ein Loch.
ice-news-rescued = { $name } ist draußen!
ice-news-rescuer = Gerettet von { $name }.
ice-news-dug =
    { $item ->
        [pistol] { $name } hat die Pistole!
        [flare] { $name } hat die Leuchtkugel!
       *[cartridge] { $name } hat die Patrone!
    }
ice-news-parts = { $found } von 3 Teilen.
ice-recap-blizzard = Ein Schneesturm brach los.
ice-recap-found =
    { $item ->
        [shovel] { $name } fand auf { $floe } eine Schaufel.
        [rope] { $name } fand auf { $floe } ein Seil.
        [wetsuit] { $name } fand auf { $floe } einen Tauchanzug.
        [food] { $name } fand auf { $floe } Proviant.
        [pistol] { $name } fand auf { $floe } die Pistole.
        [flare] { $name } fand auf { $floe } die Leuchtkugel.
       *[cartridge] { $name } fand auf { $floe } die Patrone.
    }
ice-recap-marked = { $name } rief alle nach { $floe }.
ice-recap-cleared =
    { $surveyed ->
        [true] { $name } prüfte das Eis und räumte Schnee auf { $floe }.
       *[false] { $name } räumte Schnee auf { $floe }.
    }
ice-recap-moved =
    { $surveyed ->
        [true] { $name } prüfte das Eis und ging nach { $floe }.
       *[false] { $name } ging nach { $floe }.
    }
ice-recap-stayed =
    { $surveyed ->
        [true] { $name } prüfte das Eis und ist auf { $floe }.
       *[false] { $name } ist auf { $floe }.
    }
ice-deed-parts = Grub { $parts } aus.
ice-deed-saved =
    { $count ->
        [1] Rettete { $other }.
        [2] Rettete { $other } zweimal.
       *[other] Rettete { $other } { $count }-mal.
    }
ice-deed-fired = Feuerte das Signal ab.
ice-deed-fell =
    { $count ->
        [1] Fiel ins Wasser.
        [2] Fiel zweimal ins Wasser.
       *[other] Fiel { $count }-mal ins Wasser.
    }
ice-deed-igloos =
    { $count ->
        [one] Baute { $count } Iglu.
       *[other] Baute { $count } Iglus.
    }
ice-deed-layers =
    { $count ->
        [one] Räumte { $count } Schicht Schnee.
       *[other] Räumte { $count } Schichten Schnee.
    }
ice-deed-surveys =
    { $count ->
        [1] Prüfte einmal das Eis.
       *[other] Prüfte { $count }-mal das Eis.
    }
ice-deed-none = Hielt Wache.
