### Model-translated from English. To correct a message, see docs/translating.md.

blocks-new-game = Nytt spel
blocks-new-game-detail = Klassisk, från nivå 1
blocks-load-game = Ladda spel
blocks-nothing-saved = Inget sparat än
blocks-puzzle-detail = Ett bräde SameGame
blocks-instructions = Instruktioner
blocks-replace-title =
    { $what ->
        [puzzle] Ersätta ditt sparade pussel?
        [level] Ersätta din sparade nivå?
       *[game] Ersätta ditt sparade spel?
    }
blocks-replace-body =
    { $what ->
        [puzzle] Ett nytt pussel tar dess plats, och poängen går förlorad.
        [level] En ny nivå tar dess plats, och poängen går förlorad.
       *[game] Ett nytt spel tar dess plats, och poängen går förlorad.
    }
blocks-replace = Ersätt
blocks-player-title = Vad heter du?
blocks-player-label = Namn
blocks-player-detail = Det står vid dina poäng från och med nästa spel. Högst { $longest } tecken.
blocks-player-too-long = Det är { $length } tecken, och gränsen är { $longest }.
blocks-player-save = Spara
blocks-board = Bräde
blocks-cell-empty = tom
blocks-kind-plain =
    { $colour ->
        [red] röd cirkel
        [yellow] gul triangel
        [blue] blå romb
        [green] grön kvadrat
        [lilac] lila stjärna
       *[grey] grått kors
    }
blocks-kind-ice =
    { $colour ->
        [red] röd cirkel i is
        [yellow] gul triangel i is
        [blue] blå romb i is
        [green] grön kvadrat i is
        [lilac] lila stjärna i is
       *[grey] grått kors i is
    }
blocks-kind-eliminator =
    { $colour ->
        [red] röd färgrensare
        [yellow] gul färgrensare
        [blue] blå färgrensare
        [green] grön färgrensare
        [lilac] lila färgrensare
       *[grey] grå färgrensare
    }
blocks-kind-multiplier =
    { $colour ->
        [red] röd multiplikator
        [yellow] gul multiplikator
        [blue] blå multiplikator
        [green] grön multiplikator
        [lilac] lila multiplikator
       *[grey] grå multiplikator
    }
blocks-kind-paint =
    { $colour ->
        [red] röd färgburk
        [yellow] gul färgburk
        [blue] blå färgburk
        [green] grön färgburk
        [lilac] lila färgburk
       *[grey] grå färgburk
    }
blocks-kind-bomb = bomb
blocks-kind-rowBlast = radraket
blocks-kind-columnBlast = kolumnraket
blocks-kind-wild = joker
blocks-kind-stone = sten
blocks-kind-gem = juvel
blocks-cell-alone = utan granne
blocks-cell-turns = målar { $count }
blocks-cell-group = grupp på { $count }, ger { $points }
blocks-cell-destroys = förstör { $count }, ger { $points }
blocks-cell-thaws = tinar { $count }
blocks-cell-paints = målar { $count }
blocks-hinted = Tips: { $cell }, kolumn { $column }, rad { $row } nedifrån.
blocks-line-coming = Nästa: { $cell }, kolumn { $column }, rad { $row } nedifrån.
blocks-event-burst = { $count } block för { $points } poäng.
blocks-event-thawed = { $count } block tinade.
blocks-event-painted = { $count } block målades.
blocks-event-collected =
    { $count ->
        [one] { $count } juvel nere.
       *[other] { $count } juveler nere.
    }
blocks-event-earned =
    { $boost ->
        [brush] Du fick en pensel.
       *[drop] Du fick en tång.
    }
blocks-taken-back = Ångrat. { $score } poäng.
blocks-level = Nivå { $level }
blocks-heading-endless = Oändlig { $level }
blocks-heading-daily = Dagspussel
blocks-heading-puzzle = { $width }×{ $height }-pussel
blocks-assisted = med hjälp
blocks-live = live
blocks-par = Par { $par }
blocks-left = { $count } block kvar
blocks-progress = { $destroyed } av { $quota } block till nivå { $level }
blocks-board-cleared = Brädet rensat
blocks-quota-met = Kvoten fylld
blocks-quota-met-bonus = Kvoten fylld. Tomt bräde ger 1 000
blocks-pause = Paus
blocks-hint = Tips
blocks-undo = Ångra
blocks-redo = Gör om
blocks-restart = Börja om
blocks-thinking = Tänker…
blocks-hint-fails-level = Bästa draget räcker inte
blocks-hint-fails-puzzle = Bästa draget rensar inte
blocks-hint-ringed = Ta gruppen med ringen
blocks-maybe-unclearable = Kanske olösligt
blocks-tap-group = Tryck på en grupp
blocks-tap-again = Tryck igen
blocks-paints = Målar
blocks-count = { $count } block
blocks-refusal-stone = Sten kräver ett specialblock
blocks-refusal-ice = Krossa en grupp vid isen
blocks-refusal-gem = Rensa under juvelen
blocks-refusal-lone = Ensamma block går inte
blocks-assist-hint-title = Använda ett tips?
blocks-assist-hint-action = Använd tips
blocks-assist-undo-title = Ångra draget?
blocks-assist-undo-action = Ångra draget
blocks-assist-levels = Spelet märks ”med hjälp”. Det står kvar bland dina poäng men går inte att skicka in.
blocks-assist-daily = Ditt resultat märks ”med hjälp” och går inte att skicka in.
blocks-assist-adventure = Med ett tips kan försöket ge högst två stjärnor.
blocks-assist-endless = Omgången märks ”med hjälp” bland dina poäng.
blocks-assist-puzzle = Pusslet märks ”med hjälp” bland dina poäng.
blocks-paused = Pausat
blocks-resume = Fortsätt
blocks-quit = Spara och gå
blocks-level-cleared = Nivå { $level } rensad!
blocks-level-passed = Nivå { $level } avklarad
blocks-passed-detail = { $count } block för { $points } poäng
blocks-next-level = Nästa nivå
blocks-no-groups = Inga grupper kvar
blocks-to-go = { $count } block kvar.
blocks-clearable = Från början går brädet att rensa.
blocks-unclearable = Datorn hittade inget sätt att rensa brädet.
blocks-step-back = Backa
blocks-start-over = Börja om
blocks-finish = Sluta med denna poäng
blocks-game-over = Spelet är slut
blocks-puzzle-cleared = Pusslet rensat!
blocks-puzzle-finished = Pusslet är slut
blocks-failed-goal = Nivå { $level }: { $shortfall }
blocks-failed-quota = Nivå { $level }: { $count } block från kvoten
blocks-par-exactly = Exakt par
blocks-par-above = { $points } över par
blocks-par-below = { $points } under par
blocks-place-best = Nytt rekord! { $rank } av { $count }
blocks-place-tie = Tangerat rekord: { $rank } av { $count }
blocks-place = { $rank } av { $count } på din lista
blocks-to-menu = Till menyn
blocks-play-again = Spela igen
blocks-line-title = Bästa vägen
blocks-line-best = Bästa funna: { $score }
blocks-line-matched = Du med!
blocks-line-yours = Du: { $score }
blocks-line-position = { $made } av { $count } drag
blocks-line-back = Förra draget
blocks-line-forward = Nästa drag
blocks-line-play = Spela upp
blocks-puzzle = Pussel
blocks-puzzle-about = Alla nya pussel går att rensa. Ångra, Gör om och Börja om är gratis, och par är datorns poäng.
blocks-puzzle-size = Storlek
blocks-puzzle-colours = Färger
blocks-puzzle-new = Nytt pussel
blocks-puzzle-continue = Fortsätt
blocks-puzzle-code = Pusselkod
blocks-puzzle-code-detail = Spela ett bräde som någon har delat.
blocks-puzzle-open = Öppna
blocks-share = Dela
blocks-share-puzzle-title = Dela pusslet
blocks-share-puzzle-body = Den som öppnar det här, eller anger det under Pussel, får samma bräde.
blocks-scores-unsent = Ditt bästa spel, med { $score } poäng, finns inte på topplistan.
blocks-scores-top = Visa de bästa
blocks-scores-again = Spela brädet
blocks-scores-which = Vilka poäng
blocks-tab-levels = Klassisk
blocks-tab-endless = Oändlig
blocks-tab-puzzle = Pussel
blocks-tab-online = Online
blocks-scores-local = Dina poäng
blocks-scores-nameless = Anonym
blocks-scores-none = Inga poäng än
blocks-scores-none-detail = Spela klart ett spel, så hamnar det här.
blocks-scores-play = Spela
blocks-no-name = Inte angett
blocks-tap-twice = Tryck två gånger
blocks-tap-twice-detail = Första trycket väljer en grupp och visar dess poäng
blocks-reset = Nollställ lokala poäng
blocks-reset-title = Nollställa dina lokala poäng?
blocks-reset-body = Dina poäng i Klassisk, Oändlig och Pussel raderas för gott. Stjärnor i Äventyr, dagsresultat, sparade spel, inställningar och onlineresultat finns kvar.
blocks-reset-action = Nollställ
blocks-reset-done = Dina lokala poäng är nollställda.
blocks-error-noGroup = Där finns ingen grupp.
blocks-error-notOpen = Det går inte just nu.
blocks-error-cancelled = Sökningen stoppades.
blocks-error-badSetup = Ett pussel är 5, 10 eller 15 block brett, med 3 till 5 färger.
blocks-error-noSuchLevel = Den nivån finns inte i Äventyr.
blocks-error-noEffect = Den boosten gör inget med det blocket.
blocks-error-wrongBoard = Nivå { $level } gick inte att bygga upp.
blocks-error-badCode = Det är ingen pusselkod. En sådan har tolv bokstäver och siffror: se om något är felskrivet eller om slutet saknas.
blocks-error-newerCode = Koden kommer från ett nyare Adjoin. Uppdatera för att spela.
