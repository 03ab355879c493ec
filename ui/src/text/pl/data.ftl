### Model-translated from English. To correct a message, see docs/translating.md.

data-move-title = Przenieś lub zachowaj kopię
data-move-about = Eksport zapisuje wszystkie gry i ustawienia w jednym pliku. Zaimportuj go na innym urządzeniu, a dołączy do tego, co tam jest.
data-export = Eksportuj
data-import = Importuj
data-exported =
    { $count ->
        [one] Wyeksportowano { $count } grę i ustawienia
        [few] Wyeksportowano { $count } gry i ustawienia
       *[many] Wyeksportowano { $count } gier i ustawienia
    }
data-damaged-left-out =
    { $count ->
        [one] Pominięto { $count } uszkodzoną grę.
        [few] Pominięto { $count } uszkodzone gry.
       *[many] Pominięto { $count } uszkodzonych gier.
    }
data-bring-back =
    { $count ->
        [1] Przywróć ją
       *[other] Przywróć je
    }
data-imported = Zaimportowano
data-nothing-new = Nic nowego
data-no-games = W tym pliku nie ma gier.
data-imported-added =
    { $count ->
        [one] Dodano { $count } grę.
        [few] Dodano { $count } gry.
       *[many] Dodano { $count } gier.
    }
data-imported-updated =
    { $count ->
        [one] Zaktualizowano { $count } grę.
        [few] Zaktualizowano { $count } gry.
       *[many] Zaktualizowano { $count } gier.
    }
data-imported-settings =
    { $count ->
        [one] Zastosowano { $count } ustawienie.
        [few] Zastosowano { $count } ustawienia.
       *[many] Zastosowano { $count } ustawień.
    }
data-imported-lists = Dodane listy słów: { $count }.
data-imported-known =
    { $count ->
        [one] { $count } gra już tu była.
        [few] { $count } gry już tu były.
       *[many] { $count } gier już tu było.
    }
data-imported-forked =
    { $count ->
        [one] { $count } gra potoczyła się inaczej na każdym z urządzeń. Zachowano obie wersje.
        [few] { $count } gry potoczyły się inaczej na każdym z urządzeń. Zachowano obie wersje.
       *[many] { $count } gier potoczyło się inaczej na każdym z urządzeń. Zachowano obie wersje.
    }
data-imported-sharesAMode = Trwa teraz kilka gier tego samego rodzaju. Wszystkie są w sekcji Gry w toku na ekranie głównym.
data-imported-leftOut =
    { $count ->
        [one] Pominięto { $count } grę usuniętą lub poddaną na tym urządzeniu.
        [few] Pominięto { $count } gry usunięte lub poddane na tym urządzeniu.
       *[many] Pominięto { $count } gier usuniętych lub poddanych na tym urządzeniu.
    }
data-sheets-title = Do arkusza
data-sheets-about = Zapisz tabelę jako plik CSV.
data-sheet-wordsRecords = Słowa: rekordy
data-sheet-wordStatistics = Statystyki słów
data-sheet-blocksScores = Wyniki Destructo-Block
data-sheet-iceResults = Wyniki Ice Field
data-sheets-done =
    { $count ->
        [one] Zapisano { $count } wiersz
        [few] Zapisano { $count } wiersze
       *[many] Zapisano { $count } wierszy
    }
data-backups-title = Kopie zapasowe
data-backups-about = Adjoin tworzy kopie gier na bieżąco i sam naprawia uszkodzenia. Te kopie zostają na tym urządzeniu: użyj eksportu, by mieć kopię gdzie indziej.
data-backups-none =
    { $games ->
        [one] Masz tu { $games } grę. Nie ma jeszcze kopii.
        [few] Masz tu { $games } gry. Nie ma jeszcze kopii.
       *[many] Masz tu { $games } gier. Nie ma jeszcze kopii.
    }
data-backups-last =
    { $games ->
        [one] Masz tu { $games } grę. Ostatnia kopia: { $when }.
        [few] Masz tu { $games } gry. Ostatnia kopia: { $when }.
       *[many] Masz tu { $games } gier. Ostatnia kopia: { $when }.
    }
data-backups-error = Ostatnia kopia się nie udała. { $reason }
data-backups-folder = Wszystko jest przechowywane w:
data-backups-now = Utwórz kopię
data-backups-done = Kopia gotowa
data-working-export = Eksportowanie…
data-working-import = Importowanie…
data-working-backup = Tworzenie kopii…
data-failed-export = Niczego nie wyeksportowano
data-failed-import = Niczego nie zaimportowano
data-failed-backup = Nie utworzono kopii
data-cancelled = Anulowano
data-saved-unreadable = Ostatnio się nie otworzyła
data-saved-delete = Usuń: { $game }
data-saved-delete-title = Usunąć tę grę?
data-saved-delete-body = { $game }. Nie policzy się do twoich rekordów.
data-saved-delete-action = Usuń
data-saved-none-title = Brak gier w toku
data-saved-none-detail = Przerwana gra czeka tu na ciebie.
data-loss-nothing = Twoje gry są bezpieczne
data-loss-games = Część gier przepadła
data-loss-changes = Ostatnie zmiany przepadły
data-loss-unknown = Twoje gry zostały uszkodzone
data-repaired-whole =
    { $file ->
        [damaged] Plik z twoimi grami był uszkodzony, ale Adjoin odtworzył go bez strat.
       *[missing] Plik z twoimi grami zniknął, ale Adjoin odtworzył go bez strat.
    }
data-repaired-games =
    Plik z twoimi grami { $file ->
        [damaged] był uszkodzony
       *[missing] zniknął
    } i nie udało się odzyskać { $count ->
        [one] { $count } gry
        [few] { $count } gier
       *[many] { $count } gier
    }.
data-repaired-games-since =
    Plik z twoimi grami { $file ->
        [damaged] był uszkodzony
       *[missing] zniknął
    } i nie udało się odzyskać co najmniej { $count ->
        [one] { $count } gry rozegranej
        [few] { $count } gier rozegranych
       *[many] { $count } gier rozegranych
    } po utworzeniu kopii ({ $when }). Gry usunięte od tamtej pory mogły wrócić.
data-repaired-moves =
    { $file ->
        [damaged] Plik z twoimi grami był uszkodzony, więc może brakować gier i ruchów.
       *[missing] Plik z twoimi grami zniknął, więc może brakować gier i ruchów.
    }
data-repaired-moves-since =
    { $file ->
        [damaged] Plik z twoimi grami był uszkodzony, więc może brakować gier i ruchów nowszych niż kopia ({ $when }). Gry usunięte od tamtej pory mogły wrócić.
       *[missing] Plik z twoimi grami zniknął, więc może brakować gier i ruchów nowszych niż kopia ({ $when }). Gry usunięte od tamtej pory mogły wrócić.
    }
data-repaired-set-aside = Uszkodzony plik zachowano w:
data-error-notAnExport = To nie jest plik wyeksportowany z Adjoin. Poszukaj nazwy w rodzaju adjoin-2026-12-25.json.
data-error-exportTooNew = Ten plik pochodzi z nowszej wersji Adjoin. Zaktualizuj, by go zaimportować.
data-error-tooLarge = Plik ma ponad { $gigabytes } GB, a więcej Adjoin nie przyjmuje.
data-error-partTooLarge = Część tego pliku ma ponad { $megabytes } MB, co nie zdarza się w eksporcie.
data-error-cutShort = Ten plik jest ucięty. Skopiuj lub wyeksportuj go ponownie.
data-error-settingsTooLarge = Ustawienia w tym pliku zajmują ponad { $kilobytes } KB, co nie zdarza się w eksporcie.
data-error-tooManyForks =
    { $most ->
        [one] Jedna z gier w tym pliku ma więcej niż { $most } wersję, a tylu Adjoin nie przechowuje.
        [few] Jedna z gier w tym pliku ma więcej niż { $most } wersje, a tylu Adjoin nie przechowuje.
       *[many] Jedna z gier w tym pliku ma więcej niż { $most } wersji, a tylu Adjoin nie przechowuje.
    }
data-error-notUtf8 = Ten plik zapisano ponownie w innym kodowaniu, np. ANSI. Zapisz go jako UTF-8 lub wyeksportuj ponownie.
data-error-malformed = Ten plik jest uszkodzony. Skopiuj lub wyeksportuj go ponownie.
data-error-malformed-at = Ten plik jest uszkodzony w wierszu { $line }. Skopiuj lub wyeksportuj go ponownie.
data-error-badGame = Gra nr { $number } w tym pliku jest uszkodzona lub pochodzi z nowszej wersji Adjoin. Wyeksportuj ją ponownie lub zaktualizuj aplikację.
data-error-diskFull = Brakuje tam miejsca. Wybierz inną lokalizację.
data-error-readOnly = Adjoin nie ma tam dostępu. Wybierz inną lokalizację.
data-error-file = Nie można użyć tego pliku ({ $detail }).
data-error-working = Trwa jeszcze inny eksport lub import.
