### Model-translated from English. To correct a message, see docs/translating.md.

ice-role-inuit = Inuit
ice-role-explorer = Explorateur
ice-control-person = Humain
ice-control-computer = Ordinateur
ice-difficulty-easy = Facile
ice-difficulty-normal = Normal
ice-difficulty-hard = Difficile
ice-team-of = Équipe de { $size }
ice-field-kind =
    { $difficulty ->
        [easy] Facile, équipe de { $size }
        [normal] Normal, équipe de { $size }
       *[hard] Difficile, équipe de { $size }
    }
ice-thin-walls = Murs minces
ice-thin-walls-rule = les igloos s’effondrent après chaque blizzard.
ice-polar-night = Nuit polaire
ice-polar-night-rule = l’équipe perd à la fin de la manche { $round }.
ice-act-move = Avancer
ice-act-moveBlind = À l’aveugle
ice-act-clearSnow = Déblayer
ice-act-dig = Creuser
ice-act-rescue = Sauver { $name }
ice-act-buildIgloo = Bâtir igloo
ice-act-removeIgloo = Ôter igloo
ice-act-survey = Sonder
ice-act-eat = Manger
ice-act-assemble = Assembler
ice-act-endTurn = Finir le tour
ice-act-undo = Annuler
ice-act-mark = Rallier ici
ice-act-unmark = Ôter drapeau
ice-act-consult = Suggérer un coup
ice-help-blind = Nul ne sait si la glace tiendra. Un sondage le dirait.
ice-help-move = On sait que cette plaque te porte.
ice-help-shovel = Ta pelle enlève 2 couches.
ice-help-clearSnow = Enlève 1 couche.
ice-help-dig = Met l’objet dans ton sac.
ice-help-rescue = Hisse cette personne sur ta plaque.
ice-help-buildIgloo = Abrite tout le monde ici, et prend toute la neige, ce qui découvre l’objet s’il y en a un.
ice-help-removeIgloo = Te permet de creuser ici.
ice-help-survey =
    { $role ->
        [explorer] Montre les trous et la charge possible tout autour de toi.
       *[inuit] Montre les trous et la charge possible sur cette plaque.
    }
ice-help-eat = Rend une vie.
ice-help-assemble = Tire la fusée, et gagne la partie.
ice-help-mark = Gratuit. Tant que le drapeau est là, les équipiers de l’ordinateur y viennent et attendent.
ice-ask-hole-title = Marcher dans le trou ?
ice-ask-hole-body = Tu vas tomber à l’eau, et ton tour sera fini.
ice-ask-hole-action = Y aller
ice-ask-overload-title = Surcharger la plaque ?
ice-ask-overload-body = Elle ne peut porter personne de plus. Tous ceux qui sont dessus vont tomber.
ice-ask-overload-action = La surcharger
ice-ask-lastRope-title = Avancer à l’aveugle avec la dernière corde ?
ice-ask-lastRope-body = Cette plaque ne te portera peut-être pas, et personne d’autre n’a de corde pour te repêcher. Un sondage le dirait.
ice-ask-lastRope-action = Tenter le coup
ice-ask-consult-title = Demander une suggestion ?
ice-ask-consult-body = Ton résultat du jour sera noté avec aide, et ne pourra pas aller au classement. Il compte quand même pour ta série.
ice-ask-consult-action = Suggérer
ice-ask-reset-title = Supprimer tous les résultats d’Ice Field ?
ice-ask-reset-body = Toutes les parties terminées, leurs rediffusions et leurs médailles disparaîtront pour de bon. Une partie enregistrée reste.
ice-ask-reset-action = Supprimer
ice-ask-replace-title = Abandonner ta partie enregistrée ?
ice-ask-replace-body = Commencer une nouvelle partie met fin à l’ancienne.
ice-ask-replace-action = Recommencer
ice-ask-giveUp-title = Abandonner ?
ice-ask-giveUp-body = La partie s’arrête, et la banquise est dévoilée.
ice-ask-giveUp-action = Finir la partie
ice-stake-daily = C’est ton seul essai sur la banquise de ce jour.
ice-stake-expedition = Tu pourras retenter cette Expédition.
ice-stake-unbegun = Aucun coup n’a été joué : elle ne sera pas dans tes résultats.
ice-stake-watched = Tu n’as fait que regarder : ce n’est pas une défaite.
ice-stake-loss = Elle compte comme une défaite.
ice-play = Jouer
ice-new-game = Nouvelle partie
ice-continue = Continuer
ice-saved = Ta partie enregistrée, à la manche { $round }
ice-players-people =
    { $people ->
        [1] Toi, en { $difficulty }
       *[other] { $people } personnes, en { $difficulty }
    }
ice-players-computers =
    { $computers ->
        [one] { $computers } ordinateur, en { $difficulty }
       *[other] { $computers } ordinateurs, en { $difficulty }
    }
ice-players-both =
    { $people ->
        [1] Toi
       *[other] { $people } personnes
    } et { $computers ->
        [one] { $computers } équipier
       *[other] { $computers } équipiers
    } de l’ordinateur, en { $difficulty }
ice-set-up = Choisir une équipe
ice-set-up-detail = De 3 à 10 personnages, et la difficulté
ice-tutorial = Tutoriel
ice-tutorial-detail = Apprends en trois courtes manches
ice-code = La banquise d’un ami
ice-code-detail = Avec un code ou un lien
ice-rules = Règles
ice-first-title = Première fois sur la glace ?
ice-first-body = Trouve les trois pièces d’un lance-fusée, puis réunis l’équipe sur une plaque pour tirer. La neige cache des trous : sonde avant d’avancer. Le tutoriel t’apprend tout en deux minutes.
ice-first-decline = Jouer direct
ice-daily-about = Tout le monde a la même banquise, la même météo et un seul essai. Tu joues Siku, Freya et Nuka. On classe au nombre de manches, puis aux vies restantes.
ice-code-label = Code ou lien
ice-code-brings = Il donne la même banquise, la même équipe et la même météo.
ice-code-play = Jouer cette banquise
ice-share = Partager cette banquise
ice-share-body = Ton ami aura la même banquise, la même équipe et la même météo, sans rien de dévoilé.
ice-share-field = Ice Field : { $field }.
ice-share-won = Sauvetage à la manche { $round }.
ice-share-lost = Défaite à la manche { $round }.
ice-difficulty = Difficulté
ice-about-easy = Peu de neige, peu de trous, une corde de rechange et des vivres pour tous.
ice-about-normal = Glace fragile, blizzard sur blizzard, et trop peu de temps pour sonder chaque pas.
ice-about-hard = Pareil sur une banquise plus vaste, avec plus de trous, plus de neige et pas de vivres.
ice-roles = Un Inuit a 5 vies et bâtit des igloos. Un Explorateur en a 4, et sonde tout autour d’un coup.
ice-add = Ajouter un personnage
ice-remove = Retirer un personnage
ice-role-of = Rôle du personnage { $number }
ice-player-of = Qui joue le personnage { $number }
ice-no-inuit = Sans Inuit, personne ne peut bâtir d’abri.
ice-no-people = Tu ne feras que regarder : cette partie ne comptera ni comme victoire ni comme défaite.
ice-start = Commencer
ice-field = La banquise
ice-team = L’équipe
ice-actions = Actions
ice-log = Journal
ice-suggested = Suggestion : { $action }.
ice-recap = Depuis ton tour
ice-pause = Pause
ice-skip = Passer
ice-zoom-in = Zoomer
ice-whole-field = Voir toute la banquise
ice-choose-floe = Choisis d’abord une plaque, avec les flèches ou N.
ice-not-your-turn = Un équipier de l’ordinateur joue.
ice-stalled = Les équipiers de l’ordinateur attendent. { $why }
ice-while-waiting = Choisis une plaque pour l’examiner, ou y appeler l’équipe.
ice-round = Manche { $round }
ice-round-limited = Manche { $round }/{ $last }
ice-blizzard-short =
    { $rounds ->
        [1] Blizzard imminent
       *[other] Blizzard dans { $rounds }
    }
ice-blizzard-long =
    { $rounds ->
        [1] Blizzard après cette manche
       *[other] Blizzard dans { $rounds } manches
    }
ice-gun = Lance-fusée { $found } sur 3
ice-actions-left =
    { $count ->
        [one] Encore { $count } action
       *[other] Encore { $count } actions
    }
ice-your-turn = À toi
ice-turn-of = À { $name } de jouer
ice-paused = En pause
ice-hazards =
    Cette banquise a { $holes ->
        [one] { $holes } trou
       *[other] { $holes } trous
    } et { $unstable ->
        [one] { $unstable } plaque instable
       *[other] { $unstable } plaques instables
    }, dont aucune ne porte plus de { $strongest ->
        [one] { $strongest } personne
       *[other] { $strongest } personnes
    }.
ice-resume = Reprendre
ice-leave = Enregistrer et sortir
ice-leave-tutorial = Quitter le tutoriel
ice-give-up = Abandonner
ice-ending-given-up = Tu as abandonné
ice-ending-won = Sauvés !
ice-ending-lost = L’équipe est perdue
ice-play-again = Rejouer
ice-retry = Réessayer
ice-next-field = Suivante
ice-play-another = Une autre
ice-first-game = Une vraie partie
ice-replay = Revoir
ice-menu = Menu
ice-deeds = Qui a fait quoi
ice-replay-opening = La banquise de départ, avec tout ce que cachait la neige.
ice-replay-given-up = L’équipe a abandonné ici, à la manche { $round }.
ice-replay-before = Juste avant : { $sentences }
ice-replay-lost = Ce pas a fait perdre la partie.
ice-replay-losing-step = Aller au pas fatal
ice-replay-move = Coup
ice-replay-position = { $step } sur { $steps }
ice-replay-previous = Coup précédent
ice-replay-next = Coup suivant
ice-replay-play = Lecture
ice-replay-close = Fermer la rediffusion
ice-column-difficulty = Niveau
ice-column-team = Équipe
ice-column-won = Vict.
ice-column-lost = Déf.
ice-column-fewest = Manches min.
ice-results-games = Revoir une partie
ice-free-play = Partie libre
ice-daily-field = Banquise quotidienne
ice-tag-first-rules = premières règles
ice-tag-watched = regardée
ice-tag-assisted = avec aide
ice-tag-live = en direct
ice-fate =
    { $fate ->
        [won] Sauvetage à la manche { $round }
        [drowned] Noyade à la manche { $round }
        [froze] Mort de froid à la manche { $round }
        [polarNight] Nuit polaire à la manche { $round }
       *[gaveUp] Abandon à la manche { $round }
    }
ice-results-none = Pas encore de partie terminée
ice-results-none-detail = Tes victoires et tes défaites seront ici, avec la rediffusion de chaque partie.
ice-reset = Supprimer tous les résultats
ice-pace = Rythme de l’ordinateur
ice-pace-detail = Passer saute toujours au prochain tour d’un joueur.
ice-pace-slow = Lent
ice-pace-steady = Régulier
ice-pace-quick = Rapide
ice-error-teamSize = Une équipe a de 3 à 10 personnages.
ice-error-brokenField = La banquise de cette partie est endommagée.
ice-error-wrongField = La banquise de cette partie a été modifiée.
ice-error-noSuchExpedition = Cette Expédition n’existe pas.
ice-error-givenTeam = Cette banquise a sa propre équipe.
ice-error-badCode = Ce n’est pas un code d’Ice Field complet. Il a peut-être été coupé ou mal tapé.
ice-error-newerCode = Ce code vient d’un Adjoin plus récent. Fais la mise à jour pour y jouer.
ice-error-nothingToNote = Les suggestions sont libres dans cette partie.
ice-error-notNoted = Une suggestion note la banquise quotidienne avec aide : il faut donc confirmer d’abord.
ice-error-ended = La partie est terminée.
ice-error-notOver = Une partie se revoit une fois terminée.
ice-error-outOfTurn = C’est le tour de quelqu’un d’autre.
ice-error-noSuchFloe = Cette plaque n’existe pas.
ice-error-noSuchCharacter = Ce personnage n’existe pas.
ice-error-notAdjacent = C’est trop loin : il faut une plaque voisine de la tienne.
ice-error-inTheWater = Dans l’eau, tu ne peux que remonter ou attendre.
ice-error-noSnow = Il n’y a pas de neige ici.
ice-error-snowHere = Il y a de la neige ici. Déblaie-la d’abord.
ice-error-iglooHere = Il y a un igloo ici. Un Inuit peut l’ôter.
ice-error-noIgloo = Il n’y a pas d’igloo ici.
ice-error-nothingToDig = Il n’y a rien dans la glace ici.
ice-error-notInuit = Seul un Inuit bâtit et ôte les igloos.
ice-error-noRope = Un sauvetage demande une corde.
ice-error-notSwimming = Cette personne n’est pas à l’eau.
ice-error-alreadySurveyed = Sonder ici n’apprendrait rien de neuf.
ice-error-noFood = Tu n’as pas de vivres.
ice-error-fullLives = Tu as toutes tes vies.
ice-error-partsMissing = Il faut à l’équipe le pistolet, la fusée et la cartouche.
ice-error-someoneSwimming = Quelqu’un est à l’eau.
ice-error-teamApart = Tout le monde doit être sur la même plaque.
ice-error-nothingToUndo = On n’annule que dans un tour, et jamais avant une découverte.
ice-error-unfitToMeet = Cette plaque ne peut pas porter toute l’équipe.
ice-error-followTheLesson = Le tutoriel a prévu autre chose.
