### Model-translated from English. To correct a message, see docs/translating.md.

words-rank-beginner = Novice
words-rank-spotter = Vigie
words-rank-seeker = Détective
words-rank-wordsmith = Plume
words-rank-master = Virtuose
words-rank-legend = Légende
words-goal-rank = Rang
words-goal-top = Rang suprême
words-goal-quicker = Une Légende va plus vite
words-goal-next = { $rank } dans { $points }
words-goal-pace =
    { $seconds ->
        [one] Tiens une moyenne de { $seconds } seconde par mot pour être une Légende
       *[other] Tiens une moyenne de { $seconds } secondes par mot pour être une Légende
    }
words-goal-short =
    { $points ->
        [one] À { $points } point du rang { $rank }
       *[other] À { $points } points du rang { $rank }
    }
words-goal-no-higher = Il n’y a pas de rang plus haut
words-goal-reached = Nouveau rang : { $rank }
words-praise-bonus = Mot bonus
words-praise-theme = Mot du thème
words-praise-longWord = Le mot long !
words-praise-rare = Une rareté !
words-praise-medium = Joli
words-praise-large = Super !
words-praise-huge = Génial !
words-hunt-pitch =
    Tous les mots.
    Sans chrono.
words-hunt-size = Taille de la Chasse
words-hunt-size-small = Petite
words-hunt-size-medium = Moyenne
words-hunt-size-large = Grande
words-hunt-aim =
    { $total ->
        [one] Trouve { $total } mot
       *[other] Trouve les { $total } mots
    }
words-hunt-how-to = Relie au moins 4 lettres voisines. Le chiffre d’une case dit combien de mots y commencent.
words-hunt-flawless = Finis vite et sans indice pour être une Légende
words-hunt-stuck = Tu sèches ? L’ampoule donne un indice
words-hunt-found = Trouvés
words-hunt-to-go =
    { $count ->
        [one] Encore { $count } mot.
       *[other] Encore { $count } mots.
    }
words-hunt-found-all =
    { $total ->
        [one] { $total } mot trouvé
       *[other] Les { $total } mots
    }
words-hunt-found-some =
    { $found ->
        [one] { $found } mot sur { $total }
       *[other] { $found } mots sur { $total }
    }
words-hunt-starts =
    { $count ->
        [one] commence { $count } mot
       *[other] commence { $count } mots
    }
words-hunt-letters = Lettres
words-hunt-left = Reste
words-hunt-left-of =
    { $count ->
        [0] Tous trouvés
        [one] { $count } restant
       *[other] { $count } restants
    }
words-hunt-lengths = Mots restants : { $lengths }
words-hunt-length =
    { $count ->
        [0] aucun
       *[other] { $count }
    } de { $length ->
        [one] { $length } lettre
       *[other] { $length } lettres
    }
words-hunt-list = Tes mots
words-hunt-hint-for =
    { $length ->
        [one] Indice pour un mot de { $length } lettre
       *[other] Indice pour un mot de { $length } lettres
    }
words-hunt-hint-cost = Chaque lettre dévoilée par un indice retire un point à son mot.
words-hunt-bonus = Bonus
words-hunt-bonus-words = Mots bonus
words-hunt-hints = Indices
words-hunt-quit-body =
    { $found ->
        [one] Elle s’arrête ici, avec { $found } mot sur { $total }, et tu verras les autres. Pour la finir plus tard, enregistre et sors.
       *[other] Elle s’arrête ici, avec { $found } mots sur { $total }, et tu verras les autres. Pour la finir plus tard, enregistre et sors.
    }
words-hunt-bigger =
    { $size ->
        [medium] Essaie une Chasse moyenne
       *[large] Essaie une grande Chasse
    }
words-hunt-another = Nouvelle Chasse
words-rush-pitch =
    Cours aux bonus.
    Deux minutes.
words-rush-aim-theme = Trouve les mots du thème
words-rush-aim-long = Trouve le mot long
words-rush-how-to = Relie au moins 3 lettres voisines. Enchaîne vite pour multiplier tes points.
words-rush-long-word = Mot long
words-theme-animals = Animaux
words-theme-birds = Oiseaux
words-theme-body = Le corps
words-theme-clothes = Vêtements
words-theme-colours = Couleurs
words-theme-drinks = Boissons
words-theme-feelings = Émotions
words-theme-food = À table
words-theme-home = La maison
words-theme-jobs = Métiers
words-theme-landscape = Paysages
words-theme-music = Musique
words-theme-plants = Plantes
words-theme-sea = La mer
words-theme-sport = Sport
words-theme-tools = Outils
words-theme-travel = Voyages
words-theme-weather = Météo
words-rush-blank =
    { $length ->
        [one] { $length } lettre, commence par { $first }
       *[other] { $length } lettres, commence par { $first }
    }
words-rush-is-missed = manqué
words-bonus-tag-doubleLetter = 2L
words-bonus-tag-tripleLetter = 3L
words-bonus-tag-doubleWord = 2M
words-bonus-doubleLetter = lettre compte double
words-bonus-tripleLetter = lettre compte triple
words-bonus-doubleWord = mot compte double
words-rush-run =
    { $count ->
        [0] Sans combo
       *[other] Combo { $count }
    }
words-rush-raised = Combo : points multipliés par { $multiplier }.
