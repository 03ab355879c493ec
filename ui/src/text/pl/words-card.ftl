### Model-translated from English. To correct a message, see docs/translating.md.

words-mode-hunt = Łowy
words-mode-rush = Sprint
words-mode-classic = Klasyka
words-mode-bigDice = Duże kości
words-mode-wordCube = WordCube
words-mode-daily = Plansza dnia
words-mode-dailyHunt = Łowy dnia
words-mode-late = Dawna plansza
words-mode-lateHunt = Dawne Łowy
words-mode-challenge = Wyzwanie
words-mode-practice = Trening
words-mode-live = Na żywo
words-title = Słowa
words-tagline = Wytrop każde słowo lub ścigaj się z czasem
words-records = Rekordy
words-statistics = Statystyki słów
words-progress = Postępy
words-headlines-best = Najlepszy wynik
words-headlines-favourite = Najczęstsze
words-headlines-streak = Seria
words-streak-days =
    { $count ->
        [one] { $count } dzień
        [few] { $count } dni
       *[many] { $count } dni
    }
words-saved =
    { $score ->
        [one] { $mode }, { $score } punkt
        [few] { $mode }, { $score } punkty
       *[many] { $mode }, { $score } punktów
    }
words-saved-hunt =
    { $total ->
        [one] { $mode }, { $found } z { $total } słowa
        [few] { $mode }, { $found } z { $total } słów
       *[many] { $mode }, { $found } z { $total } słów
    }
words-saved-named = Słowa: { $saved }
words-own-list = Twoja lista
