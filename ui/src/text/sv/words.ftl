### Model-translated from English. To correct a message, see docs/translating.md.

words-points = { $count } poäng
words-words = { $count } ord
words-fact-hunt =
    { $size ->
        [small] Liten jakt
        [medium] Mellanstor jakt
       *[large] Stor jakt
    }
words-fact-sized = { $ruleSet } { $size }
words-fact-minutes =
    { $count ->
        [0] ingen klocka
        [one] { $count } minut
       *[other] { $count } minuter
    }
words-fact-gaining =
    { $count ->
        [one] { $count } minut med tidsbonus
       *[other] { $count } minuter med tidsbonus
    }
words-fact-full-list = hela listan
words-fact-shortest =
    { $count ->
        [one] minst { $count } bokstav
       *[other] minst { $count } bokstäver
    }
words-fact-arranged = ordnat
words-fact-as-rolled = som kastat
words-fact-english-weights = engelska vikter
words-fact-english-weights-but = engelska vikter utom { $changes }
words-fact-equal-weights-but = lika vikter utom { $changes }
words-fact-weights = vikter { $digits }
words-fact-practice = övning
words-fact-helped = med hjälp
words-fact-hints = tips
words-fact-bonus-tiles = bonusbrickor
words-fact-hidden-words = gömda ord
words-fact-runs = kombor
words-fact-point-a-letter = en poäng per bokstav
words-fact-all-words = alla ord
words-fact-everyday = 1 000 vardagsord
words-fact-about = cirka { $count } ord
words-fact-rerolls = { $count } omkast
words-rule-set = Regler
words-board = Bräde
words-menu-play = Spela
words-menu-settings = Inställningar
words-menu-how-to-play = Så spelar du
words-menu-practice = Öva
words-menu-practice-detail = En jakt på orden du missar
words-menu-challenge = Anta en utmaning
words-menu-challenge-detail = En väns länk eller kod
words-menu-solve = Lös ett bräde
words-menu-solve-detail = Alla ord på ditt eget bräde
words-menu-replacing-title = Ett spel pågår
words-menu-replacing-body = Om du startar ett nytt avslutas det, och poängen räknas som den står.
words-menu-replacing-action = Avsluta och starta
words-play-time = Tid
words-play-to-find = Kvar
words-play-score = Poäng
words-play-reroll = Kasta om
words-play-reroll-for = Kasta om, för { $cost } poäng
words-play-rerolled = Nytt bräde. Totalt { $score }.
words-play-quit = Sluta
words-play-quit-title = Avsluta spelet?
words-play-quit-body = Det slutar här och räknas med { $score } poäng.
words-play-quit-body-unplayed = Du har inte spelat något, så det räknas inte.
words-play-keep-playing = Spela vidare
words-play-pause = Paus
words-play-paused = Pausat
words-play-resume = Fortsätt
words-play-leave = Spara och gå
words-play-submit = OK
words-play-take-back = Ta tillbaka en bokstav
words-play-word = Aktuellt ord
words-play-hint = Tips
words-play-hinted =
    { $length ->
        [one] Tips: { $length } bokstav, börjar på { $start }
       *[other] Tips: { $length } bokstäver, börjar på { $start }
    }
words-play-hint-length =
    { $length ->
        [one] Tips: { $length } bokstav
       *[other] Tips: { $length } bokstäver
    }
words-play-played = Spelade ord
words-play-found = { $word }, { $points } poäng. Totalt { $score }.
words-play-gained = +{ $seconds } s
words-play-seconds-left =
    { $count ->
        [one] { $count } sekund kvar
       *[other] { $count } sekunder kvar
    }
words-play-ahead = Förbi { $score }
words-play-to-beat = Att slå: { $score }
words-play-to-practise =
    { $count ->
        [0] Du hittade alla dina missade ord
        [one] { $count } missat ord kvar
       *[other] { $count } missade ord kvar
    }
words-play-words-left = Vanliga ord kvar
words-letters =
    { $count ->
        [one] { $count } bokstav
       *[other] { $count } bokstäver
    }
words-play-aim = Hitta så många ord du kan
words-play-example = ORD
words-play-ways = Dra, tryck eller skriv
words-play-ways-touch = Dra eller tryck
words-play-how-to = Bind ihop bokstäver som nuddar varandra, även diagonalt, till ord på minst { $shortest }.
words-play-now-submit = Fler bokstäver, eller OK
words-play-not-on-board = Finns inte på brädet
words-refused-tooShort =
    { $shortest ->
        [one] För kort: minst { $shortest } bokstav
       *[other] För kort: minst { $shortest } bokstäver
    }
words-refused-alreadyFound = Redan hittat
words-refused-notAWord = Inget ord
words-refused-outsideList = Ett ord, men inget vardagsord
words-miss-apart = Bara grannar: välj en blå bricka
words-miss-used = Brickan är redan med i ordet
words-ending-timeUp = Tiden är ute
words-ending-finished = Du hittade alla
words-ending-quit = Spelet är slut
words-tile-next = kan komma härnäst
words-tile-faded = blek
words-tile-hinted = tips
words-result-play-again = Spela igen
words-result-new-board = Nytt bräde
words-result-done = Klar
words-standing-only = Ditt första spel: { $name }
words-standing-best = Ditt rekord: { $name }
words-standing-tied = Tangerat rekord: { $name }
words-standing-behind = Ditt rekord ({ $name }) är { $best }
words-standing-replay = Omspel: du hade sett brädet, så det räknas inte för rekord
words-friend-beaten = Du slog din väns { $score } poäng
words-friend-matched = Du tangerade din väns { $score } poäng
words-friend-unbeaten = Du slog inte din väns { $score } poäng
words-code-beaten = Du slog kodens { $score } poäng
words-code-matched = Du tangerade kodens { $score } poäng
words-code-unbeaten = Du slog inte kodens { $score } poäng
words-result-english = Spela med engelsk fördelning
words-result-english-detail = Färre J, Q, X och Z, och fler ord
words-figure-size = Storlek
words-figure-minutes = Minuter
words-figure-no-clock = Ingen klocka
words-figure-words = Ord
words-figure-rerolls = Omkast
words-figure-best-word = Bästa ord
words-figure-none = Inget
words-figure-possible = Maxpoäng
words-figure-played = Spelat { $when }
words-result-challenge = Utmana en vän
words-result-challenge-body = Det här ger samma spel, med din poäng att slå. Inga ord avslöjas.
words-shared-title = Adjoin Ord: { $name }
words-shared-dare = { $result }. Kan du slå det?
words-result-delete = Radera spelet
words-result-delete-title = Radera spelet?
words-result-delete-body = Orden försvinner också ur din statistik. Det går inte att ångra.
words-result-damaged-title = Spelet är skadat
words-result-damaged-body = Det går inte att öppna. Om du raderar det försvinner poängen och orden ur dina rekord. Dina andra spel är oskadda.
words-history-filter = Filter
words-history-any = Alla
words-history-size = Storlek
words-history-minutes = Minuter
words-history-no-clock = Ingen
words-history-daily = Dagsspel
words-history-late = I efterhand
words-history-helped = Med hjälp
words-history-replay = Omspel
words-history-no-games = Inga spel än
words-history-no-games-detail = Spela klart en omgång Ord, så hamnar den här.
words-history-no-matches = Inga spel matchar
words-history-no-matches-detail = Prova ett annat filter.
words-history-search = Sök bland dina ord
words-history-word = Ord
words-history-times-played = Gånger
words-history-no-words = Inga ord än
words-history-no-words-detail = Varje ord du spelar räknas här när spelet är slut.
words-history-no-such-word = Inget av dina ord innehåller det
words-history-no-such-word-detail = Prova färre bokstäver.
words-history-scores = Poäng
words-history-shares = Andel hittade vanliga ord
words-history-lengths = Ordlängder, i alla spel
words-history-game = Spel
words-history-letters = Bokstäver
words-history-word-count = Ord
words-history-latest =
    { $count ->
        [1] Ditt senaste spel
       *[other] Dina senaste { $count } spel
    }
words-history-bests = Rekord
words-settings-title = Inställningar för Ord
words-settings-size = Brädets storlek
words-settings-clock = Klocka
words-clock-fixed = Fast
words-clock-gaining = Bonus
words-clock-untimed = Ingen
words-settings-gaining-detail = Varje ord ger en sekund per bokstav
words-settings-minutes = Minuter
words-settings-shortest = Kortaste ord
words-settings-letters = Bokstäver
words-settings-arranged = Ordnade
words-settings-as-rolled = Som kastade
words-settings-arranged-detail = Bokstäverna flyttas om så att det blir fler ord
words-settings-as-rolled-detail = Bokstäverna ligger kvar där de hamnar
words-settings-full-list = Hela ordlistan
words-settings-full-list-detail = I stället för de 1 000 vardagsorden
words-settings-mouse = Mus
words-mouse-click = Klicka på varje
words-mouse-glide = Glid
words-mouse-detail-click = Klicka på bokstäverna och sedan på OK. Det går också att dra och skriva.
words-mouse-detail-glide = Klicka på första bokstaven, för musen över resten och klicka på den sista.
words-settings-weights = Bokstavsvikter
words-settings-weights-detail = Vikt 5 är fem gånger så trolig som 1, bland vokalerna eller konsonanterna.
words-settings-english = Engelska
words-settings-equal = Lika
words-settings-help = Hjälp under spelet
words-settings-help-detail = Spel med hjälp märks i Rekord. Dagens bräde har ingen hjälp.
words-settings-words-left = Ord kvar, efter längd
words-settings-fade = Blek förbrukade brickor
words-settings-fade-detail = När inget vanligt ord behöver brickan längre
words-settings-hints = Tipsknapp
words-settings-hints-detail = Visar var ett ord börjar, och sedan mer
words-settings-reset = Nollställ rekord och statistik
words-settings-reset-title = Nollställa alla rekord i Ord?
words-settings-reset-body = Alla färdiga spel, din ordstatistik och din svit raderas. Det går inte att ångra.
words-settings-reset-action = Radera allt
words-settings-reset-done = Dina rekord i Ord är nollställda.
words-practice-about = De vanliga ord du oftast har missat i dina senaste 50 spel. Övningen gömmer några av dem i en egen jakt, med tips och utan klocka.
words-practice-start = Öva på dessa
words-practice-misses =
    { $count ->
        [1] missat en gång
       *[other] missat { $count } gånger
    }
words-practice-none = Inget att öva på än
words-practice-none-detail = Spela ett par omgångar, så samlas orden du missar här.
words-challenge-title = En utmaning
words-challenge-how =
    { $timed ->
        [true] Dra över bokstäver som nuddar varandra för att bilda ord, på samma bräde som din vän. Klockan startar när du antar utmaningen.
       *[false] Dra över bokstäver som nuddar varandra för att bilda ord, på samma bräde som din vän. Det finns ingen klocka.
    }
words-challenge-code = Utmaningskod
words-challenge-detail = Klistra in länken, koden eller hela meddelandet.
words-challenge-none = Ingen kod än?
words-challenge-how-to-send = Spela klart ett spel och välj ”Utmana en vän”. Ni spelar samma bräde.
words-challenge-to-beat = Slå { $score } poäng
words-challenge-start = Anta utmaningen
words-challenge-seen = Du har sett brädet, så ditt spel blir ett omspel och räknas inte för rekord.
words-challenge-replay = Spela det igen
words-solve-letters = Brädets bokstäver
words-solve-detail = Rad för rad, med q för Qu. Om det inte är kvadratiskt, skriv varje rad för sig. Upp till 8×8.
words-solve-example =
    Till exempel:
    star
    qien
    ulto
    damp
words-solve-solve = Lös
words-daily-about-hunt = Samma bräde för alla. Hitta alla ord, utan klocka: gå och kom tillbaka som du vill. Jakterna växer under veckan.
words-daily-about-words = Samma 4×4-bräde för alla. Du har tre minuter och ett försök, som räknas från att du ser bokstäverna.
words-daily-of-day =
    { $hunt ->
        [true] Dagsjakt, { $day }
       *[false] Dagsbräde, { $day }
    }
words-daily-open =
    { $hunt ->
        [true] Till dagens jakt
       *[false] Till dagens bräde
    }
