### Model-translated from English. To correct a message, see docs/translating.md.

blocks-tutorial = Tutorial
blocks-tutorial-offer = De tutorial spelen?
blocks-tutorial-offer-newcomer = Zeven kleine borden, in zo’n twee minuten. Daarna volgt level 1.
blocks-tutorial-offer-again = Zeven kleine borden, in zo’n twee minuten. Je opgeslagen spel blijft zoals het is.
blocks-tutorial-accept = Tutorial spelen
blocks-tutorial-decline = Meteen spelen
blocks-tutorial-step = Tutorial { $lesson }/{ $count }
blocks-tutorial-next = Volgende
blocks-tutorial-missed = Net niet
blocks-tutorial-again = Opnieuw
blocks-tutorial-ready = Je bent er klaar voor
blocks-tutorial-start = Start level 1
blocks-tutorial-done = Klaar
blocks-tutorial-skip = Sla over
blocks-tutorial-leave = Tutorial verlaten
blocks-lesson-strayed = Ga op je eigen manier door, of neem de zet terug om de ring weer te zien.
blocks-lesson-again = Er bleven losse blokken over. Volg de ring, dan komen ze bij elkaar.
blocks-lesson-group-title = Dat is een groep
blocks-lesson-group-1 = Blokken van één kleur die zij aan zij liggen, zijn een groep. Tik op de rode om die te breken.
blocks-lesson-group-2 = Houd een groep ingedrukt om de punten te zien, en laat los om hem te breken.
blocks-lesson-group-twice-1 = Blokken van één kleur die zij aan zij liggen, zijn een groep. Tik twee keer op de rode om die te breken.
blocks-lesson-group-twice-2 = Tik op een groep om de punten te zien, en nog eens om hem te breken.
blocks-lesson-group-learnt = Een groep is twee of meer. Een los blok kun je niet breken.
blocks-lesson-falling-title = Blokken vallen
blocks-lesson-falling-1 = Blokken vallen als die eronder verdwijnen. Breek de rode rij.
blocks-lesson-falling-2 = Breek nu het gele paar, dan landen de blauwe bij elkaar.
blocks-lesson-falling-3 = Vier blauwe liggen bij elkaar. Breek ze.
blocks-lesson-falling-learnt = Er komt niets bij, dus elke zet bepaalt wat er daarna samenkomt.
blocks-lesson-sliding-title = Kolommen schuiven
blocks-lesson-sliding-1 = Is een hele kolom leeg, dan schuift de rest naar links. Breek de gele kolom.
blocks-lesson-sliding-2 = De twee groene groepen zijn één geworden. Breek die.
blocks-lesson-sliding-learnt = Kolommen schuiven alleen op als er een helemaal leeg is.
blocks-lesson-multiplier-title = Groter is beter
blocks-lesson-multiplier-1 = Elke rode groep is 6 × 5 = 30 waard. Verbind ze eerst, door de blauwe te breken.
blocks-lesson-multiplier-2 = Twaalf samen zijn 12 × 11 = 132 waard. Breek ze!
blocks-lesson-multiplier-learnt = Twee keer zoveel blokken geven vier keer zoveel punten. Een leeg bord geeft 1.000 extra.
blocks-lesson-multiplier-again = Apart gaven de rode 60. Breek eerst de blauwe, dan geven ze 132.
blocks-lesson-bomb-title = De bom
blocks-lesson-bomb-1 = Een bom heeft geen buur nodig. Tik erop om de 3×3 eromheen te vernietigen.
blocks-lesson-bomb-2 = Ruim nu de rest op.
blocks-lesson-bomb-learnt = Bewaar hem voor losse blokken waar je anders niet bij kunt.
blocks-lesson-eliminator-title = De kleurwisser
blocks-lesson-eliminator-1 = Een kleurwisser vernietigt elk blok van zijn kleur. Tik op de rode ster.
blocks-lesson-eliminator-2 = Zonder de rode zijn de blauwe één groep.
blocks-lesson-eliminator-learnt = Speciale blokken geven maar 1 punt per blok, maar tellen wel voor het quotum.
blocks-lesson-quota-title = Het quotum
blocks-lesson-quota-1 =
    { $quota ->
        [one] Vul de balk voordat je groepen op zijn. Je hebt { $destroyed } van { $quota } blok.
       *[other] Vul de balk voordat je groepen op zijn. Je hebt { $destroyed } van { $quota } blokken.
    }
blocks-lesson-quota-learnt = Haal in elk level het quotum om verder te gaan. Elk level is te halen.
blocks-lesson-quota-again = Dat is onder het quotum, en een echt spel was nu voorbij. Probeer een andere volgorde.
blocks-rule-groups-title = Breek groepen
blocks-rule-groups-body =
    { $twice ->
        [true] Een groep is twee of meer blokken van één kleur die zij aan zij liggen. Tik erop om de punten te zien, en nog eens om hem te breken.
       *[false] Een groep is twee of meer blokken van één kleur die zij aan zij liggen. Houd hem ingedrukt om de punten te zien, en laat los om hem te breken. Schuif weg als je je bedenkt.
    }
blocks-rule-falling-title = Vallen, dan schuiven
blocks-rule-falling-body = Blokken vallen in het gat. Is een kolom helemaal leeg, dan schuiven die rechts ervan naar links. Er komt niets bij.
blocks-rule-score-title = Denk groot
blocks-rule-score-body = Een groep geeft zijn grootte maal één minder: 2 voor een paar, 20 voor vijf, 90 voor tien. Een leeg bord geeft 1.000 extra.
blocks-rule-bomb-title = Bom
blocks-rule-bomb-body = Hij vernietigt de 3×3 eromheen en laat een geraakte kleurwisser afgaan. Speciale blokken hebben geen buur nodig en geven 1 punt per blok.
blocks-rule-eliminator-title = Kleurwisser
blocks-rule-eliminator-body = Hij vernietigt elk blok van de kleur die hij toont.
blocks-rule-quota-title = Haal het level
blocks-rule-quota-body = Een level eindigt als er geen groep of speciaal blok meer is. Heb je het quotum gehaald, dan ga je met je score verder. Anders is het spel voorbij. Elk level is te halen.
blocks-rule-help-title = Hint, Zet terug en Beste route
blocks-rule-help-body = Na Hint of Zet terug geldt een spel als ‘met hulp’: het blijft bij je scores, maar je kunt het niet insturen. Na een level toont Beste route de beste zetten die de computer voor dat bord vindt. Dat telt niet als hulp.
blocks-rule-puzzle-title = Puzzel
blocks-rule-puzzle-body = Het gewone SameGame: één bord, zonder speciale blokken of quotum. Een groep geeft zijn grootte min twee, in het kwadraat, en een leeg bord 1.000. Zetten terugnemen, opnieuw doen en herstarten is gratis, en par is de score van de computer. Voor medailles tellen alleen de punten uit groepen.
blocks-rule-adventure-title = Avontuur en Eindeloos
blocks-rule-adventure-body = Elk level heeft een doel, soms binnen een aantal zetten, en een leeg bord geeft 100 extra. In Avontuur levert het doel een ster op, en een hoge score nog twee. Terugnemen en herstarten is daar gratis, en je mag één level voor later laten liggen. Eindeloos gaat door tot je een doel mist.
blocks-rule-blasts-title = Rij- en kolomraketten
blocks-rule-wild-title = Joker
blocks-rule-wild-more = Tik je erop, dan breekt de grootste.
blocks-rule-multiplier-title = Vermenigvuldiger
blocks-rule-stone-title = Steen
blocks-rule-ice-title = IJs
blocks-rule-paint-title = Verf
blocks-rule-gem-title = Juweel
blocks-rule-gem-body = Niets vernietigt een juweel. Ruim op wat eronder ligt: op de bodem is het van jou.
blocks-rule-boosts-title = Boosts
blocks-rule-boosts-body = In Avontuur en Eindeloos levert een groep van 12 een Tang op, die één gekleurd blok weghaalt. Een groep van 18 levert een Kwast op, die er een van kleur verandert. Beide kosten een zet.
blocks-rule-keys-title = Toetsenbord
blocks-rule-keys-body =
    { $twice ->
        [true] De pijltjes bewegen, en de spatiebalk kiest en breekt daarna. H geeft een hint, U neemt een zet terug, B opent de boosts en Escape pauzeert. In een puzzel doet R een zet opnieuw.
       *[false] De pijltjes bewegen, en de spatiebalk breekt. H geeft een hint, U neemt een zet terug, B opent de boosts en Escape pauzeert. In een puzzel doet R een zet opnieuw.
    }
