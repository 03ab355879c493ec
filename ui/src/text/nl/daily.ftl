### Model-translated from English. To correct a message, see docs/translating.md.

daily-name-hunt = Dagjacht
daily-name-words = Dagbord
daily-name-blocks = Dagpuzzel
daily-name-ice = Dagveld
daily-hints =
    { $count ->
        [0] zonder hints
        [one] { $count } hint
       *[other] { $count } hints
    }
daily-replay = herhaling
daily-blocks-left =
    { $count ->
        [0] bord leeg
        [one] { $count } blok over
       *[other] { $count } blokken over
    }
daily-lives-left =
    { $count ->
        [one] { $count } leven over
       *[other] { $count } levens over
    }
daily-assisted = met hulp
daily-was-late = ingehaald
daily-start = Start
daily-review = Je spel bekijken
daily-late = Ingehaald
daily-will-be-late = Deze dag is voorbij. Je spel geldt als ingehaald en telt niet voor je reeks of de ranglijst.
daily-seen = Je hebt dit bord al gezien. De poging van vandaag houdt je reeks in stand, maar is een herhaling: ze telt niet voor records of de ranglijst.
daily-try-inProgress = Je poging is gepauzeerd en wacht op je.
daily-try-deleted = Je hebt je poging hier gehad, en die is gewist.
daily-tomorrow =
    { $kind ->
        [hunt] Morgen is er een nieuwe Jacht.
        [words] Morgen is er een nieuw bord.
        [blocks] Morgen is er een nieuwe puzzel.
       *[ice] Morgen is er een nieuw veld.
    }
daily-to-come = Die dag is hier nog niet begonnen
daily-to-come-detail = De spellen gaan open op { $day }.
daily-no-such-day = Die link leidt niet naar een dagspel
daily-no-such-day-detail = Misschien is hij afgebroken. Vraag hem opnieuw, of speel dat van vandaag.
daily-play-today = Naar vandaag
daily-paused-today =
    { $kind ->
        [hunt] Een ander spel van de Jacht van vandaag is gepauzeerd
        [words] Een ander spel van het bord van vandaag is gepauzeerd
        [blocks] Een ander spel van de puzzel van vandaag is gepauzeerd
       *[ice] Een ander spel van het veld van vandaag is gepauzeerd
    }
daily-paused-yesterday =
    { $kind ->
        [hunt] De Jacht van gisteren is gepauzeerd
        [words] Het bord van gisteren is gepauzeerd
        [blocks] De puzzel van gisteren is gepauzeerd
       *[ice] Het veld van gisteren is gepauzeerd
    }
daily-paused-on =
    { $kind ->
        [hunt] De Jacht van { $day } is gepauzeerd
        [words] Het bord van { $day } is gepauzeerd
        [blocks] De puzzel van { $day } is gepauzeerd
       *[ice] Het veld van { $day } is gepauzeerd
    }
daily-finish-it = Afmaken
daily-replacing-body = Als je dit start, stopt dat spel en telt het zoals het nu staat.
daily-replacing-action = Stoppen en starten
daily-calendar-note = Elk dagspel houdt je reeks in stand. Kies een eerdere dag om te spelen wat je hebt gemist: dat geldt als ingehaald.
daily-earlier = Vorige maand
daily-later = Volgende maand
daily-games-played = { $count } gespeeld
daily-games-late = { $count } ingehaald
daily-not-played = Nog niet gespeeld
daily-streak-name = Reeks
daily-best-name = Beste reeks
daily-days =
    { $count ->
        [one] { $count } dag
       *[other] { $count } dagen
    }
daily-share = Delen
daily-share-title = Deel je resultaat
daily-share-body = Het verklapt niets, en de link opent hetzelfde spel.
daily-shared =
    { $kind ->
        [hunt] Adjoin-dagjacht, { $day }
        [words] Adjoin-dagbord, { $day }
        [blocks] Adjoin-dagpuzzel, { $day }
       *[ice] Adjoin-dagveld, { $day }
    }
daily-shared-late =
    { $kind ->
        [hunt] Adjoin-dagjacht, { $day } (ingehaald)
        [words] Adjoin-dagbord, { $day } (ingehaald)
        [blocks] Adjoin-dagpuzzel, { $day } (ingehaald)
       *[ice] Adjoin-dagveld, { $day } (ingehaald)
    }
