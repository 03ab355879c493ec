### Model-translated from English. To correct a message, see docs/translating.md.

lists-none = Nie masz jeszcze list
lists-none-detail = Dodaj słówka z lekcji, listę klubową albo słownik ortograficzny i graj na planszach z tych słów.
lists-add = Dodaj listę
lists-words =
    { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    }
lists-name = Nazwa
lists-unnamed = Moja lista
lists-language = Język słów
lists-entries = Słowa
lists-entries-detail = Wpisz je lub wklej, po jednym w linii albo po przecinku.
lists-file = Wybierz plik
lists-file-detail =
    { $most ->
        [one] Tekst, CSV, JSON albo razem pliki .dic i .aff słownika Hunspell. Limit to { $most } słowo i { $megabytes } MB.
        [few] Tekst, CSV, JSON albo razem pliki .dic i .aff słownika Hunspell. Limit to { $most } słowa i { $megabytes } MB.
       *[many] Tekst, CSV, JSON albo razem pliki .dic i .aff słownika Hunspell. Limit to { $most } słów i { $megabytes } MB.
    }
lists-file-drop = Nie używaj tego pliku
lists-take = Które słowa z linii?
lists-take-all = Wszystkie
lists-take-first = Tylko pierwsze
lists-entry-count =
    { $count ->
        [one] { $count } pozycja
        [few] { $count } pozycje
       *[many] { $count } pozycji
    }
lists-save = Zapisz listę
lists-working = Chwileczkę…
lists-file-error-tooLarge = To za dużo. Pliki listy mogą mieć najwyżej { $megabytes } MB.
lists-file-error-notText = To nie jest plik tekstowy. Zapisz go jako tekst lub CSV w UTF-8 albo skopiuj słowa i wklej je tutaj.
lists-file-error-noDic = Plik .aff sam nie ma słów. Wybierz go razem z plikiem .dic.
lists-file-error-tooManyForms =
    { $most ->
        [one] Ten słownik tworzy ponad { $most } słowo. Wybierz sam plik .dic, by dostać słowa bez odmiany.
        [few] Ten słownik tworzy ponad { $most } słowa. Wybierz sam plik .dic, by dostać słowa bez odmiany.
       *[many] Ten słownik tworzy ponad { $most } słów. Wybierz sam plik .dic, by dostać słowa bez odmiany.
    }
lists-file-error-unreadable = Nie udało się odczytać tego pliku.
lists-error-noWords = Żadna z tych pozycji nie jest słowem, którym da się grać.
lists-error-tooMany =
    { $most ->
        [one] Lista może mieć najwyżej { $most } pozycję.
        [few] Lista może mieć najwyżej { $most } pozycje.
       *[many] Lista może mieć najwyżej { $most } pozycji.
    }
lists-error-tooBig = Ta lista jest za duża, by ją zachować. Spróbuj krótszej.
lists-error-tooSlow = Tą listą nie da się grać: tyle ciągów liter jest w niej słowami, że przeszukanie planszy trwałoby za długo.
lists-error-noAlphabet = Ta wersja Adjoin nie ma języka tej listy.
lists-left-out = Pominięte
lists-repeats =
    { $count ->
        [one] Scalono { $count } powtórzenie.
        [few] Scalono { $count } powtórzenia.
       *[many] Scalono { $count } powtórzeń.
    }
lists-flaw-phrase =
    { $count ->
        [one] { $count } pozycja ma więcej niż jedno słowo
        [few] { $count } pozycje mają więcej niż jedno słowo
       *[many] { $count } pozycji ma więcej niż jedno słowo
    }
lists-flaw-sign =
    { $count ->
        [one] { $count } pozycja ma łącznik, apostrof, cyfrę lub inny znak
        [few] { $count } pozycje mają łącznik, apostrof, cyfrę lub inny znak
       *[many] { $count } pozycji ma łącznik, apostrof, cyfrę lub inny znak
    }
lists-flaw-foreignLetter =
    { $count ->
        [one] { $count } pozycja ma literę, której brak na płytkach tego języka
        [few] { $count } pozycje mają literę, której brak na płytkach tego języka
       *[many] { $count } pozycji ma literę, której brak na płytkach tego języka
    }
lists-flaw-undecoded =
    { $count ->
        [one] { $count } pozycja ma nieczytelne litery. Zapisz plik jako UTF-8 lub wklej słowa
        [few] { $count } pozycje mają nieczytelne litery. Zapisz plik jako UTF-8 lub wklej słowa
       *[many] { $count } pozycji ma nieczytelne litery. Zapisz plik jako UTF-8 lub wklej słowa
    }
lists-flaw-short =
    { $count ->
        [one] { $count } pozycja ma tylko jedną literę
        [few] { $count } pozycje mają tylko jedną literę
       *[many] { $count } pozycji ma tylko jedną literę
    }
lists-flaw-long =
    { $count ->
        [one] { $count } pozycja ma ponad 25 liter
        [few] { $count } pozycje mają ponad 25 liter
       *[many] { $count } pozycji ma ponad 25 liter
    }
lists-flaw-loneQ =
    { $count ->
        [one] { $count } pozycja ma Q bez U, a płytka to Qu
        [few] { $count } pozycje mają Q bez U, a płytka to Qu
       *[many] { $count } pozycji ma Q bez U, a płytka to Qu
    }
lists-flaw-name =
    { $count ->
        [one] { $count } pozycja to nazwa własna lub skrót
        [few] { $count } pozycje to nazwy własne lub skróty
       *[many] { $count } pozycji to nazwy własne lub skróty
    }
lists-choose = Graj z tą listą
lists-choose-detail = Dowolny tryb, tylko te słowa
lists-boards = Plansze
lists-boards-detail = Te plansze kryją razem wszystkie słowa z listy.
lists-board = Plansza { $number }
lists-play = Graj
lists-share = Udostępnij
lists-link-too-long = Ta lista jest za długa na link. Podziel ją na dwie, aby udostępnić jej plansze.
lists-deal-again = Wylosuj inne plansze
lists-too-long-to-share = Listę do 100 słów można też udostępnić linkiem.
lists-share-title = Udostępnij tę planszę
lists-share-body = Link zawiera planszę i całą listę, więc nikt nie potrzebuje konta ani pliku.
lists-remove = Usuń listę
lists-remove-title = Usunąć listę „{ $name }”?
lists-remove-body = Gry rozegrane z tą listą zostaną w twoich rekordach.
lists-invitation =
    { $hidden ->
        [one] Ta plansza kryje { $hidden } słowo z listy. Łącz sąsiednie litery, by je ułożyć.
        [few] Ta plansza kryje { $hidden } słowa z listy. Łącz sąsiednie litery, by je ułożyć.
       *[many] Ta plansza kryje { $hidden } słów z listy. Łącz sąsiednie litery, by je ułożyć.
    }
lists-whole = Zobacz całą listę
lists-link-error-missing = W tym linku nie ma listy słów.
lists-link-error-mistyped = Ten link ma literówkę lub jest ucięty. Poproś o niego ponownie i skopiuj go w całości.
lists-link-error-tooNew = Ten link pochodzi z nowszej wersji Adjoin.
