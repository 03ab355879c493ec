### Model-translated from English. To correct a message, see docs/translating.md.

online-title = Topplista
online-submit = Skicka in
online-period = Period
online-all-time = Totalt
online-this-week = Denna vecka
online-column-rank = Plats
online-column-name = Namn
online-column-score = Poäng
online-column-rounds = Rundor
online-column-lives = Liv
online-anonymous = Anonym
online-you = Du
online-place = Du är { $place } av { $total }
online-best = Ditt bästa: { $score } poäng
online-best-rescue =
    { $rounds ->
        [one] Ditt bästa: { $rounds } runda och { $lives } liv kvar
       *[other] Ditt bästa: { $rounds } rundor och { $lives } liv kvar
    }
online-empty = Inga resultat än
online-empty-detail = Skicka in ett spel, så ligger du etta.
online-failed = Topplistan gick inte att ladda
online-no-server = Ingen server för topplistan än
online-no-server-detail = Vem som helst kan köra en, för vänner eller en klubb. Ange adressen här, eller senare i Inställningar.
online-sending = Skickar ditt resultat…
online-waiting = Ditt resultat väntar
online-waiting-detail = Servern svarade inte. Ditt resultat är sparat och skickas när den svarar.
online-lost = Resultatet saknas
online-lost-detail = Servern tog emot ditt resultat på { $score } poäng, men visar det inte längre.
online-lost-rescue =
    { $rounds ->
        [one] Servern tog emot din räddning på { $rounds } runda med { $lives } liv kvar, men visar den inte längre.
       *[other] Servern tog emot din räddning på { $rounds } rundor med { $lives } liv kvar, men visar den inte längre.
    }
online-submit-again = Skicka in igen
online-try-now = Försök nu
online-refused = Ditt resultat avvisades
online-reason-assisted = Spel med tips, förslag eller ångrade drag går inte att skicka in.
online-reason-unfinished = Bara färdiga spel går att skicka in.
online-reason-notRanked = Den här sortens spel har ingen topplista.
online-reason-wrongDay = Ett dagsspel tar bara emot resultat från dagen före till dagen efter.
online-reason-duplicate = Spelet är redan inskickat, från en annan enhet eller med ett annat slut.
online-reason-illegal = Servern spelade om spelet och fick ett annat resultat.
online-reason-unknownVersion = Servern känner inte till den här versionen av spelet än.
online-reason-noPack = Servern har inte ordlistan som spelet spelades med.
online-reason-badName = Servern godtar inte ditt namn.
online-reason-tooLarge = Spelet är längre än servern tillåter.
online-reason-other = Servern godtog inte spelet.
online-news-accepted = Ditt resultat på { $score } finns på topplistan.
online-news-rescue-accepted = Din räddning finns på topplistan.
online-news-refused = Topplistan avvisade ditt resultat på { $score }. { $reason }
online-news-rescue-refused = Topplistan avvisade din räddning. { $reason }
online-name = Ditt namn
online-name-detail = Högst 16 tecken. Alla på topplistan ser det, från och med ditt nästa resultat.
online-ask-name = Alla på topplistan ser det. Lämna tomt för att vara anonym.
online-server = Serveradress
online-server-example = scores.example.org
online-server-default = Lämna tomt för att använda Adjoins egen.
online-save = Spara
online-saved = Sparat
online-not-saved = ”{ $field }” ändrades inte. { $reason }
online-privacy = Inget skickas förrän du öppnar topplistan eller skickar in ett resultat.
online-delete = Radera mina onlineresultat
online-delete-question-title = Radera dina onlineresultat?
online-delete-question-body = Ditt namn och dina resultat tas bort från servern, och de som väntar skickas inte. Resultaten på den här enheten finns kvar.
online-delete-question-action = Radera
online-deleted = Dina onlineresultat är raderade.
online-error-noServer = Ingen server för topplistan än. Lägg till en i Inställningar.
online-error-insecure = Använd https://. Vanligt http:// går bara på den här enheten eller i ett privat nätverk.
online-error-address = Det är ingen adress. En adress ser ut som scores.example.org.
online-error-unreachable = Servern svarade inte. Kontrollera anslutningen och försök igen.
online-error-nonsense = Servern svarar inte som en topplista. Kontrollera adressen i Inställningar.
