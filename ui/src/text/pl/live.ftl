### Model-translated from English. To correct a message, see docs/translating.md.

live-name = Twoje imię
live-name-needed = Wpisz imię, by znajomi cię poznali.
live-make = Utwórz pokój
live-make-detail = Dostaniesz link i kod do udostępnienia. Nikt nie potrzebuje konta.
live-join = Dołącz
live-join-title = Dołącz do pokoju
live-code = Kod pokoju lub link
live-code-bad = Wpisz sześcioznakowy kod pokoju albo wklej jego link.
live-code-no-server = Sam kod nie mówi, na którym serwerze jest pokój. Wklej link do pokoju.
live-rooms = Twoje pokoje
live-room = Pokój { $code }
live-server = Serwer: { $server }
live-no-server = By utworzyć pokój, podaj adres serwera Adjoin. Link od znajomych działa i bez tego.
live-server-address = Adres serwera
live-server-save = Użyj tego serwera
live-hosting = Hostuj w tej sieci
live-hosting-detail = Bez serwera: telefony w twoim Wi-Fi dołączają przez przeglądarkę
live-hosting-on = Hostujesz pod adresem { $address }
live-hosting-network = Adres tego komputera w sieci twoich gości
live-hosting-stop = Zakończ hostowanie
live-hosting-stop-body = Pokoje na tym komputerze zamkną się dla wszystkich.
live-hosting-noNetwork = Ten komputer nie jest w sieci lokalnej. Połącz się z Wi-Fi i spróbuj ponownie.
live-hosting-noWebBuild = Tę kopię Adjoin zbudowano bez stron potrzebnych gościom.
live-hosting-cantListen = Adjoin nie może przyjmować połączeń. Sprawdź zaporę i spróbuj ponownie.
live-connecting = Łączenie…
live-reconnecting = Ponowne łączenie…
live-reconnected = Połączono ponownie.
live-still-trying = Serwer nie odpowiada. Adjoin próbuje dalej.
live-closed = Nie ma cię w tym pokoju
live-invite = Zaproś
live-invite-body = Znajomi mogą to zeskanować, otworzyć link albo wpisać kod { $code }.
live-join-at = Dołącz na { $address }
live-big-screen = Duży ekran
live-menu = Menu pokoju
live-leave-title = Opuścić pokój?
live-leave-body = Możesz zachować miejsce w sekcji Twoje pokoje.
live-leave-keep = Zachowaj miejsce
live-leave = Wyjdź
live-people = W pokoju: { $count }
live-you = Ty
live-guest = Gość
live-numbered = { $name } { $number }
live-computer-easy = Łatwy komputer
live-computer-medium = Średni komputer
live-computer-hard = Trudny komputer
live-add-computer = Dodaj komputer
live-strength-easy = Łatwy
live-strength-medium = Średni
live-strength-hard = Trudny
live-is-host = Prowadzi
live-is-away = Poza grą
live-is-watching = Ogląda
live-is-loading = Szykuje się
live-is-done = Gotowe
live-joined = { $name } dołącza.
live-now-host = Teraz ty prowadzisz pokój.
live-remove = Usuń: { $name }
live-remove-body = By ta osoba nie wróciła, zablokuj pokój.
live-lock = Zablokuj pokój
live-lock-detail = Nikt nowy nie dołączy.
live-locked = Pokój jest zablokowany.
live-watch = Tylko oglądaj
live-game = Gra
live-language = Język
live-minutes = Minuty
live-duration =
    { $count ->
        [one] { $count } minuta
        [few] { $count } minuty
       *[many] { $count } minut
    }
live-scoring = Punktacja
live-scoring-every = Każde słowo
live-scoring-tabletop = Tylko unikalne
live-scoring-tabletop-detail = Słowo znalezione przez dwie osoby nie daje punktów żadnej.
live-pack-needed = Ta gra wymaga listy słów, której nie ma na twoim urządzeniu.
live-pack-get = Pobierz listę słów
live-start = Start
live-start-unready = Ktoś jeszcze się szykuje. Zacząć mimo to?
live-waiting = Czekamy na gospodarza
live-get-ready = Przygotuj się
live-standings = Klasyfikacja
live-place-now = Zajmujesz { $place } miejsce.
live-watching = Oglądasz tę grę.
live-waiting-others = Czekamy, aż inni skończą…
live-stop = Kończę
live-stop-body = Twój wynik zostaje, a resztę wyścigu oglądasz.
live-end = Zakończ grę
live-end-body = Skończy się teraz dla wszystkich, z obecnymi wynikami.
live-time-left = Pozostały czas
live-board-of = Plansza: { $name }
live-reactions = Reakcje
live-reaction-wave = Cześć
live-reaction-clap = Brawo
live-reaction-laugh = Ha, ha
live-reaction-wow = Łał
live-reaction-think = Hmm
live-reaction-heart = Super
live-blocks-about = Wszyscy ścigają się na tej samej planszy. Wygrywa najwyższy wynik po upływie czasu.
live-blocks-stuck = Cofnij lub zacznij od nowa, by zdobyć więcej, albo zostaw ten wynik.
live-colours =
    { $count ->
        [one] { $count } kolor
        [few] { $count } kolory
       *[many] { $count } kolorów
    }
live-seat = Kto gra jako { $character }
live-your-turn = Twoja tura
live-turn-of = Gra { $name }
live-stand-in = Na razie jako { $character } gra komputer.
live-no-hints = W grze na żywo nie ma podpowiedzi.
live-you-win = Wygrywasz!
live-wins = Wygrywa { $name }!
live-tie = Remis!
live-rematch = Rewanż
live-to-lobby = Zmień grę
live-review = Przejrzyj moją grę
live-tally = Wynik łączny
live-tally-wins =
    { $count ->
        [one] { $count } wygrana
        [few] { $count } wygrane
       *[many] { $count } wygranych
    }
live-points =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
       *[many] { $count } punktów
    }
live-words =
    { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    }
live-unique =
    { $count ->
        [one] { $count } unikalne
        [few] { $count } unikalne
       *[many] { $count } unikalnych
    }
live-struck =
    { $count ->
        [one] { $count } punkt stracony przez wspólne słowa
        [few] { $count } punkty stracone przez wspólne słowa
       *[many] { $count } punktów straconych przez wspólne słowa
    }
live-best = Najlepsze: { $word }
live-blocks-left =
    { $count ->
        [0] Plansza wyczyszczona
        [one] Został { $count } klocek
        [few] Zostały { $count } klocki
       *[many] Zostało { $count } klocków
    }
live-list = Które słowa pokazać
live-list-found = Znalezione
live-list-unique = Unikalne
live-list-missed = Niczyje
live-list-empty = Nie ma tu słów.
live-found-by = Znalezione przez: { $names }
live-refused-unreachable = Serwer nie odpowiada. Sprawdź połączenie i spróbuj ponownie.
live-refused-insecure = Ta strona nie może połączyć się z tym serwerem. Otwórz link samego pokoju.
live-refused-noSuchRoom = Nie ma pokoju o tym kodzie. Może to literówka albo pokój już zamknięto.
live-refused-tooMany = Za dużo prób z twojej sieci. Odczekaj kilka minut.
live-refused-tooFast = Za szybko. Poczekaj chwilę.
live-refused-tooSlow = Połączenie jest za wolne.
live-refused-malformed = Serwer nie rozumie tej kopii Adjoin. Odśwież ją lub zaktualizuj.
live-refused-unavailable = Serwer jest zajęty. Spróbuj za chwilę.
live-refused-version = Ten pokój wymaga innej wersji Adjoin. Otwórz jego link w przeglądarce lub zaktualizuj aplikację.
live-refused-badName = Nie można użyć tego imienia. Imię ma najwyżej 16 znaków.
live-refused-locked = Ten pokój jest zablokowany. Poproś gospodarza o odblokowanie.
live-refused-full = Ten pokój jest pełny. Jego limit to { $most }.
live-refused-removed = Usunięto cię z pokoju.
live-refused-left = Nie jesteś już w pokoju.
live-refused-replaced = Masz ten pokój otwarty gdzie indziej.
live-refused-notHost = Może to zrobić tylko gospodarz.
live-refused-notNow = Teraz nie da się tego zrobić.
live-refused-noSuchMember = Tej osoby już tu nie ma.
live-refused-badSettings = Z tymi ustawieniami nie da się grać.
live-refused-noPack = Serwer nie ma tej listy słów. Wybierz inny język.
live-refused-tooFewPlayers = Za mało graczy. Minimum w tej grze to { $least }.
live-refused-tooManyComputers = Więcej komputerów nie zagra. Limit to { $most }.
live-refused-late = Ruch dotarł do pokoju za późno, by się liczyć.
live-refused-tooManyMoves = Limit ruchów w tej grze jest wyczerpany.
live-refused-illegal = Pokój nie dopuścił ruchu, więc ten się nie liczy.
