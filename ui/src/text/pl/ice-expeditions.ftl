### Model-translated from English. To correct a message, see docs/translating.md.

ice-expeditions = Wyprawy
ice-set-out = Wyrusz
ice-gold-line = Zobacz drogę po złoto
ice-expedition-saved = { $expedition }, runda { $round }
ice-tally-none =
    { $count ->
        [one] { $count } gotowe pole, z medalami za tempo
        [few] { $count } gotowe pola, z medalami za tempo
       *[many] { $count } gotowych pól, z medalami za tempo
    }
ice-tally = Wygrane: { $won } z { $count }
ice-tally-gold = Wygrane: { $won } z { $count }, ze złotem: { $gold }
ice-medal =
    { $medal ->
        [gold] Złoto
        [silver] Srebro
       *[bronze] Brąz
    }
ice-medal-won =
    { $medal ->
        [gold] Złoty medal.
        [silver] Srebrny medal.
       *[bronze] Brązowy medal.
    }
ice-medal-best =
    { $medal ->
        [gold] Złoto
        [silver] Srebro
       *[bronze] Brąz
    }, w { $rounds ->
        [one] { $rounds } rundę
        [few] { $rounds } rundy
       *[many] { $rounds } rund
    }
ice-medal-next =
    { $medal ->
        [gold] Złoto jest za wygraną do rundy { $round }.
       *[silver] Srebro jest za wygraną do rundy { $round }.
    }
ice-target =
    { $medal ->
        [gold] Złoto do rundy { $round }
       *[silver] Srebro do rundy { $round }
    }
ice-target-bronze = Brąz za każdą wygraną
ice-story-light-name = Pierwszy brzask
ice-story-light-idea = Małe, łagodne pole
ice-story-light-briefing = Śnieg jest płytki, a pogoda dobra. Szukaj z dwojgiem towarzyszy, a potem ich zwołaj.
ice-story-bridge-name = Wąski most
ice-story-bridge-idea = Przechodźcie pojedynczo
ice-story-bridge-briefing = Wszystkie trzy części leżą za mostem z kier, z których każda utrzyma tylko jedną osobę. Uważaj, gdzie kończysz turę.
ice-story-rope-name = Jedna lina
ice-story-rope-idea = Wszędzie dziury, a zapasu brak
ice-story-rope-briefing = Co trzecia kra ma dziurę, a jedyną linę ma Freya. Niech będzie sucha i zawsze blisko.
ice-story-snow-name = Głęboki śnieg
ice-story-snow-idea = Znajdźcie łopaty
ice-story-snow-briefing = Śnieg ma do pięciu warstw, a budować umie tylko Aputi. Warto zajrzeć w płytkie miejsca przy starcie.
ice-story-ring-name = Pierścień
ice-story-ring-idea = Dwie drogi wokół laguny
ice-story-ring-briefing = Pośrodku jest otwarta woda. Rozdzielcie się, przeszukajcie oba brzegi i spotkajcie się po drugiej stronie.
ice-story-whiteout-name = Biała ciemność
ice-story-whiteout-idea = Zamieć w każdej rundzie
ice-story-whiteout-briefing = Burza nie ustaje. Każda tura zakończona poza igloo kosztuje życie.
ice-story-thin-name = Cienki lód
ice-story-thin-idea = Prawie nic nie utrzyma wszystkich
ice-story-thin-briefing = Stabilne są tylko dwie kry: ta, na której zaczynacie, i ta, którą musicie znaleźć. Nie tłoczcie się.
ice-story-swim-name = Zimna kąpiel
ice-story-swim-idea = Są skafandry, nie ma liny
ice-story-swim-briefing = Nikt cię nie wyciągnie. Ale przy starcie leżą trzy skafandry, a w skafandrze krok na ślepo kosztuje tylko czas.
ice-story-shelter-name = Bez schronienia
ice-story-shelter-idea = Troje Polarników, żadnych igloo
ice-story-shelter-briefing = Nikt nie umie budować, a zamieć uderza co drugą rundę. Wasze życia to zegar, który cofa tylko jedzenie.
ice-story-capes-name = Trzy przylądki
ice-story-capes-idea = Na końcu każdego jedna część
ice-story-capes-briefing = Nie ma czasu zwiedzać przylądków po kolei. Wyślij parę na każdy i sprowadź wszystkich przed zmrokiem.
ice-story-crowd-name = Tłum
ice-story-crowd-idea = Dziesięcioro na słabym lodzie
ice-story-crowd-briefing = Ośmioro komputerowych towarzyszy szuka szybko. Trudniej zebrać całą dziesiątkę, gdy kry utrzymują po dwie lub trzy osoby.
ice-story-night-name = Długa noc
ice-story-night-idea = Daleka droga, mało czasu
ice-story-night-briefing = Części leżą na końcu długiego, kruchego pola, a burze prawie nie cichną. Nie starczy czasu, by badać każdy krok.
