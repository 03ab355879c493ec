### Model-translated from English. To correct a message, see docs/translating.md.

words-rank-beginner = Żółtodziób
words-rank-spotter = Bystrzak
words-rank-seeker = Tropiciel
words-rank-wordsmith = Znawca
words-rank-master = Mistrz
words-rank-legend = Legenda
words-goal-rank = Ranga
words-goal-top = Najwyższa ranga
words-goal-quicker = Legenda jest szybsza
words-goal-next = { $rank } za { $points }
words-goal-pace =
    { $seconds ->
        [one] Legenda potrzebuje średnio { $seconds } sekundy na słowo
        [few] Legenda potrzebuje średnio { $seconds } sekund na słowo
       *[many] Legenda potrzebuje średnio { $seconds } sekund na słowo
    }
words-goal-short =
    { $points ->
        [one] Do rangi { $rank } zabrakło { $points } punktu
        [few] Do rangi { $rank } zabrakło { $points } punktów
       *[many] Do rangi { $rank } zabrakło { $points } punktów
    }
words-goal-no-higher = Nie ma wyższej rangi
words-goal-reached = Nowa ranga: { $rank }
words-praise-bonus = Słowo bonusowe
words-praise-theme = Słowo z tematu
words-praise-longWord = Długie słowo!
words-praise-rare = Rzadki okaz!
words-praise-medium = Nieźle
words-praise-large = Świetnie!
words-praise-huge = Genialnie!
words-hunt-pitch =
    Znajdź każde słowo.
    Bez zegara.
words-hunt-size = Rozmiar Łowów
words-hunt-size-small = Małe
words-hunt-size-medium = Średnie
words-hunt-size-large = Duże
words-hunt-aim =
    { $total ->
        [one] Znajdź { $total } słowo
        [few] Znajdź { $total } słowa
       *[many] Znajdź { $total } słów
    }
words-hunt-how-to = Łącz co najmniej 4 sąsiednie litery. Liczba na płytce mówi, ile słów się tam zaczyna.
words-hunt-flawless = Skończ szybko i bez podpowiedzi, by zostać Legendą
words-hunt-stuck = Nie idzie? Żarówka podpowie
words-hunt-found = Znalezione
words-hunt-to-go =
    { $count ->
        [one] Jeszcze { $count } słowo.
        [few] Jeszcze { $count } słowa.
       *[many] Jeszcze { $count } słów.
    }
words-hunt-found-all =
    { $total ->
        [one] Komplet: { $total } słowo
        [few] Komplet: { $total } słowa
       *[many] Komplet: { $total } słów
    }
words-hunt-found-some =
    { $total ->
        [one] { $found } z { $total } słowa
        [few] { $found } z { $total } słów
       *[many] { $found } z { $total } słów
    }
words-hunt-starts =
    { $count ->
        [one] zaczyna { $count } słowo
        [few] zaczyna { $count } słowa
       *[many] zaczyna { $count } słów
    }
words-hunt-letters = Litery
words-hunt-left = Brak
words-hunt-left-of =
    { $count ->
        [0] Komplet
       *[other] Jeszcze { $count }
    }
words-hunt-lengths = Pozostałe słowa: { $lengths }
words-hunt-length =
    { $count ->
        [0] żadnego
       *[other] { $count }
    } na { $length ->
        [one] { $length } literę
        [few] { $length } litery
       *[many] { $length } liter
    }
words-hunt-list = Twoje słowa
words-hunt-hint-for =
    { $length ->
        [one] Podpowiedz słowo na { $length } literę
        [few] Podpowiedz słowo na { $length } litery
       *[many] Podpowiedz słowo na { $length } liter
    }
words-hunt-hint-cost = Każda podpowiedziana litera odejmuje słowu punkt.
words-hunt-bonus = Bonus
words-hunt-bonus-words = Słowa bonusowe
words-hunt-hints = Podpowiedzi
words-hunt-quit-body =
    { $total ->
        [one] Skończysz z wynikiem { $found } z { $total } słowa i zobaczysz resztę. By dokończyć innym razem, zapisz i wyjdź.
        [few] Skończysz z wynikiem { $found } z { $total } słów i zobaczysz resztę. By dokończyć innym razem, zapisz i wyjdź.
       *[many] Skończysz z wynikiem { $found } z { $total } słów i zobaczysz resztę. By dokończyć innym razem, zapisz i wyjdź.
    }
words-hunt-bigger =
    { $size ->
        [medium] Spróbuj średnich Łowów
       *[large] Spróbuj dużych Łowów
    }
words-hunt-another = Nowe Łowy
words-rush-pitch =
    Goń za bonusami.
    Dwie minuty.
words-rush-aim-theme = Znajdź słowa z tematu
words-rush-aim-long = Znajdź długie słowo
words-rush-how-to = Łącz co najmniej 3 sąsiednie litery. Szybkie trafienia mnożą punkty.
words-rush-long-word = Długie słowo
words-theme-animals = Zwierzęta
words-theme-birds = Ptaki
words-theme-body = Ciało
words-theme-clothes = Ubrania
words-theme-colours = Kolory
words-theme-drinks = Napoje
words-theme-feelings = Uczucia
words-theme-food = Jedzenie
words-theme-home = W domu
words-theme-jobs = Zawody
words-theme-landscape = Krajobraz
words-theme-music = Muzyka
words-theme-plants = Rośliny
words-theme-sea = Morze
words-theme-sport = Sport
words-theme-tools = Narzędzia
words-theme-travel = Podróże
words-theme-weather = Pogoda
words-rush-blank =
    { $length ->
        [one] { $length } litera, na { $first }
        [few] { $length } litery, na { $first }
       *[many] { $length } liter, na { $first }
    }
words-rush-is-missed = pominięte
words-bonus-tag-doubleLetter = 2L
words-bonus-tag-tripleLetter = 3L
words-bonus-tag-doubleWord = 2S
words-bonus-doubleLetter = podwójna litera
words-bonus-tripleLetter = potrójna litera
words-bonus-doubleWord = podwójne słowo
words-rush-run =
    { $count ->
        [0] Bez kombo
       *[other] Kombo { $count }
    }
words-rush-raised = Kombo: punkty razy { $multiplier }.
