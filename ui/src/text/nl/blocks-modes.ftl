### Model-translated from English. To correct a message, see docs/translating.md.

blocks-adventure = Avontuur
blocks-adventure-new = Zestig levels in zes werelden
blocks-adventure-begun =
    { $stars ->
        [one] Level { $level } · { $stars } ster
       *[other] Level { $level } · { $stars } sterren
    }
blocks-endless = Eindeloos
blocks-endless-detail = Alle soorten blokken, steeds moeilijker
blocks-new-run = Nieuwe run
blocks-daily-about = Eén puzzel, voor iedereen dezelfde. Je hebt één poging en kunt niets terugnemen.
blocks-world-blasts-name = Vuurwerkvelden
blocks-world-blasts-brings = Rij- en kolomraketten
blocks-world-blasts-lesson = Een raket vernietigt de rij of kolom waarin hij wijst, en laat speciale blokken daar afgaan.
blocks-world-wild-name = Het Wilde Woud
blocks-world-wild-brings = Jokers
blocks-world-wild-lesson = Een joker hoort bij elke groep die hij raakt, en zet die aan de andere kant voort.
blocks-world-multiplier-name = Gouden Duinen
blocks-world-multiplier-brings = Vermenigvuldigers
blocks-world-multiplier-lesson = Een vermenigvuldiger verdrievoudigt de score van zijn groep. Laat de groep eerst groeien.
blocks-world-stone-name = De Oude Groeve
blocks-world-stone-brings = Steen
blocks-world-stone-lesson = Steen hoort bij geen enkele groep. Alleen speciale blokken vernietigen het, dus wees er zuinig op.
blocks-world-ice-name = Het IJsmeer
blocks-world-ice-brings = IJs
blocks-world-ice-lesson = Een blok in ijs hoort bij geen enkele groep. Breek een groep ernaast, dan ontdooit het.
blocks-world-paint-name = De Bonte Stad
blocks-world-paint-brings = Verf
blocks-world-paint-lesson = Tik op verf, dan krijgen dat blok en de acht eromheen die kleur.
blocks-next-world =
    { $world ->
        [blasts] Naar de Vuurwerkvelden
        [wild] Naar het Wilde Woud
        [multiplier] Naar de Gouden Duinen
        [stone] Naar de Oude Groeve
        [ice] Naar het IJsmeer
       *[paint] Naar de Bonte Stad
    }
blocks-first-lesson = Tik op verbonden blokken om ze te breken. Een raket vernietigt de rij of kolom waarin hij wijst.
blocks-map = Kaart
blocks-replay = Nog eens
blocks-play-level = Speel level { $level }
blocks-continue-level = Verder met level { $level }
blocks-last-level = Dat was het laatste level. Eindeloos gaat vanaf hier verder.
blocks-map-passed =
    { $score ->
        [one] Level { $level }, { $stars } van 3 sterren, record { $score } punt
       *[other] Level { $level }, { $stars } van 3 sterren, record { $score } punten
    }
blocks-map-locked = Level { $level }, op slot
blocks-stars =
    { $count ->
        [one] { $won } van { $count } ster
       *[other] { $won } van { $count } sterren
    }
blocks-star-unassisted = De derde ster krijg je alleen zonder hint
blocks-stars-all = Alle drie de sterren!
blocks-star-next = Volgende ster bij { $score }
blocks-result =
    { $score ->
        [one] { $score } punt
       *[other] { $score } punten
    }
blocks-result-best =
    { $score ->
        [one] { $score } punt · record { $best }
       *[other] { $score } punten · record { $best }
    }
blocks-task-quota =
    { $count ->
        [one] Breek { $count } blok
       *[other] Breek { $count } blokken
    }
blocks-task-quota-more =
    { $count ->
        [one] Breek nog { $count } blok
       *[other] Breek nog { $count } blokken
    }
blocks-task-score =
    { $count ->
        [one] Scoor { $count } punt
       *[other] Scoor { $count } punten
    }
blocks-task-score-more =
    { $count ->
        [one] Scoor nog { $count } punt
       *[other] Scoor nog { $count } punten
    }
blocks-task-colour =
    { $colour ->
        [red] Alle rode weg: nog { $count }
        [yellow] Alle gele weg: nog { $count }
        [blue] Alle blauwe weg: nog { $count }
        [green] Alle groene weg: nog { $count }
        [lilac] Alle lila weg: nog { $count }
       *[grey] Alle grijze weg: nog { $count }
    }
blocks-task-gems =
    { $count ->
        [1] Breng het juweel omlaag
       *[other] Breng { $count } juwelen omlaag
    }
blocks-goal-met = Doel gehaald
blocks-goal-met-star = Gehaald. Ster bij { $score }
blocks-taps-left =
    { $count ->
        [one] Nog { $count } zet
       *[other] Nog { $count } zetten
    }
blocks-short-quota =
    { $count ->
        [one] { $count } blok te weinig
       *[other] { $count } blokken te weinig
    }
blocks-short-score =
    { $count ->
        [one] { $count } punt te weinig
       *[other] { $count } punten te weinig
    }
blocks-short-colour =
    { $colour ->
        [red]
            { $count ->
                [one] { $count } rood blok over
               *[other] { $count } rode blokken over
            }
        [yellow]
            { $count ->
                [one] { $count } geel blok over
               *[other] { $count } gele blokken over
            }
        [blue]
            { $count ->
                [one] { $count } blauw blok over
               *[other] { $count } blauwe blokken over
            }
        [green]
            { $count ->
                [one] { $count } groen blok over
               *[other] { $count } groene blokken over
            }
        [lilac]
            { $count ->
                [one] { $count } lila blok over
               *[other] { $count } lila blokken over
            }
       *[grey]
            { $count ->
                [one] { $count } grijs blok over
               *[other] { $count } grijze blokken over
            }
    }
blocks-short-gems =
    { $count ->
        [one] Nog { $count } juweel boven
       *[other] Nog { $count } juwelen boven
    }
blocks-out-of-taps = Geen zetten meer
blocks-may-win-more = Het level is gehaald, en een boost levert misschien meer op.
blocks-end-run = Run stoppen
blocks-boosts = Boosts
blocks-boost-use = Boost gebruiken
blocks-boosts-held = Boosts, { $count } op voorraad
blocks-drop-held = Tang: { $count } op voorraad
blocks-drop-about = Haalt één gekleurd blok weg. Een groep van 12 levert er een op.
blocks-drop = Blok weghalen
blocks-drop-aim = Welk blok moet weg?
blocks-brush-held = Kwast: { $count } op voorraad
blocks-brush-about = Geeft één blok een andere kleur. Een groep van 18 levert er een op.
blocks-brush =
    { $colour ->
        [red] Verf een blok tot een rode cirkel
        [yellow] Verf een blok tot een gele driehoek
        [blue] Verf een blok tot een blauwe ruit
        [green] Verf een blok tot een groen vierkant
        [lilac] Verf een blok tot een lila ster
       *[grey] Verf een blok tot een grijs kruis
    }
blocks-brush-aim =
    { $colour ->
        [red] Welk blok wordt rood?
        [yellow] Welk blok wordt geel?
        [blue] Welk blok wordt blauw?
        [green] Welk blok wordt groen?
        [lilac] Welk blok wordt lila?
       *[grey] Welk blok wordt grijs?
    }
blocks-boost-put-back = Boost terugleggen
blocks-boost-missed = Daar werkt het niet op
blocks-medal =
    { $medal ->
        [none] Geen medaille
        [bronze] Bronzen medaille
        [silver] Zilveren medaille
       *[gold] Gouden medaille
    }
blocks-medal-detail =
    { $medal ->
        [none] { $points } uit groepen · brons bij { $next }
        [bronze] Brons: { $points } uit groepen · zilver bij { $next }
        [silver] Zilver: { $points } uit groepen · goud bij { $next }
       *[gold] Goud: { $points } uit groepen
    }
blocks-same-board = Zelfde bord
blocks-share-adventure-title = Dit level delen
blocks-share-adventure-body = Wie dit opent, kan het level meteen spelen.
blocks-share-adventure-result =
    { $score ->
        [one] Destructo-Block Avontuur, level { $level }: { $score } punt { $stars }
       *[other] Destructo-Block Avontuur, level { $level }: { $score } punten { $stars }
    }
blocks-share-endless-title = Deze run delen
blocks-share-endless-body = Wie dit opent, krijgt dezelfde levels.
blocks-share-endless-result =
    { $score ->
        [one] Destructo-Block Eindeloos, level { $level }: { $score } punt
       *[other] Destructo-Block Eindeloos, level { $level }: { $score } punten
    }
