### Model-translated from English. To correct a message, see docs/translating.md.

daily-name-hunt = Łowy dnia
daily-name-words = Plansza dnia
daily-name-blocks = Klocki dnia
daily-name-ice = Pole dnia
daily-hints =
    { $count ->
        [0] bez podpowiedzi
        [one] { $count } podpowiedź
        [few] { $count } podpowiedzi
       *[many] { $count } podpowiedzi
    }
daily-replay = powtórka
daily-blocks-left =
    { $count ->
        [0] plansza wyczyszczona
        [one] został { $count } klocek
        [few] zostały { $count } klocki
       *[many] zostało { $count } klocków
    }
daily-lives-left =
    { $count ->
        [one] zostało { $count } życie
        [few] zostały { $count } życia
       *[many] zostało { $count } żyć
    }
daily-assisted = z pomocą
daily-was-late = po terminie
daily-start = Start
daily-review = Przejrzyj grę
daily-late = Po terminie
daily-will-be-late = Ten dzień już minął. Gra dostanie oznaczenie „po terminie” i nie policzy się do serii ani rankingu.
daily-seen = Znasz już tę planszę. Dzisiejsza próba podtrzyma serię, ale to powtórka: nie liczy się do rekordów ani rankingu.
daily-try-inProgress = Twoja próba jest wstrzymana i czeka na ciebie.
daily-try-deleted = Ta próba jest już wykorzystana, a jej zapis usunięty.
daily-tomorrow =
    { $kind ->
        [hunt] Jutro nowe Łowy.
        [words] Jutro nowa plansza.
        [blocks] Jutro nowa zagadka.
       *[ice] Jutro nowe pole.
    }
daily-to-come = Ten dzień jeszcze tu nie nadszedł
daily-to-come-detail = Jego gry będą dostępne: { $day }.
daily-no-such-day = Ten link nie wskazuje żadnej gry dnia
daily-no-such-day-detail = Może być ucięty. Poproś o niego ponownie albo zagraj w dzisiejszą grę.
daily-play-today = Do dzisiejszej gry
daily-paused-today =
    { $kind ->
        [hunt] Masz wstrzymaną inną grę: dzisiejsze Łowy
        [words] Masz wstrzymaną inną grę: dzisiejszą planszę
        [blocks] Masz wstrzymaną inną grę: dzisiejszą zagadkę
       *[ice] Masz wstrzymaną inną grę: dzisiejsze pole
    }
daily-paused-yesterday =
    { $kind ->
        [hunt] Wczorajsze Łowy są wstrzymane
        [words] Wczorajsza plansza jest wstrzymana
        [blocks] Wczorajsza zagadka jest wstrzymana
       *[ice] Wczorajsze pole jest wstrzymane
    }
daily-paused-on =
    { $kind ->
        [hunt] Łowy ({ $day }) są wstrzymane
        [words] Plansza ({ $day }) jest wstrzymana
        [blocks] Zagadka ({ $day }) jest wstrzymana
       *[ice] Pole ({ $day }) jest wstrzymane
    }
daily-finish-it = Dokończ
daily-replacing-body = Rozpoczęcie tej gry zakończy tamtą i zapisze ją w obecnym stanie.
daily-replacing-action = Zakończ i zacznij
daily-calendar-note = Serię podtrzymuje dowolna gra dnia. Wybierz miniony dzień, by nadrobić zaległości: gra dostanie oznaczenie „po terminie”.
daily-earlier = Poprzedni miesiąc
daily-later = Następny miesiąc
daily-games-played = rozegrano: { $count }
daily-games-late = po terminie: { $count }
daily-not-played = Jeszcze nie rozegrano
daily-streak-name = Seria
daily-best-name = Najlepsza seria
daily-days =
    { $count ->
        [one] { $count } dzień
        [few] { $count } dni
       *[many] { $count } dni
    }
daily-share = Udostępnij
daily-share-title = Udostępnij wynik
daily-share-body = Niczego nie zdradza, a link otwiera tę samą grę.
daily-shared =
    { $kind ->
        [hunt] Adjoin: Łowy dnia, { $day }
        [words] Adjoin: plansza dnia, { $day }
        [blocks] Adjoin: klocki dnia, { $day }
       *[ice] Adjoin: pole dnia, { $day }
    }
daily-shared-late =
    { $kind ->
        [hunt] Adjoin: Łowy dnia, { $day } (po terminie)
        [words] Adjoin: plansza dnia, { $day } (po terminie)
        [blocks] Adjoin: klocki dnia, { $day } (po terminie)
       *[ice] Adjoin: pole dnia, { $day } (po terminie)
    }
