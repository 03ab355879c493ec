### Model-translated from English. To correct a message, see docs/translating.md.

blocks-tutorial = Samouczek
blocks-tutorial-offer = Zagrać w samouczek?
blocks-tutorial-offer-newcomer = Siedem małych plansz, około dwóch minut. Potem poziom 1.
blocks-tutorial-offer-again = Siedem małych plansz, około dwóch minut. Zapisana gra zostaje bez zmian.
blocks-tutorial-accept = Włącz samouczek
blocks-tutorial-decline = Po prostu graj
blocks-tutorial-step = Samouczek, { $lesson } z { $count }
blocks-tutorial-next = Dalej
blocks-tutorial-missed = Nie całkiem
blocks-tutorial-again = Jeszcze raz
blocks-tutorial-ready = Już wszystko wiesz
blocks-tutorial-start = Zacznij poziom 1
blocks-tutorial-done = Gotowe
blocks-tutorial-skip = Pomiń
blocks-tutorial-leave = Opuść samouczek
blocks-lesson-strayed = Graj po swojemu albo cofnij ruch, by znów zobaczyć obwódkę.
blocks-lesson-again = Kilka klocków zostało bez pary. Idź za obwódką, a się spotkają.
blocks-lesson-group-title = To jest grupa
blocks-lesson-group-1 = Klocki jednego koloru, które stykają się bokami, to grupa. Dotknij czerwonej, by ją rozbić.
blocks-lesson-group-2 = Przytrzymaj grupę, by zobaczyć jej punkty, i puść, by ją rozbić.
blocks-lesson-group-twice-1 = Klocki jednego koloru, które stykają się bokami, to grupa. Dotknij czerwonej dwa razy, by ją rozbić.
blocks-lesson-group-twice-2 = Dotknij grupy, by zobaczyć jej punkty, i dotknij ponownie, by ją rozbić.
blocks-lesson-group-learnt = Grupa to co najmniej dwa klocki. Samotnego nie rozbijesz.
blocks-lesson-falling-title = Klocki spadają
blocks-lesson-falling-1 = Klocki spadają, gdy znikną te pod nimi. Rozbij czerwony rząd.
blocks-lesson-falling-2 = Teraz rozbij żółtą parę, a niebieskie wylądują razem.
blocks-lesson-falling-3 = Spotkały się cztery niebieskie. Rozbij je.
blocks-lesson-falling-learnt = Nowych klocków nie przybywa, więc każdy ruch decyduje, co się spotka.
blocks-lesson-sliding-title = Kolumny się zsuwają
blocks-lesson-sliding-1 = Gdy cała kolumna jest pusta, reszta zsuwa się w lewo. Rozbij żółtą kolumnę.
blocks-lesson-sliding-2 = Z dwóch zielonych grup powstała jedna. Rozbij ją.
blocks-lesson-sliding-learnt = Kolumny zsuwają się tylko na miejsce całkiem pustej.
blocks-lesson-multiplier-title = Im więcej, tym lepiej
blocks-lesson-multiplier-1 = Każda czerwona grupa daje 6 × 5 = 30. Najpierw je połącz, rozbijając niebieskie.
blocks-lesson-multiplier-2 = Dwanaście razem daje 12 × 11 = 132. Rozbij je!
blocks-lesson-multiplier-learnt = Dwa razy więcej klocków to cztery razy więcej punktów. Pusta plansza dodaje 1000.
blocks-lesson-multiplier-again = Osobno czerwone dały 60. Rozbij najpierw niebieskie, a dadzą 132.
blocks-lesson-bomb-title = Bomba
blocks-lesson-bomb-1 = Bomba nie potrzebuje sąsiada. Dotknij jej, by zniszczyć obszar 3×3 wokół niej.
blocks-lesson-bomb-2 = Teraz dokończ resztę.
blocks-lesson-bomb-learnt = Zachowaj ją na samotne klocki, których nic innego nie dosięgnie.
blocks-lesson-eliminator-title = Eliminator
blocks-lesson-eliminator-1 = Eliminator niszczy wszystkie klocki swojego koloru. Dotknij czerwonej gwiazdy.
blocks-lesson-eliminator-2 = Bez czerwonych niebieskie tworzą jedną grupę.
blocks-lesson-eliminator-learnt = Klocki specjalne dają tylko 1 punkt za klocek, ale pomagają wyrobić normę.
blocks-lesson-quota-title = Norma
blocks-lesson-quota-1 =
    { $quota ->
        [one] By przejść poziom, zapełnij pasek, zanim skończą się grupy. Masz { $destroyed } z { $quota } klocka.
        [few] By przejść poziom, zapełnij pasek, zanim skończą się grupy. Masz { $destroyed } z { $quota } klocków.
       *[many] By przejść poziom, zapełnij pasek, zanim skończą się grupy. Masz { $destroyed } z { $quota } klocków.
    }
blocks-lesson-quota-learnt = Wyrób normę poziomu, by iść dalej. Każdy poziom da się przejść.
blocks-lesson-quota-again = To poniżej normy, co skończyłoby prawdziwą grę. Spróbuj w innej kolejności.
blocks-rule-groups-title = Rozbijaj grupy
blocks-rule-groups-body =
    { $twice ->
        [true] Grupa to co najmniej dwa klocki jednego koloru, które stykają się bokami. Dotknij jej, by zobaczyć punkty, i dotknij ponownie, by ją rozbić.
       *[false] Grupa to co najmniej dwa klocki jednego koloru, które stykają się bokami. Przytrzymaj ją, by zobaczyć punkty, i puść, by ją rozbić. Zsuń palec, by zrezygnować.
    }
blocks-rule-falling-title = W dół, potem w lewo
blocks-rule-falling-body = Klocki spadają w lukę. Gdy kolumna jest całkiem pusta, te po prawej zsuwają się w lewo. Nowych nie przybywa.
blocks-rule-score-title = Celuj w duże
blocks-rule-score-body = Grupa daje swój rozmiar razy liczba o jeden mniejsza: 2 za parę, 20 za pięć, 90 za dziesięć. Pusta plansza dodaje 1000.
blocks-rule-bomb-title = Bomba
blocks-rule-bomb-body = Niszczy obszar 3×3 wokół siebie i odpala eliminator w zasięgu wybuchu. Klocki specjalne nie potrzebują sąsiada i dają 1 punkt za klocek.
blocks-rule-eliminator-title = Eliminator koloru
blocks-rule-eliminator-body = Niszczy wszystkie klocki w kolorze, który pokazuje.
blocks-rule-quota-title = Przejdź poziom
blocks-rule-quota-body = Poziom kończy się, gdy nie ma już grup ani klocków specjalnych. Jeśli norma jest wyrobiona, grasz dalej ze swoim wynikiem. Jeśli nie, to koniec gry. Każdy poziom da się przejść.
blocks-rule-help-title = Podpowiedź, Cofnij i Najlepsze ruchy
blocks-rule-help-body = Podpowiedź i Cofnij oznaczają grę jako rozegraną z pomocą: zostaje w twoich wynikach, ale nie można jej wysłać. Po poziomie Najlepsze ruchy pokazują najlepszą rozgrywkę, jaką komputer znalazł dla tej planszy, i niczego nie oznaczają.
blocks-rule-puzzle-title = Zagadka
blocks-rule-puzzle-body = Standardowe SameGame: jedna plansza, bez klocków specjalnych i normy. Grupa daje swój rozmiar minus dwa, do kwadratu, a pusta plansza 1000. Cofnij, Ponów i Od nowa nic nie kosztują, a wzorzec to wynik komputera. Medale zależą tylko od punktów za grupy.
blocks-rule-adventure-title = Przygoda i Bez końca
blocks-rule-adventure-body = Każdy poziom ma cel, czasem z limitem ruchów, a pusta plansza dodaje 100. W Przygodzie za cel jest gwiazdka, a za wysoki wynik dwie kolejne. Cofnij i Od nowa nic tam nie kosztują, a jeden poziom możesz zostawić na później. Tryb Bez końca trwa do pierwszego nieosiągniętego celu.
blocks-rule-blasts-title = Rakiety poziome i pionowe
blocks-rule-wild-title = Dżoker
blocks-rule-wild-more = Dotknięty rozbija największą z grup.
blocks-rule-multiplier-title = Mnożnik
blocks-rule-stone-title = Kamień
blocks-rule-ice-title = Lód
blocks-rule-paint-title = Farba
blocks-rule-gem-title = Klejnot
blocks-rule-gem-body = Klejnotu nic nie zniszczy. Usuń to, co pod nim, a będzie twój, gdy spadnie na dno.
blocks-rule-boosts-title = Bonusy
blocks-rule-boosts-body = W Przygodzie i trybie Bez końca grupa 12 klocków daje Gumkę, która usuwa jeden kolorowy klocek. Grupa 18 daje Pędzel, który zmienia kolor jednego klocka. Użycie bonusu to jeden ruch.
blocks-rule-keys-title = Klawiatura
blocks-rule-keys-body =
    { $twice ->
        [true] Strzałki przesuwają kursor, a spacja zaznacza, potem rozbija. H to Podpowiedź, U to Cofnij, B to Bonusy, a Escape to pauza. W zagadce R to Ponów.
       *[false] Strzałki przesuwają kursor, a spacja rozbija. H to Podpowiedź, U to Cofnij, B to Bonusy, a Escape to pauza. W zagadce R to Ponów.
    }
