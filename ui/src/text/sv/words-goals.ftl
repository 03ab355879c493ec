### Model-translated from English. To correct a message, see docs/translating.md.

words-rank-beginner = Nybörjare
words-rank-spotter = Spanare
words-rank-seeker = Sökare
words-rank-wordsmith = Ordsmed
words-rank-master = Mästare
words-rank-legend = Legend
words-goal-rank = Rang
words-goal-top = Högsta rang
words-goal-quicker = En Legend är snabbare
words-goal-next = { $points } till { $rank }
words-goal-pace =
    { $seconds ->
        [one] En Legend snittar { $seconds } sekund per ord
       *[other] En Legend snittar { $seconds } sekunder per ord
    }
words-goal-short = { $points } poäng från { $rank }
words-goal-no-higher = Högre går inte att nå
words-goal-reached = Ny rang: { $rank }
words-praise-bonus = Bonusord
words-praise-theme = Temaord
words-praise-longWord = Det långa ordet!
words-praise-rare = Sällsynt fynd!
words-praise-medium = Snyggt
words-praise-large = Toppen!
words-praise-huge = Lysande!
words-hunt-pitch =
    Hitta alla ord.
    Ingen klocka.
words-hunt-size = Jaktens storlek
words-hunt-size-small = Liten
words-hunt-size-medium = Mellan
words-hunt-size-large = Stor
words-hunt-aim =
    { $total ->
        [one] Hitta { $total } ord
       *[other] Hitta alla { $total } ord
    }
words-hunt-how-to = Bind ihop minst 4 grannbokstäver. Siffran på en bricka visar hur många ord som börjar där.
words-hunt-flawless = Bli klar snabbt och utan tips för att bli Legend
words-hunt-stuck = Fastnat? Lampan ger ett tips
words-hunt-found = Hittade
words-hunt-to-go = { $count } ord kvar.
words-hunt-found-all =
    { $total ->
        [one] { $total } ord
       *[other] Alla { $total } ord
    }
words-hunt-found-some = { $found } av { $total } ord
words-hunt-starts = början på { $count } ord
words-hunt-letters = Längd
words-hunt-left = Kvar
words-hunt-left-of =
    { $count ->
        [0] Alla hittade
       *[other] { $count } kvar
    }
words-hunt-lengths = Ord kvar: { $lengths }
words-hunt-length =
    { $count ->
        [0] inga
       *[other] { $count }
    } på { $length ->
        [one] { $length } bokstav
       *[other] { $length } bokstäver
    }
words-hunt-list = Dina ord
words-hunt-hint-for =
    { $length ->
        [one] Tips om ett ord på { $length } bokstav
       *[other] Tips om ett ord på { $length } bokstäver
    }
words-hunt-hint-cost = Varje bokstav som ett tips visar kostar ordet en poäng.
words-hunt-bonus = Bonus
words-hunt-bonus-words = Bonusord
words-hunt-hints = Tips
words-hunt-quit-body = Det slutar här, med { $found } av { $total } ord, och du får se resten. Vill du fortsätta senare, välj ”Spara och gå”.
words-hunt-bigger =
    { $size ->
        [medium] Prova en mellanstor jakt
       *[large] Prova en stor jakt
    }
words-hunt-another = Ny jakt
words-rush-pitch =
    Jaga bonusarna.
    Två minuter.
words-rush-aim-theme = Hitta temaorden
words-rush-aim-long = Hitta det långa ordet
words-rush-how-to = Bind ihop minst 3 grannbokstäver. Snabba fynd mångdubblar poängen.
words-rush-long-word = Långt ord
words-theme-animals = Djur
words-theme-birds = Fåglar
words-theme-body = Kroppen
words-theme-clothes = Kläder
words-theme-colours = Färger
words-theme-drinks = Drycker
words-theme-feelings = Känslor
words-theme-food = Mat
words-theme-home = Hemma
words-theme-jobs = Yrken
words-theme-landscape = Landskap
words-theme-music = Musik
words-theme-plants = Växter
words-theme-sea = Havet
words-theme-sport = Sport
words-theme-tools = Verktyg
words-theme-travel = Resor
words-theme-weather = Väder
words-rush-blank =
    { $length ->
        [one] { $length } bokstav, börjar på { $first }
       *[other] { $length } bokstäver, börjar på { $first }
    }
words-rush-is-missed = missat
words-bonus-tag-doubleLetter = 2B
words-bonus-tag-tripleLetter = 3B
words-bonus-tag-doubleWord = 2O
words-bonus-doubleLetter = dubbel bokstavspoäng
words-bonus-tripleLetter = tredubbel bokstavspoäng
words-bonus-doubleWord = dubbel ordpoäng
words-rush-run =
    { $count ->
        [0] Ingen kombo
       *[other] Kombo { $count }
    }
words-rush-raised = Kombo: poängen gånger { $multiplier }.
