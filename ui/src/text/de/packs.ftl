### Model-translated from English. To correct a message, see docs/translating.md.

packs-title = Sprachen der Wörter
packs-summary = Wortlisten laden und entfernen
packs-intro = Englisch ist eingebaut. Jede andere Sprache lädst du einmal, dann geht sie offline.
packs-here = Auf diesem Gerät
packs-more = Weitere Sprachen
packs-facts =
    { $count ->
        [one] { $count } Wort · { $size }
       *[other] { $count } Wörter · { $size }
    }
packs-older = Eine ältere Version, für ältere Spiele
packs-download = Laden
packs-download-named = Laden: { $language }
packs-remove = Entfernen
packs-remove-named = Entfernen: { $language }
packs-remove-body = Deine Spiele und Rekorde in dieser Sprache bleiben. Zum Spielen oder Ansehen lädst du die Wörter neu.
packs-from-file = Aus Datei installieren
packs-installed = Spielbereit: { $language }
packs-offer = Die Wörter dieser Sprache sind noch nicht auf dem Gerät. Du lädst sie einmal, dann gehen sie offline.
packs-offer-older = Dieses Spiel nutzt eine andere Version der Wortliste.
packs-offer-own = Dieses Spiel nutzt eine eigene Wortliste, die nicht auf dem Gerät ist. Importiere sie noch einmal oder bitte um ihren Link.
packs-no-site = Dieses Adjoin hat keine Quelle zum Laden. Trage in den Optionen einen Server ein oder installiere die Sprache aus einer Datei.
packs-downloading = Lädt…
packs-other-file = Diese Datei enthält andere Wörter, als das Spiel braucht.
packs-failed-unreachable = Das Laden ist fehlgeschlagen. Prüfe deine Verbindung und versuch es noch einmal.
packs-failed-absent = Diese Website hat die Wörter nicht.
packs-failed-spoilt = Die Datei kam beschädigt an. Versuch es noch einmal.
packs-bad-notAPack = Diese Datei ist kein Adjoin-Sprachpaket.
packs-bad-tooNew = Dieses Paket braucht ein neueres Adjoin.
packs-bad-damaged = Dieses Paket ist beschädigt.
packs-bad-other = Das ist nicht das verlangte Paket.
packs-bad-tooBig = Diese Datei ist zu groß für ein Sprachpaket.
packs-bad-tooSlow = Dieses Paket würde Spiele zu langsam machen.
packs-bad-empty = Dieses Paket enthält keine Wörter.
packs-credits = Die Wörter jeder Sprache sind Daten mit eigener Lizenz.
