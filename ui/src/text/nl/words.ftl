### Model-translated from English. To correct a message, see docs/translating.md.

words-points =
    { $count ->
        [one] { $count } punt
       *[other] { $count } punten
    }
words-words =
    { $count ->
        [one] { $count } woord
       *[other] { $count } woorden
    }
words-fact-hunt =
    { $size ->
        [small] Kleine Jacht
        [medium] Middelgrote Jacht
       *[large] Grote Jacht
    }
words-fact-sized = { $ruleSet } { $size }
words-fact-minutes =
    { $count ->
        [0] geen klok
        [one] { $count } minuut
       *[other] { $count } minuten
    }
words-fact-gaining =
    { $count ->
        [one] { $count } minuut met tijdbonus
       *[other] { $count } minuten met tijdbonus
    }
words-fact-full-list = volledige lijst
words-fact-shortest =
    { $count ->
        [one] vanaf { $count } letter
       *[other] vanaf { $count } letters
    }
words-fact-arranged = herschikt
words-fact-as-rolled = zoals gegooid
words-fact-english-weights = Engelse gewichten
words-fact-english-weights-but = Engelse gewichten behalve { $changes }
words-fact-equal-weights-but = gelijke gewichten behalve { $changes }
words-fact-weights = gewichten { $digits }
words-fact-practice = oefening
words-fact-helped = met hulp
words-fact-hints = hints
words-fact-bonus-tiles = bonustegels
words-fact-hidden-words = verstopte woorden
words-fact-runs = combo’s
words-fact-point-a-letter = een punt per letter
words-fact-all-words = alle woorden
words-fact-everyday = 1.000 alledaagse woorden
words-fact-about =
    { $count ->
        [one] ongeveer { $count } woord
       *[other] ongeveer { $count } woorden
    }
words-fact-rerolls =
    { $count ->
        [one] { $count } nieuwe worp
       *[other] { $count } nieuwe worpen
    }
words-rule-set = Regels
words-board = Bord
words-menu-play = Spelen
words-menu-settings = Opties
words-menu-how-to-play = Uitleg
words-menu-practice = Oefenen
words-menu-practice-detail = Een Jacht op de woorden die je mist
words-menu-challenge = Uitdaging invoeren
words-menu-challenge-detail = Een link of code van een vriend
words-menu-solve = Bord oplossen
words-menu-solve-detail = Elk woord op je eigen bord
words-menu-replacing-title = Er loopt nog een spel
words-menu-replacing-body = Als je een nieuw spel start, stopt het en telt de score zoals die nu staat.
words-menu-replacing-action = Stoppen en starten
words-play-time = Tijd
words-play-to-find = Te gaan
words-play-score = Score
words-play-reroll = Schudden
words-play-reroll-for =
    { $cost ->
        [one] Schudden, voor { $cost } punt
       *[other] Schudden, voor { $cost } punten
    }
words-play-rerolled = Nieuw bord. Score { $score }.
words-play-quit = Stop
words-play-quit-title = Dit spel stoppen?
words-play-quit-body =
    { $score ->
        [one] Het eindigt hier en telt met { $score } punt.
       *[other] Het eindigt hier en telt met { $score } punten.
    }
words-play-quit-body-unplayed = Je hebt nog niets gespeeld, dus het telt niet mee.
words-play-keep-playing = Doorspelen
words-play-pause = Pauze
words-play-paused = Gepauzeerd
words-play-resume = Verder
words-play-leave = Opslaan en weg
words-play-submit = OK
words-play-take-back = Letter terugnemen
words-play-word = Huidig woord
words-play-hint = Hint
words-play-hinted =
    { $length ->
        [one] Hint: { $length } letter, begint met { $start }
       *[other] Hint: { $length } letters, begint met { $start }
    }
words-play-hint-length =
    { $length ->
        [one] Hint: { $length } letter
       *[other] Hint: { $length } letters
    }
words-play-played = Gespeelde woorden
words-play-found =
    { $points ->
        [one] { $word }, { $points } punt. Score { $score }.
       *[other] { $word }, { $points } punten. Score { $score }.
    }
words-play-gained = +{ $seconds } s
words-play-seconds-left =
    { $count ->
        [one] Nog { $count } seconde
       *[other] Nog { $count } seconden
    }
words-play-ahead = Voorbij { $score }
words-play-to-beat = Te verslaan: { $score }
words-play-to-practise =
    { $count ->
        [0] Al je gemiste woorden gevonden
        [one] Nog { $count } gemist woord
       *[other] Nog { $count } gemiste woorden
    }
words-play-words-left = Gewone woorden te gaan
words-letters =
    { $count ->
        [one] { $count } letter
       *[other] { $count } letters
    }
words-play-aim = Vind zoveel mogelijk woorden
words-play-example = WOORD
words-play-ways = Sleep, tik of typ
words-play-ways-touch = Sleep of tik
words-play-how-to = Verbind letters die elkaar raken, ook schuin, tot woorden van { $shortest } of meer.
words-play-now-submit = Meer letters, of OK
words-play-not-on-board = Niet op het bord
words-refused-tooShort =
    { $shortest ->
        [one] Te kort: minstens { $shortest } letter
       *[other] Te kort: minstens { $shortest } letters
    }
words-refused-alreadyFound = Al gevonden
words-refused-notAWord = Geen woord
words-refused-outsideList = Een woord, maar niet alledaags
words-miss-apart = Alleen buren: kies een blauwe tegel
words-miss-used = Die tegel zit al in het woord
words-ending-timeUp = De tijd is om
words-ending-finished = Je hebt ze allemaal
words-ending-quit = Spel voorbij
words-tile-next = kan volgen
words-tile-faded = vervaagd
words-tile-hinted = hint
words-result-play-again = Nog eens
words-result-new-board = Nieuw bord
words-result-done = Klaar
words-standing-only = Je eerste spel: { $name }
words-standing-best = Je record: { $name }
words-standing-tied = Record geëvenaard: { $name }
words-standing-behind = Je record ({ $name }) is { $best }
words-standing-replay = Herhaling: je kende dit bord, dus het telt niet voor records
words-friend-beaten =
    { $score ->
        [one] Je hebt de score van je vriend verslagen: { $score } punt
       *[other] Je hebt de score van je vriend verslagen: { $score } punten
    }
words-friend-matched =
    { $score ->
        [one] Je hebt de score van je vriend geëvenaard: { $score } punt
       *[other] Je hebt de score van je vriend geëvenaard: { $score } punten
    }
words-friend-unbeaten =
    { $score ->
        [one] Je hebt de score van je vriend niet verslagen: { $score } punt
       *[other] Je hebt de score van je vriend niet verslagen: { $score } punten
    }
words-code-beaten =
    { $score ->
        [one] Je hebt de score uit de code verslagen: { $score } punt
       *[other] Je hebt de score uit de code verslagen: { $score } punten
    }
words-code-matched =
    { $score ->
        [one] Je hebt de score uit de code geëvenaard: { $score } punt
       *[other] Je hebt de score uit de code geëvenaard: { $score } punten
    }
words-code-unbeaten =
    { $score ->
        [one] Je hebt de score uit de code niet verslagen: { $score } punt
       *[other] Je hebt de score uit de code niet verslagen: { $score } punten
    }
words-result-english = Spelen met Engelse verdeling
words-result-english-detail = Minder J, Q, X en Z, en meer woorden
words-figure-size = Bordgrootte
words-figure-minutes = Minuten
words-figure-no-clock = Geen klok
words-figure-words = Woorden
words-figure-rerolls = Geschud
words-figure-best-word = Beste woord
words-figure-none = Geen
words-figure-possible = Maximum
words-figure-played = Gespeeld op { $when }
words-result-challenge = Daag iemand uit
words-result-challenge-body = Dit geeft hetzelfde spel, met jouw score als doel. Het verklapt geen woorden.
words-shared-title = Adjoin Woorden: { $name }
words-shared-dare = { $result }. Kun jij beter?
words-result-delete = Spel wissen
words-result-delete-title = Dit spel wissen?
words-result-delete-body = De woorden verdwijnen ook uit je statistieken. Dit kun je niet ongedaan maken.
words-result-damaged-title = Dit spel is beschadigd
words-result-damaged-body = Het gaat niet open. Als je het wist, verdwijnen de score en de woorden uit je records. Je andere spellen zijn veilig.
words-history-filter = Filter
words-history-any = Alle
words-history-size = Bordgrootte
words-history-minutes = Minuten
words-history-no-clock = Geen
words-history-daily = Dagspel
words-history-late = Ingehaald
words-history-helped = Met hulp
words-history-replay = Herhaling
words-history-no-games = Nog geen spellen
words-history-no-games-detail = Maak een spel Woorden af, dan staat het hier.
words-history-no-matches = Geen spellen gevonden
words-history-no-matches-detail = Probeer een ander filter.
words-history-search = Zoek in je woorden
words-history-word = Woord
words-history-times-played = Keer gespeeld
words-history-no-words = Nog geen woorden
words-history-no-words-detail = Elk woord dat je speelt, wordt hier geteld zodra het spel afloopt.
words-history-no-such-word = Dat zit in geen van je woorden
words-history-no-such-word-detail = Probeer minder letters.
words-history-scores = Score
words-history-shares = Deel van de gewone woorden gevonden
words-history-lengths = Woordlengtes, in alle spellen
words-history-game = Spel
words-history-letters = Letters
words-history-word-count = Woorden
words-history-latest =
    { $count ->
        [1] Je laatste spel
       *[other] Je laatste { $count } spellen
    }
words-history-bests = Records
words-settings-title = Opties voor Woorden
words-settings-size = Bordgrootte
words-settings-clock = Klok
words-clock-fixed = Vast
words-clock-gaining = Bonus
words-clock-untimed = Geen
words-settings-gaining-detail = Elk woord geeft een seconde per letter
words-settings-minutes = Minuten
words-settings-shortest = Kortste woord
words-settings-letters = Letters
words-settings-arranged = Herschikt
words-settings-as-rolled = Zoals gegooid
words-settings-arranged-detail = De letters worden verschoven om meer woorden te maken
words-settings-as-rolled-detail = De letters blijven waar ze vallen
words-settings-full-list = Volledige woordenlijst
words-settings-full-list-detail = In plaats van de 1.000 alledaagse woorden
words-settings-mouse = Muis
words-mouse-click = Elke letter klikken
words-mouse-glide = Glijden
words-mouse-detail-click = Klik op de letters en dan op OK. Slepen en typen kan ook.
words-mouse-detail-glide = Klik op de eerste letter, beweeg over de rest en klik op de laatste.
words-settings-weights = Lettergewichten
words-settings-weights-detail = Gewicht 5 komt vijf keer zo vaak voor als 1, binnen de klinkers of de medeklinkers.
words-settings-english = Engels
words-settings-equal = Gelijk
words-settings-help = Hulp tijdens het spel
words-settings-help-detail = Een spel met hulp wordt gemarkeerd in Records. Het dagbord heeft geen hulp.
words-settings-words-left = Woorden te gaan, per lengte
words-settings-fade = Gebruikte tegels vervagen
words-settings-fade-detail = Als geen gewoon woord een tegel meer nodig heeft
words-settings-hints = Hintknop
words-settings-hints-detail = Toont waar een woord begint, en daarna meer
words-settings-reset = Records en statistieken wissen
words-settings-reset-title = Alle records van Woorden wissen?
words-settings-reset-body = Alle afgelopen spellen, je woordstatistieken en je reeks worden gewist. Dit kun je niet ongedaan maken.
words-settings-reset-action = Alles wissen
words-settings-reset-done = Je records van Woorden zijn gewist.
words-practice-about = De gewone woorden die je in je laatste 50 spellen het vaakst hebt gemist. Oefenen verstopt er een paar in een eigen Jacht, met hints en zonder klok.
words-practice-start = Deze oefenen
words-practice-misses = { $count } keer gemist
words-practice-none = Nog niets te oefenen
words-practice-none-detail = Speel een paar spellen, dan verzamelen de woorden die je mist zich hier.
words-challenge-title = Een uitdaging
words-challenge-how =
    { $timed ->
        [true] Sleep over letters die elkaar raken om woorden te maken, op hetzelfde bord als je vriend. De klok start zodra je aanneemt.
       *[false] Sleep over letters die elkaar raken om woorden te maken, op hetzelfde bord als je vriend. Er is geen klok.
    }
words-challenge-code = Uitdagingscode
words-challenge-detail = Plak de link, de code of het hele bericht.
words-challenge-none = Nog geen code?
words-challenge-how-to-send = Maak een spel af en kies ‘Daag iemand uit’. Jullie spelen hetzelfde bord.
words-challenge-to-beat =
    { $score ->
        [one] Versla { $score } punt
       *[other] Versla { $score } punten
    }
words-challenge-start = Uitdaging aannemen
words-challenge-seen = Je kent dit bord al, dus je spel is een herhaling en telt niet voor records.
words-challenge-replay = Nog eens spelen
words-solve-letters = De letters van het bord
words-solve-detail = Rij voor rij, met q voor Qu. Is het niet vierkant, zet dan elke rij op een eigen regel. Tot 8×8.
words-solve-example =
    Bijvoorbeeld:
    star
    qien
    ulto
    damp
words-solve-solve = Oplossen
words-daily-about-hunt = Hetzelfde bord voor iedereen. Vind alle woorden, zonder klok: ga weg en kom terug wanneer je wilt. De Jacht groeit in de loop van de week.
words-daily-about-words = Hetzelfde 4×4-bord voor iedereen. Je hebt drie minuten en één poging, die telt zodra je de letters ziet.
words-daily-of-day =
    { $hunt ->
        [true] Dagjacht, { $day }
       *[false] Dagbord, { $day }
    }
words-daily-open =
    { $hunt ->
        [true] Naar de dagjacht
       *[false] Naar het dagbord
    }
