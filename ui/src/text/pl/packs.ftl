### Model-translated from English. To correct a message, see docs/translating.md.

packs-title = Języki słów
packs-summary = Pobieraj i usuwaj listy słów
packs-intro = Angielski jest wbudowany. Każdy inny język pobierasz raz, a potem działa offline.
packs-here = Na tym urządzeniu
packs-more = Więcej języków
packs-facts =
    { $count ->
        [one] { $count } słowo · { $size }
        [few] { $count } słowa · { $size }
       *[many] { $count } słów · { $size }
    }
packs-older = Starsza wersja, do starszych gier
packs-download = Pobierz
packs-download-named = Pobierz: { $language }
packs-remove = Usuń
packs-remove-named = Usuń: { $language }
packs-remove-body = Twoje gry i rekordy w tym języku zostaną. By zagrać lub przejrzeć grę, pobierz słowa ponownie.
packs-from-file = Zainstaluj z pliku
packs-installed = Gotowe do gry: { $language }
packs-offer = Słów tego języka nie ma jeszcze na urządzeniu. Pobierasz je raz, a potem działają offline.
packs-offer-older = Ta gra używa innej wersji słów tego języka.
packs-offer-own = Ta gra używa czyjejś własnej listy słów, której nie ma na tym urządzeniu. Zaimportuj ją ponownie lub poproś o link do niej.
packs-no-site = Ta kopia Adjoin nie ma skąd pobierać. Dodaj serwer w Ustawieniach lub zainstaluj język z pliku.
packs-downloading = Pobieranie…
packs-other-file = Ten plik ma inne słowa, niż potrzebuje ta gra.
packs-failed-unreachable = Pobieranie się nie udało. Sprawdź połączenie i spróbuj ponownie.
packs-failed-absent = Ta strona nie ma tych słów.
packs-failed-spoilt = Pobrany plik jest uszkodzony. Spróbuj ponownie.
packs-bad-notAPack = Ten plik nie jest pakietem językowym Adjoin.
packs-bad-tooNew = Ten pakiet wymaga nowszej wersji Adjoin.
packs-bad-damaged = Ten pakiet jest uszkodzony.
packs-bad-other = To nie ten pakiet, o który chodziło.
packs-bad-tooBig = Ten plik jest za duży na pakiet językowy.
packs-bad-tooSlow = Z tym pakietem gry działałyby za wolno.
packs-bad-empty = W tym pakiecie nie ma słów.
packs-credits = Słowa każdego języka to dane na osobnej licencji.
