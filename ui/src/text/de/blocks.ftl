### Model-translated from English. To correct a message, see docs/translating.md.

blocks-new-game = Neues Spiel
blocks-new-game-detail = Klassik, ab Level 1
blocks-load-game = Spiel laden
blocks-nothing-saved = Noch nichts gespeichert
blocks-puzzle-detail = Ein Brett SameGame
blocks-instructions = Anleitung
blocks-replace-title =
    { $what ->
        [puzzle] Gespeichertes Puzzle ersetzen?
        [level] Gespeichertes Level ersetzen?
       *[game] Gespeichertes Spiel ersetzen?
    }
blocks-replace-body =
    { $what ->
        [puzzle] Ein neues Puzzle tritt an seine Stelle, und die Punkte gehen verloren.
        [level] Ein neues Level tritt an seine Stelle, und die Punkte gehen verloren.
       *[game] Ein neues Spiel tritt an seine Stelle, und die Punkte gehen verloren.
    }
blocks-replace = Ersetzen
blocks-player-title = Wie heißt du?
blocks-player-label = Name
blocks-player-detail = Er steht ab dem nächsten Spiel neben deinen Punkten. Bis zu { $longest } Zeichen.
blocks-player-too-long = Das sind { $length } Zeichen, erlaubt sind { $longest }.
blocks-player-save = Speichern
blocks-board = Brett
blocks-cell-empty = leer
blocks-kind-plain =
    { $colour ->
        [red] roter Kreis
        [yellow] gelbes Dreieck
        [blue] blaue Raute
        [green] grünes Quadrat
        [lilac] lila Stern
       *[grey] graues Kreuz
    }
blocks-kind-ice =
    { $colour ->
        [red] roter Kreis im Eis
        [yellow] gelbes Dreieck im Eis
        [blue] blaue Raute im Eis
        [green] grünes Quadrat im Eis
        [lilac] lila Stern im Eis
       *[grey] graues Kreuz im Eis
    }
blocks-kind-eliminator =
    { $colour ->
        [red] roter Farblöscher
        [yellow] gelber Farblöscher
        [blue] blauer Farblöscher
        [green] grüner Farblöscher
        [lilac] lila Farblöscher
       *[grey] grauer Farblöscher
    }
blocks-kind-multiplier =
    { $colour ->
        [red] roter Multiplikator
        [yellow] gelber Multiplikator
        [blue] blauer Multiplikator
        [green] grüner Multiplikator
        [lilac] lila Multiplikator
       *[grey] grauer Multiplikator
    }
blocks-kind-paint =
    { $colour ->
        [red] roter Farbtopf
        [yellow] gelber Farbtopf
        [blue] blauer Farbtopf
        [green] grüner Farbtopf
        [lilac] lila Farbtopf
       *[grey] grauer Farbtopf
    }
blocks-kind-bomb = Bombe
blocks-kind-rowBlast = Reihenrakete
blocks-kind-columnBlast = Spaltenrakete
blocks-kind-wild = Joker
blocks-kind-stone = Stein
blocks-kind-gem = Juwel
blocks-cell-alone = allein
blocks-cell-turns = färbt { $count }
blocks-cell-group = Gruppe aus { $count }, bringt { $points }
blocks-cell-destroys = zerstört { $count }, bringt { $points }
blocks-cell-thaws = taut { $count } auf
blocks-cell-paints = färbt { $count }
blocks-hinted = Tipp: { $cell }, Spalte { $column }, Reihe { $row } von unten.
blocks-line-coming = Als Nächstes: { $cell }, Spalte { $column }, Reihe { $row } von unten.
blocks-event-burst =
    { $count ->
        [one] { $count } Block
       *[other] { $count } Blöcke
    } für { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }.
blocks-event-thawed =
    { $count ->
        [one] { $count } Block aufgetaut.
       *[other] { $count } Blöcke aufgetaut.
    }
blocks-event-painted =
    { $count ->
        [one] { $count } Block gefärbt.
       *[other] { $count } Blöcke gefärbt.
    }
blocks-event-collected =
    { $count ->
        [one] { $count } Juwel unten.
       *[other] { $count } Juwelen unten.
    }
blocks-event-earned =
    { $boost ->
        [brush] Du bekommst einen Pinsel.
       *[drop] Du bekommst eine Zange.
    }
blocks-taken-back =
    { $score ->
        [one] Zurückgenommen. { $score } Punkt.
       *[other] Zurückgenommen. { $score } Punkte.
    }
blocks-level = Level { $level }
blocks-heading-endless = Endlos { $level }
blocks-heading-daily = Tagespuzzle
blocks-heading-puzzle = { $width }×{ $height }-Puzzle
blocks-assisted = mit Hilfe
blocks-live = live
blocks-par = Par { $par }
blocks-left =
    { $count ->
        [one] { $count } Block übrig
       *[other] { $count } Blöcke übrig
    }
blocks-progress =
    { $quota ->
        [one] { $destroyed } von { $quota } Block bis Level { $level }
       *[other] { $destroyed } von { $quota } Blöcken bis Level { $level }
    }
blocks-board-cleared = Brett geleert
blocks-quota-met = Soll erfüllt
blocks-quota-met-bonus = Soll erfüllt. Leeres Brett: +1.000
blocks-pause = Pause
blocks-hint = Tipp
blocks-undo = Rückgängig
blocks-redo = Wiederholen
blocks-restart = Neustart
blocks-thinking = Moment…
blocks-hint-fails-level = Bester Zug, reicht aber nicht
blocks-hint-fails-puzzle = Bester Zug, leert aber nicht
blocks-hint-ringed = Nimm die Gruppe im Ring
blocks-maybe-unclearable = Vielleicht nicht lösbar
blocks-tap-group = Wähle eine Gruppe
blocks-tap-again = Noch mal tippen
blocks-paints = Färbt
blocks-count =
    { $count ->
        [one] { $count } Block
       *[other] { $count } Blöcke
    }
blocks-refusal-stone = Stein braucht Spezialblöcke
blocks-refusal-ice = Spreng eine Gruppe am Eis
blocks-refusal-gem = Räum unter dem Juwel frei
blocks-refusal-lone = Einzelne Blöcke gehen nicht
blocks-assist-hint-title = Einen Tipp nehmen?
blocks-assist-hint-action = Tipp nehmen
blocks-assist-undo-title = Den Zug zurücknehmen?
blocks-assist-undo-action = Zurücknehmen
blocks-assist-levels = Dieses Spiel gilt dann als „mit Hilfe“. Es bleibt in deiner Liste, lässt sich aber nicht einreichen.
blocks-assist-daily = Dein Ergebnis gilt dann als „mit Hilfe“ und lässt sich nicht einreichen.
blocks-assist-adventure = Mit einem Tipp bringt dieser Versuch höchstens zwei Sterne.
blocks-assist-endless = Dieser Lauf steht dann als „mit Hilfe“ in deiner Liste.
blocks-assist-puzzle = Dieses Puzzle steht dann als „mit Hilfe“ in deiner Liste.
blocks-paused = Pausiert
blocks-resume = Weiter
blocks-quit = Speichern und raus
blocks-level-cleared = Level { $level } geleert!
blocks-level-passed = Level { $level } geschafft
blocks-passed-detail =
    { $count ->
        [one] { $count } Block
       *[other] { $count } Blöcke
    } für { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
blocks-next-level = Nächstes Level
blocks-no-groups = Keine Gruppen mehr
blocks-to-go =
    { $count ->
        [one] Noch { $count } Block.
       *[other] Noch { $count } Blöcke.
    }
blocks-clearable = Von Anfang an lässt sich dieses Brett leeren.
blocks-unclearable = Der Computer fand keinen Weg, dieses Brett zu leeren.
blocks-step-back = Zug zurück
blocks-start-over = Von vorn
blocks-finish = Mit diesen Punkten beenden
blocks-game-over = Spiel vorbei
blocks-puzzle-cleared = Puzzle geleert!
blocks-puzzle-finished = Puzzle beendet
blocks-failed-goal = Level { $level }: { $shortfall }
blocks-failed-quota =
    { $count ->
        [one] Level { $level }: { $count } Block unter dem Soll
       *[other] Level { $level }: { $count } Blöcke unter dem Soll
    }
blocks-par-exactly = Genau Par
blocks-par-above = { $points } über Par
blocks-par-below = { $points } unter Par
blocks-place-best = Neuer Bestwert! { $rank } von { $count }
blocks-place-tie = Bestwert eingestellt: { $rank } von { $count }
blocks-place = { $rank } von { $count } in deiner Liste
blocks-to-menu = Zum Menü
blocks-play-again = Noch mal
blocks-line-title = Bester Weg
blocks-line-best = Bester Fund: { $score }
blocks-line-matched = Du auch!
blocks-line-yours = Du: { $score }
blocks-line-position =
    { $count ->
        [one] { $made } von { $count } Zug
       *[other] { $made } von { $count } Zügen
    }
blocks-line-back = Voriger Zug
blocks-line-forward = Nächster Zug
blocks-line-play = Abspielen
blocks-puzzle = Puzzle
blocks-puzzle-about = Jedes neue Puzzle lässt sich leeren. Rückgängig, Wiederholen und Neustart sind frei, und Par ist das Ergebnis des Computers.
blocks-puzzle-size = Größe
blocks-puzzle-colours = Farben
blocks-puzzle-new = Neues Puzzle
blocks-puzzle-continue = Weiter
blocks-puzzle-code = Puzzle-Code
blocks-puzzle-code-detail = Spiel ein Brett, das jemand geteilt hat.
blocks-puzzle-open = Öffnen
blocks-share = Teilen
blocks-share-puzzle-title = Dieses Puzzle teilen
blocks-share-puzzle-body = Wer das öffnet oder unter „Puzzle“ eingibt, bekommt dasselbe Brett.
blocks-scores-unsent =
    { $score ->
        [one] Dein bestes Spiel mit { $score } Punkt steht nicht in der Rangliste.
       *[other] Dein bestes Spiel mit { $score } Punkten steht nicht in der Rangliste.
    }
blocks-scores-top = Die besten anzeigen
blocks-scores-again = Brett spielen
blocks-scores-which = Welche Ergebnisse
blocks-tab-levels = Klassik
blocks-tab-endless = Endlos
blocks-tab-puzzle = Puzzle
blocks-tab-online = Online
blocks-scores-local = Deine Ergebnisse
blocks-scores-nameless = Anonym
blocks-scores-none = Noch keine Ergebnisse
blocks-scores-none-detail = Beende ein Spiel, dann steht es hier.
blocks-scores-play = Spielen
blocks-no-name = Nicht festgelegt
blocks-tap-twice = Zweimal tippen
blocks-tap-twice-detail = Das erste Tippen wählt eine Gruppe und zeigt ihre Punkte
blocks-reset = Lokale Ergebnisse löschen
blocks-reset-title = Deine lokalen Ergebnisse löschen?
blocks-reset-body = Deine Ergebnisse aus Klassik, Endlos und Puzzle werden endgültig gelöscht. Abenteuer-Sterne, Tagesergebnisse, gespeicherte Spiele, Optionen und Online-Ergebnisse bleiben.
blocks-reset-action = Löschen
blocks-reset-done = Deine lokalen Ergebnisse sind gelöscht.
blocks-error-noGroup = Dort ist keine Gruppe.
blocks-error-notOpen = Das geht gerade nicht.
blocks-error-cancelled = Die Suche wurde abgebrochen.
blocks-error-badSetup = Ein Puzzle ist 5, 10 oder 15 Blöcke breit und hat 3 bis 5 Farben.
blocks-error-noSuchLevel = Dieses Level gibt es im Abenteuer nicht.
blocks-error-noEffect = Dieses Extra wirkt bei diesem Block nicht.
blocks-error-wrongBoard = Level { $level } ließ sich nicht aufbauen.
blocks-error-badCode = Das ist kein Puzzle-Code. Er hat zwölf Buchstaben und Ziffern: Prüfe, ob etwas vertippt ist oder das Ende fehlt.
blocks-error-newerCode = Dieser Code stammt aus einem neueren Adjoin. Aktualisiere, um ihn zu spielen.
