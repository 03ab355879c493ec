### Model-translated from English. To correct a message, see docs/translating.md.

ice-name = { $name }
ice-floe = Plaque { $floe }
ice-label-stable = stable
ice-label-max = max { $count }
ice-label-held = tient { $count }
ice-label-solid = pleine
ice-floe-igloo = Un igloo.
ice-floe-snow =
    { $count ->
        [one] { $count } couche de neige.
       *[other] { $count } couches de neige.
    }
ice-floe-bare = Glace nue.
ice-footing-unknown = Non sondée : elle est peut-être trouée.
ice-footing-chance = Non sondée : { $chance } de risque de trou.
ice-footing-held =
    { $count ->
        [one] A porté { $count } personne.
       *[other] A porté { $count } personnes.
    }
ice-footing-solid = Porte au moins 1 personne.
ice-footing-unstable =
    { $count ->
        [one] Instable : ne porte que { $count } personne.
       *[other] Instable : ne porte que { $count } personnes.
    }
ice-footing-stable = Stable.
ice-footing-hole = Elle est trouée.
ice-floe-item =
    { $item ->
        [shovel] Dans la glace : une pelle.
        [rope] Dans la glace : une corde.
        [wetsuit] Dans la glace : une combinaison.
        [food] Dans la glace : des vivres.
        [pistol] Dans la glace : le pistolet.
        [flare] Dans la glace : la fusée.
       *[cartridge] Dans la glace : la cartouche.
    }
ice-floe-searched = Fouillée.
ice-floe-meeting = Le point de ralliement.
ice-floe-swimmers = À l’eau : { $names }.
ice-floe-standing = Ici : { $names }.
ice-lives =
    { $lives ->
        [one] { $lives } vie sur { $count }
       *[other] { $lives } vies sur { $count }
    }
ice-character-person =
    { $lives ->
        [one] { $lives } vie sur { $count }, en { $floe }.
       *[other] { $lives } vies sur { $count }, en { $floe }.
    }
ice-character-computer =
    { $lives ->
        [one] Ordinateur, { $lives } vie sur { $count }, en { $floe }.
       *[other] Ordinateur, { $lives } vies sur { $count }, en { $floe }.
    }
ice-swimming = À l’eau.
ice-swimming-turns =
    { $count ->
        [one] À l’eau : encore { $count } tour.
       *[other] À l’eau : encore { $count } tours.
    }
ice-sheltered = À l’abri.
ice-bag-empty = Ne porte rien.
ice-bag = Porte { $items }.
ice-bag-item =
    { $item ->
        [shovel]
            { $count ->
                [1] une pelle
               *[other] { $count } pelles
            }
        [rope]
            { $count ->
                [1] une corde
               *[other] { $count } cordes
            }
        [wetsuit]
            { $count ->
                [1] une combinaison
               *[other] { $count } combinaisons
            }
        [food]
            { $count ->
                [1] une ration
               *[other] { $count } rations
            }
        [pistol] le pistolet
        [flare] la fusée
       *[cartridge] la cartouche
    }
ice-parts-missing = Reste à dégager : { $parts }
ice-part =
    { $item ->
        [pistol] le pistolet
        [flare] la fusée
       *[cartridge] la cartouche
    }
ice-parts-found = Les trois pièces sont trouvées
ice-peril =
    { $count ->
        [one] { $names } est à l’eau !
       *[other] { $names } sont à l’eau !
    }
ice-peril-at =
    { $count ->
        [one] { $names } est à l’eau en { $floe } !
       *[other] { $names } sont à l’eau en { $floe } !
    }
ice-peril-turns =
    { $turns ->
        [1] C’est le dernier tour pour aider.
       *[other] Encore { $turns } tours pour aider.
    }
ice-peril-helper =
    { $actions ->
        [one] { $name } ({ $actions } action)
       *[other] { $name } ({ $actions } actions)
    }
ice-peril-helpers =
    { $count ->
        [one] { $names } peut y arriver.
       *[other] { $names } peuvent y arriver.
    }
ice-peril-helpless = En l’état, personne ne peut y arriver avec une corde.
ice-frost-own = Le blizzard de cette manche va prendre ta dernière vie !
ice-frost =
    { $count ->
        [one] Le blizzard de cette manche va prendre sa dernière vie à { $names } !
       *[other] Le blizzard de cette manche va prendre leur dernière vie à { $names } !
    }
ice-frost-build-own = Bâtis un igloo ici pour te sauver.
ice-frost-build = Bâtis un igloo ici pour sauver { $names }.
ice-frost-remedy-own = Rejoins un igloo, ou mange.
ice-frost-remedy = Il faut un igloo ou des vivres.
ice-outcome-won = La fusée est partie à la manche { $round }, et un navire l’a vue.
ice-outcome-drowned = { $name } se noie : personne n’a lancé de corde à temps.
ice-outcome-outOfReach = { $name } se noie : personne ne pouvait arriver à temps avec une corde.
ice-outcome-froze = { $name } a perdu sa dernière vie dans le blizzard.
ice-outcome-polarNight = La manche { $round } est finie, et la nuit polaire est tombée.
ice-outcome-givenUp = Les recherches ont cessé à la manche { $round }. Voici ce que cachait la neige.
ice-event-moved = { $name } va en { $floe }.
ice-event-climbed = { $name } remonte en { $floe }.
ice-event-cleared =
    { $count ->
        [one] { $name } déblaie { $count } couche en { $floe }.
       *[other] { $name } déblaie { $count } couches en { $floe }.
    }
ice-event-uncovered =
    { $item ->
        [shovel] Découverte en { $floe } : une pelle !
        [rope] Découverte en { $floe } : une corde !
        [wetsuit] Découverte en { $floe } : une combinaison !
        [food] Découverte en { $floe } : des vivres !
        [pistol] Découverte en { $floe } : le pistolet !
        [flare] Découverte en { $floe } : la fusée !
       *[cartridge] Découverte en { $floe } : la cartouche !
    }
ice-event-dug =
    { $item ->
        [shovel] { $name } dégage une pelle en { $floe }.
        [rope] { $name } dégage une corde en { $floe }.
        [wetsuit] { $name } dégage une combinaison en { $floe }.
        [food] { $name } dégage des vivres en { $floe }.
        [pistol] { $name } dégage le pistolet en { $floe }.
        [flare] { $name } dégage la fusée en { $floe }.
       *[cartridge] { $name } dégage la cartouche en { $floe }.
    }
ice-event-rescued = { $name } hisse { $other } en { $floe }.
ice-event-built = { $name } bâtit un igloo en { $floe }.
ice-event-removed = { $name } ôte l’igloo en { $floe }.
ice-surveyed-hole = { $name } sonde { $floe } : un trou.
ice-surveyed-stable = { $name } sonde { $floe } : stable.
ice-surveyed-unstable =
    { $count ->
        [one] { $name } sonde { $floe } : elle porte { $count } personne.
       *[other] { $name } sonde { $floe } : elle porte { $count } personnes.
    }
ice-around-nothing = { $name } sonde autour de { $floe } : pas de nouveau danger.
ice-around-holes =
    { $holes ->
        [one] { $name } sonde autour de { $floe } : { $holes } trou.
       *[other] { $name } sonde autour de { $floe } : { $holes } trous.
    }
ice-around-weak =
    { $weak ->
        [one] { $name } sonde autour de { $floe } : { $weak } plaque fragile.
       *[other] { $name } sonde autour de { $floe } : { $weak } plaques fragiles.
    }
ice-around-both =
    { $name } sonde autour de { $floe } : { $holes ->
        [one] { $holes } trou
       *[other] { $holes } trous
    } et { $weak ->
        [one] { $weak } plaque fragile
       *[other] { $weak } plaques fragiles
    }.
ice-event-ate = { $name } mange.
ice-event-assembled = { $name } tire la fusée !
ice-event-passed = { $name } finit son tour.
ice-event-marked = { $name } plante le drapeau de ralliement en { $floe }.
ice-event-unmarked = Le drapeau est retiré.
ice-event-undone = Une action est annulée.
ice-event-capsized =
    { $count ->
        [one] { $floe } chavire : elle ne porte que { $count } personne.
       *[other] { $floe } chavire : elle ne porte que { $count } personnes.
    }
ice-event-fell = { $name } tombe à l’eau en { $floe } !
ice-event-skipped = { $name } est à l’eau, et passe un tour.
ice-event-blizzard = Un blizzard frappe !
ice-event-chilled = { $name } perd une vie : il lui en reste { $count }.
ice-event-igloosCollapsed = Les igloos s’effondrent.
ice-round-began = La manche { $round } commence.
ice-mistake-fall = Il a mis { $name } à l’eau, sans corde à portée.
ice-mistake-missedRescue = Jusque-là, on pouvait encore repêcher { $name }.
ice-mistake-exposure = Il a laissé { $name } avec une seule vie, sans abri ni vivres à portée.
ice-mistake-tooLate = Après lui, même une équipe connaissant la banquise n’aurait pas fini avant la nuit.
ice-reason-rescue = Pour sauver { $name }.
ice-reason-climbOut = Pour remonter sur la glace.
ice-reason-shelter = Pour s’abriter du blizzard.
ice-reason-shelterTeammate = Pour abriter { $name }.
ice-reason-staySheltered = Pour rester dans l’igloo pendant le blizzard.
ice-reason-heal = Pour regagner une vie.
ice-reason-fetch =
    { $item ->
        [shovel] Pour prendre une pelle, et déblayer plus vite.
        [rope] Pour prendre une corde, pour les sauvetages.
        [wetsuit] Pour prendre une combinaison, contre la noyade.
        [food] Pour prendre des vivres, contre le froid.
        [pistol] Pour prendre le pistolet.
        [flare] Pour prendre la fusée.
       *[cartridge] Pour prendre la cartouche.
    }
ice-reason-search = Pour atteindre de la neige non fouillée.
ice-reason-uncover = Pour voir ce qu’il y a sous la neige.
ice-reason-checkFooting = Pour vérifier que la glace tient.
ice-reason-scout = Pour trouver de la glace sûre pour tous.
ice-reason-trustWetsuit = Avec une combinaison, le risque en vaut la peine.
ice-reason-trustRope = Pour gagner du temps, ce qui vaut le risque d’une chute.
ice-reason-chance = Pas le temps de sonder.
ice-reason-proposeMeeting = Toutes les pièces sont trouvées, et cette plaque est sûre.
ice-reason-gather = Pour rejoindre le point de ralliement.
ice-reason-awaitTeam = Pour attendre les autres au drapeau.
ice-reason-stayNear = Pour ne pas quitter { $name }.
ice-reason-rest = Il n’y a plus rien d’utile à faire.
ice-reason-finish = Tout le monde est là, avec les trois pièces.
ice-news-blizzard = Blizzard !
ice-toll-none = Tout le monde était à l’abri.
ice-toll-all = Tout le monde perd une vie.
ice-toll-named =
    { $count ->
        [one] { $names } perd une vie.
       *[other] { $names } perdent une vie.
    }
ice-toll-many = { $count } personnes perdent une vie.
ice-news-fell =
    { $count ->
        [one] { $names } tombe à l’eau !
       *[other] { $names } tombent à l’eau !
    }
ice-news-fell-many = { $count } personnes à l’eau !
ice-news-capsized = { $floe } a chaviré.
ice-news-hole = { $floe } est trouée.
ice-news-rescued = { $name } est hors de l’eau !
ice-news-rescuer = Grâce à { $name }.
ice-news-dug =
    { $item ->
        [pistol] { $name } a le pistolet !
        [flare] { $name } a la fusée !
       *[cartridge] { $name } a la cartouche !
    }
ice-news-parts =
    { $found ->
        [one] { $found } pièce sur 3.
       *[other] { $found } pièces sur 3.
    }
ice-recap-blizzard = Un blizzard frappe.
ice-recap-found =
    { $item ->
        [shovel] { $name } trouve une pelle en { $floe }.
        [rope] { $name } trouve une corde en { $floe }.
        [wetsuit] { $name } trouve une combinaison en { $floe }.
        [food] { $name } trouve des vivres en { $floe }.
        [pistol] { $name } trouve le pistolet en { $floe }.
        [flare] { $name } trouve la fusée en { $floe }.
       *[cartridge] { $name } trouve la cartouche en { $floe }.
    }
ice-recap-marked = { $name } appelle tout le monde en { $floe }.
ice-recap-cleared =
    { $surveyed ->
        [true] { $name } sonde et déblaie en { $floe }.
       *[false] { $name } déblaie en { $floe }.
    }
ice-recap-moved =
    { $surveyed ->
        [true] { $name } sonde et va en { $floe }.
       *[false] { $name } va en { $floe }.
    }
ice-recap-stayed =
    { $surveyed ->
        [true] { $name } sonde et reste en { $floe }.
       *[false] { $name } est en { $floe }.
    }
ice-deed-parts = A dégagé { $parts }.
ice-deed-saved =
    { $count ->
        [1] A sauvé { $other }.
        [2] A sauvé { $other } deux fois.
       *[other] A sauvé { $other } { $count } fois.
    }
ice-deed-fired = A tiré la fusée.
ice-deed-fell =
    { $count ->
        [1] A pris un bain.
        [2] A pris deux bains.
       *[other] A pris { $count } bains.
    }
ice-deed-igloos =
    { $count ->
        [one] A bâti { $count } igloo.
       *[other] A bâti { $count } igloos.
    }
ice-deed-layers =
    { $count ->
        [one] A déblayé { $count } couche de neige.
       *[other] A déblayé { $count } couches de neige.
    }
ice-deed-surveys =
    { $count ->
        [one] A fait { $count } sondage.
       *[other] A fait { $count } sondages.
    }
ice-deed-none = A monté la garde.
