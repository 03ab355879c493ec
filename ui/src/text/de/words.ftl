### Model-translated from English. To correct a message, see docs/translating.md.

words-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
words-words =
    { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }
words-fact-hunt =
    { $size ->
        [small] Kleine Jagd
        [medium] Mittlere Jagd
       *[large] Große Jagd
    }
words-fact-sized = { $ruleSet } { $size }
words-fact-minutes =
    { $count ->
        [0] ohne Uhr
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
words-fact-gaining =
    { $count ->
        [one] { $count } Minute mit Zeitbonus
       *[other] { $count } Minuten mit Zeitbonus
    }
words-fact-full-list = volle Liste
words-fact-shortest =
    { $count ->
        [one] ab { $count } Buchstabe
       *[other] ab { $count } Buchstaben
    }
words-fact-arranged = angeordnet
words-fact-as-rolled = wie gewürfelt
words-fact-english-weights = englische Gewichte
words-fact-english-weights-but = englische Gewichte außer { $changes }
words-fact-equal-weights-but = gleiche Gewichte außer { $changes }
words-fact-weights = Gewichte { $digits }
words-fact-practice = Training
words-fact-helped = mit Hilfe
words-fact-hints = Tipps
words-fact-bonus-tiles = Bonussteine
words-fact-hidden-words = versteckte Wörter
words-fact-runs = Kombos
words-fact-point-a-letter = ein Punkt pro Buchstabe
words-fact-all-words = alle Wörter
words-fact-everyday = 1.000 Alltagswörter
words-fact-about =
    { $count ->
        [one] etwa { $count } Wort
       *[other] etwa { $count } Wörter
    }
words-fact-rerolls =
    { $count ->
        [one] { $count } Neuwurf
       *[other] { $count } Neuwürfe
    }
words-rule-set = Regeln
words-board = Brett
words-menu-play = Spielen
words-menu-settings = Optionen
words-menu-how-to-play = Anleitung
words-menu-practice = Training
words-menu-practice-detail = Eine Jagd auf Wörter, die du übersiehst
words-menu-challenge = Duell annehmen
words-menu-challenge-detail = Link oder Code von Freunden
words-menu-solve = Brett lösen
words-menu-solve-detail = Alle Wörter auf deinem eigenen Brett
words-menu-replacing-title = Ein Spiel läuft noch
words-menu-replacing-body = Ein neues Spiel beendet es und wertet seinen jetzigen Stand.
words-menu-replacing-action = Beenden und starten
words-play-time = Zeit
words-play-to-find = Offen
words-play-score = Punkte
words-play-reroll = Neuwurf
words-play-reroll-for =
    { $cost ->
        [one] Neuwurf für { $cost } Punkt
       *[other] Neuwurf für { $cost } Punkte
    }
words-play-rerolled = Neues Brett. Punktestand { $score }.
words-play-quit = Ende
words-play-quit-title = Dieses Spiel beenden?
words-play-quit-body =
    { $score ->
        [one] Es endet hier und wird mit { $score } Punkt gewertet.
       *[other] Es endet hier und wird mit { $score } Punkten gewertet.
    }
words-play-quit-body-unplayed = Du hast noch nichts gespielt, also wird es nicht gewertet.
words-play-keep-playing = Weiterspielen
words-play-pause = Pause
words-play-paused = Pausiert
words-play-resume = Weiter
words-play-leave = Speichern und raus
words-play-submit = OK
words-play-take-back = Buchstaben zurücknehmen
words-play-word = Aktuelles Wort
words-play-hint = Tipp
words-play-hinted =
    { $length ->
        [one] Tipp: { $length } Buchstabe, beginnt mit { $start }
       *[other] Tipp: { $length } Buchstaben, beginnt mit { $start }
    }
words-play-hint-length =
    { $length ->
        [one] Tipp: { $length } Buchstabe
       *[other] Tipp: { $length } Buchstaben
    }
words-play-played = Gespielte Wörter
words-play-found =
    { $points ->
        [one] { $word }, { $points } Punkt. Punktestand { $score }.
       *[other] { $word }, { $points } Punkte. Punktestand { $score }.
    }
words-play-gained = +{ $seconds } s
words-play-seconds-left =
    { $count ->
        [one] Noch { $count } Sekunde
       *[other] Noch { $count } Sekunden
    }
words-play-ahead = { $score } überholt
words-play-to-beat = Ziel: { $score }
words-play-to-practise =
    { $count ->
        [0] Alle übersehenen Wörter gefunden
        [one] Noch { $count } übersehenes Wort
       *[other] Noch { $count } übersehene Wörter
    }
words-play-words-left = Offene gängige Wörter
words-letters =
    { $count ->
        [one] { $count } Buchstabe
       *[other] { $count } Buchstaben
    }
words-play-aim = Finde so viele Wörter wie möglich
words-play-example = WORT
words-play-ways = Ziehen, tippen oder schreiben
words-play-ways-touch = Ziehen oder tippen
words-play-how-to = Verbinde benachbarte Buchstaben, auch diagonal, zu Wörtern ab { $shortest } Buchstaben.
words-play-now-submit = Weitere Buchstaben oder OK
words-play-not-on-board = Nicht auf dem Brett
words-refused-tooShort =
    { $shortest ->
        [one] Zu kurz: ab { $shortest } Buchstabe
       *[other] Zu kurz: ab { $shortest } Buchstaben
    }
words-refused-alreadyFound = Schon gefunden
words-refused-notAWord = Kein Wort
words-refused-outsideList = Ein Wort, aber kein Alltagswort
words-miss-apart = Nur Nachbarn: Wähle einen blauen Stein
words-miss-used = Dieser Stein ist schon im Wort
words-ending-timeUp = Die Zeit ist um
words-ending-finished = Du hast alle gefunden
words-ending-quit = Spiel vorbei
words-tile-next = kann folgen
words-tile-faded = verblasst
words-tile-hinted = Tipp
words-result-play-again = Noch mal
words-result-new-board = Neues Brett
words-result-done = Fertig
words-standing-only = Dein erstes Spiel: { $name }
words-standing-best = Dein Bestwert: { $name }
words-standing-tied = Bestwert eingestellt: { $name }
words-standing-behind = Dein Bestwert ({ $name }) ist { $best }
words-standing-replay = Wiederholung: Du kanntest das Brett, es zählt nicht für Bestwerte
words-friend-beaten =
    { $score ->
        [one] Du hast die Vorlage von { $score } Punkt übertroffen
       *[other] Du hast die Vorlage von { $score } Punkten übertroffen
    }
words-friend-matched =
    { $score ->
        [one] Gleichstand bei { $score } Punkt
       *[other] Gleichstand bei { $score } Punkten
    }
words-friend-unbeaten =
    { $score ->
        [one] Du hast die Vorlage von { $score } Punkt nicht erreicht
       *[other] Du hast die Vorlage von { $score } Punkten nicht erreicht
    }
words-code-beaten =
    { $score ->
        [one] Du hast { $score } Punkt aus dem Code übertroffen
       *[other] Du hast die { $score } Punkte aus dem Code übertroffen
    }
words-code-matched =
    { $score ->
        [one] Du hast genau { $score } Punkt aus dem Code erreicht
       *[other] Du hast genau die { $score } Punkte aus dem Code erreicht
    }
words-code-unbeaten =
    { $score ->
        [one] Du hast { $score } Punkt aus dem Code nicht erreicht
       *[other] Du hast die { $score } Punkte aus dem Code nicht erreicht
    }
words-result-english = Mit englischer Verteilung spielen
words-result-english-detail = Weniger J, Q, X und Z, mehr Wörter
words-figure-size = Brettgröße
words-figure-minutes = Minuten
words-figure-no-clock = Ohne Uhr
words-figure-words = Wörter
words-figure-rerolls = Neuwürfe
words-figure-best-word = Bestes Wort
words-figure-none = Keins
words-figure-possible = Maximum
words-figure-played = Gespielt am { $when }
words-result-challenge = Zum Duell fordern
words-result-challenge-body = Das ergibt dasselbe Spiel, mit deinen Punkten als Ziel. Es verrät kein Wort.
words-shared-title = Adjoin Wörter: { $name }
words-shared-dare = { $result }. Schaffst du mehr?
words-result-delete = Spiel löschen
words-result-delete-title = Dieses Spiel löschen?
words-result-delete-body = Seine Wörter verschwinden auch aus deiner Statistik. Das lässt sich nicht rückgängig machen.
words-result-damaged-title = Dieses Spiel ist beschädigt
words-result-damaged-body = Es lässt sich nicht öffnen. Löschst du es, verschwinden seine Punkte und Wörter aus deinen Rekorden. Deine anderen Spiele sind sicher.
words-history-filter = Filter
words-history-any = Alle
words-history-size = Brettgröße
words-history-minutes = Minuten
words-history-no-clock = Ohne
words-history-daily = Tagesspiel
words-history-late = Nachgeholt
words-history-helped = Mit Hilfe
words-history-replay = Wiederholung
words-history-no-games = Noch keine Spiele
words-history-no-games-detail = Beende ein Wörter-Spiel, dann steht es hier.
words-history-no-matches = Keine passenden Spiele
words-history-no-matches-detail = Versuch einen anderen Filter.
words-history-search = Deine Wörter durchsuchen
words-history-word = Wort
words-history-times-played = Gespielt
words-history-no-words = Noch keine Wörter
words-history-no-words-detail = Jedes gespielte Wort wird hier gezählt, sobald sein Spiel endet.
words-history-no-such-word = Das kommt in keinem deiner Wörter vor
words-history-no-such-word-detail = Versuch es mit weniger Buchstaben.
words-history-scores = Punkte
words-history-shares = Anteil gefundener gängiger Wörter
words-history-lengths = Wortlängen in allen Spielen
words-history-game = Spiel
words-history-letters = Buchstaben
words-history-word-count = Wörter
words-history-latest =
    { $count ->
        [1] Dein letztes Spiel
       *[other] Deine letzten { $count } Spiele
    }
words-history-bests = Bestwerte
words-settings-title = Optionen für Wörter
words-settings-size = Brettgröße
words-settings-clock = Uhr
words-clock-fixed = Fest
words-clock-gaining = Bonus
words-clock-untimed = Keine
words-settings-gaining-detail = Jedes Wort bringt eine Sekunde pro Buchstabe
words-settings-minutes = Minuten
words-settings-shortest = Kürzestes Wort
words-settings-letters = Buchstaben
words-settings-arranged = Angeordnet
words-settings-as-rolled = Wie gewürfelt
words-settings-arranged-detail = Die Buchstaben werden so verschoben, dass mehr Wörter entstehen
words-settings-as-rolled-detail = Die Buchstaben bleiben, wo sie fallen
words-settings-full-list = Volle Wortliste
words-settings-full-list-detail = Statt der 1.000 Alltagswörter
words-settings-mouse = Maus
words-mouse-click = Einzeln klicken
words-mouse-glide = Gleiten
words-mouse-detail-click = Klicke die Buchstaben an, dann OK. Ziehen und Schreiben gehen auch.
words-mouse-detail-glide = Klicke den ersten Buchstaben an, fahre über die übrigen und klicke den letzten an.
words-settings-weights = Buchstabengewichte
words-settings-weights-detail = Gewicht 5 kommt fünfmal so oft wie 1, jeweils unter den Vokalen oder den Konsonanten.
words-settings-english = Englisch
words-settings-equal = Gleich
words-settings-help = Hilfe im Spiel
words-settings-help-detail = Spiele mit Hilfe sind in den Rekorden markiert. Beim Tagesbrett gibt es keine.
words-settings-words-left = Offene Wörter nach Länge
words-settings-fade = Verbrauchte Steine blass
words-settings-fade-detail = Wenn kein gängiges Wort einen Stein mehr braucht
words-settings-hints = Tipp-Taste
words-settings-hints-detail = Zeigt, wo ein Wort beginnt, dann mehr
words-settings-reset = Rekorde und Statistik löschen
words-settings-reset-title = Alle Wörter-Rekorde löschen?
words-settings-reset-body = Alle beendeten Spiele, deine Wortstatistik und deine Serie werden gelöscht. Das lässt sich nicht rückgängig machen.
words-settings-reset-action = Alles löschen
words-settings-reset-done = Deine Wörter-Rekorde sind gelöscht.
words-practice-about = Die gängigen Wörter, die du in deinen letzten 50 Spielen am häufigsten übersehen hast. Das Training versteckt einige davon in einer eigenen Jagd, mit Tipps und ohne Uhr.
words-practice-start = Diese trainieren
words-practice-misses =
    { $count ->
        [1] einmal übersehen
       *[other] { $count }-mal übersehen
    }
words-practice-none = Noch nichts zu trainieren
words-practice-none-detail = Spiel ein, zwei Runden, dann sammeln sich hier die Wörter, die du übersiehst.
words-challenge-title = Ein Duell
words-challenge-how =
    { $timed ->
        [true] Ziehe über benachbarte Buchstaben, um Wörter zu bilden, auf demselben Brett wie dein Gegenüber. Die Uhr startet, sobald du annimmst.
       *[false] Ziehe über benachbarte Buchstaben, um Wörter zu bilden, auf demselben Brett wie dein Gegenüber. Es gibt keine Uhr.
    }
words-challenge-code = Duell-Code
words-challenge-detail = Füge den Link, den Code oder die ganze Nachricht ein.
words-challenge-none = Noch kein Code?
words-challenge-how-to-send = Beende ein Spiel und wähle „Zum Duell fordern“. Ihr spielt dasselbe Brett.
words-challenge-to-beat =
    { $score ->
        [one] Schlage { $score } Punkt
       *[other] Schlage { $score } Punkte
    }
words-challenge-start = Duell annehmen
words-challenge-seen = Du kennst dieses Brett. Dein Spiel ist also eine Wiederholung und zählt nicht für Bestwerte.
words-challenge-replay = Noch mal spielen
words-solve-letters = Die Buchstaben des Bretts
words-solve-detail = Reihe für Reihe, mit q für Qu. Ist es nicht quadratisch, kommt jede Reihe in eine eigene Zeile. Bis 8×8.
words-solve-example =
    Zum Beispiel:
    star
    qien
    ulto
    damp
words-solve-solve = Lösen
words-daily-about-hunt = Dasselbe Brett für alle. Finde alle Wörter, ohne Uhr: Geh und komm wieder, wann du willst. Die Jagden wachsen im Lauf der Woche.
words-daily-about-words = Dasselbe 4×4-Brett für alle. Du hast drei Minuten und einen Versuch. Er zählt, sobald du die Buchstaben siehst.
words-daily-of-day =
    { $hunt ->
        [true] Tagesjagd, { $day }
       *[false] Tagesbrett, { $day }
    }
words-daily-open =
    { $hunt ->
        [true] Zur Tagesjagd
       *[false] Zum Tagesbrett
    }
