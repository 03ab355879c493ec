### Model-translated from English. To correct a message, see docs/translating.md.

ice-expeditions = Expeditioner
ice-set-out = Ge dig av
ice-gold-line = Se vägen till guld
ice-expedition-saved = { $expedition }, i runda { $round }
ice-tally-none =
    { $count ->
        [one] { $count } fast fält, med medaljer för snabbhet
       *[other] { $count } fasta fält, med medaljer för snabbhet
    }
ice-tally = { $won } av { $count } vunna
ice-tally-gold = { $won } av { $count } vunna, { $gold } med guld
ice-medal =
    { $medal ->
        [gold] Guld
        [silver] Silver
       *[bronze] Brons
    }
ice-medal-won =
    { $medal ->
        [gold] Guldmedalj.
        [silver] Silvermedalj.
       *[bronze] Bronsmedalj.
    }
ice-medal-best =
    { $medal ->
        [gold] Guld
        [silver] Silver
       *[bronze] Brons
    }, på { $rounds ->
        [one] { $rounds } runda
       *[other] { $rounds } rundor
    }
ice-medal-next =
    { $medal ->
        [gold] Guld kräver vinst senast i runda { $round }.
       *[silver] Silver kräver vinst senast i runda { $round }.
    }
ice-target =
    { $medal ->
        [gold] Guld senast runda { $round }
       *[silver] Silver senast runda { $round }
    }
ice-target-bronze = Brons för alla vinster
ice-story-light-name = Gryning
ice-story-light-idea = Ett litet, snällt fält
ice-story-light-briefing = Snön är grund och vädret fint. Leta med dina två lagkamrater och kalla sedan ihop dem.
ice-story-bridge-name = Den smala bron
ice-story-bridge-idea = Över en i taget
ice-story-bridge-briefing = Alla tre delarna ligger bortom en bro av flak som bara bär en av er var. Tänk på var du avslutar din tur.
ice-story-rope-name = Ett rep
ice-story-rope-idea = Vakar överallt, och ingen reserv
ice-story-rope-briefing = Vart tredje flak har en vak, och Freya har det enda repet. Håll henne torr och nära.
ice-story-snow-name = Djup snö
ice-story-snow-idea = Hitta spadarna
ice-story-snow-briefing = Snön ligger upp till fem lager djup, och bara Aputi kan bygga. De grunda ställena nära starten är värda en titt.
ice-story-ring-name = Ringen
ice-story-ring-idea = Två vägar runt en lagun
ice-story-ring-briefing = I mitten är det öppet vatten. Dela upp er, sök igenom båda stränderna och möts på andra sidan.
ice-story-whiteout-name = Snöyra
ice-story-whiteout-idea = Storm varje runda
ice-story-whiteout-briefing = Stormen lägger sig aldrig. Varje tur som slutar utanför en igloo kostar ett liv.
ice-story-thin-name = Tunn is
ice-story-thin-idea = Nästan inget bär er alla
ice-story-thin-briefing = Alla flak är ostadiga utom två: det ni börjar på, och ett som ni måste hitta. Trängs inte.
ice-story-swim-name = Kallbad
ice-story-swim-idea = Våtdräkter, men inget rep
ice-story-swim-briefing = Ingen kan dra upp dig. Men tre våtdräkter ligger vid starten, och i en sådan kostar en chansning bara tid.
ice-story-shelter-name = Utan skydd
ice-story-shelter-idea = Tre forskare och inga igloor
ice-story-shelter-briefing = Ingen kan bygga, och varannan runda kommer en storm. Era liv är klockan, och bara mat vrider tillbaka den.
ice-story-capes-name = Tre uddar
ice-story-capes-idea = En del längst ut på varje
ice-story-capes-briefing = Ni hinner inte ta uddarna i tur och ordning. Skicka ett par till varje, och få tillbaka dem före mörkret.
ice-story-crowd-name = Trängseln
ice-story-crowd-idea = Tio på svag is
ice-story-crowd-briefing = Åtta datorer letar fort. Det svåra är att samla tio över flak som bär två eller tre.
ice-story-night-name = Den långa natten
ice-story-night-idea = Långt att gå, ont om tid
ice-story-night-briefing = Delarna ligger längst bort på ett långt, murket fält, och stormarna vilar knappt. Du hinner inte pejla varje steg.
