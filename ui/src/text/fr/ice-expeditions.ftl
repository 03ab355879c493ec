### Model-translated from English. To correct a message, see docs/translating.md.

ice-expeditions = Expéditions
ice-set-out = En route
ice-gold-line = Voir la voie de l’or
ice-expedition-saved = { $expedition }, à la manche { $round }
ice-tally-none =
    { $count ->
        [one] { $count } banquise imposée, avec des médailles de vitesse
       *[other] { $count } banquises imposées, avec des médailles de vitesse
    }
ice-tally =
    { $won ->
        [one] { $won } gagnée sur { $count }
       *[other] { $won } gagnées sur { $count }
    }
ice-tally-gold =
    { $won ->
        [one] { $won } gagnée sur { $count }, dont { $gold } en or
       *[other] { $won } gagnées sur { $count }, dont { $gold } en or
    }
ice-medal =
    { $medal ->
        [gold] Or
        [silver] Argent
       *[bronze] Bronze
    }
ice-medal-won =
    { $medal ->
        [gold] Médaille d’or.
        [silver] Médaille d’argent.
       *[bronze] Médaille de bronze.
    }
ice-medal-best =
    { $medal ->
        [gold] Or
        [silver] Argent
       *[bronze] Bronze
    }, en { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }
ice-medal-next =
    { $medal ->
        [gold] Pour l’or, gagne au plus tard à la manche { $round }.
       *[silver] Pour l’argent, gagne au plus tard à la manche { $round }.
    }
ice-target =
    { $medal ->
        [gold] Or jusqu’à la manche { $round }
       *[silver] Argent jusqu’à la manche { $round }
    }
ice-target-bronze = Bronze pour toute victoire
ice-story-light-name = Première lueur
ice-story-light-idea = Une petite banquise clémente
ice-story-light-briefing = La neige est mince et le temps est beau. Fouille avec tes deux équipiers, puis rassemble-les.
ice-story-bridge-name = Le pont étroit
ice-story-bridge-idea = Traverser un par un
ice-story-bridge-briefing = Les trois pièces sont au-delà d’un pont de plaques qui ne portent qu’une personne chacune. Attention à l’endroit où tu finis ton tour.
ice-story-rope-name = Une seule corde
ice-story-rope-idea = Des trous partout, et pas de rechange
ice-story-rope-briefing = Une plaque sur trois est trouée, et Freya a l’unique corde. Garde-la au sec, et près de toi.
ice-story-snow-name = Neige profonde
ice-story-snow-idea = Trouve les pelles
ice-story-snow-briefing = Il y a jusqu’à cinq couches de neige, et personne ne sait bâtir sauf Aputi. Les endroits peu enneigés près du départ valent le coup d’œil.
ice-story-ring-name = L’anneau
ice-story-ring-idea = Deux chemins autour d’un lagon
ice-story-ring-briefing = L’eau libre occupe le centre. Séparez-vous, fouillez les deux rives, et retrouvez-vous de l’autre côté.
ice-story-whiteout-name = Jour blanc
ice-story-whiteout-idea = Un blizzard à chaque manche
ice-story-whiteout-briefing = La tempête ne se lève jamais. Chaque tour fini hors d’un igloo coûte une vie.
ice-story-thin-name = Glace mince
ice-story-thin-idea = Presque rien ne vous porte tous
ice-story-thin-briefing = Toutes les plaques sont instables sauf deux : celle du départ, et une autre à trouver. Ne vous entassez pas.
ice-story-swim-name = Bain glacé
ice-story-swim-idea = Des combinaisons, pas de corde
ice-story-swim-briefing = Personne ne peut te repêcher. Mais trois combinaisons attendent près du départ, et avec l’une d’elles, un pas à l’aveugle ne coûte que du temps.
ice-story-shelter-name = Sans abri
ice-story-shelter-idea = Trois Explorateurs, pas d’igloo
ice-story-shelter-briefing = Personne ne sait bâtir, et un blizzard frappe une manche sur deux. Vos vies sont le chrono, et seuls les vivres le remontent.
ice-story-capes-name = Trois caps
ice-story-capes-idea = Une pièce au bout de chacun
ice-story-capes-briefing = Pas le temps de visiter les caps l’un après l’autre. Envoie un duo sur chacun, et ramène-les avant la nuit.
ice-story-crowd-name = La foule
ice-story-crowd-idea = Dix sur une glace fragile
ice-story-crowd-briefing = Huit équipiers de l’ordinateur fouillent vite. Le plus dur est de réunir dix personnes sur des plaques qui en portent deux ou trois.
ice-story-night-name = La longue nuit
ice-story-night-idea = Loin à aller, peu de temps
ice-story-night-briefing = Les pièces sont tout au bout d’une longue banquise pourrie, et les tempêtes ne cessent guère. Tu n’auras pas le temps de sonder chaque pas.
