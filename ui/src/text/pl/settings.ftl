### Model-translated from English. To correct a message, see docs/translating.md.

statistics-none = Ukończ grę, a jej liczby pojawią się tutaj.
settings-of-game = { $game }: ustawienia
settings-language = Język
settings-language-device = Jak w urządzeniu ({ $language })
settings-language-translated = To tłumaczenie wykonał model językowy. By je poprawić, zajrzyj do docs/translating.md w kodzie źródłowym Adjoin.
settings-sound = Dźwięk
settings-effects = Efekty dźwiękowe
settings-music = Muzyka
settings-mute = Wycisz
settings-haptics = Wibracje
settings-look = Wygląd
settings-theme = Motyw
settings-theme-system = Systemowy
settings-theme-light = Jasny
settings-theme-dark = Ciemny
settings-reduce-motion = Ogranicz ruch
settings-reduce-motion-detail = Wyłącza animacje bez względu na ustawienia systemu
about-version = Wersja { $version }
about-privacy = Adjoin działa offline i nie ma reklam, kont ani śledzenia. Niczego nie wysyła, chyba że otworzysz ranking lub wyślesz wynik: wtedy ta gra i twoje imię trafiają na serwer rankingu. Jeśli urządzenie tworzy kopie zapasowe aplikacji, mogą one zawierać twoje gry.
about-licence = To wolne oprogramowanie na licencji MIT lub Apache 2.0, do wyboru.
about-notices = Licencje i podziękowania
