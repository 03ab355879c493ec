### Model-translated from English. To correct a message, see docs/translating.md.

blocks-adventure = Aventure
blocks-adventure-new = Soixante niveaux dans six mondes
blocks-adventure-begun =
    { $stars ->
        [one] Niveau { $level } · { $stars } étoile
       *[other] Niveau { $level } · { $stars } étoiles
    }
blocks-endless = Infini
blocks-endless-detail = Tous les blocs, toujours plus dur
blocks-new-run = Nouvelle partie
blocks-daily-about = Un puzzle, le même pour tout le monde. Tu as un seul essai, sans annuler.
blocks-world-blasts-name = Les Champs d’artifice
blocks-world-blasts-brings = Fusées de rangée et de colonne
blocks-world-blasts-lesson = Une fusée détruit la rangée ou la colonne qu’elle vise, et y déclenche les blocs spéciaux.
blocks-world-wild-name = Le Bois des jokers
blocks-world-wild-brings = Jokers
blocks-world-wild-lesson = Un joker rejoint tout groupe qu’il touche, et le prolonge de l’autre côté.
blocks-world-multiplier-name = Les Dunes d’or
blocks-world-multiplier-brings = Multiplicateurs
blocks-world-multiplier-lesson = Un multiplicateur triple le score de son groupe. Fais grossir le groupe avant de le casser.
blocks-world-stone-name = La Vieille Carrière
blocks-world-stone-brings = Pierre
blocks-world-stone-lesson = La pierre ne rejoint aucun groupe. Seul un bloc spécial la détruit : ne les gaspille pas.
blocks-world-ice-name = Le Lac gelé
blocks-world-ice-brings = Glace
blocks-world-ice-lesson = Un bloc pris dans la glace ne rejoint aucun groupe. Casse un groupe à côté, et il dégèle.
blocks-world-paint-name = La Ville peinte
blocks-world-paint-brings = Peinture
blocks-world-paint-lesson = Touche la peinture : elle donne sa couleur à sa case et aux huit blocs autour.
blocks-next-world =
    { $world ->
        [blasts] Vers les Champs d’artifice
        [wild] Vers le Bois des jokers
        [multiplier] Vers les Dunes d’or
        [stone] Vers la Vieille Carrière
        [ice] Vers le Lac gelé
       *[paint] Vers la Ville peinte
    }
blocks-first-lesson = Touche des blocs reliés pour les casser. Une fusée détruit la rangée ou la colonne qu’elle vise.
blocks-map = Carte
blocks-replay = Rejouer
blocks-play-level = Jouer le niveau { $level }
blocks-continue-level = Continuer le niveau { $level }
blocks-last-level = C’était le dernier niveau. Infini prend la suite.
blocks-map-passed =
    Niveau { $level }, { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    } sur 3, record de { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
blocks-map-locked = Niveau { $level }, verrouillé
blocks-stars =
    { $won ->
        [one] { $won } étoile sur { $count }
       *[other] { $won } étoiles sur { $count }
    }
blocks-star-unassisted = La troisième étoile demande une partie sans indice
blocks-stars-all = Les trois étoiles !
blocks-star-next = Prochaine étoile à { $score }
blocks-result =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
blocks-result-best =
    { $score ->
        [one] { $score } point · record { $best }
       *[other] { $score } points · record { $best }
    }
blocks-task-quota =
    { $count ->
        [one] Casse { $count } bloc
       *[other] Casse { $count } blocs
    }
blocks-task-quota-more =
    { $count ->
        [one] Casse encore { $count } bloc
       *[other] Casse encore { $count } blocs
    }
blocks-task-score =
    { $count ->
        [one] Marque { $count } point
       *[other] Marque { $count } points
    }
blocks-task-score-more =
    { $count ->
        [one] Marque encore { $count } point
       *[other] Marque encore { $count } points
    }
blocks-task-colour =
    { $colour ->
        [red] Ôte tous les rouges : encore { $count }
        [yellow] Ôte tous les jaunes : encore { $count }
        [blue] Ôte tous les bleus : encore { $count }
        [green] Ôte tous les verts : encore { $count }
        [lilac] Ôte tous les lilas : encore { $count }
       *[grey] Ôte tous les gris : encore { $count }
    }
blocks-task-gems =
    { $count ->
        [1] Fais descendre la gemme
       *[other] Fais descendre { $count } gemmes
    }
blocks-goal-met = Objectif atteint
blocks-goal-met-star = Objectif atteint. Étoile à { $score }
blocks-taps-left =
    { $count ->
        [one] Encore { $count } coup
       *[other] Encore { $count } coups
    }
blocks-short-quota =
    { $count ->
        [one] À { $count } bloc près
       *[other] À { $count } blocs près
    }
blocks-short-score =
    { $count ->
        [one] À { $count } point près
       *[other] À { $count } points près
    }
blocks-short-colour =
    { $count ->
        [one]
            { $colour ->
                [red] Il reste { $count } bloc rouge
                [yellow] Il reste { $count } bloc jaune
                [blue] Il reste { $count } bloc bleu
                [green] Il reste { $count } bloc vert
                [lilac] Il reste { $count } bloc lilas
               *[grey] Il reste { $count } bloc gris
            }
       *[other]
            { $colour ->
                [red] Il reste { $count } blocs rouges
                [yellow] Il reste { $count } blocs jaunes
                [blue] Il reste { $count } blocs bleus
                [green] Il reste { $count } blocs verts
                [lilac] Il reste { $count } blocs lilas
               *[grey] Il reste { $count } blocs gris
            }
    }
blocks-short-gems =
    { $count ->
        [one] Encore { $count } gemme en l’air
       *[other] Encore { $count } gemmes en l’air
    }
blocks-out-of-taps = Plus de coups
blocks-may-win-more = Le niveau est réussi, et un atout peut te rapporter davantage.
blocks-end-run = Finir la partie
blocks-boosts = Atouts
blocks-boost-use = Utiliser un atout
blocks-boosts-held = Atouts, { $count } en réserve
blocks-drop-held = Pince : { $count } en réserve
blocks-drop-about = Retire un bloc de couleur. Un groupe de 12 en donne une.
blocks-drop = Retirer un bloc
blocks-drop-aim = Touche le bloc à retirer
blocks-brush-held = Pinceau : { $count } en réserve
blocks-brush-about = Change la couleur d’un bloc. Un groupe de 18 en donne un.
blocks-brush =
    { $colour ->
        [red] Changer un bloc en cercle rouge
        [yellow] Changer un bloc en triangle jaune
        [blue] Changer un bloc en losange bleu
        [green] Changer un bloc en carré vert
        [lilac] Changer un bloc en étoile lilas
       *[grey] Changer un bloc en croix grise
    }
blocks-brush-aim =
    { $colour ->
        [red] Touche le bloc à peindre en rouge
        [yellow] Touche le bloc à peindre en jaune
        [blue] Touche le bloc à peindre en bleu
        [green] Touche le bloc à peindre en vert
        [lilac] Touche le bloc à peindre en lilas
       *[grey] Touche le bloc à peindre en gris
    }
blocks-boost-put-back = Ranger l’atout
blocks-boost-missed = Ça ne marche pas sur celui-là
blocks-medal =
    { $medal ->
        [none] Pas de médaille
        [bronze] Médaille de bronze
        [silver] Médaille d’argent
       *[gold] Médaille d’or
    }
blocks-medal-detail =
    { $medal ->
        [none] { $points } en groupes · bronze à { $next }
        [bronze] Médaille de bronze : { $points } en groupes · argent à { $next }
        [silver] Médaille d’argent : { $points } en groupes · or à { $next }
       *[gold] Médaille d’or : { $points } en groupes
    }
blocks-same-board = Même plateau
blocks-share-adventure-title = Partager ce niveau
blocks-share-adventure-body = Qui l’ouvre peut jouer ce niveau tout de suite.
blocks-share-adventure-result =
    { $score ->
        [one] Destructo-Block Aventure, niveau { $level } : { $score } point { $stars }
       *[other] Destructo-Block Aventure, niveau { $level } : { $score } points { $stars }
    }
blocks-share-endless-title = Partager cette partie
blocks-share-endless-body = Qui l’ouvre aura les mêmes niveaux.
blocks-share-endless-result =
    { $score ->
        [one] Destructo-Block Infini, niveau { $level } : { $score } point
       *[other] Destructo-Block Infini, niveau { $level } : { $score } points
    }
