### Model-translated from English. To correct a message, see docs/translating.md.

daily-title-hunt = Łowy dnia
daily-title-words = Plansza dnia
daily-title-blocks = Klocki dnia
daily-title-ice = Pole dnia
daily-unplayed-hunt = Znajdź każde słowo. Bez zegara.
daily-unplayed-words = 3 minuty, jedna próba
daily-unplayed-blocks = Zagadka, jedna próba
daily-unplayed-ice = Ratunek, jedna próba
daily-state-inProgress = W trakcie
daily-state-deleted = Rozegrano
daily-found-all =
    { $total ->
        [one] Komplet: { $total } słowo
        [few] Komplet: { $total } słowa
       *[many] Komplet: { $total } słów
    }
daily-found =
    { $total ->
        [one] { $found } z { $total } słowa
        [few] { $found } z { $total } słów
       *[many] { $found } z { $total } słów
    }
daily-points =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
       *[many] { $count } punktów
    }
daily-rescued =
    { $rounds ->
        [one] Ratunek w { $rounds } rundę
        [few] Ratunek w { $rounds } rundy
       *[many] Ratunek w { $rounds } rund
    }
daily-lost = Porażka w rundzie { $round }
daily-today = Gry na dziś
daily-letters = ŁOWY
daily-calendar = Kalendarz
daily-calendar-streak =
    { $days ->
        [0] Kalendarz, jeszcze bez serii
        [one] Kalendarz, seria: { $days } dzień
        [few] Kalendarz, seria: { $days } dni
       *[many] Kalendarz, seria: { $days } dni
    }
daily-streak =
    { $days ->
        [one] { $days } dzień z rzędu
        [few] { $days } dni z rzędu
       *[many] { $days } dni z rzędu
    }
