### Model-translated from English. To correct a message, see docs/translating.md.

ice-expeditions = Expediciones
ice-set-out = Partir
ice-gold-line = Ver el camino al oro
ice-expedition-saved = { $expedition }, en la ronda { $round }
ice-tally-none =
    { $count ->
        [one] { $count } banquisa fija, con medallas a la rapidez
       *[other] { $count } banquisas fijas, con medallas a la rapidez
    }
ice-tally =
    { $won ->
        [one] { $won } ganada de { $count }
       *[other] { $won } ganadas de { $count }
    }
ice-tally-gold =
    { $won ->
        [one] { $won } ganada de { $count }, { $gold } con oro
       *[other] { $won } ganadas de { $count }, { $gold } con oro
    }
ice-medal =
    { $medal ->
        [gold] Oro
        [silver] Plata
       *[bronze] Bronce
    }
ice-medal-won =
    { $medal ->
        [gold] Medalla de oro.
        [silver] Medalla de plata.
       *[bronze] Medalla de bronce.
    }
ice-medal-best =
    { $medal ->
        [gold] Oro
        [silver] Plata
       *[bronze] Bronce
    }, en { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
ice-medal-next =
    { $medal ->
        [gold] Para el oro, gana como tarde en la ronda { $round }.
       *[silver] Para la plata, gana como tarde en la ronda { $round }.
    }
ice-target =
    { $medal ->
        [gold] Oro hasta la ronda { $round }
       *[silver] Plata hasta la ronda { $round }
    }
ice-target-bronze = Bronce por cualquier victoria
ice-story-light-name = Primera luz
ice-story-light-idea = Una banquisa pequeña y amable
ice-story-light-briefing = Hay poca nieve y hace buen tiempo. Busca con tus dos compañeros y luego reúnelos.
ice-story-bridge-name = El puente estrecho
ice-story-bridge-idea = Cruzar de uno en uno
ice-story-bridge-briefing = Las tres piezas están tras un puente de témpanos que solo aguantan a una persona. Cuidado con dónde acabas el turno.
ice-story-rope-name = Una sola cuerda
ice-story-rope-idea = Agujeros por doquier, y sin repuesto
ice-story-rope-briefing = Uno de cada tres témpanos tiene un agujero, y Freya lleva la única cuerda. Mantenla seca y cerca.
ice-story-snow-name = Nieve profunda
ice-story-snow-idea = Busca las palas
ice-story-snow-briefing = Hay hasta cinco capas de nieve, y solo Aputi sabe construir. Merece la pena mirar en las zonas con poca nieve junto a la salida.
ice-story-ring-name = El anillo
ice-story-ring-idea = Dos caminos en torno a una laguna
ice-story-ring-briefing = El centro es mar abierto. Divide el equipo, busca en ambas orillas y reúnelo al otro lado.
ice-story-whiteout-name = Todo blanco
ice-story-whiteout-idea = Una ventisca cada ronda
ice-story-whiteout-briefing = La tormenta no amaina. Cada turno que acaba fuera de un iglú cuesta una vida.
ice-story-thin-name = Hielo fino
ice-story-thin-idea = Casi nada aguanta a todos
ice-story-thin-briefing = Todos los témpanos son inestables salvo dos: el de salida y otro que debes encontrar. Nada de amontonarse.
ice-story-swim-name = Baño helado
ice-story-swim-idea = Neoprenos, y sin cuerda
ice-story-swim-briefing = Nadie puede sacarte. Pero hay tres neoprenos junto a la salida, y con uno puesto, un paso a ciegas solo cuesta tiempo.
ice-story-shelter-name = Sin refugio
ice-story-shelter-idea = Tres Exploradores, y sin iglús
ice-story-shelter-briefing = Nadie sabe construir, y hay ventisca cada dos rondas. Las vidas son el reloj, y solo la comida le da cuerda.
ice-story-capes-name = Tres cabos
ice-story-capes-idea = Una pieza al final de cada uno
ice-story-capes-briefing = No hay tiempo de recorrer los cabos uno a uno. Manda una pareja a cada uno y tráelas antes de que anochezca.
ice-story-crowd-name = La multitud
ice-story-crowd-idea = Diez sobre hielo frágil
ice-story-crowd-briefing = Ocho compañeros del ordenador buscan deprisa. Lo difícil es reunir a diez sobre témpanos que aguantan a dos o tres.
ice-story-night-name = La larga noche
ice-story-night-idea = Mucho camino y poco tiempo
ice-story-night-briefing = Las piezas están al final de una banquisa larga y podrida, y las tormentas apenas paran. No tendrás tiempo de sondear cada paso.
