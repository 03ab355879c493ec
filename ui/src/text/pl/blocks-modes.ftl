### Model-translated from English. To correct a message, see docs/translating.md.

blocks-adventure = Przygoda
blocks-adventure-new = Sześćdziesiąt poziomów w sześciu światach
blocks-adventure-begun =
    { $stars ->
        [one] Poziom { $level } · { $stars } gwiazdka
        [few] Poziom { $level } · { $stars } gwiazdki
       *[many] Poziom { $level } · { $stars } gwiazdek
    }
blocks-endless = Bez końca
blocks-endless-detail = Wszystkie klocki, coraz trudniej
blocks-new-run = Nowe podejście
blocks-daily-about = Jedna zagadka, ta sama dla wszystkich. Masz jedną próbę, bez cofania.
blocks-world-blasts-name = Pola Fajerwerków
blocks-world-blasts-brings = Rakiety poziome i pionowe
blocks-world-blasts-lesson = Rakieta niszczy rząd lub kolumnę, wzdłuż której celuje, i odpala tam klocki specjalne.
blocks-world-wild-name = Dziki Las
blocks-world-wild-brings = Dżokery
blocks-world-wild-lesson = Dżoker dołącza do każdej grupy, której dotyka, i przedłuża ją na drugą stronę.
blocks-world-multiplier-name = Złote Wydmy
blocks-world-multiplier-brings = Mnożniki
blocks-world-multiplier-lesson = Mnożnik potraja punkty swojej grupy. Powiększ ją, zanim ją rozbijesz.
blocks-world-stone-name = Stary Kamieniołom
blocks-world-stone-brings = Kamień
blocks-world-stone-lesson = Kamień nie tworzy grup. Niszczą go tylko klocki specjalne, więc ich nie marnuj.
blocks-world-ice-name = Zamarznięte Jezioro
blocks-world-ice-brings = Lód
blocks-world-ice-lesson = Klocek w lodzie nie tworzy grup. Rozbij grupę obok, a odtaje.
blocks-world-paint-name = Malowane Miasto
blocks-world-paint-brings = Farba
blocks-world-paint-lesson = Dotknij farby, a ona i osiem klocków wokół przybiorą jej kolor.
blocks-next-world =
    { $world ->
        [blasts] Na Pola Fajerwerków
        [wild] Do Dzikiego Lasu
        [multiplier] Na Złote Wydmy
        [stone] Do Starego Kamieniołomu
        [ice] Nad Zamarznięte Jezioro
       *[paint] Do Malowanego Miasta
    }
blocks-first-lesson = Dotknij połączonych klocków, by je rozbić. Rakieta niszczy rząd lub kolumnę, wzdłuż której celuje.
blocks-map = Mapa
blocks-replay = Powtórz
blocks-play-level = Graj: poziom { $level }
blocks-continue-level = Kontynuuj poziom { $level }
blocks-last-level = To był ostatni poziom. Dalej czeka tryb Bez końca.
blocks-map-passed =
    { $score ->
        [one] Poziom { $level }, { $stars } z 3 gwiazdek, rekord: { $score } punkt
        [few] Poziom { $level }, { $stars } z 3 gwiazdek, rekord: { $score } punkty
       *[many] Poziom { $level }, { $stars } z 3 gwiazdek, rekord: { $score } punktów
    }
blocks-map-locked = Poziom { $level }, zablokowany
blocks-stars =
    { $count ->
        [one] { $won } z { $count } gwiazdki
        [few] { $won } z { $count } gwiazdek
       *[many] { $won } z { $count } gwiazdek
    }
blocks-star-unassisted = Trzecia gwiazdka wymaga gry bez podpowiedzi
blocks-stars-all = Wszystkie trzy gwiazdki!
blocks-star-next = Następna gwiazdka od { $score }
blocks-result =
    { $score ->
        [one] { $score } punkt
        [few] { $score } punkty
       *[many] { $score } punktów
    }
blocks-result-best =
    { $score ->
        [one] { $score } punkt · rekord { $best }
        [few] { $score } punkty · rekord { $best }
       *[many] { $score } punktów · rekord { $best }
    }
blocks-task-quota =
    { $count ->
        [one] Rozbij { $count } klocek
        [few] Rozbij { $count } klocki
       *[many] Rozbij { $count } klocków
    }
blocks-task-quota-more =
    { $count ->
        [one] Rozbij jeszcze { $count } klocek
        [few] Rozbij jeszcze { $count } klocki
       *[many] Rozbij jeszcze { $count } klocków
    }
blocks-task-score =
    { $count ->
        [one] Zdobądź { $count } punkt
        [few] Zdobądź { $count } punkty
       *[many] Zdobądź { $count } punktów
    }
blocks-task-score-more =
    { $count ->
        [one] Zdobądź jeszcze { $count } punkt
        [few] Zdobądź jeszcze { $count } punkty
       *[many] Zdobądź jeszcze { $count } punktów
    }
blocks-task-colour =
    { $colour ->
        [red] Usuń czerwone: jeszcze { $count }
        [yellow] Usuń żółte: jeszcze { $count }
        [blue] Usuń niebieskie: jeszcze { $count }
        [green] Usuń zielone: jeszcze { $count }
        [lilac] Usuń liliowe: jeszcze { $count }
       *[grey] Usuń szare: jeszcze { $count }
    }
blocks-task-gems =
    { $count ->
        [1] Zrzuć klejnot na dno
        [one] Zrzuć { $count } klejnot na dno
        [few] Zrzuć { $count } klejnoty na dno
       *[many] Zrzuć { $count } klejnotów na dno
    }
blocks-goal-met = Cel osiągnięty
blocks-goal-met-star = Jest cel. Gwiazdka od { $score }
blocks-taps-left =
    { $count ->
        [one] Jeszcze { $count } ruch
        [few] Jeszcze { $count } ruchy
       *[many] Jeszcze { $count } ruchów
    }
blocks-short-quota =
    { $count ->
        [one] Zabrakło { $count } klocka
        [few] Zabrakło { $count } klocków
       *[many] Zabrakło { $count } klocków
    }
blocks-short-score =
    { $count ->
        [one] Zabrakło { $count } punktu
        [few] Zabrakło { $count } punktów
       *[many] Zabrakło { $count } punktów
    }
blocks-short-colour =
    { $colour ->
        [red] Pozostałe czerwone klocki: { $count }
        [yellow] Pozostałe żółte klocki: { $count }
        [blue] Pozostałe niebieskie klocki: { $count }
        [green] Pozostałe zielone klocki: { $count }
        [lilac] Pozostałe liliowe klocki: { $count }
       *[grey] Pozostałe szare klocki: { $count }
    }
blocks-short-gems =
    { $count ->
        [one] { $count } klejnot wciąż u góry
        [few] { $count } klejnoty wciąż u góry
       *[many] { $count } klejnotów wciąż u góry
    }
blocks-out-of-taps = Koniec ruchów
blocks-may-win-more = Poziom zaliczony, ale bonus może dać ci więcej.
blocks-end-run = Zakończ podejście
blocks-boosts = Bonusy
blocks-boost-use = Użyj bonusu
blocks-boosts-held = Bonusy, masz { $count }
blocks-drop-held = Gumka: masz { $count }
blocks-drop-about = Usuwa jeden kolorowy klocek. Dostajesz ją za grupę 12 klocków.
blocks-drop = Wymaż klocek
blocks-drop-aim = Wskaż klocek do wymazania
blocks-brush-held = Pędzel: masz { $count }
blocks-brush-about = Zmienia kolor jednego klocka. Dostajesz go za grupę 18 klocków.
blocks-brush =
    { $colour ->
        [red] Przemaluj klocek na czerwone koło
        [yellow] Przemaluj klocek na żółty trójkąt
        [blue] Przemaluj klocek na niebieski romb
        [green] Przemaluj klocek na zielony kwadrat
        [lilac] Przemaluj klocek na liliową gwiazdę
       *[grey] Przemaluj klocek na szary krzyżyk
    }
blocks-brush-aim =
    { $colour ->
        [red] Pomaluj klocek na czerwono
        [yellow] Pomaluj klocek na żółto
        [blue] Pomaluj klocek na niebiesko
        [green] Pomaluj klocek na zielono
        [lilac] Pomaluj klocek na liliowo
       *[grey] Pomaluj klocek na szaro
    }
blocks-boost-put-back = Odłóż bonus
blocks-boost-missed = Na ten klocek nie zadziała
blocks-medal =
    { $medal ->
        [none] Bez medalu
        [bronze] Brązowy medal
        [silver] Srebrny medal
       *[gold] Złoty medal
    }
blocks-medal-detail =
    { $medal ->
        [none] { $points } za grupy · brąz od { $next }
        [bronze] Brązowy medal: { $points } za grupy · srebro od { $next }
        [silver] Srebrny medal: { $points } za grupy · złoto od { $next }
       *[gold] Złoty medal: { $points } za grupy
    }
blocks-same-board = Ta sama plansza
blocks-share-adventure-title = Udostępnij ten poziom
blocks-share-adventure-body = Kto to otworzy, od razu zagra na tym poziomie.
blocks-share-adventure-result =
    { $score ->
        [one] Destructo-Block, Przygoda, poziom { $level }: { $score } punkt { $stars }
        [few] Destructo-Block, Przygoda, poziom { $level }: { $score } punkty { $stars }
       *[many] Destructo-Block, Przygoda, poziom { $level }: { $score } punktów { $stars }
    }
blocks-share-endless-title = Udostępnij to podejście
blocks-share-endless-body = Kto to otworzy, dostanie te same poziomy.
blocks-share-endless-result =
    { $score ->
        [one] Destructo-Block, Bez końca, poziom { $level }: { $score } punkt
        [few] Destructo-Block, Bez końca, poziom { $level }: { $score } punkty
       *[many] Destructo-Block, Bez końca, poziom { $level }: { $score } punktów
    }
