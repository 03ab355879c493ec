### Model-translated from English. To correct a message, see docs/translating.md.

app-name = Adjoin
app-tagline = Spellen over wat elkaar raakt
app-back = Terug
app-cancel = Annuleren
app-close = Sluiten
app-copy = Kopiëren
app-copied = Gekopieerd
app-copy-failed = Kopiëren is niet gelukt. Selecteer de tekst en kopieer hem zelf.
app-continue = Verder
app-in-play = Bezig
app-open-in-app = Openen in de app
app-loading = Laden…
app-failed = Dat is niet gelukt
app-try-again = Opnieuw
app-show-more = Meer tonen
app-statistics = Statistieken
app-settings = Opties
app-about = Over
app-data = Je gegevens
app-data-detail = Export, import en back-ups
app-in-progress = Lopende spellen
app-in-progress-detail =
    { $count ->
        [one] Nog { $count } spel om af te maken
       *[other] Nog { $count } spellen om af te maken
    }
app-ordinal = { $rank }e
error-stale = Het spel is al verder. Probeer het opnieuw.
error-over = Dat spel is afgelopen.
error-paused = Het spel is gepauzeerd.
error-timeUp = De tijd is om.
error-noSuchGame = Dat spel is er niet meer.
error-savedGame = Er loopt al zo’n spel.
error-unreadable = Deze versie van Adjoin kan dat spel niet openen. Je andere spellen zijn veilig.
error-gameTooNew = Dat spel is opgeslagen door een nieuwere Adjoin en is ongewijzigd. Werk de app bij om het te openen.
error-notYours = Die zet is aan een andere speler.
error-badName = Een naam heeft hoogstens 16 tekens.
error-invalidPreference = Die waarde is niet toegestaan.
error-packMissing = De taal van dat spel staat niet op dit apparaat. Download die bij Opties.
error-notDownloaded = Een deel van Adjoin is nog niet gedownload. Controleer je verbinding en probeer het opnieuw.
error-internal = Er ging iets mis in Adjoin: { $detail }
error-storage-diskFull = De opslag is vol, dus dat is niet opgeslagen. Maak ruimte vrij en probeer het opnieuw.
error-storage-readOnly = Adjoin kan niet in zijn gegevensmap schrijven. Controleer de rechten en probeer het opnieuw.
error-storage-busy = Een andere Adjoin gebruikt je spellen. Sluit die en probeer het opnieuw.
error-storage-damaged = De gegevens van Adjoin zijn beschadigd en onleesbaar. Er is niets verwijderd.
error-storage-tooNew = Je spellen zijn opgeslagen door een nieuwere Adjoin en zijn ongewijzigd. Werk de app bij om ze te openen.
error-storage-other = Adjoin kon zijn gegevens niet lezen of opslaan. Probeer het opnieuw.
