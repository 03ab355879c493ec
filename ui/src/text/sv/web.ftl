### Model-translated from English. To correct a message, see docs/translating.md.

web-elsewhere-title = Adjoin är öppet i en annan flik
web-elsewhere-body = Dina spel finns i en flik i taget. Hämta hit dem, så följer varje drag med.
web-elsewhere-action = Spela här
web-elsewhere-screen = Storbild
web-memory-before-title = Webbläsaren sparar inte dina spel
web-memory-before-body = Du kan spela, men spelen försvinner när fliken stängs eller laddas om. Det händer i privata fönster, i gamla webbläsare och på adresser som inte börjar med https.
web-memory-before-cancel = Spela ändå
web-memory-after-title = Det här spelet sparas inte
web-memory-after-body = Exportera dina spel till en fil, som alla Adjoin kan importera.
web-memory-after-cancel = Inte nu
web-memory-home-title = Exportera dina spel
web-memory-home-detail = Webbläsaren sparar dem inte
web-memory-export = Exportera
web-update-title = Uppdatera Adjoin
web-update-detail = En ny version är klar, och dina spel finns kvar
web-install-title = Behåll Adjoin
web-install-body = Installera det, så öppnas det som vilken app som helst, med eller utan anslutning.
web-install-by-hand = Safari rensar en webbplats spel efter en vecka utan besök. Tryck på ”Dela” och sedan ”Lägg till på hemskärmen”, så finns de kvar. Appen där är tom från början: ta med spelen med Exportera och Importera, under ”Dina data”.
web-install-action = Installera
web-install-dismiss = Nej tack
