### Model-translated from English. To correct a message, see docs/translating.md.

ice-role-inuit = Inuit
ice-role-explorer = Verkenner
ice-control-person = Mens
ice-control-computer = Computer
ice-difficulty-easy = Makkelijk
ice-difficulty-normal = Normaal
ice-difficulty-hard = Moeilijk
ice-team-of = Team van { $size }
ice-field-kind =
    { $difficulty ->
        [easy] Makkelijk, team van { $size }
        [normal] Normaal, team van { $size }
       *[hard] Moeilijk, team van { $size }
    }
ice-thin-walls = Dunne muren
ice-thin-walls-rule = iglo’s storten na elke storm in.
ice-polar-night = Poolnacht
ice-polar-night-rule = het team verliest als ronde { $round } eindigt.
ice-act-move = Lopen
ice-act-moveBlind = Blind lopen
ice-act-clearSnow = Sneeuw ruimen
ice-act-dig = Graven
ice-act-rescue = { $name } redden
ice-act-buildIgloo = Iglo bouwen
ice-act-removeIgloo = Iglo slopen
ice-act-survey = Peilen
ice-act-eat = Eten
ice-act-assemble = Monteren
ice-act-endTurn = Einde beurt
ice-act-undo = Terugnemen
ice-act-mark = Kom hier
ice-act-unmark = Vlag weg
ice-act-consult = Zet voorstellen
ice-help-blind = Niemand weet of het ijs houdt. Peilen geeft zekerheid.
ice-help-move = Deze schots houdt je zeker.
ice-help-shovel = Je schep haalt 2 lagen weg.
ice-help-clearSnow = Haalt 1 laag weg.
ice-help-dig = Stopt de vondst in je tas.
ice-help-rescue = Trekt de drenkeling op jouw schots.
ice-help-buildIgloo = Beschut iedereen hier en gebruikt alle sneeuw, zodat een vondst bloot komt.
ice-help-removeIgloo = Daarna kun je hier graven.
ice-help-survey =
    { $role ->
        [explorer] Toont wakken en draagkracht overal om je heen.
       *[inuit] Toont wakken en draagkracht van deze schots.
    }
ice-help-eat = Geeft één leven terug.
ice-help-assemble = Vuurt de lichtkogel af en wint het spel.
ice-help-mark = Gratis. Zolang de vlag staat, komen de computers ernaartoe en wachten ze.
ice-ask-hole-title = In het wak stappen?
ice-ask-hole-body = Je valt in het water, en je beurt is voorbij.
ice-ask-hole-action = Erin stappen
ice-ask-overload-title = De schots overbelasten?
ice-ask-overload-body = Er kan niemand meer bij. Iedereen erop valt in het water.
ice-ask-overload-action = Overbelasten
ice-ask-lastRope-title = Blind lopen met het laatste touw?
ice-ask-lastRope-body = Misschien houdt deze schots je niet, en niemand anders heeft een touw om je eruit te trekken. Peilen geeft zekerheid.
ice-ask-lastRope-action = Wagen
ice-ask-consult-title = Een suggestie vragen?
ice-ask-consult-body = Je resultaat van deze dag geldt dan als ‘met hulp’ en komt niet in de ranglijst. Het telt wel voor je reeks.
ice-ask-consult-action = Vragen
ice-ask-reset-title = Alle resultaten van Ice Field wissen?
ice-ask-reset-body = Alle afgelopen spellen, met terugblik en medaille, zijn dan voorgoed weg. Een opgeslagen spel blijft.
ice-ask-reset-action = Wissen
ice-ask-replace-title = Je opgeslagen spel opgeven?
ice-ask-replace-body = Een nieuw spel beëindigt het opgeslagen spel.
ice-ask-replace-action = Opnieuw beginnen
ice-ask-giveUp-title = Opgeven?
ice-ask-giveUp-body = Het spel stopt, en het veld wordt onthuld.
ice-ask-giveUp-action = Spel stoppen
ice-stake-daily = Het is je enige poging op het veld van deze dag.
ice-stake-expedition = Je kunt deze Expeditie opnieuw proberen.
ice-stake-unbegun = Er is nog geen zet gedaan, dus het komt niet in je resultaten.
ice-stake-watched = Je hebt alleen gekeken, dus het is geen verlies.
ice-stake-loss = Het telt als verlies.
ice-play = Spelen
ice-new-game = Nieuw spel
ice-continue = Verder
ice-saved = Je opgeslagen spel, in ronde { $round }
ice-players-people =
    { $people ->
        [1] Jij, op { $difficulty }
       *[other] { $people } mensen, op { $difficulty }
    }
ice-players-computers =
    { $computers ->
        [one] { $computers } computer, op { $difficulty }
       *[other] { $computers } computers, op { $difficulty }
    }
ice-players-both =
    { $people ->
        [1] Jij
       *[other] { $people } mensen
    } en { $computers ->
        [one] { $computers } computer
       *[other] { $computers } computers
    }, op { $difficulty }
ice-set-up = Team kiezen
ice-set-up-detail = 3 tot 10 personages, en het niveau
ice-tutorial = Tutorial
ice-tutorial-detail = Leer het in drie korte rondes
ice-code = Gedeeld veld
ice-code-detail = Via een code of link
ice-rules = Regels
ice-first-title = Voor het eerst op het ijs?
ice-first-body = Vind de drie delen van een seinpistool en verzamel op één schots om het af te vuren. Sneeuw verbergt wakken, dus peil voor je stapt. De tutorial laat het in twee minuten zien.
ice-first-decline = Meteen spelen
ice-daily-about = Iedereen krijgt hetzelfde veld, hetzelfde weer en één poging. Jij speelt Siku, Freya en Nuka. Wie minder rondes nodig heeft staat hoger, daarna wie meer levens overhoudt.
ice-code-label = Code of link
ice-code-brings = Die geeft hetzelfde veld, team en weer.
ice-code-play = Dit veld spelen
ice-share = Dit veld delen
ice-share-body = Een vriend krijgt hetzelfde veld, team en weer, zonder dat er iets onthuld is.
ice-share-field = Ice Field: { $field }.
ice-share-won = Gered in ronde { $round }.
ice-share-lost = Verloren in ronde { $round }.
ice-difficulty = Niveau
ice-about-easy = Weinig sneeuw, weinig wakken, een reservetouw en eten voor iedereen.
ice-about-normal = Zwak ijs, storm na storm, en te weinig tijd om elke stap te peilen.
ice-about-hard = Hetzelfde op een groter veld, met meer wakken, diepere sneeuw en geen eten.
ice-roles = Inuit hebben 5 levens en bouwen iglo’s. Verkenners hebben er 4 en peilen alles rondom in één keer.
ice-add = Personage toevoegen
ice-remove = Personage verwijderen
ice-role-of = Rol van personage { $number }
ice-player-of = Speler van personage { $number }
ice-no-inuit = Zonder Inuit kan niemand beschutting bouwen.
ice-no-people = Je kijkt alleen, dus dit spel telt niet als winst of verlies.
ice-start = Start
ice-field = Het ijsveld
ice-team = Het team
ice-actions = Acties
ice-log = Logboek
ice-suggested = Suggestie: { $action }.
ice-recap = Sinds jouw beurt
ice-pause = Pauze
ice-skip = Overslaan
ice-zoom-in = Inzoomen
ice-whole-field = Hele veld tonen
ice-choose-floe = Kies eerst een schots, met de pijltjes of N.
ice-not-your-turn = Een computer is aan zet.
ice-stalled = De computers wachten. { $why }
ice-while-waiting = Kies een schots om die te bekijken of het team erheen te roepen.
ice-round = Ronde { $round }
ice-round-limited = Ronde { $round }/{ $last }
ice-blizzard-short =
    { $rounds ->
        [1] Storm deze ronde
       *[other] Storm over { $rounds }
    }
ice-blizzard-long =
    { $rounds ->
        [1] Storm na deze ronde
       *[other] Storm over { $rounds } rondes
    }
ice-gun = Seinpistool { $found } van 3
ice-actions-left =
    { $count ->
        [one] Nog { $count } actie
       *[other] Nog { $count } acties
    }
ice-your-turn = Jouw beurt
ice-turn-of = { $name } is aan zet
ice-paused = Gepauzeerd
ice-hazards =
    Dit veld heeft { $holes ->
        [one] { $holes } wak
       *[other] { $holes } wakken
    } en { $unstable ->
        [one] { $unstable } wankele schots
       *[other] { $unstable } wankele schotsen
    }. Geen daarvan houdt er meer dan { $strongest }.
ice-resume = Verder
ice-leave = Opslaan en weg
ice-leave-tutorial = Tutorial verlaten
ice-give-up = Opgeven
ice-ending-given-up = Je hebt opgegeven
ice-ending-won = Gered!
ice-ending-lost = Het team is verloren
ice-play-again = Nog eens
ice-retry = Opnieuw
ice-next-field = Volgend veld
ice-play-another = Nieuw spel
ice-first-game = Echt spelen
ice-replay = Terugblik
ice-menu = Menu
ice-deeds = Wie deed wat
ice-replay-opening = Het veld aan het begin, met alles wat de sneeuw verborg.
ice-replay-given-up = Hier gaf het team op, in ronde { $round }.
ice-replay-before = Daarvoor: { $sentences }
ice-replay-lost = Deze stap kostte het spel.
ice-replay-losing-step = Naar de fatale stap
ice-replay-move = Zet
ice-replay-position = { $step } van { $steps }
ice-replay-previous = Vorige zet
ice-replay-next = Volgende zet
ice-replay-play = Afspelen
ice-replay-close = Terugblik sluiten
ice-column-difficulty = Niveau
ice-column-team = Team
ice-column-won = Winst
ice-column-lost = Verlies
ice-column-fewest = Minste rondes
ice-results-games = Een spel terugkijken
ice-free-play = Vrij spel
ice-daily-field = Dagveld
ice-tag-first-rules = oude regels
ice-tag-watched = bekeken
ice-tag-assisted = met hulp
ice-tag-live = live
ice-fate =
    { $fate ->
        [won] Gered in ronde { $round }
        [drowned] Verdronken in ronde { $round }
        [froze] Bevroren in ronde { $round }
        [polarNight] Poolnacht in ronde { $round }
       *[gaveUp] Opgegeven in ronde { $round }
    }
ice-results-none = Nog geen afgelopen spellen
ice-results-none-detail = Hier komen je gewonnen en verloren spellen, elk met een terugblik.
ice-reset = Alle resultaten wissen
ice-pace = Tempo van de computers
ice-pace-detail = ‘Overslaan’ springt altijd naar de beurt van de volgende mens.
ice-pace-slow = Traag
ice-pace-steady = Normaal
ice-pace-quick = Snel
ice-error-teamSize = Een team heeft 3 tot 10 personages.
ice-error-brokenField = Het veld van dat spel is beschadigd.
ice-error-wrongField = Het veld van dat spel is veranderd.
ice-error-noSuchExpedition = Die Expeditie bestaat niet.
ice-error-givenTeam = Dat veld heeft zijn eigen team.
ice-error-badCode = Dat is geen hele Ice Field-code. Misschien is hij afgebroken of verkeerd getypt.
ice-error-newerCode = Die code komt van een nieuwere Adjoin. Werk de app bij om te spelen.
ice-error-nothingToNote = In dit spel zijn suggesties gratis.
ice-error-notNoted = Na een suggestie geldt het dagveld als ‘met hulp’, dus dat wordt eerst gevraagd.
ice-error-ended = Het spel is afgelopen.
ice-error-notOver = Je kunt een spel pas terugkijken als het afgelopen is.
ice-error-outOfTurn = Iemand anders is aan de beurt.
ice-error-noSuchFloe = Die schots bestaat niet.
ice-error-noSuchCharacter = Dat personage bestaat niet.
ice-error-notAdjacent = Dat is te ver: het moet naast je schots zijn.
ice-error-inTheWater = In het water kun je alleen eruit klimmen of wachten.
ice-error-noSnow = Hier ligt geen sneeuw.
ice-error-snowHere = Hier ligt sneeuw. Ruim die eerst.
ice-error-iglooHere = Hier staat een iglo. Inuit kunnen hem slopen.
ice-error-noIgloo = Hier staat geen iglo.
ice-error-nothingToDig = Het kale ijs hier is leeg.
ice-error-notInuit = Alleen Inuit bouwen en slopen iglo’s.
ice-error-noRope = Voor een redding heb je een touw nodig.
ice-error-notSwimming = Die ligt niet in het water.
ice-error-alreadySurveyed = Peilen levert hier niets nieuws op.
ice-error-noFood = Je hebt geen eten.
ice-error-fullLives = Je hebt al je levens.
ice-error-partsMissing = Het team heeft het pistool, de lichtkogel en de patroon nodig.
ice-error-someoneSwimming = Er ligt iemand in het water.
ice-error-teamApart = Iedereen moet op één schots staan.
ice-error-nothingToUndo = Terugnemen kan alleen binnen een beurt, en nooit tot voor een ontdekking.
ice-error-unfitToMeet = Die schots houdt niet het hele team.
ice-error-followTheLesson = De tutorial heeft iets anders in gedachten.
