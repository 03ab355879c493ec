### Model-translated from English. To correct a message, see docs/translating.md.

blocks-adventure = Abenteuer
blocks-adventure-new = Sechzig Level in sechs Welten
blocks-adventure-begun =
    { $stars ->
        [one] Level { $level } · { $stars } Stern
       *[other] Level { $level } · { $stars } Sterne
    }
blocks-endless = Endlos
blocks-endless-detail = Alle Blockarten, immer schwerer
blocks-new-run = Neuer Lauf
blocks-daily-about = Ein Puzzle, für alle gleich. Du hast einen Versuch und kein Rückgängig.
blocks-world-blasts-name = Funkenfelder
blocks-world-blasts-brings = Reihen- und Spaltenraketen
blocks-world-blasts-lesson = Eine Rakete zerstört die Reihe oder Spalte, in die sie zeigt, und zündet dort Spezialblöcke.
blocks-world-wild-name = Wilder Wald
blocks-world-wild-brings = Joker
blocks-world-wild-lesson = Ein Joker gehört zu jeder Gruppe, die er berührt, und führt sie auf der anderen Seite weiter.
blocks-world-multiplier-name = Goldene Dünen
blocks-world-multiplier-brings = Multiplikatoren
blocks-world-multiplier-lesson = Ein Multiplikator verdreifacht die Punkte seiner Gruppe. Lass sie erst wachsen.
blocks-world-stone-name = Alter Steinbruch
blocks-world-stone-brings = Stein
blocks-world-stone-lesson = Stein gehört zu keiner Gruppe. Nur Spezialblöcke zerstören ihn, also spar sie auf.
blocks-world-ice-name = Eissee
blocks-world-ice-brings = Eis
blocks-world-ice-lesson = Ein Block im Eis gehört zu keiner Gruppe. Spreng eine Gruppe daneben, dann taut er auf.
blocks-world-paint-name = Bunte Stadt
blocks-world-paint-brings = Farbtöpfe
blocks-world-paint-lesson = Tippe auf einen Farbtopf: Er und die acht Blöcke ringsum bekommen seine Farbe.
blocks-next-world =
    { $world ->
        [blasts] Zu den Funkenfeldern
        [wild] In den Wilden Wald
        [multiplier] Zu den Goldenen Dünen
        [stone] Zum Alten Steinbruch
        [ice] Zum Eissee
       *[paint] In die Bunte Stadt
    }
blocks-first-lesson = Tippe auf verbundene Blöcke, um sie zu sprengen. Eine Rakete zerstört die Reihe oder Spalte, in die sie zeigt.
blocks-map = Karte
blocks-replay = Noch mal
blocks-play-level = Level { $level } spielen
blocks-continue-level = Level { $level } fortsetzen
blocks-last-level = Das war das letzte Level. Im Endlos-Modus geht es weiter.
blocks-map-passed =
    { $score ->
        [one] Level { $level }, { $stars } von 3 Sternen, Bestwert { $score } Punkt
       *[other] Level { $level }, { $stars } von 3 Sternen, Bestwert { $score } Punkte
    }
blocks-map-locked = Level { $level }, gesperrt
blocks-stars =
    { $count ->
        [one] { $won } von { $count } Stern
       *[other] { $won } von { $count } Sternen
    }
blocks-star-unassisted = Den dritten Stern gibt es nur ohne Tipp
blocks-stars-all = Alle drei Sterne!
blocks-star-next = Nächster Stern bei { $score }
blocks-result =
    { $score ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    }
blocks-result-best =
    { $score ->
        [one] { $score } Punkt · Bestwert { $best }
       *[other] { $score } Punkte · Bestwert { $best }
    }
blocks-task-quota =
    { $count ->
        [one] Spreng { $count } Block
       *[other] Spreng { $count } Blöcke
    }
blocks-task-quota-more =
    { $count ->
        [one] Spreng noch { $count } Block
       *[other] Spreng noch { $count } Blöcke
    }
blocks-task-score =
    { $count ->
        [one] Hol { $count } Punkt
       *[other] Hol { $count } Punkte
    }
blocks-task-score-more =
    { $count ->
        [one] Hol noch { $count } Punkt
       *[other] Hol noch { $count } Punkte
    }
blocks-task-colour =
    { $colour ->
        [red] Alle roten weg: noch { $count }
        [yellow] Alle gelben weg: noch { $count }
        [blue] Alle blauen weg: noch { $count }
        [green] Alle grünen weg: noch { $count }
        [lilac] Alle lila Blöcke weg: noch { $count }
       *[grey] Alle grauen weg: noch { $count }
    }
blocks-task-gems =
    { $count ->
        [1] Bring das Juwel nach unten
       *[other] Bring { $count } Juwelen nach unten
    }
blocks-goal-met = Ziel erreicht
blocks-goal-met-star = Geschafft. Stern bei { $score }
blocks-taps-left =
    { $count ->
        [one] Noch { $count } Zug
       *[other] Noch { $count } Züge
    }
blocks-short-quota =
    { $count ->
        [one] { $count } Block zu wenig
       *[other] { $count } Blöcke zu wenig
    }
blocks-short-score =
    { $count ->
        [one] { $count } Punkt zu wenig
       *[other] { $count } Punkte zu wenig
    }
blocks-short-colour =
    { $colour ->
        [red]
            { $count ->
                [one] { $count } roter Block übrig
               *[other] { $count } rote Blöcke übrig
            }
        [yellow]
            { $count ->
                [one] { $count } gelber Block übrig
               *[other] { $count } gelbe Blöcke übrig
            }
        [blue]
            { $count ->
                [one] { $count } blauer Block übrig
               *[other] { $count } blaue Blöcke übrig
            }
        [green]
            { $count ->
                [one] { $count } grüner Block übrig
               *[other] { $count } grüne Blöcke übrig
            }
        [lilac]
            { $count ->
                [one] { $count } lila Block übrig
               *[other] { $count } lila Blöcke übrig
            }
       *[grey]
            { $count ->
                [one] { $count } grauer Block übrig
               *[other] { $count } graue Blöcke übrig
            }
    }
blocks-short-gems =
    { $count ->
        [one] { $count } Juwel noch oben
       *[other] { $count } Juwelen noch oben
    }
blocks-out-of-taps = Keine Züge mehr
blocks-may-win-more = Das Level ist geschafft, und ein Extra bringt vielleicht noch mehr.
blocks-end-run = Lauf beenden
blocks-boosts = Extras
blocks-boost-use = Extra einsetzen
blocks-boosts-held = Extras, { $count } im Vorrat
blocks-drop-held = Zange: { $count } im Vorrat
blocks-drop-about = Nimmt einen farbigen Block heraus. Gibt es für eine Gruppe aus 12.
blocks-drop = Block herausnehmen
blocks-drop-aim = Welcher Block soll raus?
blocks-brush-held = Pinsel: { $count } im Vorrat
blocks-brush-about = Färbt einen Block um. Gibt es für eine Gruppe aus 18.
blocks-brush =
    { $colour ->
        [red] Einen Block zum roten Kreis umfärben
        [yellow] Einen Block zum gelben Dreieck umfärben
        [blue] Einen Block zur blauen Raute umfärben
        [green] Einen Block zum grünen Quadrat umfärben
        [lilac] Einen Block zum lila Stern umfärben
       *[grey] Einen Block zum grauen Kreuz umfärben
    }
blocks-brush-aim =
    { $colour ->
        [red] Welcher Block wird rot?
        [yellow] Welcher Block wird gelb?
        [blue] Welcher Block wird blau?
        [green] Welcher Block wird grün?
        [lilac] Welcher Block wird lila?
       *[grey] Welcher Block wird grau?
    }
blocks-boost-put-back = Extra zurücklegen
blocks-boost-missed = Bei dem geht das nicht
blocks-medal =
    { $medal ->
        [none] Keine Medaille
        [bronze] Bronzemedaille
        [silver] Silbermedaille
       *[gold] Goldmedaille
    }
blocks-medal-detail =
    { $medal ->
        [none] { $points } aus Gruppen · Bronze bei { $next }
        [bronze] Bronze: { $points } aus Gruppen · Silber bei { $next }
        [silver] Silber: { $points } aus Gruppen · Gold bei { $next }
       *[gold] Gold: { $points } aus Gruppen
    }
blocks-same-board = Selbes Brett
blocks-share-adventure-title = Dieses Level teilen
blocks-share-adventure-body = Wer das öffnet, kann das Level sofort spielen.
blocks-share-adventure-result =
    { $score ->
        [one] Destructo-Block Abenteuer, Level { $level }: { $score } Punkt { $stars }
       *[other] Destructo-Block Abenteuer, Level { $level }: { $score } Punkte { $stars }
    }
blocks-share-endless-title = Diesen Lauf teilen
blocks-share-endless-body = Wer das öffnet, bekommt dieselben Level.
blocks-share-endless-result =
    { $score ->
        [one] Destructo-Block Endlos, Level { $level }: { $score } Punkt
       *[other] Destructo-Block Endlos, Level { $level }: { $score } Punkte
    }
