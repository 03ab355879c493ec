### Model-translated from English. To correct a message, see docs/translating.md.

words-points =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
       *[many] { $count } punktów
    }
words-words =
    { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    }
words-fact-hunt =
    { $size ->
        [small] Małe Łowy
        [medium] Średnie Łowy
       *[large] Duże Łowy
    }
words-fact-sized = { $ruleSet } { $size }
words-fact-minutes =
    { $count ->
        [0] bez zegara
        [one] { $count } minuta
        [few] { $count } minuty
       *[many] { $count } minut
    }
words-fact-gaining =
    { $count ->
        [one] { $count } minuta z doliczaniem
        [few] { $count } minuty z doliczaniem
       *[many] { $count } minut z doliczaniem
    }
words-fact-full-list = pełna lista
words-fact-shortest =
    { $count ->
        [one] od { $count } litery
        [few] od { $count } liter
       *[many] od { $count } liter
    }
words-fact-arranged = ułożone
words-fact-as-rolled = jak padły
words-fact-english-weights = wagi angielskie
words-fact-english-weights-but = wagi angielskie, ale { $changes }
words-fact-equal-weights-but = wagi równe, ale { $changes }
words-fact-weights = wagi { $digits }
words-fact-practice = trening
words-fact-helped = z pomocą
words-fact-hints = podpowiedzi
words-fact-bonus-tiles = płytki bonusowe
words-fact-hidden-words = ukryte słowa
words-fact-runs = kombo
words-fact-point-a-letter = punkt za literę
words-fact-all-words = wszystkie słowa
words-fact-everyday = 1000 codziennych słów
words-fact-about =
    { $count ->
        [one] około { $count } słowa
        [few] około { $count } słów
       *[many] około { $count } słów
    }
words-fact-rerolls =
    { $count ->
        [one] { $count } przerzut
        [few] { $count } przerzuty
       *[many] { $count } przerzutów
    }
words-rule-set = Tryb
words-board = Plansza
words-menu-play = Graj
words-menu-settings = Ustawienia
words-menu-how-to-play = Jak grać
words-menu-practice = Trening
words-menu-practice-detail = Łowy na słowa, które ci umykają
words-menu-challenge = Wpisz wyzwanie
words-menu-challenge-detail = Link lub kod od znajomych
words-menu-solve = Rozwiąż planszę
words-menu-solve-detail = Każde słowo na twojej planszy
words-menu-replacing-title = Gra jest w toku
words-menu-replacing-body = Nowa gra zakończy ją i zapisze obecny wynik.
words-menu-replacing-action = Zakończ i zacznij
words-play-time = Czas
words-play-to-find = Zostało
words-play-score = Wynik
words-play-reroll = Przerzuć
words-play-reroll-for =
    { $cost ->
        [one] Przerzuć za { $cost } punkt
        [few] Przerzuć za { $cost } punkty
       *[many] Przerzuć za { $cost } punktów
    }
words-play-rerolled = Nowa plansza. Wynik: { $score }.
words-play-quit = Koniec
words-play-quit-title = Zakończyć tę grę?
words-play-quit-body =
    { $score ->
        [one] Skończy się teraz i zapisze z wynikiem { $score } punktu.
        [few] Skończy się teraz i zapisze z wynikiem { $score } punktów.
       *[many] Skończy się teraz i zapisze z wynikiem { $score } punktów.
    }
words-play-quit-body-unplayed = Nie masz żadnego słowa, więc gra się nie zapisze.
words-play-keep-playing = Graj dalej
words-play-pause = Pauza
words-play-paused = Pauza
words-play-resume = Wznów
words-play-leave = Zapisz i wyjdź
words-play-submit = Zgłoś
words-play-take-back = Cofnij literę
words-play-word = Bieżące słowo
words-play-hint = Podpowiedź
words-play-hinted =
    { $length ->
        [one] Podpowiedź: { $length } litera, na { $start }
        [few] Podpowiedź: { $length } litery, na { $start }
       *[many] Podpowiedź: { $length } liter, na { $start }
    }
words-play-hint-length =
    { $length ->
        [one] Podpowiedź: { $length } litera
        [few] Podpowiedź: { $length } litery
       *[many] Podpowiedź: { $length } liter
    }
words-play-played = Zagrane słowa
words-play-found =
    { $points ->
        [one] { $word }, { $points } punkt. Wynik: { $score }.
        [few] { $word }, { $points } punkty. Wynik: { $score }.
       *[many] { $word }, { $points } punktów. Wynik: { $score }.
    }
words-play-gained = +{ $seconds } s
words-play-seconds-left =
    { $count ->
        [one] Jeszcze { $count } sekunda
        [few] Jeszcze { $count } sekundy
       *[many] Jeszcze { $count } sekund
    }
words-play-ahead = Ponad { $score }
words-play-to-beat = Do pobicia: { $score }
words-play-to-practise =
    { $count ->
        [0] Masz już wszystkie pominięte słowa
        [one] Znajdź { $count } pominięte słowo
        [few] Znajdź { $count } pominięte słowa
       *[many] Znajdź { $count } pominiętych słów
    }
words-play-words-left = Pozostałe popularne słowa
words-letters =
    { $count ->
        [one] { $count } litera
        [few] { $count } litery
       *[many] { $count } liter
    }
words-play-aim = Znajdź jak najwięcej słów
words-play-example = SŁOWO
words-play-ways = Przeciągaj, dotykaj lub pisz
words-play-ways-touch = Przeciągaj lub dotykaj
words-play-how-to =
    { $shortest ->
        [one] Łącz sąsiednie litery, też na ukos, w słowa od { $shortest } litery.
        [few] Łącz sąsiednie litery, też na ukos, w słowa od { $shortest } liter.
       *[many] Łącz sąsiednie litery, też na ukos, w słowa od { $shortest } liter.
    }
words-play-now-submit = Dodaj litery albo Zgłoś
words-play-not-on-board = Nie ma na planszy
words-refused-tooShort =
    { $shortest ->
        [one] Za krótkie: min. { $shortest } litera
        [few] Za krótkie: min. { $shortest } litery
       *[many] Za krótkie: min. { $shortest } liter
    }
words-refused-alreadyFound = Już znalezione
words-refused-notAWord = Nie ma takiego słowa
words-refused-outsideList = To słowo, ale nie z codziennych
words-miss-apart = Litery muszą się stykać: wybierz niebieską
words-miss-used = Ta płytka już jest w słowie
words-ending-timeUp = Czas minął
words-ending-finished = Masz wszystkie słowa
words-ending-quit = Koniec gry
words-tile-next = może być następna
words-tile-faded = wyblakła
words-tile-hinted = podpowiedź
words-result-play-again = Zagraj znowu
words-result-new-board = Nowa plansza
words-result-done = Gotowe
words-standing-only = Twoja pierwsza gra: { $name }
words-standing-best = Twój rekord: { $name }
words-standing-tied = Rekord wyrównany: { $name }
words-standing-behind = Twój rekord ({ $name }) to { $best }
words-standing-replay = Powtórka: znasz już tę planszę, więc nie liczy się do rekordów
words-friend-beaten =
    { $score ->
        [one] Wynik znajomej osoby pobity: { $score } punkt
        [few] Wynik znajomej osoby pobity: { $score } punkty
       *[many] Wynik znajomej osoby pobity: { $score } punktów
    }
words-friend-matched =
    { $score ->
        [one] Wynik znajomej osoby wyrównany: { $score } punkt
        [few] Wynik znajomej osoby wyrównany: { $score } punkty
       *[many] Wynik znajomej osoby wyrównany: { $score } punktów
    }
words-friend-unbeaten =
    { $score ->
        [one] Wynik znajomej osoby niepobity: { $score } punkt
        [few] Wynik znajomej osoby niepobity: { $score } punkty
       *[many] Wynik znajomej osoby niepobity: { $score } punktów
    }
words-code-beaten =
    { $score ->
        [one] Wynik z kodu pobity: { $score } punkt
        [few] Wynik z kodu pobity: { $score } punkty
       *[many] Wynik z kodu pobity: { $score } punktów
    }
words-code-matched =
    { $score ->
        [one] Wynik z kodu wyrównany: { $score } punkt
        [few] Wynik z kodu wyrównany: { $score } punkty
       *[many] Wynik z kodu wyrównany: { $score } punktów
    }
words-code-unbeaten =
    { $score ->
        [one] Wynik z kodu niepobity: { $score } punkt
        [few] Wynik z kodu niepobity: { $score } punkty
       *[many] Wynik z kodu niepobity: { $score } punktów
    }
words-result-english = Graj z angielskimi wagami liter
words-result-english-detail = Mniej J, Q, X i Z, a więcej słów
words-figure-size = Rozmiar planszy
words-figure-minutes = Minuty
words-figure-no-clock = Bez zegara
words-figure-words = Słowa
words-figure-rerolls = Przerzuty
words-figure-best-word = Najlepsze słowo
words-figure-none = Brak
words-figure-possible = Maksimum
words-figure-played = Rozegrano: { $when }
words-result-challenge = Rzuć wyzwanie
words-result-challenge-body = Daje tę samą grę, z twoim wynikiem do pobicia. Nie zdradza żadnych słów.
words-shared-title = Adjoin, Słowa: { $name }
words-shared-dare = { $result }. Pobijesz to?
words-result-delete = Usuń grę
words-result-delete-title = Usunąć tę grę?
words-result-delete-body = Jej słowa znikną też ze statystyk. Nie da się tego cofnąć.
words-result-damaged-title = Ta gra jest uszkodzona
words-result-damaged-body = Nie da się jej otworzyć. Usunięcie zabierze jej wynik i słowa z twoich rekordów. Pozostałe gry są bezpieczne.
words-history-filter = Filtr
words-history-any = Wszystko
words-history-size = Rozmiar planszy
words-history-minutes = Minuty
words-history-no-clock = Bez
words-history-daily = Gra dnia
words-history-late = Po terminie
words-history-helped = Z pomocą
words-history-replay = Powtórka
words-history-no-games = Brak gier
words-history-no-games-detail = Ukończ grę w Słowa, a pojawi się tutaj.
words-history-no-matches = Żadna gra nie pasuje
words-history-no-matches-detail = Spróbuj innego filtra.
words-history-search = Szukaj w swoich słowach
words-history-word = Słowo
words-history-times-played = Ile razy
words-history-no-words = Brak słów
words-history-no-words-detail = Każde zagrane słowo liczy się tutaj po końcu gry.
words-history-no-such-word = Żadne twoje słowo tego nie zawiera
words-history-no-such-word-detail = Wpisz mniej liter.
words-history-scores = Wynik
words-history-shares = Odsetek znalezionych popularnych słów
words-history-lengths = Długości słów we wszystkich grach
words-history-game = Gra
words-history-letters = Litery
words-history-word-count = Słowa
words-history-latest =
    { $count ->
        [1] Twoja ostatnia gra
        [one] Twoja { $count } ostatnia gra
        [few] Twoje { $count } ostatnie gry
       *[many] Twoje { $count } ostatnich gier
    }
words-history-bests = Rekordy
words-settings-title = Słowa: ustawienia
words-settings-size = Rozmiar planszy
words-settings-clock = Zegar
words-clock-fixed = Stały
words-clock-gaining = Rosnący
words-clock-untimed = Brak
words-settings-gaining-detail = Każde słowo dodaje sekundę za literę
words-settings-minutes = Minuty
words-settings-shortest = Najkrótsze słowo
words-settings-letters = Litery
words-settings-arranged = Ułożone
words-settings-as-rolled = Jak padły
words-settings-arranged-detail = Wylosowane litery są przestawiane, by dać więcej słów
words-settings-as-rolled-detail = Litery zostają tam, gdzie padły
words-settings-full-list = Pełna lista słów
words-settings-full-list-detail = Zamiast 1000 codziennych słów
words-settings-mouse = Mysz
words-mouse-click = Klikaj litery
words-mouse-glide = Ślizg
words-mouse-detail-click = Kliknij litery, a potem Zgłoś. Przeciąganie i pisanie też działają.
words-mouse-detail-glide = Kliknij pierwszą literę, przesuń kursor po kolejnych i kliknij ostatnią.
words-settings-weights = Wagi liter
words-settings-weights-detail = Waga 5 wypada pięć razy częściej niż 1, osobno wśród samogłosek i spółgłosek.
words-settings-english = Angielskie
words-settings-equal = Równe
words-settings-help = Pomoc w grze
words-settings-help-detail = Gra z pomocą jest oznaczona w Rekordach. Na planszy dnia pomocy nie ma.
words-settings-words-left = Pozostałe słowa według długości
words-settings-fade = Wygaszaj zużyte płytki
words-settings-fade-detail = Gdy żadne popularne słowo już ich nie potrzebuje
words-settings-hints = Przycisk podpowiedzi
words-settings-hints-detail = Pokazuje początek słowa, a potem więcej
words-settings-reset = Wyzeruj rekordy i statystyki
words-settings-reset-title = Wyzerować wszystkie rekordy w Słowach?
words-settings-reset-body = Wszystkie ukończone gry, statystyki słów i seria zostaną usunięte. Nie da się tego cofnąć.
words-settings-reset-action = Usuń wszystko
words-settings-reset-done = Twoje rekordy w Słowach są puste.
words-practice-about = Popularne słowa, które najczęściej umykały ci w ostatnich 50 grach. Trening ukrywa kilka z nich w osobnych Łowach, z podpowiedziami i bez zegara.
words-practice-start = Trenuj te słowa
words-practice-misses =
    { $count ->
        [1] pominięte raz
        [one] pominięte { $count } raz
        [few] pominięte { $count } razy
       *[many] pominięte { $count } razy
    }
words-practice-none = Nie ma jeszcze czego trenować
words-practice-none-detail = Zagraj raz czy dwa, a pominięte słowa zbiorą się tutaj.
words-challenge-title = Wyzwanie
words-challenge-how =
    { $timed ->
        [true] Przeciągaj po sąsiednich literach i układaj słowa na tej samej planszy co osoba, która cię wyzywa. Zegar ruszy, gdy przyjmiesz wyzwanie.
       *[false] Przeciągaj po sąsiednich literach i układaj słowa na tej samej planszy co osoba, która cię wyzywa. Nie ma zegara.
    }
words-challenge-code = Kod wyzwania
words-challenge-detail = Wklej link, kod albo całą wiadomość, w której przyszedł.
words-challenge-none = Nie masz kodu?
words-challenge-how-to-send = Ukończ dowolną grę i wybierz Rzuć wyzwanie. Druga osoba zagra na tej samej planszy.
words-challenge-to-beat =
    { $score ->
        [one] Pobij { $score } punkt
        [few] Pobij { $score } punkty
       *[many] Pobij { $score } punktów
    }
words-challenge-start = Przyjmij wyzwanie
words-challenge-seen = Znasz już tę planszę, więc gra będzie powtórką i nie policzy się do rekordów.
words-challenge-replay = Zagraj jeszcze raz
words-solve-letters = Litery planszy
words-solve-detail = Rząd po rzędzie, q zamiast Qu. Jeśli to nie kwadrat, wpisz każdy rząd w osobnej linii. Do 8×8.
words-solve-example =
    Na przykład:
    star
    qien
    ulto
    damp
words-solve-solve = Rozwiąż
words-daily-about-hunt = Ta sama plansza dla wszystkich. Znajdź wszystkie jej słowa, bez zegara: wychodź i wracaj, kiedy chcesz. Łowy rosną w ciągu tygodnia.
words-daily-about-words = Ta sama plansza 4×4 dla wszystkich. Masz trzy minuty i jedną próbę, która liczy się od chwili, gdy zobaczysz litery.
words-daily-of-day =
    { $hunt ->
        [true] Łowy dnia, { $day }
       *[false] Plansza dnia, { $day }
    }
words-daily-open =
    { $hunt ->
        [true] Przejdź do Łowów dnia
       *[false] Przejdź do planszy dnia
    }
