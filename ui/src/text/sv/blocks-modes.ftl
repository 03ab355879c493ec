### Model-translated from English. To correct a message, see docs/translating.md.

blocks-adventure = Äventyr
blocks-adventure-new = Sextio nivåer i sex världar
blocks-adventure-begun =
    { $stars ->
        [one] Nivå { $level } · { $stars } stjärna
       *[other] Nivå { $level } · { $stars } stjärnor
    }
blocks-endless = Oändlig
blocks-endless-detail = Alla sorters block, allt svårare
blocks-new-run = Ny omgång
blocks-daily-about = Ett pussel, samma för alla. Du har ett försök och kan inte ångra.
blocks-world-blasts-name = Fyrverkerifälten
blocks-world-blasts-brings = Rad- och kolumnraketer
blocks-world-blasts-lesson = En raket förstör raden eller kolumnen den pekar längs, och utlöser specialblock där.
blocks-world-wild-name = Vilda skogen
blocks-world-wild-brings = Jokrar
blocks-world-wild-lesson = En joker hör till varje grupp den nuddar, och för den vidare till andra sidan.
blocks-world-multiplier-name = Gyllene dynerna
blocks-world-multiplier-brings = Multiplikatorer
blocks-world-multiplier-lesson = En multiplikator tredubblar gruppens poäng. Låt gruppen växa innan du krossar den.
blocks-world-stone-name = Gamla stenbrottet
blocks-world-stone-brings = Sten
blocks-world-stone-lesson = Sten hör inte till någon grupp. Bara specialblock förstör den, så slösa inte med dem.
blocks-world-ice-name = Frusna sjön
blocks-world-ice-brings = Is
blocks-world-ice-lesson = Ett block i is hör inte till någon grupp. Krossa en grupp bredvid, så tinar det.
blocks-world-paint-name = Målade staden
blocks-world-paint-brings = Färgburkar
blocks-world-paint-lesson = Tryck på en färgburk, så får den och de åtta blocken runt om dess färg.
blocks-next-world =
    { $world ->
        [blasts] Till Fyrverkerifälten
        [wild] Till Vilda skogen
        [multiplier] Till Gyllene dynerna
        [stone] Till Gamla stenbrottet
        [ice] Till Frusna sjön
       *[paint] Till Målade staden
    }
blocks-first-lesson = Tryck på block som hänger ihop för att krossa dem. En raket förstör raden eller kolumnen den pekar längs.
blocks-map = Karta
blocks-replay = Spela om
blocks-play-level = Spela nivå { $level }
blocks-continue-level = Fortsätt nivå { $level }
blocks-last-level = Det var sista nivån. Oändlig tar vid härifrån.
blocks-map-passed = Nivå { $level }, { $stars } av 3 stjärnor, rekord { $score } poäng
blocks-map-locked = Nivå { $level }, låst
blocks-stars =
    { $count ->
        [one] { $won } av { $count } stjärna
       *[other] { $won } av { $count } stjärnor
    }
blocks-star-unassisted = Tredje stjärnan kräver ett spel utan tips
blocks-stars-all = Alla tre stjärnorna!
blocks-star-next = Nästa stjärna vid { $score }
blocks-result = { $score } poäng
blocks-result-best = { $score } poäng · rekord { $best }
blocks-task-quota = Krossa { $count } block
blocks-task-quota-more = Krossa { $count } block till
blocks-task-score = Ta { $count } poäng
blocks-task-score-more = Ta { $count } poäng till
blocks-task-colour =
    { $colour ->
        [red] Rensa alla röda: { $count } kvar
        [yellow] Rensa alla gula: { $count } kvar
        [blue] Rensa alla blå: { $count } kvar
        [green] Rensa alla gröna: { $count } kvar
        [lilac] Rensa alla lila: { $count } kvar
       *[grey] Rensa alla grå: { $count } kvar
    }
blocks-task-gems =
    { $count ->
        [1] Få ner juvelen
       *[other] Få ner { $count } juveler
    }
blocks-goal-met = Målet nått
blocks-goal-met-star = Målet nått. Stjärna vid { $score }
blocks-taps-left = { $count } drag kvar
blocks-short-quota = { $count } block för lite
blocks-short-score = { $count } poäng för lite
blocks-short-colour =
    { $colour ->
        [red]
            { $count ->
                [one] { $count } rött block kvar
               *[other] { $count } röda block kvar
            }
        [yellow]
            { $count ->
                [one] { $count } gult block kvar
               *[other] { $count } gula block kvar
            }
        [blue]
            { $count ->
                [one] { $count } blått block kvar
               *[other] { $count } blå block kvar
            }
        [green]
            { $count ->
                [one] { $count } grönt block kvar
               *[other] { $count } gröna block kvar
            }
        [lilac] { $count } lila block kvar
       *[grey]
            { $count ->
                [one] { $count } grått block kvar
               *[other] { $count } grå block kvar
            }
    }
blocks-short-gems =
    { $count ->
        [one] { $count } juvel kvar uppe
       *[other] { $count } juveler kvar uppe
    }
blocks-out-of-taps = Slut på drag
blocks-may-win-more = Nivån är avklarad, och en boost kan ge mer.
blocks-end-run = Avsluta omgången
blocks-boosts = Boostar
blocks-boost-use = Använd en boost
blocks-boosts-held = Boostar, du har { $count }
blocks-drop-held = Tång: du har { $count }
blocks-drop-about = Tar bort ett färgat block. En grupp på 12 ger en.
blocks-drop = Ta bort ett block
blocks-drop-aim = Vilket block ska bort?
blocks-brush-held = Pensel: du har { $count }
blocks-brush-about = Ger ett block en annan färg. En grupp på 18 ger en.
blocks-brush =
    { $colour ->
        [red] Måla om ett block till en röd cirkel
        [yellow] Måla om ett block till en gul triangel
        [blue] Måla om ett block till en blå romb
        [green] Måla om ett block till en grön kvadrat
        [lilac] Måla om ett block till en lila stjärna
       *[grey] Måla om ett block till ett grått kors
    }
blocks-brush-aim =
    { $colour ->
        [red] Vilket block ska bli rött?
        [yellow] Vilket block ska bli gult?
        [blue] Vilket block ska bli blått?
        [green] Vilket block ska bli grönt?
        [lilac] Vilket block ska bli lila?
       *[grey] Vilket block ska bli grått?
    }
blocks-boost-put-back = Lägg tillbaka boosten
blocks-boost-missed = Det går inte på det blocket
blocks-medal =
    { $medal ->
        [none] Ingen medalj
        [bronze] Bronsmedalj
        [silver] Silvermedalj
       *[gold] Guldmedalj
    }
blocks-medal-detail =
    { $medal ->
        [none] { $points } från grupper · brons vid { $next }
        [bronze] Brons: { $points } från grupper · silver vid { $next }
        [silver] Silver: { $points } från grupper · guld vid { $next }
       *[gold] Guld: { $points } från grupper
    }
blocks-same-board = Samma bräde
blocks-share-adventure-title = Dela nivån
blocks-share-adventure-body = Den som öppnar det här kan spela nivån direkt.
blocks-share-adventure-result = Destructo-Block Äventyr, nivå { $level }: { $score } poäng { $stars }
blocks-share-endless-title = Dela omgången
blocks-share-endless-body = Den som öppnar det här får samma nivåer.
blocks-share-endless-result = Destructo-Block Oändlig, nivå { $level }: { $score } poäng
