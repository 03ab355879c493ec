### Model-translated from English. To correct a message, see docs/translating.md.

live-name = Dein Name
live-name-needed = Gib einen Namen ein, damit dich die anderen erkennen.
live-make = Raum erstellen
live-make-detail = Du bekommst einen Link und einen Code zum Teilen. Niemand braucht ein Konto.
live-join = Beitreten
live-join-title = Einem Raum beitreten
live-code = Raumcode oder Link
live-code-bad = Gib den sechsstelligen Code des Raums ein oder füge seinen Link ein.
live-code-no-server = Ein Code allein sagt nicht, auf welchem Server der Raum liegt. Füge den Link des Raums ein.
live-rooms = Deine Räume
live-room = Raum { $code }
live-server = Server: { $server }
live-no-server = Für einen eigenen Raum brauchst du die Adresse eines Adjoin-Servers. Links von Freunden gehen auch ohne.
live-server-address = Serveradresse
live-server-save = Diesen Server nutzen
live-hosting = In diesem Netz hosten
live-hosting-detail = Ohne Server: Handys in deinem WLAN spielen im Browser mit
live-hosting-on = Erreichbar unter { $address }
live-hosting-network = Die Adresse dieses Computers im Netz deiner Gäste
live-hosting-stop = Hosten beenden
live-hosting-stop-body = Die Räume auf diesem Computer schließen für alle darin.
live-hosting-noNetwork = Dieser Computer ist in keinem lokalen Netz. Verbinde ihn mit dem WLAN und versuch es noch einmal.
live-hosting-noWebBuild = Diesem Adjoin fehlen die Seiten, die Gäste brauchen.
live-hosting-cantListen = Adjoin konnte keine Verbindungen annehmen. Prüfe deine Firewall und versuch es noch einmal.
live-connecting = Verbindet…
live-reconnecting = Verbindet neu…
live-reconnected = Wieder verbunden.
live-still-trying = Der Server antwortet nicht. Adjoin versucht es weiter.
live-closed = Du bist nicht in diesem Raum
live-invite = Einladen
live-invite-body = Die anderen scannen das, öffnen den Link oder geben den Code { $code } ein.
live-join-at = Mitspielen unter { $address }
live-big-screen = Großbild
live-menu = Raummenü
live-leave-title = Den Raum verlassen?
live-leave-body = Dein Platz kann unter „Deine Räume“ frei bleiben.
live-leave-keep = Platz behalten
live-leave = Verlassen
live-people = Im Raum: { $count }
live-you = Du
live-guest = Gast
live-numbered = { $name } { $number }
live-computer-easy = Computer (leicht)
live-computer-medium = Computer (mittel)
live-computer-hard = Computer (schwer)
live-add-computer = Computer hinzufügen
live-strength-easy = Leicht
live-strength-medium = Mittel
live-strength-hard = Schwer
live-is-host = Host
live-is-away = Abwesend
live-is-watching = Schaut zu
live-is-loading = Lädt noch
live-is-done = Fertig
live-joined = { $name } ist dabei.
live-now-host = Du bist jetzt Host.
live-remove = { $name } entfernen
live-remove-body = Sperre den Raum, damit die Person nicht wiederkommt.
live-lock = Raum sperren
live-lock-detail = Niemand Neues kann beitreten.
live-locked = Der Raum ist gesperrt.
live-watch = Nur zuschauen
live-game = Spiel
live-language = Sprache
live-minutes = Minuten
live-duration =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
live-scoring = Wertung
live-scoring-every = Jedes Wort zählt
live-scoring-tabletop = Nur exklusive Wörter
live-scoring-tabletop-detail = Ein Wort, das zwei finden, zählt für niemanden.
live-pack-needed = Dieses Spiel braucht eine Wortliste, die nicht auf deinem Gerät ist.
live-pack-get = Wortliste laden
live-start = Start
live-start-unready = Jemand ist noch nicht bereit. Trotzdem starten?
live-waiting = Warten auf den Host
live-get-ready = Mach dich bereit
live-standings = Stand
live-place-now = Du bist auf dem { $place } Platz.
live-watching = Du schaust bei diesem Spiel zu.
live-waiting-others = Warten, bis die anderen fertig sind…
live-stop = Ich bin fertig
live-stop-body = Deine Punkte bleiben, und du schaust beim Rest des Rennens zu.
live-end = Spiel beenden
live-end-body = Es endet jetzt für alle, so wie es steht.
live-time-left = Restzeit
live-board-of = Brett von { $name }
live-reactions = Reaktionen
live-reaction-wave = Hallo
live-reaction-clap = Gut gespielt
live-reaction-laugh = Haha
live-reaction-wow = Wow
live-reaction-think = Hmm
live-reaction-heart = Toll
live-blocks-about = Alle spielen dasselbe Brett. Wer nach Ablauf der Zeit die meisten Punkte hat, gewinnt.
live-blocks-stuck = Nimm Züge zurück oder starte neu, um mehr zu holen, oder behalte diese Punkte.
live-colours =
    { $count ->
        [one] { $count } Farbe
       *[other] { $count } Farben
    }
live-seat = Wer spielt { $character }
live-your-turn = Du bist dran
live-turn-of = { $name } ist dran
live-stand-in = Der Computer spielt vorerst { $character }.
live-no-hints = Im Live-Spiel gibt es keine Tipps.
live-you-win = Du gewinnst!
live-wins = { $name } gewinnt!
live-tie = Unentschieden!
live-rematch = Revanche
live-to-lobby = Spiel wechseln
live-review = Mein Spiel ansehen
live-tally = Gesamtstand
live-tally-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
live-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
live-words =
    { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }
live-unique = { $count } exklusiv
live-struck =
    { $count ->
        [one] { $count } Punkt durch gemeinsame Wörter verloren
       *[other] { $count } Punkte durch gemeinsame Wörter verloren
    }
live-best = Bestes: { $word }
live-blocks-left =
    { $count ->
        [0] Brett geleert
        [one] { $count } Block übrig
       *[other] { $count } Blöcke übrig
    }
live-list = Angezeigte Wörter
live-list-found = Gefunden
live-list-unique = Exklusiv
live-list-missed = Unentdeckt
live-list-empty = Hier sind keine Wörter.
live-found-by = Gefunden von { $names }
live-refused-unreachable = Der Server antwortet nicht. Prüfe deine Verbindung und versuch es noch einmal.
live-refused-insecure = Diese Seite erreicht den Server nicht. Öffne den Link des Raums.
live-refused-noSuchRoom = Kein Raum hat diesen Code. Vielleicht ist er vertippt, oder der Raum ist geschlossen.
live-refused-tooMany = Aus deinem Netz kamen zu viele Versuche. Warte ein paar Minuten.
live-refused-tooFast = Das war zu schnell. Warte kurz.
live-refused-tooSlow = Die Verbindung ist zu langsam.
live-refused-malformed = Der Server versteht dieses Adjoin nicht. Lade es neu oder aktualisiere es.
live-refused-unavailable = Der Server ist ausgelastet. Versuch es gleich noch einmal.
live-refused-version = Dieser Raum braucht eine andere Version von Adjoin. Öffne seinen Link im Browser oder aktualisiere.
live-refused-badName = Dieser Name geht nicht. Ein Name hat höchstens 16 Zeichen.
live-refused-locked = Dieser Raum ist gesperrt. Bitte den Host, ihn zu öffnen.
live-refused-full = Dieser Raum ist voll. Die Grenze liegt bei { $most }.
live-refused-removed = Der Host hat dich aus dem Raum entfernt.
live-refused-left = Du hast den Raum verlassen.
live-refused-replaced = Du hast diesen Raum woanders geöffnet.
live-refused-notHost = Das kann nur der Host.
live-refused-notNow = Das geht gerade nicht.
live-refused-noSuchMember = Diese Person ist gegangen.
live-refused-badSettings = Mit diesen Optionen lässt sich nicht spielen.
live-refused-noPack = Der Server hat diese Wortliste nicht. Wähle eine andere Sprache.
live-refused-tooFewPlayers = Ihr seid zu wenige. Dieses Spiel braucht mindestens { $least }.
live-refused-tooManyComputers = Mehr Computer können nicht mitspielen. Die Grenze liegt bei { $most }.
live-refused-late = Ein Zug kam zu spät im Raum an und zählt nicht.
live-refused-tooManyMoves = Du hast alle Züge gemacht, die ein Spiel erlaubt.
live-refused-illegal = Der Raum hat einen Zug nicht erlaubt, er zählt also nicht.
