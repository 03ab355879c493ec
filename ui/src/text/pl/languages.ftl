### Model-translated from English. To correct a message, see docs/translating.md.

languages-title = Język słów
languages-change = Język słów: { $name }
languages-detail = Każdy język ma własne rekordy, trening i plansze dnia.
languages-here = Na tym urządzeniu
languages-own = Twoje listy
languages-more = Do pobrania
languages-attested = Ten język ma więcej form wyrazów, niż zmieści jakakolwiek lista. Liczą się tylko te spotykane w codziennych tekstach.
languages-not-listed = Nie ma na liście słów
languages-keyboard = Wpisz słowo
languages-look-up = Sprawdź w Wikisłowniku
languages-words-gone = Listy słów tej gry nie ma na urządzeniu, więc widać tylko słowa znalezione przez ciebie.
languages-words-get = Pobierz listę słów
languages-solve-detail = Rząd po rzędzie. Jeśli to nie kwadrat, wpisz każdy rząd w osobnej linii. Do 8×8.
languages-error-notALetter = „{ $character }” nie jest literą w języku tych słów.
languages-error-noSuchLanguage = Ta wersja Adjoin nie ma słów w tym języku.
languages-error-noWords = Ta lista ma za mało słów do tej gry.
languages-error-packClosed = Listy słów tej gry nie ma na tym urządzeniu.
