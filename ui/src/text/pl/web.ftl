### Model-translated from English. To correct a message, see docs/translating.md.

web-elsewhere-title = Adjoin jest otwarty w innej karcie
web-elsewhere-body = Twoje gry mogą być tylko w jednej karcie naraz. Przenieś je tutaj, razem z każdym ruchem.
web-elsewhere-action = Graj tutaj
web-elsewhere-screen = Duży ekran
web-memory-before-title = Ta przeglądarka nie zachowa twoich gier
web-memory-before-body = Możesz grać, ale gry znikną po zamknięciu lub odświeżeniu karty. Tak bywa w oknie prywatnym, w starej przeglądarce i pod adresem, który nie zaczyna się od https.
web-memory-before-cancel = Graj mimo to
web-memory-after-title = Ta gra nie zostanie zachowana
web-memory-after-body = Wyeksportuj gry do pliku, który zaimportuje każdy Adjoin.
web-memory-after-cancel = Nie teraz
web-memory-home-title = Wyeksportuj gry
web-memory-home-detail = Ta przeglądarka ich nie zachowa
web-memory-export = Eksportuj
web-update-title = Zaktualizuj Adjoin
web-update-detail = Nowa wersja jest gotowa, a twoje gry zostaną
web-install-title = Zachowaj Adjoin
web-install-body = Zainstaluj, a otworzy się jak każda aplikacja, z siecią lub bez.
web-install-by-hand = Safari usuwa gry witryny po tygodniu nieobecności. Stuknij Udostępnij, a potem Do ekranu początkowego, a zostaną. Aplikacja będzie tam na początku pusta: przenieś gry przez Eksportuj i Importuj w sekcji Twoje dane.
web-install-action = Zainstaluj
web-install-dismiss = Nie, dziękuję
