### Model-translated from English. To correct a message, see docs/translating.md.

ice-role-inuit = Inuit
ice-role-explorer = Forskare
ice-control-person = Person
ice-control-computer = Dator
ice-difficulty-easy = Lätt
ice-difficulty-normal = Normal
ice-difficulty-hard = Svår
ice-team-of = Lag på { $size }
ice-field-kind =
    { $difficulty ->
        [easy] Lätt, lag på { $size }
        [normal] Normal, lag på { $size }
       *[hard] Svår, lag på { $size }
    }
ice-thin-walls = Tunna väggar
ice-thin-walls-rule = igloor rasar efter varje storm.
ice-polar-night = Polarnatt
ice-polar-night-rule = laget förlorar när runda { $round } är slut.
ice-act-move = Gå
ice-act-moveBlind = Chansa
ice-act-clearSnow = Skotta
ice-act-dig = Gräv
ice-act-rescue = Rädda { $name }
ice-act-buildIgloo = Bygg igloo
ice-act-removeIgloo = Riv igloo
ice-act-survey = Pejla
ice-act-eat = Ät
ice-act-assemble = Montera
ice-act-endTurn = Avsluta tur
ice-act-undo = Ångra
ice-act-mark = Möts här
ice-act-unmark = Ta ner flagga
ice-act-consult = Föreslå ett drag
ice-help-blind = Ingen vet om isen bär. Pejla för att få veta.
ice-help-move = Det här flaket bär dig säkert.
ice-help-shovel = Din spade tar 2 lager.
ice-help-clearSnow = Tar 1 lager.
ice-help-dig = Lägger fyndet i din väska.
ice-help-rescue = Drar upp personen på ditt flak.
ice-help-buildIgloo = Skyddar alla här och använder all snö, så att ett fynd kommer fram.
ice-help-removeIgloo = Gör att du kan gräva här.
ice-help-survey =
    { $role ->
        [explorer] Visar vakar och bärighet runt omkring dig.
       *[inuit] Visar vakar och bärighet på det här flaket.
    }
ice-help-eat = Ger tillbaka ett liv.
ice-help-assemble = Avfyrar lysraketen och vinner spelet.
ice-help-mark = Gratis. Så länge flaggan står kommer datorerna dit och väntar.
ice-ask-hole-title = Kliva i vaken?
ice-ask-hole-body = Du faller i, och din tur tar slut.
ice-ask-hole-action = Kliv i
ice-ask-overload-title = Överbelasta flaket?
ice-ask-overload-body = Det bär inte en till. Alla på det faller i.
ice-ask-overload-action = Överbelasta
ice-ask-lastRope-title = Chansa med det sista repet?
ice-ask-lastRope-body = Flaket kanske inte bär dig, och ingen annan har ett rep att dra upp dig med. Pejla för att få veta.
ice-ask-lastRope-action = Ta risken
ice-ask-consult-title = Be om ett förslag?
ice-ask-consult-body = Dagens resultat märks ”med hjälp” och kommer inte med på topplistan. Det räknas ändå för din svit.
ice-ask-consult-action = Föreslå
ice-ask-reset-title = Radera alla resultat i Ice Field?
ice-ask-reset-body = Alla färdiga spel, med repris och medalj, försvinner för gott. Ett sparat spel finns kvar.
ice-ask-reset-action = Radera
ice-ask-replace-title = Ge upp ditt sparade spel?
ice-ask-replace-body = Ett nytt spel avslutar det sparade.
ice-ask-replace-action = Börja på nytt
ice-ask-giveUp-title = Ge upp?
ice-ask-giveUp-body = Spelet slutar, och fältet avslöjas.
ice-ask-giveUp-action = Avsluta spelet
ice-stake-daily = Det är ditt enda försök på den här dagens fält.
ice-stake-expedition = Du kan försöka med expeditionen igen.
ice-stake-unbegun = Inget drag har gjorts, så det hamnar inte bland dina resultat.
ice-stake-watched = Du tittade bara på, så det är ingen förlust.
ice-stake-loss = Det räknas som en förlust.
ice-play = Spela
ice-new-game = Nytt spel
ice-continue = Fortsätt
ice-saved = Ditt sparade spel, i runda { $round }
ice-players-people =
    { $people ->
        [1] Du, på { $difficulty }
       *[other] { $people } personer, på { $difficulty }
    }
ice-players-computers =
    { $computers ->
        [one] { $computers } dator, på { $difficulty }
       *[other] { $computers } datorer, på { $difficulty }
    }
ice-players-both =
    { $people ->
        [1] Du
       *[other] { $people } personer
    } och { $computers ->
        [one] { $computers } dator
       *[other] { $computers } datorer
    }, på { $difficulty }
ice-set-up = Välj lag
ice-set-up-detail = 3 till 10 figurer, och svårighetsgrad
ice-tutorial = Guide
ice-tutorial-detail = Lär dig på tre korta rundor
ice-code = En väns fält
ice-code-detail = Från en kod eller länk
ice-rules = Regler
ice-first-title = Första gången på isen?
ice-first-body = Hitta signalpistolens tre delar och samlas på ett flak för att avfyra den. Snön döljer vakar, så pejla innan du går. Guiden visar hur på två minuter.
ice-first-decline = Spela direkt
ice-daily-about = Alla får samma fält, samma väder och ett försök. Du spelar Siku, Freya och Nuka. Färre rundor placerar sig högre, därefter fler liv kvar.
ice-code-label = Kod eller länk
ice-code-brings = Den ger samma fält, lag och väder.
ice-code-play = Spela fältet
ice-share = Dela fältet
ice-share-body = En vän får samma fält, lag och väder, utan att något är avslöjat.
ice-share-field = Ice Field: { $field }.
ice-share-won = Räddade i runda { $round }.
ice-share-lost = Förlust i runda { $round }.
ice-difficulty = Svårighetsgrad
ice-about-easy = Lite snö, få vakar, ett extra rep och mat åt alla.
ice-about-normal = Svag is, storm efter storm och för lite tid för att pejla varje steg.
ice-about-hard = Samma sak på ett större fält, med fler vakar, djupare snö och ingen mat.
ice-roles = En inuit har 5 liv och bygger igloor. En forskare har 4 och pejlar runt om på en gång.
ice-add = Lägg till en figur
ice-remove = Ta bort en figur
ice-role-of = Roll för figur { $number }
ice-player-of = Spelare för figur { $number }
ice-no-inuit = Utan en inuit kan ingen bygga skydd.
ice-no-people = Du tittar bara på, så spelet räknas inte som vinst eller förlust.
ice-start = Starta
ice-field = Isfältet
ice-team = Laget
ice-actions = Handlingar
ice-log = Logg
ice-suggested = Förslag: { $action }.
ice-recap = Sedan din tur
ice-pause = Paus
ice-skip = Spola fram
ice-zoom-in = Zooma in
ice-whole-field = Visa hela fältet
ice-choose-floe = Välj ett flak först, med piltangenterna eller N.
ice-not-your-turn = En dator spelar.
ice-stalled = Datorerna väntar. { $why }
ice-while-waiting = Välj ett flak för att titta på det, eller för att kalla dit laget.
ice-round = Runda { $round }
ice-round-limited = Runda { $round }/{ $last }
ice-blizzard-short =
    { $rounds ->
        [1] Storm strax
       *[other] Storm om { $rounds }
    }
ice-blizzard-long =
    { $rounds ->
        [1] Storm efter denna runda
       *[other] Storm om { $rounds } rundor
    }
ice-gun = Signalpistol { $found } av 3
ice-actions-left =
    { $count ->
        [one] { $count } handling kvar
       *[other] { $count } handlingar kvar
    }
ice-your-turn = Din tur
ice-turn-of = { $name } spelar
ice-paused = Pausat
ice-hazards =
    Fältet har { $holes ->
        [one] { $holes } vak
       *[other] { $holes } vakar
    } och { $unstable ->
        [one] { $unstable } ostadigt flak
       *[other] { $unstable } ostadiga flak
    }, varav inget bär fler än { $strongest }.
ice-resume = Fortsätt
ice-leave = Spara och gå
ice-leave-tutorial = Lämna guiden
ice-give-up = Ge upp
ice-ending-given-up = Du gav upp
ice-ending-won = Räddade!
ice-ending-lost = Laget är förlorat
ice-play-again = Spela igen
ice-retry = Försök igen
ice-next-field = Nästa fält
ice-play-another = Nytt spel
ice-first-game = Spela på riktigt
ice-replay = Repris
ice-menu = Meny
ice-deeds = Vem gjorde vad
ice-replay-opening = Fältet från början, med allt som snön dolde.
ice-replay-given-up = Här gav laget upp, i runda { $round }.
ice-replay-before = Dessförinnan: { $sentences }
ice-replay-lost = Det här steget kostade spelet.
ice-replay-losing-step = Till det avgörande misstaget
ice-replay-move = Drag
ice-replay-position = { $step } av { $steps }
ice-replay-previous = Förra draget
ice-replay-next = Nästa drag
ice-replay-play = Spela upp
ice-replay-close = Stäng reprisen
ice-column-difficulty = Nivå
ice-column-team = Lag
ice-column-won = Vinst
ice-column-lost = Förlust
ice-column-fewest = Minst rundor
ice-results-games = Se ett spel i repris
ice-free-play = Fritt spel
ice-daily-field = Dagsfält
ice-tag-first-rules = gamla regler
ice-tag-watched = som åskådare
ice-tag-assisted = med hjälp
ice-tag-live = live
ice-fate =
    { $fate ->
        [won] Räddade i runda { $round }
        [drowned] Drunkning i runda { $round }
        [froze] Förfrysning i runda { $round }
        [polarNight] Polarnatt i runda { $round }
       *[gaveUp] Gav upp i runda { $round }
    }
ice-results-none = Inga färdiga spel än
ice-results-none-detail = Här hamnar dina vinster och förluster, med en repris av varje spel.
ice-reset = Radera alla resultat
ice-pace = Datorernas tempo
ice-pace-detail = ”Spola fram” hoppar alltid till nästa persons tur.
ice-pace-slow = Lugnt
ice-pace-steady = Lagom
ice-pace-quick = Snabbt
ice-error-teamSize = Ett lag har 3 till 10 figurer.
ice-error-brokenField = Spelets fält är skadat.
ice-error-wrongField = Spelets fält har ändrats.
ice-error-noSuchExpedition = Den expeditionen finns inte.
ice-error-givenTeam = Det fältet har sitt eget lag.
ice-error-badCode = Det är ingen hel Ice Field-kod. Den kan vara kapad eller felskriven.
ice-error-newerCode = Koden kommer från ett nyare Adjoin. Uppdatera för att spela.
ice-error-nothingToNote = Förslag är gratis i det här spelet.
ice-error-notNoted = Ett förslag märker dagsfältet ”med hjälp”, så du får frågan först.
ice-error-ended = Spelet är slut.
ice-error-notOver = Reprisen går att se när spelet är slut.
ice-error-outOfTurn = Det är någon annans tur.
ice-error-noSuchFloe = Det flaket finns inte.
ice-error-noSuchCharacter = Den figuren finns inte.
ice-error-notAdjacent = Det är för långt: det måste vara bredvid ditt flak.
ice-error-inTheWater = I vattnet kan du bara klättra upp eller vänta.
ice-error-noSnow = Här finns ingen snö.
ice-error-snowHere = Här ligger snö. Skotta först.
ice-error-iglooHere = Här står en igloo. En inuit kan riva den.
ice-error-noIgloo = Här finns ingen igloo.
ice-error-nothingToDig = Den bara isen här är tom.
ice-error-notInuit = Bara en inuit bygger och river igloor.
ice-error-noRope = En räddning kräver ett rep.
ice-error-notSwimming = Den figuren är inte i vattnet.
ice-error-alreadySurveyed = Att pejla här ger inget nytt.
ice-error-noFood = Du har ingen mat.
ice-error-fullLives = Du har alla dina liv.
ice-error-partsMissing = Laget behöver pistolen, lysraketen och patronen.
ice-error-someoneSwimming = Någon är i vattnet.
ice-error-teamApart = Alla måste stå på samma flak.
ice-error-nothingToUndo = Du kan bara ångra inom en tur, och aldrig förbi en upptäckt.
ice-error-unfitToMeet = Det flaket bär inte hela laget.
ice-error-followTheLesson = Guiden har tänkt sig något annat.
