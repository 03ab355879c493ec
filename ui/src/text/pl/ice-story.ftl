### Model-translated from English. To correct a message, see docs/translating.md.

ice-name = { $name }
ice-floe = Kra { $floe }
ice-label-stable = stabil.
ice-label-max = maks. { $count }
ice-label-held = min. { $count }
ice-label-solid = cała
ice-floe-igloo = Igloo.
ice-floe-snow =
    { $count ->
        [one] { $count } warstwa śniegu.
        [few] { $count } warstwy śniegu.
       *[many] { $count } warstw śniegu.
    }
ice-floe-bare = Goły lód.
ice-footing-unknown = Niezbadana: może mieć dziurę.
ice-footing-chance = Niezbadana: ryzyko dziury { $chance }.
ice-footing-held = Utrzymała już { $count }.
ice-footing-solid = Utrzyma co najmniej 1.
ice-footing-unstable = Niestabilna: utrzyma tylko { $count }.
ice-footing-stable = Stabilna.
ice-footing-hole = Ma dziurę.
ice-floe-item =
    { $item ->
        [shovel] W lodzie: łopata.
        [rope] W lodzie: lina.
        [wetsuit] W lodzie: skafander.
        [food] W lodzie: jedzenie.
        [pistol] W lodzie: pistolet.
        [flare] W lodzie: raca.
       *[cartridge] W lodzie: nabój.
    }
ice-floe-searched = Przeszukana.
ice-floe-meeting = Miejsce zbiórki.
ice-floe-swimmers = W wodzie: { $names }.
ice-floe-standing = Tutaj: { $names }.
ice-lives =
    { $count ->
        [one] { $lives } z { $count } życia
        [few] { $lives } z { $count } żyć
       *[many] { $lives } z { $count } żyć
    }
ice-character-person =
    { $count ->
        [one] { $lives } z { $count } życia, na { $floe }.
        [few] { $lives } z { $count } żyć, na { $floe }.
       *[many] { $lives } z { $count } żyć, na { $floe }.
    }
ice-character-computer =
    { $count ->
        [one] Komputer, { $lives } z { $count } życia, na { $floe }.
        [few] Komputer, { $lives } z { $count } żyć, na { $floe }.
       *[many] Komputer, { $lives } z { $count } żyć, na { $floe }.
    }
ice-swimming = W wodzie.
ice-swimming-turns =
    { $count ->
        [one] W wodzie: jeszcze { $count } tura.
        [few] W wodzie: jeszcze { $count } tury.
       *[many] W wodzie: jeszcze { $count } tur.
    }
ice-sheltered = W schronieniu.
ice-bag-empty = Nic nie niesie.
ice-bag = Niesie { $items }.
ice-bag-item =
    { $item ->
        [shovel]
            { $count ->
                [1] łopatę
                [one] { $count } łopatę
                [few] { $count } łopaty
               *[many] { $count } łopat
            }
        [rope]
            { $count ->
                [1] linę
                [one] { $count } linę
                [few] { $count } liny
               *[many] { $count } lin
            }
        [wetsuit]
            { $count ->
                [1] skafander
                [one] { $count } skafander
                [few] { $count } skafandry
               *[many] { $count } skafandrów
            }
        [food]
            { $count ->
                [1] jedzenie
                [one] { $count } porcję jedzenia
                [few] { $count } porcje jedzenia
               *[many] { $count } porcji jedzenia
            }
        [pistol] pistolet
        [flare] racę
       *[cartridge] nabój
    }
ice-parts-missing = Trzeba jeszcze wykopać { $parts }
ice-part =
    { $item ->
        [pistol] pistolet
        [flare] racę
       *[cartridge] nabój
    }
ice-parts-found = Są wszystkie trzy części
ice-peril =
    { $count ->
        [1] { $names } jest w wodzie!
       *[other] { $names } są w wodzie!
    }
ice-peril-at =
    { $count ->
        [1] { $names } jest w wodzie przy { $floe }!
       *[other] { $names } są w wodzie przy { $floe }!
    }
ice-peril-turns =
    { $turns ->
        [1] To ostatnia tura na pomoc.
        [one] Została { $turns } tura na pomoc.
        [few] Zostały { $turns } tury na pomoc.
       *[many] Zostało { $turns } tur na pomoc.
    }
ice-peril-helper =
    { $actions ->
        [one] { $name } ({ $actions } akcja)
        [few] { $name } ({ $actions } akcje)
       *[many] { $name } ({ $actions } akcji)
    }
ice-peril-helpers =
    { $count ->
        [1] Może tam dotrzeć: { $names }.
       *[other] Mogą tam dotrzeć: { $names }.
    }
ice-peril-helpless = Na razie nikt z liną tam nie dotrze.
ice-frost-own = Zamieć w tej rundzie zabierze ci ostatnie życie!
ice-frost =
    { $count ->
        [1] { $names } straci ostatnie życie w zamieci po tej rundzie!
       *[other] { $names } stracą ostatnie życie w zamieci po tej rundzie!
    }
ice-frost-build-own = Zbuduj tu igloo, by się uratować.
ice-frost-build = Zbuduj tu igloo. W potrzebie: { $names }.
ice-frost-remedy-own = Dotrzyj do igloo albo coś zjedz.
ice-frost-remedy = Pomoże tylko igloo albo jedzenie.
ice-outcome-won = Raca wystrzeliła w rundzie { $round } i dostrzegł ją statek.
ice-outcome-drowned = { $name } tonie: pomoc nie przyszła na czas.
ice-outcome-outOfReach = { $name } tonie: nikt z liną nie mógł zdążyć.
ice-outcome-froze = { $name } traci w zamieci ostatnie życie.
ice-outcome-polarNight = Skończyła się runda { $round } i zapadła noc polarna.
ice-outcome-givenUp = Poszukiwania przerwano w rundzie { $round }. Oto, co krył śnieg.
ice-event-moved = { $name } idzie na { $floe }.
ice-event-climbed = { $name } wychodzi z wody na { $floe }.
ice-event-cleared =
    { $count ->
        [one] { $name } odgarnia { $count } warstwę na { $floe }.
        [few] { $name } odgarnia { $count } warstwy na { $floe }.
       *[many] { $name } odgarnia { $count } warstw na { $floe }.
    }
ice-event-uncovered =
    { $item ->
        [shovel] Znalezisko na { $floe }: łopata!
        [rope] Znalezisko na { $floe }: lina!
        [wetsuit] Znalezisko na { $floe }: skafander!
        [food] Znalezisko na { $floe }: jedzenie!
        [pistol] Znalezisko na { $floe }: pistolet!
        [flare] Znalezisko na { $floe }: raca!
       *[cartridge] Znalezisko na { $floe }: nabój!
    }
ice-event-dug =
    { $item ->
        [shovel] { $name } wykopuje łopatę na { $floe }.
        [rope] { $name } wykopuje linę na { $floe }.
        [wetsuit] { $name } wykopuje skafander na { $floe }.
        [food] { $name } wykopuje jedzenie na { $floe }.
        [pistol] { $name } wykopuje pistolet na { $floe }.
        [flare] { $name } wykopuje racę na { $floe }.
       *[cartridge] { $name } wykopuje nabój na { $floe }.
    }
ice-event-rescued = { $name } rzuca linę i { $other } wychodzi na { $floe }.
ice-event-built = { $name } buduje igloo na { $floe }.
ice-event-removed = { $name } rozbiera igloo na { $floe }.
ice-surveyed-hole = { $name } bada { $floe }: dziura.
ice-surveyed-stable = { $name } bada { $floe }: stabilna.
ice-surveyed-unstable = { $name } bada { $floe }: utrzyma { $count }.
ice-around-nothing = { $name } bada okolicę { $floe }: brak nowych zagrożeń.
ice-around-holes =
    { $holes ->
        [one] { $name } bada okolicę { $floe }: { $holes } dziura.
        [few] { $name } bada okolicę { $floe }: { $holes } dziury.
       *[many] { $name } bada okolicę { $floe }: { $holes } dziur.
    }
ice-around-weak =
    { $weak ->
        [one] { $name } bada okolicę { $floe }: { $weak } słaba kra.
        [few] { $name } bada okolicę { $floe }: { $weak } słabe kry.
       *[many] { $name } bada okolicę { $floe }: { $weak } słabych kier.
    }
ice-around-both =
    { $name } bada okolicę { $floe }: { $holes ->
        [one] { $holes } dziura
        [few] { $holes } dziury
       *[many] { $holes } dziur
    } i { $weak ->
        [one] { $weak } słaba kra
        [few] { $weak } słabe kry
       *[many] { $weak } słabych kier
    }.
ice-event-ate = { $name } je.
ice-event-assembled = { $name } odpala racę!
ice-event-passed = { $name } kończy turę.
ice-event-marked = { $name } wyznacza zbiórkę na { $floe }.
ice-event-unmarked = Flaga zdjęta.
ice-event-undone = Cofnięto akcję.
ice-event-capsized = Kra { $floe } się wywraca: utrzyma tylko { $count }.
ice-event-fell = { $name } wpada do wody przy { $floe }!
ice-event-skipped = { $name } jest w wodzie i traci turę.
ice-event-blizzard = Uderza zamieć!
ice-event-chilled = { $name } traci życie: zostaje { $count }.
ice-event-igloosCollapsed = Igloo się walą.
ice-round-began = Zaczyna się runda { $round }.
ice-mistake-fall = Przez ten krok { $name } wpada do wody, a liny nie ma w zasięgu.
ice-mistake-missedRescue = Do tej chwili { $name } wciąż ma szansę na ratunek.
ice-mistake-exposure = Po nim { $name } ma ostatnie życie, a w zasięgu nie ma schronienia ani jedzenia.
ice-mistake-tooLate = Po nim nawet drużyna znająca pole nie zdążyłaby przed zmrokiem.
ice-reason-rescue = Bo { $name } potrzebuje ratunku.
ice-reason-climbOut = By wrócić na lód.
ice-reason-shelter = By schronić się przed zamiecią.
ice-reason-shelterTeammate = Bo { $name } potrzebuje schronienia.
ice-reason-staySheltered = By przeczekać zamieć w igloo.
ice-reason-heal = By odzyskać życie.
ice-reason-fetch =
    { $item ->
        [shovel] Po łopatę, by szybciej odśnieżać.
        [rope] Po linę do ratowania.
        [wetsuit] Po skafander, który chroni w wodzie.
        [food] Po jedzenie na mróz.
        [pistol] Po pistolet.
        [flare] Po racę.
       *[cartridge] Po nabój.
    }
ice-reason-search = By dotrzeć do nieprzeszukanego śniegu.
ice-reason-uncover = By zobaczyć, co jest pod śniegiem.
ice-reason-checkFooting = By upewnić się, że lód wytrzyma.
ice-reason-scout = By znaleźć bezpieczny lód dla wszystkich.
ice-reason-trustWetsuit = W skafandrze warto zaryzykować.
ice-reason-trustRope = By zyskać czas, który jest wart ryzyka upadku.
ice-reason-chance = Nie ma czasu na badanie.
ice-reason-proposeMeeting = Są wszystkie części, a ta kra jest bezpieczna.
ice-reason-gather = By dotrzeć na zbiórkę.
ice-reason-awaitTeam = By poczekać przy fladze na resztę.
ice-reason-stayNear = By być blisko miejsca, gdzie jest { $name }.
ice-reason-rest = Nic więcej nie warto robić.
ice-reason-finish = Są wszyscy i wszystkie trzy części.
ice-news-blizzard = Zamieć!
ice-toll-none = Wszyscy byli w schronieniu.
ice-toll-all = Wszyscy tracą życie.
ice-toll-named =
    { $count ->
        [1] { $names } traci życie.
       *[other] { $names } tracą życie.
    }
ice-toll-many =
    { $count ->
        [one] { $count } osoba traci życie.
        [few] { $count } osoby tracą życie.
       *[many] { $count } osób traci życie.
    }
ice-news-fell =
    { $count ->
        [1] { $names } wpada do wody!
       *[other] { $names } wpadają do wody!
    }
ice-news-fell-many =
    { $count ->
        [one] { $count } osoba w wodzie!
        [few] { $count } osoby w wodzie!
       *[many] { $count } osób w wodzie!
    }
ice-news-capsized = Kra { $floe } się wywraca.
ice-news-hole = Kra { $floe } ma dziurę.
ice-news-rescued = { $name } znów na lodzie!
ice-news-rescuer = Ratuje { $name }.
ice-news-dug =
    { $item ->
        [pistol] { $name } ma pistolet!
        [flare] { $name } ma racę!
       *[cartridge] { $name } ma nabój!
    }
ice-news-parts = { $found } z 3 części.
ice-recap-blizzard = Uderza zamieć.
ice-recap-found =
    { $item ->
        [shovel] { $name } znajduje łopatę na { $floe }.
        [rope] { $name } znajduje linę na { $floe }.
        [wetsuit] { $name } znajduje skafander na { $floe }.
        [food] { $name } znajduje jedzenie na { $floe }.
        [pistol] { $name } znajduje pistolet na { $floe }.
        [flare] { $name } znajduje racę na { $floe }.
       *[cartridge] { $name } znajduje nabój na { $floe }.
    }
ice-recap-marked = { $name } zwołuje wszystkich na { $floe }.
ice-recap-cleared =
    { $surveyed ->
        [true] { $name } bada lód i odśnieża { $floe }.
       *[false] { $name } odśnieża { $floe }.
    }
ice-recap-moved =
    { $surveyed ->
        [true] { $name } bada lód i idzie na { $floe }.
       *[false] { $name } idzie na { $floe }.
    }
ice-recap-stayed =
    { $surveyed ->
        [true] { $name } bada lód i stoi na { $floe }.
       *[false] { $name } stoi na { $floe }.
    }
ice-deed-parts = Wykopuje { $parts }.
ice-deed-saved =
    { $count ->
        [1] Dzięki tej pomocy { $other } wychodzi z wody.
        [2] Dzięki tej pomocy { $other } dwa razy wychodzi z wody.
        [one] Dzięki tej pomocy { $other } { $count } raz wychodzi z wody.
        [few] Dzięki tej pomocy { $other } { $count } razy wychodzi z wody.
       *[many] Dzięki tej pomocy { $other } { $count } razy wychodzi z wody.
    }
ice-deed-fired = Strzela z rakietnicy.
ice-deed-fell =
    { $count ->
        [1] Wpada do wody.
        [2] Dwa razy wpada do wody.
        [one] Wpada do wody { $count } raz.
        [few] Wpada do wody { $count } razy.
       *[many] Wpada do wody { $count } razy.
    }
ice-deed-igloos = Buduje { $count } igloo.
ice-deed-layers =
    { $count ->
        [one] Odgarnia { $count } warstwę śniegu.
        [few] Odgarnia { $count } warstwy śniegu.
       *[many] Odgarnia { $count } warstw śniegu.
    }
ice-deed-surveys =
    { $count ->
        [one] Bada lód { $count } raz.
        [few] Bada lód { $count } razy.
       *[many] Bada lód { $count } razy.
    }
ice-deed-none = Stoi na straży.
