### Model-translated from English. To correct a message, see docs/translating.md.

blocks-tutorial = Guide
blocks-tutorial-offer = Spela guiden?
blocks-tutorial-offer-newcomer = Sju små bräden på ungefär två minuter. Sedan kommer nivå 1.
blocks-tutorial-offer-again = Sju små bräden på ungefär två minuter. Ditt sparade spel påverkas inte.
blocks-tutorial-accept = Spela guiden
blocks-tutorial-decline = Spela direkt
blocks-tutorial-step = Guide, { $lesson } av { $count }
blocks-tutorial-next = Nästa
blocks-tutorial-missed = Inte riktigt
blocks-tutorial-again = Försök igen
blocks-tutorial-ready = Du är redo
blocks-tutorial-start = Starta nivå 1
blocks-tutorial-done = Klar
blocks-tutorial-skip = Skippa
blocks-tutorial-leave = Lämna guiden
blocks-lesson-strayed = Fortsätt på ditt sätt, eller ångra för att se ringen igen.
blocks-lesson-again = Några block blev ensamma. Följ ringen, så möts de.
blocks-lesson-group-title = Det är en grupp
blocks-lesson-group-1 = Block i samma färg som ligger sida vid sida är en grupp. Tryck på den röda för att krossa den.
blocks-lesson-group-2 = Håll ner en grupp för att se poängen, och släpp för att krossa den.
blocks-lesson-group-twice-1 = Block i samma färg som ligger sida vid sida är en grupp. Tryck två gånger på den röda för att krossa den.
blocks-lesson-group-twice-2 = Tryck på en grupp för att se poängen, och en gång till för att krossa den.
blocks-lesson-group-learnt = En grupp är två eller fler. Ett ensamt block går inte att krossa.
blocks-lesson-falling-title = Block faller
blocks-lesson-falling-1 = Block faller när de under försvinner. Krossa den röda raden.
blocks-lesson-falling-2 = Krossa nu det gula paret, så landar de blå ihop.
blocks-lesson-falling-3 = Fyra blå har mötts. Krossa dem.
blocks-lesson-falling-learnt = Inget fylls på, så varje drag avgör vad som möts härnäst.
blocks-lesson-sliding-title = Kolumner glider
blocks-lesson-sliding-1 = När en hel kolumn är tom glider resten åt vänster. Krossa den gula kolumnen.
blocks-lesson-sliding-2 = De två gröna grupperna har blivit en. Krossa den.
blocks-lesson-sliding-learnt = Kolumner glider bara när en är helt tom.
blocks-lesson-multiplier-title = Större är bättre
blocks-lesson-multiplier-1 = Varje röd grupp ger 6 × 5 = 30. För ihop dem först, genom att krossa de blå.
blocks-lesson-multiplier-2 = Tolv tillsammans ger 12 × 11 = 132. Krossa dem!
blocks-lesson-multiplier-learnt = Dubbelt så många block ger fyra gånger poängen. Ett tomt bräde ger 1 000 extra.
blocks-lesson-multiplier-again = Var för sig gav de röda 60. Krossa de blå först, så ger de 132.
blocks-lesson-bomb-title = Bomben
blocks-lesson-bomb-1 = En bomb behöver ingen granne. Tryck på den för att förstöra 3×3 runt om.
blocks-lesson-bomb-2 = Ta nu resten.
blocks-lesson-bomb-learnt = Spara den till ensamma block som inget annat når.
blocks-lesson-eliminator-title = Färgrensaren
blocks-lesson-eliminator-1 = En färgrensare förstör alla block i sin färg. Tryck på den röda stjärnan.
blocks-lesson-eliminator-2 = Utan de röda är de blå en enda grupp.
blocks-lesson-eliminator-learnt = Specialblock ger bara 1 poäng per block, men räknas mot kvoten.
blocks-lesson-quota-title = Kvoten
blocks-lesson-quota-1 = Fyll mätaren innan grupperna tar slut. Du har { $destroyed } av { $quota } block.
blocks-lesson-quota-learnt = Fyll varje nivås kvot för att gå vidare. Alla nivåer går att klara.
blocks-lesson-quota-again = Det fyller inte kvoten, och ett riktigt spel vore slut. Prova en annan ordning.
blocks-rule-groups-title = Krossa grupper
blocks-rule-groups-body =
    { $twice ->
        [true] En grupp är två eller fler block i samma färg som ligger sida vid sida. Tryck på en för att se poängen, och en gång till för att krossa den.
       *[false] En grupp är två eller fler block i samma färg som ligger sida vid sida. Håll ner en för att se poängen, och släpp för att krossa den. Dra bort fingret om du ändrar dig.
    }
blocks-rule-falling-title = Falla, sedan glida
blocks-rule-falling-body = Block faller ner i luckan. Om en kolumn är helt tom glider de till höger åt vänster. Inget fylls på.
blocks-rule-score-title = Tänk stort
blocks-rule-score-body = En grupp ger sin storlek gånger ett mindre: 2 för ett par, 20 för fem, 90 för tio. Ett tomt bräde ger 1 000 extra.
blocks-rule-bomb-title = Bomb
blocks-rule-bomb-body = Den förstör 3×3 runt sig och utlöser färgrensare som träffas. Specialblock behöver ingen granne och ger 1 poäng per block.
blocks-rule-eliminator-title = Färgrensare
blocks-rule-eliminator-body = Den förstör alla block i färgen den visar.
blocks-rule-quota-title = Klara nivån
blocks-rule-quota-body = En nivå slutar när inga grupper eller specialblock finns kvar. Har du fyllt kvoten går du vidare med din poäng. Annars är spelet slut. Alla nivåer går att klara.
blocks-rule-help-title = Tips, Ångra och Bästa vägen
blocks-rule-help-body = Tips och Ångra märker spelet ”med hjälp”: det står kvar bland dina poäng men går inte att skicka in. Efter en nivå visar Bästa vägen de bästa drag datorn hittar för brädet. Det räknas inte som hjälp.
blocks-rule-puzzle-title = Pussel
blocks-rule-puzzle-body = Vanliga SameGame: ett bräde, utan specialblock eller kvot. En grupp ger sin storlek minus två, i kvadrat, och ett tomt bräde 1 000. Ångra, Gör om och Börja om är gratis, och par är datorns poäng. För medaljer räknas bara poängen från grupper.
blocks-rule-adventure-title = Äventyr och Oändlig
blocks-rule-adventure-body = Varje nivå har ett mål, ibland inom ett visst antal drag, och ett tomt bräde ger 100 extra. I Äventyr ger målet en stjärna och hög poäng två till. Där är Ångra och Börja om gratis, och du får spara en nivå till senare. Oändlig fortsätter tills du missar ett mål.
blocks-rule-blasts-title = Rad- och kolumnraketer
blocks-rule-wild-title = Joker
blocks-rule-wild-more = Trycker du på den krossas den största.
blocks-rule-multiplier-title = Multiplikator
blocks-rule-stone-title = Sten
blocks-rule-ice-title = Is
blocks-rule-paint-title = Färgburk
blocks-rule-gem-title = Juvel
blocks-rule-gem-body = Inget förstör en juvel. Rensa under den, så är den din när den når botten.
blocks-rule-boosts-title = Boostar
blocks-rule-boosts-body = I Äventyr och Oändlig ger en grupp på 12 en tång, som tar bort ett färgat block. En grupp på 18 ger en pensel, som byter färg på ett. Båda kostar ett drag.
blocks-rule-keys-title = Tangentbord
blocks-rule-keys-body =
    { $twice ->
        [true] Piltangenterna flyttar, och mellanslag väljer och krossar sedan. H ger tips, U ångrar, B öppnar boostar och Esc pausar. I ett pussel gör R om ett drag.
       *[false] Piltangenterna flyttar, och mellanslag krossar. H ger tips, U ångrar, B öppnar boostar och Esc pausar. I ett pussel gör R om ett drag.
    }
