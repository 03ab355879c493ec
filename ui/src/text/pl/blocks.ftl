### Model-translated from English. To correct a message, see docs/translating.md.

blocks-new-game = Nowa gra
blocks-new-game-detail = Klasyka, od poziomu 1
blocks-load-game = Wczytaj grę
blocks-nothing-saved = Brak zapisanej gry
blocks-puzzle-detail = Jedna plansza SameGame
blocks-instructions = Instrukcja
blocks-replace-title =
    { $what ->
        [puzzle] Zastąpić zapisaną zagadkę?
        [level] Zastąpić zapisany poziom?
       *[game] Zastąpić zapisaną grę?
    }
blocks-replace-body =
    { $what ->
        [puzzle] Jej miejsce zajmie nowa zagadka, a wynik przepadnie.
        [level] Jego miejsce zajmie nowy poziom, a wynik przepadnie.
       *[game] Jej miejsce zajmie nowa gra, a wynik przepadnie.
    }
blocks-replace = Zastąp
blocks-player-title = Jak masz na imię?
blocks-player-label = Imię
blocks-player-detail =
    { $longest ->
        [one] Pojawi się przy twoich wynikach od następnej gry. Najwyżej { $longest } znak.
        [few] Pojawi się przy twoich wynikach od następnej gry. Najwyżej { $longest } znaki.
       *[many] Pojawi się przy twoich wynikach od następnej gry. Najwyżej { $longest } znaków.
    }
blocks-player-too-long =
    { $length ->
        [one] To { $length } znak, a limit wynosi { $longest }.
        [few] To { $length } znaki, a limit wynosi { $longest }.
       *[many] To { $length } znaków, a limit wynosi { $longest }.
    }
blocks-player-save = Zapisz
blocks-board = Plansza
blocks-cell-empty = puste
blocks-kind-plain =
    { $colour ->
        [red] czerwone koło
        [yellow] żółty trójkąt
        [blue] niebieski romb
        [green] zielony kwadrat
        [lilac] liliowa gwiazda
       *[grey] szary krzyżyk
    }
blocks-kind-ice =
    { $colour ->
        [red] czerwone koło w lodzie
        [yellow] żółty trójkąt w lodzie
        [blue] niebieski romb w lodzie
        [green] zielony kwadrat w lodzie
        [lilac] liliowa gwiazda w lodzie
       *[grey] szary krzyżyk w lodzie
    }
blocks-kind-eliminator =
    { $colour ->
        [red] czerwony eliminator
        [yellow] żółty eliminator
        [blue] niebieski eliminator
        [green] zielony eliminator
        [lilac] liliowy eliminator
       *[grey] szary eliminator
    }
blocks-kind-multiplier =
    { $colour ->
        [red] czerwony mnożnik
        [yellow] żółty mnożnik
        [blue] niebieski mnożnik
        [green] zielony mnożnik
        [lilac] liliowy mnożnik
       *[grey] szary mnożnik
    }
blocks-kind-paint =
    { $colour ->
        [red] czerwona farba
        [yellow] żółta farba
        [blue] niebieska farba
        [green] zielona farba
        [lilac] liliowa farba
       *[grey] szara farba
    }
blocks-kind-bomb = bomba
blocks-kind-rowBlast = rakieta pozioma
blocks-kind-columnBlast = rakieta pionowa
blocks-kind-wild = dżoker
blocks-kind-stone = kamień
blocks-kind-gem = klejnot
blocks-cell-alone = bez pary
blocks-cell-turns = przemaluje { $count }
blocks-cell-group = grupa: { $count }, punkty: { $points }
blocks-cell-destroys = zniszczy: { $count }, punkty: { $points }
blocks-cell-thaws = rozmrozi { $count }
blocks-cell-paints = pomaluje { $count }
blocks-hinted = Podpowiedź: { $cell }, kolumna { $column }, rząd { $row } od dołu.
blocks-line-coming = Dalej: { $cell }, kolumna { $column }, rząd { $row } od dołu.
blocks-event-burst =
    { $count ->
        [one] { $count } klocek
        [few] { $count } klocki
       *[many] { $count } klocków
    } za { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    }.
blocks-event-thawed =
    { $count ->
        [one] Rozmrożono { $count } klocek.
        [few] Rozmrożono { $count } klocki.
       *[many] Rozmrożono { $count } klocków.
    }
blocks-event-painted =
    { $count ->
        [one] Pomalowano { $count } klocek.
        [few] Pomalowano { $count } klocki.
       *[many] Pomalowano { $count } klocków.
    }
blocks-event-collected =
    { $count ->
        [one] { $count } klejnot na dnie.
        [few] { $count } klejnoty na dnie.
       *[many] { $count } klejnotów na dnie.
    }
blocks-event-earned =
    { $boost ->
        [brush] Dostajesz Pędzel.
       *[drop] Dostajesz Gumkę.
    }
blocks-taken-back =
    { $score ->
        [one] Cofnięto. { $score } punkt.
        [few] Cofnięto. { $score } punkty.
       *[many] Cofnięto. { $score } punktów.
    }
blocks-level = Poziom { $level }
blocks-heading-endless = Bez końca { $level }
blocks-heading-daily = Zagadka dnia
blocks-heading-puzzle = Zagadka { $width }×{ $height }
blocks-assisted = z pomocą
blocks-live = na żywo
blocks-par = Wzorzec { $par }
blocks-left =
    { $count ->
        [one] Został { $count } klocek
        [few] Zostały { $count } klocki
       *[many] Zostało { $count } klocków
    }
blocks-progress =
    { $quota ->
        [one] { $destroyed } z { $quota } klocka do poziomu { $level }
        [few] { $destroyed } z { $quota } klocków do poziomu { $level }
       *[many] { $destroyed } z { $quota } klocków do poziomu { $level }
    }
blocks-board-cleared = Plansza wyczyszczona
blocks-quota-met = Norma wyrobiona
blocks-quota-met-bonus = Jest norma. Pusta plansza doda 1000
blocks-pause = Pauza
blocks-hint = Podpowiedź
blocks-undo = Cofnij
blocks-redo = Ponów
blocks-restart = Od nowa
blocks-thinking = Myślę…
blocks-hint-fails-level = Nawet to nie da normy
blocks-hint-fails-puzzle = Nawet to nie wyczyści
blocks-hint-ringed = Rozbij grupę w obwódce
blocks-maybe-unclearable = Może się nie wyczyścić
blocks-tap-group = Dotknij grupy
blocks-tap-again = Dotknij znowu
blocks-paints = Maluje
blocks-count =
    { $count ->
        [one] { $count } klocek
        [few] { $count } klocki
       *[many] { $count } klocków
    }
blocks-refusal-stone = Tu trzeba klocka specjalnego
blocks-refusal-ice = Rozbij grupę obok lodu
blocks-refusal-gem = Usuń klocki pod klejnotem
blocks-refusal-lone = Samotnego nie rozbijesz
blocks-assist-hint-title = Użyć podpowiedzi?
blocks-assist-hint-action = Podpowiedz
blocks-assist-undo-title = Cofnąć ten ruch?
blocks-assist-undo-action = Cofnij ruch
blocks-assist-levels = Ta gra dostanie oznaczenie „z pomocą”. Zostanie w twoich wynikach, ale nie da się jej wysłać.
blocks-assist-daily = Twój wynik dostanie oznaczenie „z pomocą” i nie da się go wysłać.
blocks-assist-adventure = Z podpowiedzią ta próba da najwyżej dwie gwiazdki.
blocks-assist-endless = To podejście dostanie w wynikach oznaczenie „z pomocą”.
blocks-assist-puzzle = Ta zagadka dostanie w wynikach oznaczenie „z pomocą”.
blocks-paused = Pauza
blocks-resume = Wznów
blocks-quit = Zapisz i wyjdź
blocks-level-cleared = Poziom { $level } wyczyszczony!
blocks-level-passed = Poziom { $level } zaliczony
blocks-passed-detail =
    { $count ->
        [one] { $count } klocek
        [few] { $count } klocki
       *[many] { $count } klocków
    } za { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    }
blocks-next-level = Następny poziom
blocks-no-groups = Nie ma już grup
blocks-to-go =
    { $count ->
        [one] Jeszcze { $count } klocek.
        [few] Jeszcze { $count } klocki.
       *[many] Jeszcze { $count } klocków.
    }
blocks-clearable = Od początku tę planszę da się wyczyścić.
blocks-unclearable = Komputer nie znalazł sposobu na wyczyszczenie tej planszy.
blocks-step-back = Krok wstecz
blocks-start-over = Zacznij od nowa
blocks-finish = Zakończ z tym wynikiem
blocks-game-over = Koniec gry
blocks-puzzle-cleared = Zagadka rozwiązana!
blocks-puzzle-finished = Koniec zagadki
blocks-failed-goal = Poziom { $level }. { $shortfall }
blocks-failed-quota =
    { $count ->
        [one] Poziom { $level }: do normy zabrakło { $count } klocka
        [few] Poziom { $level }: do normy zabrakło { $count } klocków
       *[many] Poziom { $level }: do normy zabrakło { $count } klocków
    }
blocks-par-exactly = Równo ze wzorcem
blocks-par-above = { $points } powyżej wzorca
blocks-par-below = { $points } poniżej wzorca
blocks-place-best = Nowy rekord! { $rank } miejsce z { $count }
blocks-place-tie = Rekord wyrównany: { $rank } miejsce z { $count }
blocks-place = { $rank } miejsce z { $count } w twoich wynikach
blocks-to-menu = Wróć do menu
blocks-play-again = Zagraj znowu
blocks-line-title = Najlepsze ruchy
blocks-line-best = Najlepszy wynik: { $score }
blocks-line-matched = Masz tyle samo!
blocks-line-yours = Ty: { $score }
blocks-line-position =
    { $count ->
        [one] { $made } z { $count } ruchu
        [few] { $made } z { $count } ruchów
       *[many] { $made } z { $count } ruchów
    }
blocks-line-back = Poprzedni ruch
blocks-line-forward = Następny ruch
blocks-line-play = Odtwórz
blocks-puzzle = Zagadka
blocks-puzzle-about = Każdą nową zagadkę da się wyczyścić. Cofnij, Ponów i Od nowa nic nie kosztują, a wzorzec to wynik komputera.
blocks-puzzle-size = Rozmiar
blocks-puzzle-colours = Kolory
blocks-puzzle-new = Nowa zagadka
blocks-puzzle-continue = Kontynuuj
blocks-puzzle-code = Kod zagadki
blocks-puzzle-code-detail = Zagraj na planszy od kogoś innego.
blocks-puzzle-open = Otwórz
blocks-share = Udostępnij
blocks-share-puzzle-title = Udostępnij tę zagadkę
blocks-share-puzzle-body = Kto to otworzy lub wpisze w trybie Zagadka, dostanie tę samą planszę.
blocks-scores-unsent =
    { $score ->
        [one] Twojej najlepszej gry ({ $score } punkt) nie ma w rankingu.
        [few] Twojej najlepszej gry ({ $score } punkty) nie ma w rankingu.
       *[many] Twojej najlepszej gry ({ $score } punktów) nie ma w rankingu.
    }
blocks-scores-top = Pokaż najlepsze wyniki
blocks-scores-again = Zagraj na tej planszy
blocks-scores-which = Które wyniki
blocks-tab-levels = Klasyka
blocks-tab-endless = Bez końca
blocks-tab-puzzle = Zagadka
blocks-tab-online = Online
blocks-scores-local = Twoje wyniki
blocks-scores-nameless = Anonim
blocks-scores-none = Brak wyników
blocks-scores-none-detail = Ukończ grę, a pojawi się tutaj.
blocks-scores-play = Graj
blocks-no-name = Nie podano
blocks-tap-twice = Rozbijaj dwoma dotknięciami
blocks-tap-twice-detail = Pierwsze zaznacza grupę i pokazuje jej punkty
blocks-reset = Wyzeruj lokalne wyniki
blocks-reset-title = Wyzerować lokalne wyniki?
blocks-reset-body = Wyniki z trybów Klasyka, Bez końca i Zagadka znikną na zawsze. Gwiazdki z Przygody, wyniki gier dnia, zapisane gry, ustawienia i wyniki online zostaną.
blocks-reset-action = Wyzeruj
blocks-reset-done = Lokalne wyniki zostały usunięte.
blocks-error-noGroup = Tam nie ma grupy.
blocks-error-notOpen = Teraz nie da się tego zrobić.
blocks-error-cancelled = Wyszukiwanie przerwano.
blocks-error-badSetup = Zagadka ma 5, 10 lub 15 klocków szerokości i od 3 do 5 kolorów.
blocks-error-noSuchLevel = W Przygodzie nie ma takiego poziomu.
blocks-error-noEffect = Ten bonus nie działa na ten klocek.
blocks-error-wrongBoard = Nie udało się ułożyć poziomu { $level }.
blocks-error-badCode = To nie jest kod zagadki. Kod ma dwanaście liter i cyfr: sprawdź, czy nie ma literówki i czy jest cały.
blocks-error-newerCode = Ten kod pochodzi z nowszej wersji Adjoin. Zaktualizuj, by zagrać.
