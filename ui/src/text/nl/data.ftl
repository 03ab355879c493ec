### Model-translated from English. To correct a message, see docs/translating.md.

data-move-title = Verhuizen of een kopie bewaren
data-move-about = Export zet al je spellen en opties in één bestand. Importeer je het op een ander apparaat, dan komen ze bij wat daar al staat.
data-export = Export
data-import = Import
data-exported =
    { $count ->
        [one] { $count } spel en je opties geëxporteerd
       *[other] { $count } spellen en je opties geëxporteerd
    }
data-damaged-left-out =
    { $count ->
        [one] { $count } beschadigd spel is overgeslagen.
       *[other] { $count } beschadigde spellen zijn overgeslagen.
    }
data-bring-back = Terughalen
data-imported = Geïmporteerd
data-nothing-new = Niets nieuws
data-no-games = In dat bestand staan geen spellen.
data-imported-added =
    { $count ->
        [one] { $count } spel toegevoegd.
       *[other] { $count } spellen toegevoegd.
    }
data-imported-updated =
    { $count ->
        [one] { $count } spel bijgewerkt.
       *[other] { $count } spellen bijgewerkt.
    }
data-imported-settings =
    { $count ->
        [one] { $count } optie overgenomen.
       *[other] { $count } opties overgenomen.
    }
data-imported-lists = Toegevoegde woordenlijsten: { $count }.
data-imported-known =
    { $count ->
        [one] { $count } spel stond er al.
       *[other] { $count } spellen stonden er al.
    }
data-imported-forked =
    { $count ->
        [one] { $count } spel is op de twee apparaten anders verder gespeeld. Beide versies blijven bewaard.
       *[other] { $count } spellen zijn op de twee apparaten anders verder gespeeld. Beide versies blijven bewaard.
    }
data-imported-sharesAMode = Er lopen nu meer spellen van dezelfde soort. Ze staan allemaal op het startscherm, onder ‘Lopende spellen’.
data-imported-leftOut =
    { $count ->
        [one] { $count } spel dat je hier hebt gewist of opgegeven, is overgeslagen.
       *[other] { $count } spellen die je hier hebt gewist of opgegeven, zijn overgeslagen.
    }
data-sheets-title = Voor een spreadsheet
data-sheets-about = Sla een tabel op als CSV-bestand.
data-sheet-wordsRecords = Records van Woorden
data-sheet-wordStatistics = Woordstatistieken
data-sheet-blocksScores = Destructo-Block-scores
data-sheet-iceResults = Ice Field-resultaten
data-sheets-done =
    { $count ->
        [one] { $count } rij opgeslagen
       *[other] { $count } rijen opgeslagen
    }
data-backups-title = Back-ups
data-backups-about = Adjoin maakt back-ups terwijl je speelt en herstelt schade zelf. Die back-ups blijven op dit apparaat: exporteer om ergens anders een kopie te bewaren.
data-backups-none =
    { $games ->
        [one] { $games } spel hier. Nog geen back-up.
       *[other] { $games } spellen hier. Nog geen back-up.
    }
data-backups-last =
    { $games ->
        [one] { $games } spel hier. Laatste back-up: { $when }.
       *[other] { $games } spellen hier. Laatste back-up: { $when }.
    }
data-backups-error = De laatste back-up is mislukt. { $reason }
data-backups-folder = Alles staat in:
data-backups-now = Nu back-up maken
data-backups-done = Back-up gemaakt
data-working-export = Exporteren…
data-working-import = Importeren…
data-working-backup = Back-up maken…
data-failed-export = Er is niets geëxporteerd
data-failed-import = Er is niets geïmporteerd
data-failed-backup = Er is geen back-up gemaakt
data-cancelled = Geannuleerd
data-saved-unreadable = Ging de vorige keer niet open
data-saved-delete = Wissen: { $game }
data-saved-delete-title = Dit spel wissen?
data-saved-delete-body = { $game }. Het telt niet mee voor je records.
data-saved-delete-action = Wissen
data-saved-none-title = Geen lopende spellen
data-saved-none-detail = Een spel dat je verlaat, wacht hier op je.
data-loss-nothing = Je spellen zijn veilig
data-loss-games = Er zijn spellen verloren gegaan
data-loss-changes = Je laatste wijzigingen zijn verloren
data-loss-unknown = Je spellen zijn beschadigd
data-repaired-whole =
    { $file ->
        [damaged] Het bestand met je spellen was beschadigd. Adjoin heeft het zonder verlies hersteld.
       *[missing] Het bestand met je spellen ontbrak. Adjoin heeft het zonder verlies hersteld.
    }
data-repaired-games =
    Het bestand met je spellen { $file ->
        [damaged] was beschadigd
       *[missing] ontbrak
    }. { $count ->
        [one] { $count } spel was
       *[other] { $count } spellen waren
    } niet te redden.
data-repaired-games-since =
    Het bestand met je spellen { $file ->
        [damaged] was beschadigd
       *[missing] ontbrak
    }. Minstens { $count ->
        [one] { $count } spel van na de back-up van { $when } was
       *[other] { $count } spellen van na de back-up van { $when } waren
    } niet te redden, en wat je sindsdien hebt gewist, kan terug zijn.
data-repaired-moves =
    { $file ->
        [damaged] Het bestand met je spellen was beschadigd, dus er kunnen spellen en zetten weg zijn.
       *[missing] Het bestand met je spellen ontbrak, dus er kunnen spellen en zetten weg zijn.
    }
data-repaired-moves-since =
    { $file ->
        [damaged] Het bestand met je spellen was beschadigd. Spellen en zetten van na de back-up van { $when } kunnen weg zijn, en wat je sindsdien hebt gewist, kan terug zijn.
       *[missing] Het bestand met je spellen ontbrak. Spellen en zetten van na de back-up van { $when } kunnen weg zijn, en wat je sindsdien hebt gewist, kan terug zijn.
    }
data-repaired-set-aside = Het beschadigde bestand is bewaard in:
data-error-notAnExport = Dat bestand is niet door Adjoin geëxporteerd. Zoek er een met een naam als adjoin-2026-12-25.json.
data-error-exportTooNew = Dat bestand komt van een nieuwere Adjoin. Werk de app bij om het te importeren.
data-error-tooLarge = Het bestand is groter dan { $gigabytes } GB, het maximum voor Adjoin.
data-error-partTooLarge = Een deel van dat bestand is groter dan { $megabytes } MB. Dat komt in geen export voor.
data-error-cutShort = Dat bestand is onvolledig. Kopieer of exporteer het opnieuw.
data-error-settingsTooLarge = De opties in dat bestand beslaan meer dan { $kilobytes } KB. Dat komt in geen export voor.
data-error-tooManyForks =
    { $most ->
        [one] Dat bestand bevat één spel in meer dan { $most } versie. Zoveel bewaart Adjoin er niet.
       *[other] Dat bestand bevat één spel in meer dan { $most } versies. Zoveel bewaart Adjoin er niet.
    }
data-error-notUtf8 = Dat bestand is opgeslagen in een andere codering, zoals ANSI. Sla het op als UTF-8 of exporteer opnieuw.
data-error-malformed = Dat bestand is beschadigd. Kopieer of exporteer het opnieuw.
data-error-malformed-at = Dat bestand is beschadigd op regel { $line }. Kopieer of exporteer het opnieuw.
data-error-badGame = Spel { $number } in dat bestand is beschadigd of komt van een nieuwere Adjoin. Exporteer opnieuw of werk de app bij.
data-error-diskFull = Daar is geen ruimte. Kies een andere plek.
data-error-readOnly = Daar heeft Adjoin geen toegang. Kies een andere plek.
data-error-file = Dat bestand is niet te gebruiken ({ $detail }).
data-error-working = Er loopt nog een andere export of import.
