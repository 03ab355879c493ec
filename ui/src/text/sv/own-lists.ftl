### Model-translated from English. To correct a message, see docs/translating.md.

lists-none = Inga listor än
lists-none-detail = Lägg till en klass stavningsord, en klubbs ordlista eller en stavningsordbok, och spela på bräden av de orden.
lists-add = Lägg till en lista
lists-words = { $count } ord
lists-name = Namn
lists-unnamed = Min lista
lists-language = Ordens språk
lists-entries = Ord
lists-entries-detail = Skriv eller klistra in dem, ett per rad eller med komma emellan.
lists-file = Välj en fil
lists-file-detail = Text, CSV eller JSON, eller en Hunspell-ordboks .dic- och .aff-fil tillsammans. Högst { $most } ord och { $megabytes } MB.
lists-file-drop = Använd inte filen
lists-take = Vilka ord på en rad?
lists-take-all = Alla
lists-take-first = Bara det första
lists-entry-count =
    { $count ->
        [one] { $count } post
       *[other] { $count } poster
    }
lists-save = Spara listan
lists-working = Arbetar…
lists-file-error-tooLarge = Det är för stort. En listas filer får vara högst { $megabytes } MB.
lists-file-error-notText = Det är ingen textfil. Spara den som text eller CSV i UTF-8, eller kopiera orden och klistra in dem här.
lists-file-error-noDic = En .aff-fil har inga egna ord. Välj den tillsammans med .dic-filen.
lists-file-error-tooManyForms = Ordboken ger fler än { $most } ord. Välj bara .dic-filen för att få orden utan ändelser.
lists-file-error-unreadable = Filen gick inte att läsa.
lists-error-noWords = Ingen av posterna är ett ord som går att spela.
lists-error-tooMany = En lista får ha högst { $most } poster.
lists-error-tooBig = Listan är för stor för att sparas. Prova en kortare.
lists-error-tooSlow = Listan går inte att spela: så många bokstavsföljder är ord i den att ett bräde skulle ta för lång tid att söka igenom.
lists-error-noAlphabet = Den här versionen av Adjoin har inte listans språk.
lists-left-out = Överhoppat
lists-repeats =
    { $count ->
        [one] { $count } dubblett slogs ihop.
       *[other] { $count } dubbletter slogs ihop.
    }
lists-flaw-phrase =
    { $count ->
        [one] { $count } post har mer än ett ord
       *[other] { $count } poster har mer än ett ord
    }
lists-flaw-sign =
    { $count ->
        [one] { $count } post har bindestreck, apostrof, siffra eller annat tecken
       *[other] { $count } poster har bindestreck, apostrof, siffra eller annat tecken
    }
lists-flaw-foreignLetter =
    { $count ->
        [one] { $count } post har en bokstav som språkets brickor saknar
       *[other] { $count } poster har en bokstav som språkets brickor saknar
    }
lists-flaw-undecoded =
    { $count ->
        [one] { $count } post har bokstäver som inte gick att läsa. Spara filen som UTF-8, eller klistra in orden
       *[other] { $count } poster har bokstäver som inte gick att läsa. Spara filen som UTF-8, eller klistra in orden
    }
lists-flaw-short =
    { $count ->
        [one] { $count } post har bara en bokstav
       *[other] { $count } poster har bara en bokstav
    }
lists-flaw-long =
    { $count ->
        [one] { $count } post har fler än 25 bokstäver
       *[other] { $count } poster har fler än 25 bokstäver
    }
lists-flaw-loneQ =
    { $count ->
        [one] { $count } post har Q utan U, och brickan är Qu
       *[other] { $count } poster har Q utan U, och brickan är Qu
    }
lists-flaw-name =
    { $count ->
        [one] { $count } post är ett namn eller en förkortning
       *[other] { $count } poster är namn eller förkortningar
    }
lists-choose = Spela med listan
lists-choose-detail = Alla spelsätt, med bara de här orden
lists-boards = Bräden
lists-boards-detail = Tillsammans gömmer brädena alla listans ord.
lists-board = Bräde { $number }
lists-play = Spela
lists-share = Dela
lists-link-too-long = Listan är för lång för en länk. Gör två av den för att dela dess bräden.
lists-deal-again = Andra bräden
lists-too-long-to-share = En lista med högst 100 ord går också att dela med en länk.
lists-share-title = Dela brädet
lists-share-body = Länken innehåller brädet och hela listan, så ingen behöver konto eller fil.
lists-remove = Radera listan
lists-remove-title = Radera ”{ $name }”?
lists-remove-body = Spelen du har spelat med den finns kvar bland dina rekord.
lists-invitation =
    { $hidden ->
        [one] Brädet gömmer { $hidden } ord från listan. Bind ihop grannbokstäver för att stava det.
       *[other] Brädet gömmer { $hidden } ord från listan. Bind ihop grannbokstäver för att stava dem.
    }
lists-whole = Se hela listan
lists-link-error-missing = Länken innehåller ingen ordlista.
lists-link-error-mistyped = Länken är felskriven eller ofullständig. Be om den igen och kopiera hela.
lists-link-error-tooNew = Länken kommer från ett nyare Adjoin.
