### Model-translated from English. To correct a message, see docs/translating.md.

words-wait-today = To jedna z dzisiejszych plansz, a twoja jedyna próba jest jeszcze przed tobą.
words-wait-unfinished = To plansza dnia, na której wciąż grasz. Najpierw dokończ grę.
words-wait-toCome = To plansza dnia, który jeszcze tu nie nadszedł. Zagraj w swoim czasie.
words-wait-openElsewhere = To plansza dnia, który minął tutaj, ale nie dalej na zachód. Otworzy się, gdy skończy się wszędzie.
words-code-error-missing = Nie ma w tym kodu. Kod zaczyna się od ADJ.
words-code-error-mistyped = Ten kod ma literówkę lub jest ucięty. Porównaj go z oryginałem.
words-code-error-tooNew = Ten kod pochodzi z nowszej wersji Adjoin. Zaktualizuj, by zagrać.
words-board-error-empty = Najpierw wpisz litery planszy.
words-board-error-notALetter = „{ $character }” nie jest literą od A do Z.
words-board-error-notSquare =
    { $tiles ->
        [one] { $tiles } litera nie tworzy kwadratu. Dla prostokąta wpisz każdy rząd w osobnej linii.
        [few] { $tiles } litery nie tworzą kwadratu. Dla prostokąta wpisz każdy rząd w osobnej linii.
       *[many] { $tiles } liter nie tworzy kwadratu. Dla prostokąta wpisz każdy rząd w osobnej linii.
    }
words-board-error-unevenRows =
    { $found ->
        [one] Rząd { $row } ma { $found } literę, a pierwszy { $expected }.
        [few] Rząd { $row } ma { $found } litery, a pierwszy { $expected }.
       *[many] Rząd { $row } ma { $found } liter, a pierwszy { $expected }.
    }
words-board-error-tooBig = Ta plansza ma { $width }×{ $height }, a największa to 8×8.
words-board-error-wrongSize = Litery dają { $width }×{ $height }, a nad nimi podano inny rozmiar.
words-board-error-several = To więcej niż jedna plansza. Rozwiązuj po jednej.
words-board-error-tooLong = To o wiele za długie na planszę.
words-error-refused = „{ $word }” się nie liczy.
words-error-path = Te płytki nie tworzą ścieżki.
words-error-recipe = Plansza ma od 4×4 do 8×8, a waga litery od 1 do 5.
words-error-minutes = Gra trwa od 1 do 5 minut.
words-error-shortest = Najkrótsze słowo ma od 2 do 4 liter.
words-error-noReroll = W tym trybie nie ma przerzutu.
words-error-hintsOff = W tej grze podpowiedzi są wyłączone.
words-error-nothingToHint = Masz już wszystkie słowa z tej planszy.
words-error-dailyPlayed = Próba na planszy z tego dnia jest już wykorzystana.
words-error-nothingToPractise = Nie ma jeszcze pominiętych słów do trenowania.
words-error-record = Zapis tej gry jest niezgodny z zasadami.
