### Model-translated from English. To correct a message, see docs/translating.md.

words-rank-beginner = Neuling
words-rank-spotter = Talent
words-rank-seeker = Spürnase
words-rank-wordsmith = Wortprofi
words-rank-master = Ass
words-rank-legend = Legende
words-goal-rank = Rang
words-goal-top = Höchster Rang
words-goal-quicker = Legenden sind schneller
words-goal-next = { $points } bis { $rank }
words-goal-pace =
    { $seconds ->
        [one] Eine Legende braucht im Schnitt { $seconds } Sekunde pro Wort
       *[other] Eine Legende braucht im Schnitt { $seconds } Sekunden pro Wort
    }
words-goal-short =
    { $points ->
        [one] { $points } Punkt fehlt zum Rang { $rank }
       *[other] { $points } Punkte fehlen zum Rang { $rank }
    }
words-goal-no-higher = Höher geht es nicht
words-goal-reached = Neuer Rang: { $rank }
words-praise-bonus = Bonuswort
words-praise-theme = Themenwort
words-praise-longWord = Das lange Wort!
words-praise-rare = Seltener Fund!
words-praise-medium = Gut
words-praise-large = Super!
words-praise-huge = Genial!
words-hunt-pitch =
    Finde alle Wörter.
    Ohne Uhr.
words-hunt-size = Größe der Jagd
words-hunt-size-small = Klein
words-hunt-size-medium = Mittel
words-hunt-size-large = Groß
words-hunt-aim =
    { $total ->
        [one] Finde { $total } Wort
       *[other] Finde alle { $total } Wörter
    }
words-hunt-how-to = Verbinde 4 oder mehr Nachbarn. Die Zahl auf einem Stein zeigt, wie viele Wörter dort beginnen.
words-hunt-flawless = Schnell und ohne Tipps wirst du zur Legende
words-hunt-stuck = Steckst du fest? Die Glühbirne hilft
words-hunt-found = Gefunden
words-hunt-to-go =
    { $count ->
        [one] Noch { $count } Wort.
       *[other] Noch { $count } Wörter.
    }
words-hunt-found-all =
    { $total ->
        [one] { $total } Wort
       *[other] Alle { $total } Wörter
    }
words-hunt-found-some =
    { $total ->
        [one] { $found } von { $total } Wort
       *[other] { $found } von { $total } Wörtern
    }
words-hunt-starts =
    { $count ->
        [one] Anfang von { $count } Wort
       *[other] Anfang von { $count } Wörtern
    }
words-hunt-letters = Länge
words-hunt-left = Offen
words-hunt-left-of =
    { $count ->
        [0] Alle gefunden
       *[other] Noch { $count }
    }
words-hunt-lengths = Offene Wörter: { $lengths }
words-hunt-length =
    { $count ->
        [0] keins mit { $length } Buchstaben
       *[other] { $count } mit { $length } Buchstaben
    }
words-hunt-list = Deine Wörter
words-hunt-hint-for = Tipp zu einem Wort mit { $length } Buchstaben
words-hunt-hint-cost = Jeder Buchstabe, den ein Tipp zeigt, kostet das Wort einen Punkt.
words-hunt-bonus = Bonus
words-hunt-bonus-words = Bonuswörter
words-hunt-hints = Tipps
words-hunt-quit-body =
    { $total ->
        [one] Es endet hier mit { $found } von { $total } Wort, und du siehst den Rest. Um später weiterzumachen, wähle „Speichern und raus“.
       *[other] Es endet hier mit { $found } von { $total } Wörtern, und du siehst den Rest. Um später weiterzumachen, wähle „Speichern und raus“.
    }
words-hunt-bigger =
    { $size ->
        [medium] Mittlere Jagd wagen
       *[large] Große Jagd wagen
    }
words-hunt-another = Neue Jagd
words-rush-pitch =
    Hol dir die Boni.
    Zwei Minuten.
words-rush-aim-theme = Finde die Themenwörter
words-rush-aim-long = Finde das lange Wort
words-rush-how-to = Verbinde 3 oder mehr Nachbarn. Schnelle Funde vervielfachen deine Punkte.
words-rush-long-word = Langes Wort
words-theme-animals = Tiere
words-theme-birds = Vögel
words-theme-body = Körper
words-theme-clothes = Kleidung
words-theme-colours = Farben
words-theme-drinks = Getränke
words-theme-feelings = Gefühle
words-theme-food = Essen
words-theme-home = Zuhause
words-theme-jobs = Berufe
words-theme-landscape = Landschaft
words-theme-music = Musik
words-theme-plants = Pflanzen
words-theme-sea = Meer
words-theme-sport = Sport
words-theme-tools = Werkzeug
words-theme-travel = Reisen
words-theme-weather = Wetter
words-rush-blank =
    { $length ->
        [one] { $length } Buchstabe, beginnt mit { $first }
       *[other] { $length } Buchstaben, beginnt mit { $first }
    }
words-rush-is-missed = übersehen
words-bonus-tag-doubleLetter = 2B
words-bonus-tag-tripleLetter = 3B
words-bonus-tag-doubleWord = 2W
words-bonus-doubleLetter = doppelter Buchstabenwert
words-bonus-tripleLetter = dreifacher Buchstabenwert
words-bonus-doubleWord = doppelter Wortwert
words-rush-run =
    { $count ->
        [0] Keine Kombo
       *[other] Kombo { $count }
    }
words-rush-raised = Kombo: Punkte mal { $multiplier }.
