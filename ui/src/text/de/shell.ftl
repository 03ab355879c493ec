### Model-translated from English. To correct a message, see docs/translating.md.

app-name = Adjoin
app-tagline = Spiele, in denen Nachbarn zählen
app-back = Zurück
app-cancel = Abbrechen
app-close = Schließen
app-copy = Kopieren
app-copied = Kopiert
app-copy-failed = Kopieren hat nicht geklappt. Markiere den Text und kopiere ihn selbst.
app-continue = Weiter
app-in-play = Im Spiel
app-open-in-app = In der App öffnen
app-loading = Lädt…
app-failed = Das hat nicht geklappt
app-try-again = Noch einmal
app-show-more = Mehr anzeigen
app-statistics = Statistik
app-settings = Optionen
app-about = Info
app-data = Deine Daten
app-data-detail = Export, Import und Sicherungen
app-in-progress = Laufende Spiele
app-in-progress-detail =
    { $count ->
        [one] { $count } weiteres Spiel wartet auf dich
       *[other] { $count } weitere Spiele warten auf dich
    }
app-ordinal = { $rank }.
error-stale = Das Spiel ist schon weiter. Versuch es noch einmal.
error-over = Dieses Spiel ist vorbei.
error-paused = Das Spiel ist pausiert.
error-timeUp = Die Zeit ist um.
error-noSuchGame = Dieses Spiel gibt es nicht mehr.
error-savedGame = Ein Spiel dieser Art läuft schon.
error-unreadable = Diese Version von Adjoin kann das Spiel nicht öffnen. Deine anderen Spiele sind sicher.
error-gameTooNew = Dieses Spiel stammt aus einem neueren Adjoin und ist unverändert. Aktualisiere, um es zu öffnen.
error-notYours = Diesen Zug muss jemand anderes machen.
error-badName = Ein Name hat höchstens 16 Zeichen.
error-invalidPreference = Dieser Wert ist nicht erlaubt.
error-packMissing = Die Sprache dieses Spiels ist nicht auf dem Gerät. Lade sie in den Optionen.
error-notDownloaded = Ein Teil von Adjoin ist noch nicht geladen. Prüfe deine Verbindung und versuch es noch einmal.
error-internal = In Adjoin ist etwas schiefgegangen: { $detail }
error-storage-diskFull = Der Speicher ist voll, deshalb wurde nichts gespeichert. Schaffe Platz und versuch es noch einmal.
error-storage-readOnly = Adjoin kann nicht in seinen Datenordner schreiben. Prüfe die Rechte und versuch es noch einmal.
error-storage-busy = Ein anderes Adjoin benutzt gerade deine Spiele. Schließe es und versuch es noch einmal.
error-storage-damaged = Die Daten von Adjoin sind beschädigt und nicht lesbar. Nichts wurde gelöscht.
error-storage-tooNew = Deine Spiele stammen aus einem neueren Adjoin und sind unverändert. Aktualisiere, um sie zu öffnen.
error-storage-other = Adjoin konnte seine Daten nicht lesen oder speichern. Versuch es noch einmal.
