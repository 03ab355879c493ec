### Model-translated from English. To correct a message, see docs/translating.md.

app-name = Adjoin
app-tagline = Gry o tym, co się z czym styka
app-back = Wstecz
app-cancel = Anuluj
app-close = Zamknij
app-copy = Kopiuj
app-copied = Skopiowano
app-copy-failed = Nie udało się skopiować. Zaznacz tekst i skopiuj go ręcznie.
app-continue = Kontynuuj
app-in-play = W grze
app-open-in-app = Otwórz w aplikacji
app-loading = Wczytywanie…
app-failed = Nie udało się
app-try-again = Spróbuj ponownie
app-show-more = Pokaż więcej
app-statistics = Statystyki
app-settings = Ustawienia
app-about = O aplikacji
app-data = Twoje dane
app-data-detail = Eksport, import i kopie zapasowe
app-in-progress = Gry w toku
app-in-progress-detail =
    { $count ->
        [one] Jeszcze { $count } gra do dokończenia
        [few] Jeszcze { $count } gry do dokończenia
       *[many] Jeszcze { $count } gier do dokończenia
    }
app-ordinal = { $rank }.
error-stale = Gra poszła już dalej. Spróbuj ponownie.
error-over = Ta gra się skończyła.
error-paused = Gra jest wstrzymana.
error-timeUp = Czas minął.
error-noSuchGame = Tej gry już tu nie ma.
error-savedGame = Gra tego rodzaju już trwa.
error-unreadable = Ta wersja Adjoin nie otworzy tej gry. Pozostałe gry są bezpieczne.
error-gameTooNew = Tę grę zapisała nowsza wersja Adjoin. Jest nienaruszona: zaktualizuj, by ją otworzyć.
error-notYours = Ten ruch należy do innej osoby.
error-badName = Imię ma najwyżej 16 znaków.
error-invalidPreference = To ustawienie jest poza zakresem.
error-packMissing = Języka tej gry nie ma na urządzeniu. Pobierz go w Ustawieniach.
error-notDownloaded = Część Adjoin nie została jeszcze pobrana. Sprawdź połączenie i spróbuj ponownie.
error-internal = Coś poszło nie tak w Adjoin: { $detail }
error-storage-diskFull = Pamięć jest pełna, więc nie zapisano. Zwolnij miejsce i spróbuj ponownie.
error-storage-readOnly = Adjoin nie może zapisywać w swoim folderze danych. Sprawdź uprawnienia i spróbuj ponownie.
error-storage-busy = Twoich gier używa inna kopia Adjoin. Zamknij ją i spróbuj ponownie.
error-storage-damaged = Dane Adjoin są uszkodzone i nie da się ich odczytać. Niczego nie usunięto.
error-storage-tooNew = Twoje gry zapisała nowsza wersja Adjoin. Są nienaruszone: zaktualizuj, by je otworzyć.
error-storage-other = Adjoin nie może odczytać lub zapisać danych. Spróbuj ponownie.
