### Model-translated from English. To correct a message, see docs/translating.md.

ice-expeditions = Spedizioni
ice-set-out = Parti
ice-gold-line = Guarda la via per l’oro
ice-expedition-saved = { $expedition }, al round { $round }
ice-tally-none =
    { $count ->
        [one] { $count } campo fisso, con medaglie per la velocità
       *[other] { $count } campi fissi, con medaglie per la velocità
    }
ice-tally = Vinte: { $won } su { $count }
ice-tally-gold = Vinte: { $won } su { $count }, { $gold } con l’oro
ice-medal =
    { $medal ->
        [gold] Oro
        [silver] Argento
       *[bronze] Bronzo
    }
ice-medal-won =
    { $medal ->
        [gold] Medaglia d’oro.
        [silver] Medaglia d’argento.
       *[bronze] Medaglia di bronzo.
    }
ice-medal-best =
    { $medal ->
        [gold] Oro, in { $rounds } round
        [silver] Argento, in { $rounds } round
       *[bronze] Bronzo, in { $rounds } round
    }
ice-medal-next =
    { $medal ->
        [gold] Per l’oro bisogna vincere entro il round { $round }.
       *[silver] Per l’argento bisogna vincere entro il round { $round }.
    }
ice-target =
    { $medal ->
        [gold] Oro entro il round { $round }
       *[silver] Argento entro il round { $round }
    }
ice-target-bronze = Bronzo per ogni vittoria
ice-story-light-name = Prime luci
ice-story-light-idea = Un campo piccolo e gentile
ice-story-light-briefing = La neve è bassa e il tempo è buono. Cerca con i tuoi due compagni, poi chiamali a raccolta.
ice-story-bridge-name = Il ponte stretto
ice-story-bridge-idea = Si passa uno alla volta
ice-story-bridge-briefing = I tre pezzi sono oltre un ponte di lastre che reggono una sola persona ciascuna. Attenzione a dove chiudi il turno.
ice-story-rope-name = Una corda
ice-story-rope-idea = Buchi ovunque, e niente scorte
ice-story-rope-briefing = Una lastra su tre ha un buco, e Freya ha l’unica corda. Tienila all’asciutto e vicina.
ice-story-snow-name = Neve alta
ice-story-snow-idea = Trovate le pale
ice-story-snow-briefing = La neve arriva a cinque strati, e solo Aputi sa costruire. Le zone basse vicino alla partenza meritano un’occhiata.
ice-story-ring-name = L’anello
ice-story-ring-idea = Due vie intorno a una laguna
ice-story-ring-briefing = Al centro c’è acqua libera. Dividetevi, cercate sulle due rive e ritrovatevi dall’altra parte.
ice-story-whiteout-name = Tormenta
ice-story-whiteout-idea = Una bufera a ogni round
ice-story-whiteout-briefing = La tempesta non si placa mai. Ogni turno che finisce fuori da un igloo costa una vita.
ice-story-thin-name = Ghiaccio sottile
ice-story-thin-idea = Quasi niente vi regge tutti
ice-story-thin-briefing = Tutte le lastre sono instabili tranne due: quella di partenza e una da trovare. Non ammassatevi.
ice-story-swim-name = Bagno freddo
ice-story-swim-idea = Mute, ma niente corde
ice-story-swim-briefing = Nessuno può tirarti fuori. Ma accanto alla partenza ci sono tre mute, e con una addosso un passo alla cieca costa solo tempo.
ice-story-shelter-name = Senza riparo
ice-story-shelter-idea = Tre Scout e nessun igloo
ice-story-shelter-briefing = Nessuno sa costruire, e ogni due round arriva una bufera. Le vite sono il vostro orologio, e solo il cibo lo riporta indietro.
ice-story-capes-name = Tre promontori
ice-story-capes-idea = Un pezzo in fondo a ciascuno
ice-story-capes-briefing = Non c’è tempo per visitarli uno alla volta. Manda una coppia su ognuno e falla tornare prima del buio.
ice-story-crowd-name = La folla
ice-story-crowd-idea = In dieci sul ghiaccio fragile
ice-story-crowd-briefing = Otto computer cercano in fretta. Il difficile è riunire dieci persone su lastre che ne reggono due o tre.
ice-story-night-name = La lunga notte
ice-story-night-idea = Tanta strada, poco tempo
ice-story-night-briefing = I pezzi sono in fondo a un campo lungo e marcio, e le bufere non danno tregua. Non avrai tempo di sondare ogni passo.
