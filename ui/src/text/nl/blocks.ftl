### Model-translated from English. To correct a message, see docs/translating.md.

blocks-new-game = Nieuw spel
blocks-new-game-detail = Klassiek, vanaf level 1
blocks-load-game = Spel laden
blocks-nothing-saved = Nog niets opgeslagen
blocks-puzzle-detail = Eén bord SameGame
blocks-instructions = Uitleg
blocks-replace-title =
    { $what ->
        [puzzle] Je opgeslagen puzzel vervangen?
        [level] Je opgeslagen level vervangen?
       *[game] Je opgeslagen spel vervangen?
    }
blocks-replace-body =
    { $what ->
        [puzzle] Er komt een nieuwe puzzel voor in de plaats, en de score gaat verloren.
        [level] Er komt een nieuw level voor in de plaats, en de score gaat verloren.
       *[game] Er komt een nieuw spel voor in de plaats, en de score gaat verloren.
    }
blocks-replace = Vervangen
blocks-player-title = Hoe heet je?
blocks-player-label = Naam
blocks-player-detail =
    { $longest ->
        [one] Vanaf je volgende spel staat hij naast je scores. Hoogstens { $longest } teken.
       *[other] Vanaf je volgende spel staat hij naast je scores. Hoogstens { $longest } tekens.
    }
blocks-player-too-long =
    { $length ->
        [one] Dat is { $length } teken, en het maximum is { $longest }.
       *[other] Dat zijn { $length } tekens, en het maximum is { $longest }.
    }
blocks-player-save = Opslaan
blocks-board = Bord
blocks-cell-empty = leeg
blocks-kind-plain =
    { $colour ->
        [red] rode cirkel
        [yellow] gele driehoek
        [blue] blauwe ruit
        [green] groen vierkant
        [lilac] lila ster
       *[grey] grijs kruis
    }
blocks-kind-ice =
    { $colour ->
        [red] rode cirkel in ijs
        [yellow] gele driehoek in ijs
        [blue] blauwe ruit in ijs
        [green] groen vierkant in ijs
        [lilac] lila ster in ijs
       *[grey] grijs kruis in ijs
    }
blocks-kind-eliminator =
    { $colour ->
        [red] rode kleurwisser
        [yellow] gele kleurwisser
        [blue] blauwe kleurwisser
        [green] groene kleurwisser
        [lilac] lila kleurwisser
       *[grey] grijze kleurwisser
    }
blocks-kind-multiplier =
    { $colour ->
        [red] rode vermenigvuldiger
        [yellow] gele vermenigvuldiger
        [blue] blauwe vermenigvuldiger
        [green] groene vermenigvuldiger
        [lilac] lila vermenigvuldiger
       *[grey] grijze vermenigvuldiger
    }
blocks-kind-paint =
    { $colour ->
        [red] rode verf
        [yellow] gele verf
        [blue] blauwe verf
        [green] groene verf
        [lilac] lila verf
       *[grey] grijze verf
    }
blocks-kind-bomb = bom
blocks-kind-rowBlast = rijraket
blocks-kind-columnBlast = kolomraket
blocks-kind-wild = joker
blocks-kind-stone = steen
blocks-kind-gem = juweel
blocks-cell-alone = alleen
blocks-cell-turns = verft er { $count }
blocks-cell-group = groep van { $count }, { $points } waard
blocks-cell-destroys = vernietigt er { $count }, { $points } waard
blocks-cell-thaws = ontdooit er { $count }
blocks-cell-paints = verft er { $count }
blocks-hinted = Hint: { $cell }, kolom { $column }, rij { $row } van onderen.
blocks-line-coming = Volgende: { $cell }, kolom { $column }, rij { $row } van onderen.
blocks-event-burst =
    { $count ->
        [one] { $count } blok
       *[other] { $count } blokken
    } voor { $points ->
        [one] { $points } punt
       *[other] { $points } punten
    }.
blocks-event-thawed =
    { $count ->
        [one] { $count } blok ontdooid.
       *[other] { $count } blokken ontdooid.
    }
blocks-event-painted =
    { $count ->
        [one] { $count } blok geverfd.
       *[other] { $count } blokken geverfd.
    }
blocks-event-collected =
    { $count ->
        [one] { $count } juweel beneden.
       *[other] { $count } juwelen beneden.
    }
blocks-event-earned =
    { $boost ->
        [brush] Je krijgt een Kwast.
       *[drop] Je krijgt een Tang.
    }
blocks-taken-back =
    { $score ->
        [one] Teruggenomen. { $score } punt.
       *[other] Teruggenomen. { $score } punten.
    }
blocks-level = Level { $level }
blocks-heading-endless = Eindeloos { $level }
blocks-heading-daily = Dagpuzzel
blocks-heading-puzzle = { $width }×{ $height }-puzzel
blocks-assisted = met hulp
blocks-live = live
blocks-par = Par { $par }
blocks-left =
    { $count ->
        [one] { $count } blok over
       *[other] { $count } blokken over
    }
blocks-progress =
    { $quota ->
        [one] { $destroyed } van { $quota } blok voor level { $level }
       *[other] { $destroyed } van { $quota } blokken voor level { $level }
    }
blocks-board-cleared = Bord leeg
blocks-quota-met = Quotum gehaald
blocks-quota-met-bonus = Quotum gehaald. Leeg bord: +1.000
blocks-pause = Pauze
blocks-hint = Hint
blocks-undo = Zet terug
blocks-redo = Zet opnieuw
blocks-restart = Herstarten
blocks-thinking = Denken…
blocks-hint-fails-level = Beste zet, maar niet genoeg
blocks-hint-fails-puzzle = Beste zet, maar niet leeg
blocks-hint-ringed = Neem de groep met de ring
blocks-maybe-unclearable = Misschien onoplosbaar
blocks-tap-group = Tik op een groep
blocks-tap-again = Tik nog eens
blocks-paints = Verft
blocks-count =
    { $count ->
        [one] { $count } blok
       *[other] { $count } blokken
    }
blocks-refusal-stone = Steen vraagt een speciaal blok
blocks-refusal-ice = Breek een groep naast het ijs
blocks-refusal-gem = Ruim op onder het juweel
blocks-refusal-lone = Een los blok breekt niet
blocks-assist-hint-title = Een hint gebruiken?
blocks-assist-hint-action = Hint gebruiken
blocks-assist-undo-title = Die zet terugnemen?
blocks-assist-undo-action = Terugnemen
blocks-assist-levels = Dit spel geldt dan als ‘met hulp’. Het blijft bij je scores, maar je kunt het niet insturen.
blocks-assist-daily = Je resultaat geldt dan als ‘met hulp’, en je kunt het niet insturen.
blocks-assist-adventure = Met een hint levert deze poging hoogstens twee sterren op.
blocks-assist-endless = Deze run staat dan als ‘met hulp’ bij je scores.
blocks-assist-puzzle = Deze puzzel staat dan als ‘met hulp’ bij je scores.
blocks-paused = Gepauzeerd
blocks-resume = Verder
blocks-quit = Opslaan en weg
blocks-level-cleared = Level { $level } leeggespeeld!
blocks-level-passed = Level { $level } gehaald
blocks-passed-detail =
    { $count ->
        [one] { $count } blok
       *[other] { $count } blokken
    } voor { $points ->
        [one] { $points } punt
       *[other] { $points } punten
    }
blocks-next-level = Volgend level
blocks-no-groups = Geen groepen meer
blocks-to-go =
    { $count ->
        [one] Nog { $count } blok.
       *[other] Nog { $count } blokken.
    }
blocks-clearable = Vanaf het begin is dit bord leeg te spelen.
blocks-unclearable = De computer vond geen manier om dit bord leeg te spelen.
blocks-step-back = Zet terug
blocks-start-over = Opnieuw
blocks-finish = Stoppen met deze score
blocks-game-over = Spel voorbij
blocks-puzzle-cleared = Puzzel leeggespeeld!
blocks-puzzle-finished = Puzzel afgelopen
blocks-failed-goal = Level { $level }: { $shortfall }
blocks-failed-quota =
    { $count ->
        [one] Level { $level }: { $count } blok onder het quotum
       *[other] Level { $level }: { $count } blokken onder het quotum
    }
blocks-par-exactly = Precies par
blocks-par-above = { $points } boven par
blocks-par-below = { $points } onder par
blocks-place-best = Nieuw record! { $rank } van { $count }
blocks-place-tie = Record geëvenaard: { $rank } van { $count }
blocks-place = { $rank } van { $count } in je scores
blocks-to-menu = Naar het menu
blocks-play-again = Nog eens
blocks-line-title = Beste route
blocks-line-best = Beste gevonden: { $score }
blocks-line-matched = Jij ook!
blocks-line-yours = Jij: { $score }
blocks-line-position =
    { $count ->
        [one] { $made } van { $count } zet
       *[other] { $made } van { $count } zetten
    }
blocks-line-back = Vorige zet
blocks-line-forward = Volgende zet
blocks-line-play = Afspelen
blocks-puzzle = Puzzel
blocks-puzzle-about = Elke nieuwe puzzel is leeg te spelen. Zetten terugnemen, opnieuw doen en herstarten is gratis, en par is de score van de computer.
blocks-puzzle-size = Grootte
blocks-puzzle-colours = Kleuren
blocks-puzzle-new = Nieuwe puzzel
blocks-puzzle-continue = Verder
blocks-puzzle-code = Puzzelcode
blocks-puzzle-code-detail = Speel een bord dat iemand heeft gedeeld.
blocks-puzzle-open = Openen
blocks-share = Delen
blocks-share-puzzle-title = Deze puzzel delen
blocks-share-puzzle-body = Wie dit opent of bij Puzzel invoert, krijgt hetzelfde bord.
blocks-scores-unsent =
    { $score ->
        [one] Je beste spel, met { $score } punt, staat niet in de ranglijst.
       *[other] Je beste spel, met { $score } punten, staat niet in de ranglijst.
    }
blocks-scores-top = Topscores tonen
blocks-scores-again = Dit bord spelen
blocks-scores-which = Welke scores
blocks-tab-levels = Klassiek
blocks-tab-endless = Eindeloos
blocks-tab-puzzle = Puzzel
blocks-tab-online = Online
blocks-scores-local = Je scores
blocks-scores-nameless = Anoniem
blocks-scores-none = Nog geen scores
blocks-scores-none-detail = Maak een spel af, dan staat het hier.
blocks-scores-play = Spelen
blocks-no-name = Niet ingesteld
blocks-tap-twice = Twee keer tikken
blocks-tap-twice-detail = De eerste tik kiest een groep en toont de punten
blocks-reset = Lokale scores wissen
blocks-reset-title = Je lokale scores wissen?
blocks-reset-body = Je scores van Klassiek, Eindeloos en Puzzel worden voorgoed gewist. De sterren van Avontuur, dagresultaten, opgeslagen spellen, opties en online scores blijven.
blocks-reset-action = Wissen
blocks-reset-done = Je lokale scores zijn gewist.
blocks-error-noGroup = Daar ligt geen groep.
blocks-error-notOpen = Dat kan nu even niet.
blocks-error-cancelled = Het zoeken is gestopt.
blocks-error-badSetup = Een puzzel is 5, 10 of 15 blokken breed, met 3 tot 5 kleuren.
blocks-error-noSuchLevel = Dat level bestaat niet in Avontuur.
blocks-error-noEffect = Die boost doet niets met dat blok.
blocks-error-wrongBoard = Level { $level } kon niet worden opgebouwd.
blocks-error-badCode = Dat is geen puzzelcode. Die heeft twaalf letters en cijfers: kijk of er een tikfout in zit of het einde ontbreekt.
blocks-error-newerCode = Die code komt van een nieuwere Adjoin. Werk de app bij om te spelen.
