### Model-translated from English. To correct a message, see docs/translating.md.

daily-name-hunt = Tagesjagd
daily-name-words = Tagesbrett
daily-name-blocks = Tagespuzzle
daily-name-ice = Tagesfeld
daily-hints =
    { $count ->
        [0] ohne Tipps
        [one] { $count } Tipp
       *[other] { $count } Tipps
    }
daily-replay = Wiederholung
daily-blocks-left =
    { $count ->
        [0] Brett geleert
        [one] { $count } Block übrig
       *[other] { $count } Blöcke übrig
    }
daily-lives-left = { $count } Leben übrig
daily-assisted = mit Hilfe
daily-was-late = nachgeholt
daily-start = Start
daily-review = Spiel ansehen
daily-late = Nachgeholt
daily-will-be-late = Dieser Tag ist vorbei. Dein Spiel gilt als nachgeholt und zählt weder für Serie noch Rangliste.
daily-seen = Du kennst dieses Brett schon. Der heutige Versuch hält deine Serie, ist aber eine Wiederholung: Er zählt nicht für Bestwerte oder die Rangliste.
daily-try-inProgress = Dein Versuch ist pausiert und wartet auf dich.
daily-try-deleted = Du hattest hier schon deinen Versuch, und er wurde gelöscht.
daily-tomorrow =
    { $kind ->
        [hunt] Morgen gibt es eine neue Jagd.
        [words] Morgen gibt es ein neues Brett.
        [blocks] Morgen gibt es ein neues Puzzle.
       *[ice] Morgen gibt es ein neues Feld.
    }
daily-to-come = Dieser Tag hat hier noch nicht begonnen
daily-to-come-detail = Seine Spiele öffnen am { $day }.
daily-no-such-day = Dieser Link führt zu keinem Tagesspiel
daily-no-such-day-detail = Vielleicht wurde er gekürzt. Lass ihn dir noch einmal schicken oder spiel das heutige.
daily-play-today = Zum heutigen Spiel
daily-paused-today =
    { $kind ->
        [hunt] Ein anderes Spiel der heutigen Jagd ist pausiert
        [words] Ein anderes Spiel des heutigen Bretts ist pausiert
        [blocks] Ein anderes Spiel des heutigen Puzzles ist pausiert
       *[ice] Ein anderes Spiel des heutigen Felds ist pausiert
    }
daily-paused-yesterday =
    { $kind ->
        [hunt] Die Jagd von gestern ist pausiert
        [words] Das Brett von gestern ist pausiert
        [blocks] Das Puzzle von gestern ist pausiert
       *[ice] Das Feld von gestern ist pausiert
    }
daily-paused-on =
    { $kind ->
        [hunt] Die Jagd vom { $day } ist pausiert
        [words] Das Brett vom { $day } ist pausiert
        [blocks] Das Puzzle vom { $day } ist pausiert
       *[ice] Das Feld vom { $day } ist pausiert
    }
daily-finish-it = Zu Ende spielen
daily-replacing-body = Wenn du dieses startest, endet das andere Spiel und wird so gewertet, wie es steht.
daily-replacing-action = Beenden und starten
daily-calendar-note = Ein beliebiges Tagesspiel hält deine Serie. Wähle einen vergangenen Tag, um Verpasstes zu spielen: Es gilt als nachgeholt.
daily-earlier = Voriger Monat
daily-later = Nächster Monat
daily-games-played = { $count } gespielt
daily-games-late = { $count } nachgeholt
daily-not-played = Noch nicht gespielt
daily-streak-name = Serie
daily-best-name = Beste Serie
daily-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
daily-share = Teilen
daily-share-title = Teile dein Ergebnis
daily-share-body = Es verrät nichts, und der Link öffnet dasselbe Spiel.
daily-shared =
    { $kind ->
        [hunt] Adjoin-Tagesjagd, { $day }
        [words] Adjoin-Tagesbrett, { $day }
        [blocks] Adjoin-Tagespuzzle, { $day }
       *[ice] Adjoin-Tagesfeld, { $day }
    }
daily-shared-late =
    { $kind ->
        [hunt] Adjoin-Tagesjagd, { $day } (nachgeholt)
        [words] Adjoin-Tagesbrett, { $day } (nachgeholt)
        [blocks] Adjoin-Tagespuzzle, { $day } (nachgeholt)
       *[ice] Adjoin-Tagesfeld, { $day } (nachgeholt)
    }
