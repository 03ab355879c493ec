### Model-translated from English. To correct a message, see docs/translating.md.

daily-name-hunt = Dagsjakt
daily-name-words = Dagsbräde
daily-name-blocks = Dagspussel
daily-name-ice = Dagsfält
daily-hints =
    { $count ->
        [0] inga tips
       *[other] { $count } tips
    }
daily-replay = omspel
daily-blocks-left =
    { $count ->
        [0] brädet rensat
       *[other] { $count } block kvar
    }
daily-lives-left = { $count } liv kvar
daily-assisted = med hjälp
daily-was-late = i efterhand
daily-start = Starta
daily-review = Se ditt spel
daily-late = I efterhand
daily-will-be-late = Dagen är slut. Ditt spel märks som spelat i efterhand och räknas inte för svit eller topplista.
daily-seen = Du har sett det här brädet förut. Dagens försök håller sviten vid liv men är ett omspel: det räknas inte för rekord eller topplistan.
daily-try-inProgress = Ditt försök är pausat och väntar på dig.
daily-try-deleted = Du har gjort ditt försök här, och det är raderat.
daily-tomorrow =
    { $kind ->
        [hunt] I morgon kommer en ny jakt.
        [words] I morgon kommer ett nytt bräde.
        [blocks] I morgon kommer ett nytt pussel.
       *[ice] I morgon kommer ett nytt fält.
    }
daily-to-come = Den dagen har inte börjat här än
daily-to-come-detail = Spelen öppnar { $day }.
daily-no-such-day = Länken leder inte till något dagsspel
daily-no-such-day-detail = Den kan ha kapats. Be om den igen, eller spela dagens.
daily-play-today = Till dagens spel
daily-paused-today =
    { $kind ->
        [hunt] En annan omgång av dagens jakt är pausad
        [words] En annan omgång av dagens bräde är pausad
        [blocks] En annan omgång av dagens pussel är pausad
       *[ice] En annan omgång av dagens fält är pausad
    }
daily-paused-yesterday =
    { $kind ->
        [hunt] Gårdagens jakt är pausad
        [words] Gårdagens bräde är pausat
        [blocks] Gårdagens pussel är pausat
       *[ice] Gårdagens fält är pausat
    }
daily-paused-on =
    { $kind ->
        [hunt] Jakten från { $day } är pausad
        [words] Brädet från { $day } är pausat
        [blocks] Pusslet från { $day } är pausat
       *[ice] Fältet från { $day } är pausat
    }
daily-finish-it = Spela klart
daily-replacing-body = Om du startar det här avslutas det andra spelet och räknas som det står.
daily-replacing-action = Avsluta och starta
daily-calendar-note = Vilket dagsspel som helst håller sviten vid liv. Välj en tidigare dag för att spela det du missat: det märks som spelat i efterhand.
daily-earlier = Förra månaden
daily-later = Nästa månad
daily-games-played =
    { $count ->
        [one] { $count } spelat
       *[other] { $count } spelade
    }
daily-games-late = { $count } i efterhand
daily-not-played = Inte spelat än
daily-streak-name = Svit
daily-best-name = Bästa svit
daily-days =
    { $count ->
        [one] { $count } dag
       *[other] { $count } dagar
    }
daily-share = Dela
daily-share-title = Dela ditt resultat
daily-share-body = Det avslöjar inget, och länken öppnar samma spel.
daily-shared =
    { $kind ->
        [hunt] Adjoins dagsjakt, { $day }
        [words] Adjoins dagsbräde, { $day }
        [blocks] Adjoins dagspussel, { $day }
       *[ice] Adjoins dagsfält, { $day }
    }
daily-shared-late =
    { $kind ->
        [hunt] Adjoins dagsjakt, { $day } (i efterhand)
        [words] Adjoins dagsbräde, { $day } (i efterhand)
        [blocks] Adjoins dagspussel, { $day } (i efterhand)
       *[ice] Adjoins dagsfält, { $day } (i efterhand)
    }
