### Model-translated from English. To correct a message, see docs/translating.md.

ice-role-inuit = Inuit
ice-role-explorer = Forscher
ice-control-person = Mensch
ice-control-computer = Computer
ice-difficulty-easy = Leicht
ice-difficulty-normal = Normal
ice-difficulty-hard = Schwer
ice-team-of = { $size }er-Team
ice-field-kind =
    { $difficulty ->
        [easy] Leicht, { $size }er-Team
        [normal] Normal, { $size }er-Team
       *[hard] Schwer, { $size }er-Team
    }
ice-thin-walls = Dünne Wände
ice-thin-walls-rule = Iglus stürzen nach jedem Sturm ein.
ice-polar-night = Polarnacht
ice-polar-night-rule = Das Team verliert, wenn Runde { $round } endet.
ice-act-move = Gehen
ice-act-moveBlind = Blind gehen
ice-act-clearSnow = Schnee räumen
ice-act-dig = Graben
ice-act-rescue = { $name } retten
ice-act-buildIgloo = Iglu bauen
ice-act-removeIgloo = Iglu abbauen
ice-act-survey = Prüfen
ice-act-eat = Essen
ice-act-assemble = Montieren
ice-act-endTurn = Zug beenden
ice-act-undo = Rückgängig
ice-act-mark = Hier treffen
ice-act-unmark = Flagge weg
ice-act-consult = Zug vorschlagen
ice-help-blind = Niemand weiß, ob das Eis trägt. Prüfen würde es zeigen.
ice-help-move = Diese Scholle trägt dich sicher.
ice-help-shovel = Deine Schaufel räumt 2 Schichten.
ice-help-clearSnow = Räumt 1 Schicht.
ice-help-dig = Steckt den Fund in deine Tasche.
ice-help-rescue = Zieht die Person auf deine Scholle.
ice-help-buildIgloo = Schützt alle hier und verbraucht den ganzen Schnee. Was darunter liegt, kommt zum Vorschein.
ice-help-removeIgloo = Danach kannst du hier graben.
ice-help-survey =
    { $role ->
        [explorer] Zeigt Löcher und Tragkraft rings um dich.
       *[inuit] Zeigt Löcher und Tragkraft dieser Scholle.
    }
ice-help-eat = Gibt ein Leben zurück.
ice-help-assemble = Feuert die Leuchtkugel ab und gewinnt das Spiel.
ice-help-mark = Kostenlos. Solange die Flagge steht, kommen die Computer dorthin und warten.
ice-ask-hole-title = Ins Loch treten?
ice-ask-hole-body = Du fällst ins Wasser, und dein Zug endet.
ice-ask-hole-action = Hineintreten
ice-ask-overload-title = Die Scholle überlasten?
ice-ask-overload-body = Sie trägt niemanden mehr. Alle darauf fallen ins Wasser.
ice-ask-overload-action = Überlasten
ice-ask-lastRope-title = Mit dem letzten Seil blind gehen?
ice-ask-lastRope-body = Vielleicht trägt dich diese Scholle nicht, und sonst hat niemand ein Seil, um dich herauszuziehen. Prüfen würde es zeigen.
ice-ask-lastRope-action = Riskieren
ice-ask-consult-title = Einen Vorschlag holen?
ice-ask-consult-body = Dein Ergebnis für diesen Tag gilt dann als „mit Hilfe“ und kommt nicht in die Rangliste. Für deine Serie zählt es trotzdem.
ice-ask-consult-action = Vorschlagen
ice-ask-reset-title = Alle Ice-Field-Ergebnisse löschen?
ice-ask-reset-body = Alle beendeten Spiele samt Rückblick und Medaille sind dann endgültig weg. Ein gespeichertes Spiel bleibt.
ice-ask-reset-action = Löschen
ice-ask-replace-title = Gespeichertes Spiel aufgeben?
ice-ask-replace-body = Ein neues Spiel beendet das gespeicherte.
ice-ask-replace-action = Neu anfangen
ice-ask-giveUp-title = Aufgeben?
ice-ask-giveUp-body = Das Spiel endet, und das Feld wird aufgedeckt.
ice-ask-giveUp-action = Spiel beenden
ice-stake-daily = Es ist dein einziger Versuch an diesem Tagesfeld.
ice-stake-expedition = Du kannst diese Expedition noch einmal versuchen.
ice-stake-unbegun = Es gab noch keinen Zug, also steht es nicht in deinen Ergebnissen.
ice-stake-watched = Du hast nur zugeschaut, also ist es keine Niederlage.
ice-stake-loss = Es zählt als Niederlage.
ice-play = Spielen
ice-new-game = Neues Spiel
ice-continue = Weiter
ice-saved = Dein gespeichertes Spiel, in Runde { $round }
ice-players-people =
    { $people ->
        [1] Du, Stufe { $difficulty }
       *[other] { $people } Personen, Stufe { $difficulty }
    }
ice-players-computers = { $computers } Computer, Stufe { $difficulty }
ice-players-both =
    { $people ->
        [1] Du und { $computers } Computer, Stufe { $difficulty }
       *[other] { $people } Personen und { $computers } Computer, Stufe { $difficulty }
    }
ice-set-up = Team wählen
ice-set-up-detail = 3 bis 10 Figuren und die Stufe
ice-tutorial = Tutorial
ice-tutorial-detail = Lerne es in drei kurzen Runden
ice-code = Geteiltes Feld
ice-code-detail = Per Code oder Link
ice-rules = Regeln
ice-first-title = Zum ersten Mal auf dem Eis?
ice-first-body = Findet die drei Teile einer Signalpistole und sammelt euch auf einer Scholle, um sie abzufeuern. Schnee verbirgt Löcher, also prüfe vor jedem Schritt. Das Tutorial zeigt es in zwei Minuten.
ice-first-decline = Gleich spielen
ice-daily-about = Alle bekommen dasselbe Feld, dasselbe Wetter und einen Versuch. Du spielst Siku, Freya und Nuka. Vorn liegt, wer weniger Runden braucht, dann, wer mehr Leben übrig hat.
ice-code-label = Code oder Link
ice-code-brings = Er bringt dasselbe Feld, Team und Wetter.
ice-code-play = Dieses Feld spielen
ice-share = Dieses Feld teilen
ice-share-body = Andere bekommen dasselbe Feld, Team und Wetter, ohne dass etwas aufgedeckt ist.
ice-share-field = Ice Field: { $field }.
ice-share-won = Gerettet in Runde { $round }.
ice-share-lost = Verloren in Runde { $round }.
ice-difficulty = Stufe
ice-about-easy = Wenig Schnee, wenige Löcher, ein Ersatzseil und Proviant für alle.
ice-about-normal = Schwaches Eis, Sturm auf Sturm und zu wenig Zeit, um jeden Schritt zu prüfen.
ice-about-hard = Dasselbe auf einem größeren Feld, mit mehr Löchern, tieferem Schnee und ohne Proviant.
ice-roles = Inuit haben 5 Leben und bauen Iglus. Forscher haben 4 und prüfen alles ringsum auf einmal.
ice-add = Figur hinzufügen
ice-remove = Figur entfernen
ice-role-of = Rolle von Figur { $number }
ice-player-of = Wer spielt Figur { $number }
ice-no-inuit = Ohne Inuit kann niemand einen Unterschlupf bauen.
ice-no-people = Du schaust nur zu, also zählt dieses Spiel nicht als Sieg oder Niederlage.
ice-start = Start
ice-field = Das Eisfeld
ice-team = Das Team
ice-actions = Aktionen
ice-log = Logbuch
ice-suggested = Vorschlag: { $action }.
ice-recap = Seit deinem Zug
ice-pause = Pause
ice-skip = Vorspulen
ice-zoom-in = Vergrößern
ice-whole-field = Ganzes Feld zeigen
ice-choose-floe = Wähle erst eine Scholle, mit den Pfeiltasten oder N.
ice-not-your-turn = Ein Computer ist am Zug.
ice-stalled = Die Computer warten. { $why }
ice-while-waiting = Wähle eine Scholle, um sie anzusehen oder das Team dorthin zu rufen.
ice-round = Runde { $round }
ice-round-limited = Runde { $round }/{ $last }
ice-blizzard-short =
    { $rounds ->
        [1] Gleich Sturm
       *[other] Sturm in { $rounds }
    }
ice-blizzard-long =
    { $rounds ->
        [1] Sturm nach dieser Runde
       *[other] Sturm in { $rounds } Runden
    }
ice-gun = Teile: { $found } von 3
ice-actions-left =
    { $count ->
        [one] Noch { $count } Aktion
       *[other] Noch { $count } Aktionen
    }
ice-your-turn = Du bist dran
ice-turn-of = { $name } ist dran
ice-paused = Pausiert
ice-hazards =
    Dieses Feld hat { $holes ->
        [one] { $holes } Loch
       *[other] { $holes } Löcher
    } und { $unstable ->
        [one] { $unstable } instabile Scholle
       *[other] { $unstable } instabile Schollen
    }. Keine davon trägt mehr als { $strongest }.
ice-resume = Weiter
ice-leave = Speichern und raus
ice-leave-tutorial = Tutorial verlassen
ice-give-up = Aufgeben
ice-ending-given-up = Du hast aufgegeben
ice-ending-won = Gerettet!
ice-ending-lost = Das Team ist verloren
ice-play-again = Noch mal
ice-retry = Noch mal
ice-next-field = Nächstes Feld
ice-play-another = Neues Spiel
ice-first-game = Richtig spielen
ice-replay = Rückblick
ice-menu = Menü
ice-deeds = Wer was getan hat
ice-replay-opening = Das Feld zu Beginn, mit allem, was der Schnee verbarg.
ice-replay-given-up = Hier gab das Team auf, in Runde { $round }.
ice-replay-before = Davor: { $sentences }
ice-replay-lost = Dieser Schritt kostete das Spiel.
ice-replay-losing-step = Zum entscheidenden Fehler
ice-replay-move = Schritt
ice-replay-position = { $step } von { $steps }
ice-replay-previous = Voriger Schritt
ice-replay-next = Nächster Schritt
ice-replay-play = Abspielen
ice-replay-close = Rückblick schließen
ice-column-difficulty = Stufe
ice-column-team = Team
ice-column-won = Siege
ice-column-lost = Verl.
ice-column-fewest = Min. Runden
ice-results-games = Ein Spiel ansehen
ice-free-play = Freies Spiel
ice-daily-field = Tagesfeld
ice-tag-first-rules = alte Regeln
ice-tag-watched = zugeschaut
ice-tag-assisted = mit Hilfe
ice-tag-live = live
ice-fate =
    { $fate ->
        [won] Gerettet in Runde { $round }
        [drowned] Ertrunken in Runde { $round }
        [froze] Erfroren in Runde { $round }
        [polarNight] Polarnacht in Runde { $round }
       *[gaveUp] Aufgegeben in Runde { $round }
    }
ice-results-none = Noch keine beendeten Spiele
ice-results-none-detail = Hier stehen später deine Siege und Niederlagen, jeweils mit Rückblick.
ice-reset = Alle Ergebnisse löschen
ice-pace = Tempo der Computer
ice-pace-detail = „Vorspulen“ springt immer zum Zug des nächsten Menschen.
ice-pace-slow = Langsam
ice-pace-steady = Normal
ice-pace-quick = Schnell
ice-error-teamSize = Ein Team hat 3 bis 10 Figuren.
ice-error-brokenField = Das Feld dieses Spiels ist beschädigt.
ice-error-wrongField = Das Feld dieses Spiels wurde verändert.
ice-error-noSuchExpedition = Diese Expedition gibt es nicht.
ice-error-givenTeam = Dieses Feld hat sein eigenes Team.
ice-error-badCode = Das ist kein vollständiger Ice-Field-Code. Vielleicht ist er gekürzt oder vertippt.
ice-error-newerCode = Dieser Code stammt aus einem neueren Adjoin. Aktualisiere, um ihn zu spielen.
ice-error-nothingToNote = In diesem Spiel sind Vorschläge frei.
ice-error-notNoted = Nach einem Vorschlag gilt das Tagesfeld als „mit Hilfe“, deshalb wird vorher gefragt.
ice-error-ended = Das Spiel ist vorbei.
ice-error-notOver = Den Rückblick gibt es erst nach dem Spiel.
ice-error-outOfTurn = Jemand anderes ist dran.
ice-error-noSuchFloe = Diese Scholle gibt es nicht.
ice-error-noSuchCharacter = Diese Figur gibt es nicht.
ice-error-notAdjacent = Das ist zu weit: Es muss neben deiner Scholle sein.
ice-error-inTheWater = Im Wasser kannst du nur herausklettern oder warten.
ice-error-noSnow = Hier liegt kein Schnee.
ice-error-snowHere = Hier liegt Schnee. Räum ihn erst weg.
ice-error-iglooHere = Hier steht ein Iglu. Inuit können es abbauen.
ice-error-noIgloo = Hier steht kein Iglu.
ice-error-nothingToDig = Das blanke Eis hier ist leer.
ice-error-notInuit = Nur Inuit bauen Iglus auf und ab.
ice-error-noRope = Zum Retten brauchst du ein Seil.
ice-error-notSwimming = Diese Figur ist nicht im Wasser.
ice-error-alreadySurveyed = Prüfen brächte hier nichts Neues.
ice-error-noFood = Du hast keinen Proviant.
ice-error-fullLives = Du hast alle deine Leben.
ice-error-partsMissing = Das Team braucht die Pistole, die Leuchtkugel und die Patrone.
ice-error-someoneSwimming = Jemand ist im Wasser.
ice-error-teamApart = Alle müssen auf einer Scholle stehen.
ice-error-nothingToUndo = Rückgängig geht nur innerhalb eines Zugs und nie hinter eine Entdeckung zurück.
ice-error-unfitToMeet = Diese Scholle trägt nicht das ganze Team.
ice-error-followTheLesson = Das Tutorial hat etwas anderes vor.
