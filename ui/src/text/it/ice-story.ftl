### Model-translated from English. To correct a message, see docs/translating.md.

ice-name = { $name }
ice-floe = Lastra { $floe }
ice-label-stable = stabile
ice-label-max = max { $count }
ice-label-held = regge { $count }
ice-label-solid = intera
ice-floe-igloo = Un igloo.
ice-floe-snow =
    { $count ->
        [one] { $count } strato di neve.
       *[other] { $count } strati di neve.
    }
ice-floe-bare = Ghiaccio nudo.
ice-footing-unknown = Non sondata: potrebbe avere un buco.
ice-footing-chance = Non sondata: { $chance } di probabilità di un buco.
ice-footing-held = Ne ha retti { $count }.
ice-footing-solid = Ne regge almeno 1.
ice-footing-unstable = Instabile: ne regge solo { $count }.
ice-footing-stable = Stabile.
ice-footing-hole = Ha un buco.
ice-floe-item =
    { $item ->
        [shovel] Nel ghiaccio: una pala.
        [rope] Nel ghiaccio: una corda.
        [wetsuit] Nel ghiaccio: una muta.
        [food] Nel ghiaccio: del cibo.
        [pistol] Nel ghiaccio: la pistola.
        [flare] Nel ghiaccio: il razzo.
       *[cartridge] Nel ghiaccio: la cartuccia.
    }
ice-floe-searched = Già cercato.
ice-floe-meeting = Il punto di ritrovo.
ice-floe-swimmers = In acqua: { $names }.
ice-floe-standing = Qui: { $names }.
ice-lives =
    { $count ->
        [one] { $lives } su { $count } vita
       *[other] { $lives } su { $count } vite
    }
ice-character-person =
    { $count ->
        [one] { $lives } su { $count } vita, in { $floe }.
       *[other] { $lives } su { $count } vite, in { $floe }.
    }
ice-character-computer =
    { $count ->
        [one] Computer, { $lives } su { $count } vita, in { $floe }.
       *[other] Computer, { $lives } su { $count } vite, in { $floe }.
    }
ice-swimming = In acqua.
ice-swimming-turns =
    { $count ->
        [one] In acqua: ancora { $count } turno.
       *[other] In acqua: ancora { $count } turni.
    }
ice-sheltered = Al riparo.
ice-bag-empty = Non porta nulla.
ice-bag = Porta { $items }.
ice-bag-item =
    { $item ->
        [shovel]
            { $count ->
                [1] una pala
               *[other] { $count } pale
            }
        [rope]
            { $count ->
                [1] una corda
               *[other] { $count } corde
            }
        [wetsuit]
            { $count ->
                [1] una muta
               *[other] { $count } mute
            }
        [food]
            { $count ->
                [1] del cibo
               *[other] { $count } razioni di cibo
            }
        [pistol] la pistola
        [flare] il razzo
       *[cartridge] la cartuccia
    }
ice-parts-missing = Ancora da estrarre: { $parts }
ice-part =
    { $item ->
        [pistol] la pistola
        [flare] il razzo
       *[cartridge] la cartuccia
    }
ice-parts-found = Trovati tutti e tre i pezzi
ice-peril =
    { $count ->
        [1] { $names } è in acqua!
       *[other] { $names } sono in acqua!
    }
ice-peril-at =
    { $count ->
        [1] { $names } è in acqua in { $floe }!
       *[other] { $names } sono in acqua in { $floe }!
    }
ice-peril-turns =
    { $turns ->
        [1] È l’ultimo turno per aiutare.
       *[other] Restano { $turns } turni per aiutare.
    }
ice-peril-helper =
    { $actions ->
        [one] { $name } ({ $actions } azione)
       *[other] { $name } ({ $actions } azioni)
    }
ice-peril-helpers =
    { $count ->
        [1] { $names } può arrivarci.
       *[other] { $names } possono arrivarci.
    }
ice-peril-helpless = Per ora nessuno con una corda può arrivarci.
ice-frost-own = La bufera di questo round ti toglierà l’ultima vita!
ice-frost = La bufera di questo round toglierà l’ultima vita a { $names }!
ice-frost-build-own = Fai un igloo qui per salvarti.
ice-frost-build = Fai un igloo qui per salvare { $names }.
ice-frost-remedy-own = Raggiungi un igloo, o mangia.
ice-frost-remedy = Ormai serve un igloo o del cibo.
ice-outcome-won = Il razzo è partito al round { $round }, e una nave l’ha visto.
ice-outcome-drowned = { $name } annega: nessuno ha aiutato in tempo.
ice-outcome-outOfReach = { $name } annega: nessuno con una corda poteva arrivare in tempo.
ice-outcome-froze = { $name } ha perso l’ultima vita nella bufera.
ice-outcome-polarNight = Il round { $round } è finito, ed è calata la notte polare.
ice-outcome-givenUp = La ricerca è finita al round { $round }. Ecco cosa nascondeva la neve.
ice-event-moved = { $name } va in { $floe }.
ice-event-climbed = { $name } risale su { $floe }.
ice-event-cleared =
    { $count ->
        [one] { $name } spala { $count } strato in { $floe }.
       *[other] { $name } spala { $count } strati in { $floe }.
    }
ice-event-uncovered =
    { $item ->
        [shovel] Scoperta in { $floe }: una pala!
        [rope] Scoperta in { $floe }: una corda!
        [wetsuit] Scoperta in { $floe }: una muta!
        [food] Scoperta in { $floe }: del cibo!
        [pistol] Scoperta in { $floe }: la pistola!
        [flare] Scoperta in { $floe }: il razzo!
       *[cartridge] Scoperta in { $floe }: la cartuccia!
    }
ice-event-dug =
    { $item ->
        [shovel] { $name } estrae una pala in { $floe }.
        [rope] { $name } estrae una corda in { $floe }.
        [wetsuit] { $name } estrae una muta in { $floe }.
        [food] { $name } estrae del cibo in { $floe }.
        [pistol] { $name } estrae la pistola in { $floe }.
        [flare] { $name } estrae il razzo in { $floe }.
       *[cartridge] { $name } estrae la cartuccia in { $floe }.
    }
ice-event-rescued = { $name } tira { $other } fuori dall’acqua su { $floe }.
ice-event-built = { $name } fa un igloo in { $floe }.
ice-event-removed = { $name } toglie l’igloo in { $floe }.
ice-surveyed-hole = { $name } sonda { $floe }: un buco.
ice-surveyed-stable = { $name } sonda { $floe }: stabile.
ice-surveyed-unstable = { $name } sonda { $floe }: ne regge { $count }.
ice-around-nothing = { $name } sonda intorno a { $floe }: nessun nuovo pericolo.
ice-around-holes =
    { $holes ->
        [one] { $name } sonda intorno a { $floe }: { $holes } buco.
       *[other] { $name } sonda intorno a { $floe }: { $holes } buchi.
    }
ice-around-weak =
    { $weak ->
        [one] { $name } sonda intorno a { $floe }: { $weak } lastra fragile.
       *[other] { $name } sonda intorno a { $floe }: { $weak } lastre fragili.
    }
ice-around-both =
    { $name } sonda intorno a { $floe }: { $holes ->
        [one] { $holes } buco
       *[other] { $holes } buchi
    } e { $weak ->
        [one] { $weak } lastra fragile
       *[other] { $weak } lastre fragili
    }.
ice-event-ate = { $name } mangia.
ice-event-assembled = { $name } spara il razzo!
ice-event-passed = { $name } chiude il turno.
ice-event-marked = { $name } fissa il ritrovo in { $floe }.
ice-event-unmarked = La bandiera viene tolta.
ice-event-undone = Un’azione viene annullata.
ice-event-capsized = { $floe } si ribalta: ne regge solo { $count }.
ice-event-fell = { $name } cade in acqua in { $floe }!
ice-event-skipped = { $name } è in acqua e salta un turno.
ice-event-blizzard = Arriva una bufera!
ice-event-chilled = { $name } perde una vita: ne ha { $count }.
ice-event-igloosCollapsed = Gli igloo crollano.
ice-round-began = Inizia il round { $round }.
ice-mistake-fall = Ha fatto finire { $name } in acqua, senza corde a portata.
ice-mistake-missedRescue = Fino ad allora si poteva ancora salvare { $name }.
ice-mistake-exposure = Ha lasciato { $name } con l’ultima vita, senza riparo né cibo a portata.
ice-mistake-tooLate = Da lì, nemmeno una squadra che conoscesse il campo avrebbe finito prima del buio.
ice-reason-rescue = Per salvare { $name }.
ice-reason-climbOut = Per tornare sul ghiaccio.
ice-reason-shelter = Per ripararsi dalla bufera.
ice-reason-shelterTeammate = Per dare riparo a { $name }.
ice-reason-staySheltered = Per aspettare la bufera nell’igloo.
ice-reason-heal = Per recuperare una vita.
ice-reason-fetch =
    { $item ->
        [shovel] Per prendere una pala e spalare più in fretta.
        [rope] Per prendere una corda, per i soccorsi.
        [wetsuit] Per prendere una muta, che protegge in acqua.
        [food] Per prendere del cibo, contro il freddo.
        [pistol] Per prendere la pistola.
        [flare] Per prendere il razzo.
       *[cartridge] Per prendere la cartuccia.
    }
ice-reason-search = Per arrivare dove nessuno ha cercato.
ice-reason-uncover = Per vedere cosa c’è sotto la neve.
ice-reason-checkFooting = Per assicurarsi che il ghiaccio regga.
ice-reason-scout = Per trovare ghiaccio sicuro per tutti.
ice-reason-trustWetsuit = Con la muta vale la pena rischiare.
ice-reason-trustRope = Per guadagnare tempo, anche a rischio di cadere.
ice-reason-chance = Non c’è tempo per sondare.
ice-reason-proposeMeeting = I pezzi ci sono tutti, e questa lastra è sicura.
ice-reason-gather = Per raggiungere il ritrovo.
ice-reason-awaitTeam = Per aspettare gli altri alla bandiera.
ice-reason-stayNear = Per restare accanto a { $name }.
ice-reason-rest = Non vale la pena fare altro.
ice-reason-finish = Ci sono tutti, con i tre pezzi.
ice-news-blizzard = Bufera!
ice-toll-none = Erano tutti al riparo.
ice-toll-all = Tutti perdono una vita.
ice-toll-named =
    { $count ->
        [1] { $names } perde una vita.
       *[other] { $names } perdono una vita.
    }
ice-toll-many = In { $count } perdono una vita.
ice-news-fell =
    { $count ->
        [1] { $names } cade in acqua!
       *[other] { $names } cadono in acqua!
    }
ice-news-fell-many = In { $count } cadono in acqua!
ice-news-capsized = { $floe } si ribalta.
ice-news-hole = { $floe } ha un buco.
ice-news-rescued = { $name } è fuori!
ice-news-rescuer = Grazie a { $name }.
ice-news-dug =
    { $item ->
        [pistol] { $name } ha la pistola!
        [flare] { $name } ha il razzo!
       *[cartridge] { $name } ha la cartuccia!
    }
ice-news-parts = { $found } su 3 pezzi.
ice-recap-blizzard = Arriva una bufera.
ice-recap-found =
    { $item ->
        [shovel] { $name } trova una pala in { $floe }.
        [rope] { $name } trova una corda in { $floe }.
        [wetsuit] { $name } trova una muta in { $floe }.
        [food] { $name } trova del cibo in { $floe }.
        [pistol] { $name } trova la pistola in { $floe }.
        [flare] { $name } trova il razzo in { $floe }.
       *[cartridge] { $name } trova la cartuccia in { $floe }.
    }
ice-recap-marked = { $name } chiama tutti in { $floe }.
ice-recap-cleared =
    { $surveyed ->
        [true] { $name } sonda e spala la neve in { $floe }.
       *[false] { $name } spala la neve in { $floe }.
    }
ice-recap-moved =
    { $surveyed ->
        [true] { $name } sonda e va in { $floe }.
       *[false] { $name } va in { $floe }.
    }
ice-recap-stayed =
    { $surveyed ->
        [true] { $name } sonda ed è in { $floe }.
       *[false] { $name } è in { $floe }.
    }
ice-deed-parts = Ha estratto { $parts }.
ice-deed-saved =
    { $count ->
        [1] Ha salvato { $other }.
       *[other] Ha salvato { $other } { $count } volte.
    }
ice-deed-fired = Ha sparato il razzo.
ice-deed-fell =
    { $count ->
        [1] Una caduta in acqua.
       *[other] { $count } cadute in acqua.
    }
ice-deed-igloos = Ha fatto { $count } igloo.
ice-deed-layers =
    { $count ->
        [one] Ha spalato { $count } strato di neve.
       *[other] Ha spalato { $count } strati di neve.
    }
ice-deed-surveys =
    { $count ->
        [one] Ha sondato { $count } volta.
       *[other] Ha sondato { $count } volte.
    }
ice-deed-none = Ha fatto la guardia.
