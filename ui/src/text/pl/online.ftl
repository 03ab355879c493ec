### Model-translated from English. To correct a message, see docs/translating.md.

online-title = Ranking
online-submit = Wyślij wynik
online-period = Okres
online-all-time = Od zawsze
online-this-week = Ten tydzień
online-column-rank = Nr
online-column-name = Imię
online-column-score = Wynik
online-column-rounds = Rundy
online-column-lives = Życia
online-anonymous = Anonim
online-you = Ty
online-place = Zajmujesz { $place } miejsce na { $total }
online-best =
    { $score ->
        [one] Twój rekord: { $score } punkt
        [few] Twój rekord: { $score } punkty
       *[many] Twój rekord: { $score } punktów
    }
online-best-rescue =
    Twój rekord: { $rounds ->
        [one] { $rounds } runda
        [few] { $rounds } rundy
       *[many] { $rounds } rund
    } i { $lives ->
        [one] { $lives } życie
        [few] { $lives } życia
       *[many] { $lives } żyć
    } w zapasie
online-empty = Brak wyników
online-empty-detail = Wyślij wynik, a zajmiesz pierwsze miejsce.
online-failed = Ranking się nie wczytał
online-no-server = Brak serwera rankingu
online-no-server-detail = Każdy może go uruchomić, dla znajomych lub klubu. Wpisz jego adres tutaj albo później w Ustawieniach.
online-sending = Wysyłanie wyniku…
online-waiting = Twój wynik czeka
online-waiting-detail = Serwer nie odpowiedział. Wynik jest zapisany i zostanie wysłany, gdy serwer się odezwie.
online-lost = Brakuje tego wyniku
online-lost-detail =
    { $score ->
        [one] Serwer przyjął twój wynik ({ $score } punkt), ale już go nie pokazuje.
        [few] Serwer przyjął twój wynik ({ $score } punkty), ale już go nie pokazuje.
       *[many] Serwer przyjął twój wynik ({ $score } punktów), ale już go nie pokazuje.
    }
online-lost-rescue =
    Serwer przyjął twój wynik ({ $rounds ->
        [one] { $rounds } runda
        [few] { $rounds } rundy
       *[many] { $rounds } rund
    } i { $lives ->
        [one] { $lives } życie
        [few] { $lives } życia
       *[many] { $lives } żyć
    } w zapasie), ale już go nie pokazuje.
online-submit-again = Wyślij ponownie
online-try-now = Spróbuj teraz
online-refused = Twój wynik odrzucono
online-reason-assisted = Gier z podpowiedzią lub cofaniem nie można wysyłać.
online-reason-unfinished = Wysłać można tylko ukończoną grę.
online-reason-notRanked = Ten rodzaj gry nie ma rankingu.
online-reason-wrongDay = Plansza dnia przyjmuje wyniki tylko od dnia przed do dnia po.
online-reason-duplicate = Ta gra została już wysłana, z innego urządzenia lub z innym zakończeniem.
online-reason-illegal = Powtórka gry na serwerze dała inny rezultat.
online-reason-unknownVersion = Serwer nie zna jeszcze tej wersji gry.
online-reason-noPack = Serwer nie ma listy słów użytej w tej grze.
online-reason-badName = Serwer nie przyjmuje twojego imienia.
online-reason-tooLarge = Gra jest dłuższa, niż dopuszcza serwer.
online-reason-other = Serwer nie przyjął gry.
online-news-accepted = Twój wynik { $score } trafił do rankingu.
online-news-rescue-accepted = Twoja akcja ratunkowa trafiła do rankingu.
online-news-refused = Ranking odrzucił twój wynik { $score }. { $reason }
online-news-rescue-refused = Ranking odrzucił twoją akcję ratunkową. { $reason }
online-name = Twoje imię
online-name-detail = Do 16 znaków. Zobaczą je wszyscy w rankingu, od twojego następnego wyniku.
online-ask-name = Zobaczą je wszyscy w rankingu. Zostaw puste, by grać anonimowo.
online-server = Adres serwera
online-server-example = scores.example.org
online-server-default = Zostaw puste, by użyć serwera Adjoin.
online-save = Zapisz
online-saved = Zapisano
online-not-saved = Nie zmieniono pola „{ $field }”. { $reason }
online-privacy = Nic nie jest wysyłane, dopóki nie otworzysz rankingu lub nie wyślesz wyniku.
online-delete = Usuń moje wyniki online
online-delete-question-title = Usunąć twoje wyniki online?
online-delete-question-body = Twoje imię i wyniki znikną z tego serwera, a oczekujące nie zostaną wysłane. Wyniki na tym urządzeniu zostaną.
online-delete-question-action = Usuń
online-deleted = Twoje wyniki online zostały usunięte.
online-error-noServer = Brak serwera rankingu. Dodaj go w Ustawieniach.
online-error-insecure = Użyj https://. Zwykłe http:// działa tylko dla tego urządzenia lub sieci prywatnej.
online-error-address = To nie jest adres. Adres wygląda tak: scores.example.org.
online-error-unreachable = Serwer nie odpowiedział. Sprawdź połączenie i spróbuj ponownie.
online-error-nonsense = Ten serwer nie odpowiada jak ranking. Sprawdź jego adres w Ustawieniach.
