### Model-translated from English. To correct a message, see docs/translating.md.

words-rank-beginner = Beginner
words-rank-spotter = Spotter
words-rank-seeker = Speurder
words-rank-wordsmith = Woordsmid
words-rank-master = Meester
words-rank-legend = Legende
words-goal-rank = Rang
words-goal-top = Hoogste rang
words-goal-quicker = Een Legende is sneller
words-goal-next = { $points } tot { $rank }
words-goal-pace =
    { $seconds ->
        [one] Een Legende doet gemiddeld { $seconds } seconde over een woord
       *[other] Een Legende doet gemiddeld { $seconds } seconden over een woord
    }
words-goal-short =
    { $points ->
        [one] { $points } punt te weinig voor { $rank }
       *[other] { $points } punten te weinig voor { $rank }
    }
words-goal-no-higher = Hoger kan niet
words-goal-reached = Nieuwe rang: { $rank }
words-praise-bonus = Bonuswoord
words-praise-theme = Themawoord
words-praise-longWord = Het lange woord!
words-praise-rare = Zeldzaam!
words-praise-medium = Mooi
words-praise-large = Super!
words-praise-huge = Briljant!
words-hunt-pitch =
    Vind elk woord.
    Geen klok.
words-hunt-size = Grootte van de Jacht
words-hunt-size-small = Klein
words-hunt-size-medium = Middel
words-hunt-size-large = Groot
words-hunt-aim =
    { $total ->
        [one] Vind { $total } woord
       *[other] Vind alle { $total } woorden
    }
words-hunt-how-to = Verbind 4 of meer buren. Het getal op een tegel zegt hoeveel woorden daar beginnen.
words-hunt-flawless = Snel en zonder hints word je een Legende
words-hunt-stuck = Zit je vast? Het lampje geeft een hint
words-hunt-found = Gevonden
words-hunt-to-go =
    { $count ->
        [one] Nog { $count } woord.
       *[other] Nog { $count } woorden.
    }
words-hunt-found-all =
    { $total ->
        [one] { $total } woord
       *[other] Alle { $total } woorden
    }
words-hunt-found-some =
    { $total ->
        [one] { $found } van { $total } woord
       *[other] { $found } van { $total } woorden
    }
words-hunt-starts =
    { $count ->
        [one] begin van { $count } woord
       *[other] begin van { $count } woorden
    }
words-hunt-letters = Letters
words-hunt-left = Over
words-hunt-left-of =
    { $count ->
        [0] Alle gevonden
       *[other] Nog { $count }
    }
words-hunt-lengths = Woorden te gaan: { $lengths }
words-hunt-length =
    { $count ->
        [0] geen
       *[other] { $count }
    } van { $length ->
        [one] { $length } letter
       *[other] { $length } letters
    }
words-hunt-list = Je woorden
words-hunt-hint-for =
    { $length ->
        [one] Hint voor een woord van { $length } letter
       *[other] Hint voor een woord van { $length } letters
    }
words-hunt-hint-cost = Elke letter die een hint toont, kost dat woord een punt.
words-hunt-bonus = Bonus
words-hunt-bonus-words = Bonuswoorden
words-hunt-hints = Hints
words-hunt-quit-body =
    { $total ->
        [one] Het eindigt hier, met { $found } van { $total } woord, en je ziet de rest. Wil je later verder, kies dan ‘Opslaan en weg’.
       *[other] Het eindigt hier, met { $found } van { $total } woorden, en je ziet de rest. Wil je later verder, kies dan ‘Opslaan en weg’.
    }
words-hunt-bigger =
    { $size ->
        [medium] Probeer een middelgrote Jacht
       *[large] Probeer een grote Jacht
    }
words-hunt-another = Nieuwe Jacht
words-rush-pitch =
    Pak de bonussen.
    Twee minuten.
words-rush-aim-theme = Vind de themawoorden
words-rush-aim-long = Vind het lange woord
words-rush-how-to = Verbind 3 of meer buren. Snelle vondsten vermenigvuldigen je punten.
words-rush-long-word = Lang woord
words-theme-animals = Dieren
words-theme-birds = Vogels
words-theme-body = Het lichaam
words-theme-clothes = Kleding
words-theme-colours = Kleuren
words-theme-drinks = Drinken
words-theme-feelings = Gevoelens
words-theme-food = Eten
words-theme-home = Thuis
words-theme-jobs = Beroepen
words-theme-landscape = Landschap
words-theme-music = Muziek
words-theme-plants = Planten
words-theme-sea = De zee
words-theme-sport = Sport
words-theme-tools = Gereedschap
words-theme-travel = Reizen
words-theme-weather = Het weer
words-rush-blank =
    { $length ->
        [one] { $length } letter, begint met { $first }
       *[other] { $length } letters, begint met { $first }
    }
words-rush-is-missed = gemist
words-bonus-tag-doubleLetter = 2L
words-bonus-tag-tripleLetter = 3L
words-bonus-tag-doubleWord = 2W
words-bonus-doubleLetter = dubbele letterwaarde
words-bonus-tripleLetter = driedubbele letterwaarde
words-bonus-doubleWord = dubbele woordwaarde
words-rush-run =
    { $count ->
        [0] Geen combo
       *[other] Combo { $count }
    }
words-rush-raised = Combo: punten maal { $multiplier }.
