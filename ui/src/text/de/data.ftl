### Model-translated from English. To correct a message, see docs/translating.md.

data-move-title = Umziehen oder Kopie behalten
data-move-about = Der Export packt alle deine Spiele und Optionen in eine Datei. Importierst du sie auf einem anderen Gerät, kommen sie zu denen dort hinzu.
data-export = Export
data-import = Import
data-exported =
    { $count ->
        [one] { $count } Spiel und deine Optionen exportiert
       *[other] { $count } Spiele und deine Optionen exportiert
    }
data-damaged-left-out =
    { $count ->
        [one] { $count } beschädigtes Spiel wurde ausgelassen.
       *[other] { $count } beschädigte Spiele wurden ausgelassen.
    }
data-bring-back = Zurückholen
data-imported = Importiert
data-nothing-new = Nichts Neues
data-no-games = In dieser Datei sind keine Spiele.
data-imported-added =
    { $count ->
        [one] { $count } Spiel hinzugefügt.
       *[other] { $count } Spiele hinzugefügt.
    }
data-imported-updated =
    { $count ->
        [one] { $count } Spiel aktualisiert.
       *[other] { $count } Spiele aktualisiert.
    }
data-imported-settings =
    { $count ->
        [one] { $count } Option übernommen.
       *[other] { $count } Optionen übernommen.
    }
data-imported-lists = Hinzugefügte Wortlisten: { $count }.
data-imported-known =
    { $count ->
        [one] { $count } Spiel war schon da.
       *[other] { $count } Spiele waren schon da.
    }
data-imported-forked =
    { $count ->
        [one] { $count } Spiel wurde auf den beiden Geräten verschieden weitergespielt. Beide Verläufe bleiben erhalten.
       *[other] { $count } Spiele wurden auf den beiden Geräten verschieden weitergespielt. Beide Verläufe bleiben erhalten.
    }
data-imported-sharesAMode = Jetzt laufen mehrere Spiele derselben Art. Du findest alle auf der Startseite unter „Laufende Spiele“.
data-imported-leftOut =
    { $count ->
        [one] { $count } Spiel, das du hier gelöscht oder aufgegeben hast, wurde ausgelassen.
       *[other] { $count } Spiele, die du hier gelöscht oder aufgegeben hast, wurden ausgelassen.
    }
data-sheets-title = Für die Tabellenkalkulation
data-sheets-about = Speichere eine Tabelle als CSV-Datei.
data-sheet-wordsRecords = Wörter-Rekorde
data-sheet-wordStatistics = Wortstatistik
data-sheet-blocksScores = Destructo-Block-Punkte
data-sheet-iceResults = Ice-Field-Ergebnisse
data-sheets-done =
    { $count ->
        [one] { $count } Zeile gespeichert
       *[other] { $count } Zeilen gespeichert
    }
data-backups-title = Sicherungen
data-backups-about = Adjoin sichert deine Spiele laufend und repariert Schäden selbst. Diese Sicherungen bleiben auf dem Gerät: Exportiere, um woanders eine Kopie zu haben.
data-backups-none =
    { $games ->
        [one] { $games } Spiel hier. Noch keine Sicherung.
       *[other] { $games } Spiele hier. Noch keine Sicherung.
    }
data-backups-last =
    { $games ->
        [one] { $games } Spiel hier. Letzte Sicherung: { $when }.
       *[other] { $games } Spiele hier. Letzte Sicherung: { $when }.
    }
data-backups-error = Die letzte Sicherung ist fehlgeschlagen. { $reason }
data-backups-folder = Alles liegt in:
data-backups-now = Jetzt sichern
data-backups-done = Gesichert
data-working-export = Exportiert…
data-working-import = Importiert…
data-working-backup = Sichert…
data-failed-export = Nichts wurde exportiert
data-failed-import = Nichts wurde importiert
data-failed-backup = Nichts wurde gesichert
data-cancelled = Abgebrochen
data-saved-unreadable = Ließ sich zuletzt nicht öffnen
data-saved-delete = Löschen: { $game }
data-saved-delete-title = Dieses Spiel löschen?
data-saved-delete-body = { $game }. Es zählt nicht für deine Rekorde.
data-saved-delete-action = Löschen
data-saved-none-title = Keine laufenden Spiele
data-saved-none-detail = Ein Spiel, das du verlässt, wartet hier auf dich.
data-loss-nothing = Deine Spiele sind sicher
data-loss-games = Einige Spiele sind verloren
data-loss-changes = Deine letzten Änderungen sind verloren
data-loss-unknown = Deine Spiele wurden beschädigt
data-repaired-whole =
    { $file ->
        [damaged] Die Datei mit deinen Spielen war beschädigt. Adjoin hat sie ohne Verlust wiederhergestellt.
       *[missing] Die Datei mit deinen Spielen fehlte. Adjoin hat sie ohne Verlust wiederhergestellt.
    }
data-repaired-games =
    Die Datei mit deinen Spielen { $file ->
        [damaged] war beschädigt
       *[missing] fehlte
    }. { $count ->
        [one] { $count } Spiel ließ
       *[other] { $count } Spiele ließen
    } sich nicht retten.
data-repaired-games-since =
    Die Datei mit deinen Spielen { $file ->
        [damaged] war beschädigt
       *[missing] fehlte
    }. Mindestens { $count ->
        [one] { $count } Spiel ließ
       *[other] { $count } Spiele ließen
    } sich seit der Sicherung vom { $when } nicht retten, und seitdem gelöschte können wieder da sein.
data-repaired-moves =
    { $file ->
        [damaged] Die Datei mit deinen Spielen war beschädigt, daher können Spiele und Züge fehlen.
       *[missing] Die Datei mit deinen Spielen fehlte, daher können Spiele und Züge fehlen.
    }
data-repaired-moves-since =
    { $file ->
        [damaged] Die Datei mit deinen Spielen war beschädigt. Spiele und Züge seit der Sicherung vom { $when } können fehlen, und seitdem gelöschte können wieder da sein.
       *[missing] Die Datei mit deinen Spielen fehlte. Spiele und Züge seit der Sicherung vom { $when } können fehlen, und seitdem gelöschte können wieder da sein.
    }
data-repaired-set-aside = Die beschädigte Datei liegt jetzt in:
data-error-notAnExport = Diese Datei hat Adjoin nicht exportiert. Suche eine mit einem Namen wie adjoin-2026-12-25.json.
data-error-exportTooNew = Diese Datei stammt aus einem neueren Adjoin. Aktualisiere, um sie zu importieren.
data-error-tooLarge = Die Datei ist größer als { $gigabytes } GB. Mehr nimmt Adjoin nicht an.
data-error-partTooLarge = Ein Teil dieser Datei ist größer als { $megabytes } MB. Das kommt in keinem Export vor.
data-error-cutShort = Diese Datei ist unvollständig. Kopiere oder exportiere sie noch einmal.
data-error-settingsTooLarge = Die Optionen in dieser Datei belegen über { $kilobytes } KB. Das kommt in keinem Export vor.
data-error-tooManyForks =
    { $most ->
        [one] Diese Datei enthält ein Spiel in mehr als { $most } Fassung. So viele behält Adjoin nicht.
       *[other] Diese Datei enthält ein Spiel in mehr als { $most } Fassungen. So viele behält Adjoin nicht.
    }
data-error-notUtf8 = Diese Datei wurde in einer anderen Kodierung gespeichert, etwa ANSI. Speichere sie als UTF-8 oder exportiere sie noch einmal.
data-error-malformed = Diese Datei ist beschädigt. Kopiere oder exportiere sie noch einmal.
data-error-malformed-at = Diese Datei ist in Zeile { $line } beschädigt. Kopiere oder exportiere sie noch einmal.
data-error-badGame = Spiel { $number } in dieser Datei ist beschädigt oder stammt aus einem neueren Adjoin. Exportiere noch einmal oder aktualisiere.
data-error-diskFull = Dort ist kein Platz. Wähle einen anderen Ort.
data-error-readOnly = Dort hat Adjoin keinen Zugriff. Wähle einen anderen Ort.
data-error-file = Diese Datei lässt sich nicht verwenden ({ $detail }).
data-error-working = Ein anderer Export oder Import läuft noch.
