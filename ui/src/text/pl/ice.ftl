### Model-translated from English. To correct a message, see docs/translating.md.

ice-role-inuit = Inuita
ice-role-explorer = Polarnik
ice-control-person = Człowiek
ice-control-computer = Komputer
ice-difficulty-easy = Łatwy
ice-difficulty-normal = Normalny
ice-difficulty-hard = Trudny
ice-team-of = Drużyna: { $size } os.
ice-field-kind =
    { $difficulty ->
        [easy] Łatwy, { $size } os.
        [normal] Normalny, { $size } os.
       *[hard] Trudny, { $size } os.
    }
ice-thin-walls = Cienkie ściany
ice-thin-walls-rule = igloo walą się po każdej zamieci.
ice-polar-night = Noc polarna
ice-polar-night-rule = drużyna przegrywa z końcem rundy { $round }.
ice-act-move = Idź
ice-act-moveBlind = Na ślepo
ice-act-clearSnow = Odśnież
ice-act-dig = Kop
ice-act-rescue = Ratuj: { $name }
ice-act-buildIgloo = Zbuduj igloo
ice-act-removeIgloo = Rozbierz igloo
ice-act-survey = Zbadaj
ice-act-eat = Jedz
ice-act-assemble = Złóż
ice-act-endTurn = Koniec tury
ice-act-undo = Cofnij
ice-act-mark = Zbiórka tutaj
ice-act-unmark = Zdejmij flagę
ice-act-consult = Podpowiedz ruch
ice-help-blind = Nie wiadomo, czy lód wytrzyma. Badanie by to pokazało.
ice-help-move = Ta kra na pewno cię utrzyma.
ice-help-shovel = Łopata zdejmuje 2 warstwy.
ice-help-clearSnow = Zdejmuje 1 warstwę.
ice-help-dig = Wkłada przedmiot do plecaka.
ice-help-rescue = Wciąga tę osobę na twoją krę.
ice-help-buildIgloo = Chroni wszystkich tutaj i zużywa cały śnieg, odsłaniając ewentualny przedmiot.
ice-help-removeIgloo = Pozwala tu kopać.
ice-help-survey =
    { $role ->
        [explorer] Pokazuje dziury i nośność dookoła ciebie.
       *[inuit] Pokazuje dziury i nośność tej kry.
    }
ice-help-eat = Przywraca jedno życie.
ice-help-assemble = Odpala racę i wygrywa grę.
ice-help-mark = Za darmo. Dopóki flaga stoi, komputerowi towarzysze idą do niej i czekają.
ice-ask-hole-title = Wejść w dziurę?
ice-ask-hole-body = Wpadniesz do wody i twoja tura się skończy.
ice-ask-hole-action = Wejdź
ice-ask-overload-title = Przeciążyć krę?
ice-ask-overload-body = Nie utrzyma kolejnej osoby. Wszyscy na niej wpadną do wody.
ice-ask-overload-action = Przeciąż
ice-ask-lastRope-title = Iść na ślepo z ostatnią liną?
ice-ask-lastRope-body = Ta kra może cię nie utrzymać, a nikt inny nie ma liny, by cię wyciągnąć. Badanie rozwiałoby wątpliwości.
ice-ask-lastRope-action = Zaryzykuj
ice-ask-consult-title = Poprosić o podpowiedź?
ice-ask-consult-body = Wynik z tego dnia dostanie oznaczenie „z pomocą” i nie trafi do rankingu. Nadal policzy się do serii.
ice-ask-consult-action = Podpowiedz
ice-ask-reset-title = Usunąć wszystkie wyniki Ice Field?
ice-ask-reset-body = Każda ukończona gra, jej powtórka i medal znikną na zawsze. Zapisana gra zostanie.
ice-ask-reset-action = Usuń
ice-ask-replace-title = Poddać zapisaną grę?
ice-ask-replace-body = Nowa gra zakończy zapisaną.
ice-ask-replace-action = Zacznij nową
ice-ask-giveUp-title = Poddać się?
ice-ask-giveUp-body = Gra się skończy, a pole zostanie odkryte.
ice-ask-giveUp-action = Zakończ grę
ice-stake-daily = To twoja jedyna próba na polu z tego dnia.
ice-stake-expedition = Tę Wyprawę możesz powtórzyć.
ice-stake-unbegun = Nie było żadnego ruchu, więc gra nie trafi do wyników.
ice-stake-watched = Tylko oglądasz, więc to nie porażka.
ice-stake-loss = Policzy się jako porażka.
ice-play = Graj
ice-new-game = Nowa gra
ice-continue = Kontynuuj
ice-saved = Zapisana gra, runda { $round }
ice-players-people =
    { $people ->
        [1] Ty, poziom: { $difficulty }
        [one] { $people } osoba, poziom: { $difficulty }
        [few] { $people } osoby, poziom: { $difficulty }
       *[many] { $people } osób, poziom: { $difficulty }
    }
ice-players-computers =
    { $computers ->
        [one] { $computers } komputer, poziom: { $difficulty }
        [few] { $computers } komputery, poziom: { $difficulty }
       *[many] { $computers } komputerów, poziom: { $difficulty }
    }
ice-players-both =
    { $people ->
        [1] Ty
        [one] { $people } osoba
        [few] { $people } osoby
       *[many] { $people } osób
    } i { $computers ->
        [one] { $computers } komputer
        [few] { $computers } komputery
       *[many] { $computers } komputerów
    }, poziom: { $difficulty }
ice-set-up = Wybierz drużynę
ice-set-up-detail = Od 3 do 10 postaci i poziom trudności
ice-tutorial = Samouczek
ice-tutorial-detail = Nauka w trzech krótkich rundach
ice-code = Pole od znajomych
ice-code-detail = Z kodu lub linku
ice-rules = Zasady
ice-first-title = Pierwszy raz na lodzie?
ice-first-body = Znajdźcie trzy części rakietnicy i zbierzcie się na jednej krze, by z niej strzelić. Śnieg kryje dziury, więc badaj, zanim wejdziesz. Samouczek pokaże to w dwie minuty.
ice-first-decline = Po prostu graj
ice-daily-about = Wszyscy mają to samo pole, tę samą pogodę i jedną próbę. Twoja drużyna to Siku, Freya i Nuka. Wyżej jest ten, kto ma mniej rund, a potem więcej żyć.
ice-code-label = Kod lub link
ice-code-brings = Daje to samo pole, drużynę i pogodę.
ice-code-play = Zagraj na tym polu
ice-share = Udostępnij to pole
ice-share-body = Druga osoba dostanie to samo pole, drużynę i pogodę, bez niczego odkrytego.
ice-share-field = Ice Field: { $field }.
ice-share-won = Ratunek w rundzie { $round }.
ice-share-lost = Porażka w rundzie { $round }.
ice-difficulty = Trudność
ice-about-easy = Płytki śnieg, mało dziur, zapasowa lina i jedzenie dla każdego.
ice-about-normal = Słaby lód, zamieć za zamiecią i za mało czasu, by badać każdy krok.
ice-about-hard = To samo na większym polu: więcej dziur, głębszy śnieg i brak jedzenia.
ice-roles = Inuita ma 5 żyć i buduje igloo. Polarnik ma 4 i bada wszystko dookoła naraz.
ice-add = Dodaj postać
ice-remove = Usuń postać
ice-role-of = Rola postaci { $number }
ice-player-of = Gracz postaci { $number }
ice-no-inuit = Bez Inuity nikt nie zbuduje schronienia.
ice-no-people = Będziesz tylko oglądać, więc gra nie policzy się do wygranych ani przegranych.
ice-start = Start
ice-field = Pole lodowe
ice-team = Drużyna
ice-actions = Akcje
ice-log = Dziennik
ice-suggested = Podpowiedź: { $action }.
ice-recap = Od twojej tury
ice-pause = Pauza
ice-skip = Pomiń
ice-zoom-in = Przybliż
ice-whole-field = Pokaż całe pole
ice-choose-floe = Najpierw wybierz krę strzałkami lub klawiszem N.
ice-not-your-turn = Trwa ruch komputera.
ice-stalled = Komputerowi towarzysze czekają. { $why }
ice-while-waiting = Wybierz krę, by ją obejrzeć lub zwołać tam drużynę.
ice-round = Runda { $round }
ice-round-limited = Runda { $round }/{ $last }
ice-blizzard-short =
    { $rounds ->
        [1] Zaraz zamieć
       *[other] Zamieć za { $rounds }
    }
ice-blizzard-long =
    { $rounds ->
        [1] Zamieć po tej rundzie
        [one] Zamieć za { $rounds } rundę
        [few] Zamieć za { $rounds } rundy
       *[many] Zamieć za { $rounds } rund
    }
ice-gun = Rakietnica { $found } z 3
ice-actions-left =
    { $count ->
        [one] Jeszcze { $count } akcja
        [few] Jeszcze { $count } akcje
       *[many] Jeszcze { $count } akcji
    }
ice-your-turn = Twoja tura
ice-turn-of = Gra { $name }
ice-paused = Pauza
ice-hazards =
    To pole ma { $holes ->
        [one] { $holes } dziurę
        [few] { $holes } dziury
       *[many] { $holes } dziur
    } i { $unstable ->
        [one] { $unstable } niestabilną krę
        [few] { $unstable } niestabilne kry
       *[many] { $unstable } niestabilnych kier
    }. Żadna z nich nie utrzyma więcej niż { $strongest }.
ice-resume = Wznów
ice-leave = Zapisz i wyjdź
ice-leave-tutorial = Opuść samouczek
ice-give-up = Poddaj się
ice-ending-given-up = Gra poddana
ice-ending-won = Uratowani!
ice-ending-lost = Drużyna zginęła
ice-play-again = Zagraj znowu
ice-retry = Jeszcze raz
ice-next-field = Następne pole
ice-play-another = Inne pole
ice-first-game = Zagraj naprawdę
ice-replay = Powtórka
ice-menu = Menu
ice-deeds = Kto co zrobił
ice-replay-opening = Pole na początku gry, ze wszystkim, co krył śnieg.
ice-replay-given-up = Tu drużyna się poddała, w rundzie { $round }.
ice-replay-before = Wcześniej: { $sentences }
ice-replay-lost = Ten krok przesądził o porażce.
ice-replay-losing-step = Przejdź do feralnego kroku
ice-replay-move = Ruch
ice-replay-position = { $step } z { $steps }
ice-replay-previous = Poprzedni ruch
ice-replay-next = Następny ruch
ice-replay-play = Odtwórz
ice-replay-close = Zamknij powtórkę
ice-column-difficulty = Poziom
ice-column-team = Osoby
ice-column-won = Wygr.
ice-column-lost = Przegr.
ice-column-fewest = Min. rund
ice-results-games = Obejrzyj powtórkę
ice-free-play = Gra dowolna
ice-daily-field = Pole dnia
ice-tag-first-rules = pierwsze zasady
ice-tag-watched = obejrzana
ice-tag-assisted = z pomocą
ice-tag-live = na żywo
ice-fate =
    { $fate ->
        [won] Ratunek w rundzie { $round }
        [drowned] Utonięcie w rundzie { $round }
        [froze] Zamarznięcie w rundzie { $round }
        [polarNight] Noc polarna w rundzie { $round }
       *[gaveUp] Rezygnacja w rundzie { $round }
    }
ice-results-none = Brak ukończonych gier
ice-results-none-detail = Tu znajdziesz wygrane i przegrane, z powtórką każdej gry.
ice-reset = Usuń wszystkie wyniki
ice-pace = Tempo komputerowych towarzyszy
ice-pace-detail = Pomiń zawsze przeskakuje do tury następnego człowieka.
ice-pace-slow = Wolne
ice-pace-steady = Średnie
ice-pace-quick = Szybkie
ice-error-teamSize = Drużyna ma od 3 do 10 postaci.
ice-error-brokenField = Pole tej gry jest uszkodzone.
ice-error-wrongField = Pole tej gry zostało zmienione.
ice-error-noSuchExpedition = Nie ma takiej Wyprawy.
ice-error-givenTeam = To pole ma własną drużynę.
ice-error-badCode = To nie jest pełny kod Ice Field. Może być ucięty lub mieć literówkę.
ice-error-newerCode = Ten kod pochodzi z nowszej wersji Adjoin. Zaktualizuj, by zagrać.
ice-error-nothingToNote = W tej grze podpowiedzi są za darmo.
ice-error-notNoted = Podpowiedź oznacza pole dnia jako rozegrane z pomocą, więc wymaga potwierdzenia.
ice-error-ended = Gra się skończyła.
ice-error-notOver = Powtórkę można obejrzeć po końcu gry.
ice-error-outOfTurn = Teraz tura kogoś innego.
ice-error-noSuchFloe = Nie ma takiej kry.
ice-error-noSuchCharacter = Nie ma takiej postaci.
ice-error-notAdjacent = Za daleko: to musi być obok twojej kry.
ice-error-inTheWater = W wodzie możesz tylko wyjść albo czekać.
ice-error-noSnow = Tu nie ma śniegu.
ice-error-snowHere = Tu leży śnieg. Najpierw odśnież.
ice-error-iglooHere = Tu stoi igloo. Inuita może je rozebrać.
ice-error-noIgloo = Tu nie ma igloo.
ice-error-nothingToDig = W tym lodzie nic nie ma.
ice-error-notInuit = Tylko Inuita buduje i rozbiera igloo.
ice-error-noRope = Do ratowania potrzebna jest lina.
ice-error-notSwimming = Ta osoba nie jest w wodzie.
ice-error-alreadySurveyed = Badanie nie pokaże tu nic nowego.
ice-error-noFood = Nie masz jedzenia.
ice-error-fullLives = Masz wszystkie życia.
ice-error-partsMissing = Drużyna potrzebuje pistoletu, racy i naboju.
ice-error-someoneSwimming = Ktoś jest w wodzie.
ice-error-teamApart = Wszyscy muszą stać na jednej krze.
ice-error-nothingToUndo = Cofać można w obrębie tury i tylko do ostatniego odkrycia.
ice-error-unfitToMeet = Ta kra nie utrzyma całej drużyny.
ice-error-followTheLesson = Samouczek ma inny plan.
