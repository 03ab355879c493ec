### Model-translated from English. To correct a message, see docs/translating.md.

online-title = Rangliste
online-submit = Einreichen
online-period = Zeitraum
online-all-time = Gesamt
online-this-week = Diese Woche
online-column-rank = Platz
online-column-name = Name
online-column-score = Punkte
online-column-rounds = Runden
online-column-lives = Leben
online-anonymous = Anonym
online-you = Du
online-place = Du bist auf dem { $place } Platz von { $total }
online-best =
    { $score ->
        [one] Dein Bestwert: { $score } Punkt
       *[other] Dein Bestwert: { $score } Punkte
    }
online-best-rescue =
    { $rounds ->
        [one] Dein Bestwert: { $rounds } Runde und { $lives } Leben übrig
       *[other] Dein Bestwert: { $rounds } Runden und { $lives } Leben übrig
    }
online-empty = Noch keine Ergebnisse
online-empty-detail = Reiche ein Spiel ein, dann stehst du ganz oben.
online-failed = Die Rangliste wurde nicht geladen
online-no-server = Noch kein Ranglisten-Server
online-no-server-detail = Alle können einen betreiben, für Freunde oder einen Verein. Gib seine Adresse hier ein oder später in den Optionen.
online-sending = Dein Ergebnis wird gesendet…
online-waiting = Dein Ergebnis wartet
online-waiting-detail = Der Server antwortet nicht. Dein Ergebnis ist gespeichert und wird gesendet, sobald er es tut.
online-lost = Dieses Ergebnis fehlt
online-lost-detail =
    { $score ->
        [one] Der Server hat dein Ergebnis von { $score } Punkt angenommen, führt es aber nicht mehr.
       *[other] Der Server hat dein Ergebnis von { $score } Punkten angenommen, führt es aber nicht mehr.
    }
online-lost-rescue =
    { $rounds ->
        [one] Der Server hat deine Rettung in { $rounds } Runde mit { $lives } Leben angenommen, führt sie aber nicht mehr.
       *[other] Der Server hat deine Rettung in { $rounds } Runden mit { $lives } Leben angenommen, führt sie aber nicht mehr.
    }
online-submit-again = Erneut einreichen
online-try-now = Jetzt versuchen
online-refused = Dein Ergebnis wurde abgelehnt
online-reason-assisted = Spiele mit Tipp, Vorschlag oder Rückgängig lassen sich nicht einreichen.
online-reason-unfinished = Nur ein beendetes Spiel lässt sich einreichen.
online-reason-notRanked = Für diese Art von Spiel gibt es keine Rangliste.
online-reason-wrongDay = Ein Tagesspiel nimmt Ergebnisse nur vom Vortag bis zum Folgetag an.
online-reason-duplicate = Dieses Spiel wurde schon eingereicht, von einem anderen Gerät oder mit anderem Ende.
online-reason-illegal = Der Server hat das Spiel nachgespielt und kam zu einem anderen Ergebnis.
online-reason-unknownVersion = Der Server kennt diese Version des Spiels noch nicht.
online-reason-noPack = Der Server hat die Wortliste dieses Spiels nicht.
online-reason-badName = Der Server nimmt deinen Namen nicht an.
online-reason-tooLarge = Das Spiel ist länger, als der Server erlaubt.
online-reason-other = Der Server hat das Spiel nicht angenommen.
online-news-accepted = Dein Ergebnis von { $score } steht in der Rangliste.
online-news-rescue-accepted = Deine Rettung steht in der Rangliste.
online-news-refused = Die Rangliste hat dein Ergebnis von { $score } abgelehnt. { $reason }
online-news-rescue-refused = Die Rangliste hat deine Rettung abgelehnt. { $reason }
online-name = Dein Name
online-name-detail = Bis zu 16 Zeichen. Ab deinem nächsten Ergebnis sehen ihn alle in der Rangliste.
online-ask-name = Alle in der Rangliste sehen ihn. Lass das Feld leer, um anonym zu bleiben.
online-server = Serveradresse
online-server-example = scores.example.org
online-server-default = Lass das Feld leer, um den Server von Adjoin zu nutzen.
online-save = Speichern
online-saved = Gespeichert
online-not-saved = „{ $field }“ wurde nicht geändert. { $reason }
online-privacy = Nichts wird gesendet, bis du die Rangliste öffnest oder ein Ergebnis einreichst.
online-delete = Online-Ergebnisse löschen
online-delete-question-title = Deine Online-Ergebnisse löschen?
online-delete-question-body = Dein Name und deine Ergebnisse verschwinden von diesem Server, wartende werden nicht mehr gesendet. Die Ergebnisse auf diesem Gerät bleiben.
online-delete-question-action = Löschen
online-deleted = Deine Online-Ergebnisse sind gelöscht.
online-error-noServer = Noch kein Ranglisten-Server. Trage einen in den Optionen ein.
online-error-insecure = Verwende https://. Einfaches http:// geht nur auf diesem Gerät oder in einem privaten Netz.
online-error-address = Das ist keine Adresse. Eine sieht so aus: scores.example.org.
online-error-unreachable = Der Server antwortet nicht. Prüfe deine Verbindung und versuch es noch einmal.
online-error-nonsense = Dieser Server antwortet nicht wie eine Rangliste. Prüfe seine Adresse in den Optionen.
