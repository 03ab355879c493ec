### Model-translated from English. To correct a message, see docs/translating.md.

blocks-tutorial = Tutoriel
blocks-tutorial-offer = Suivre le tutoriel ?
blocks-tutorial-offer-newcomer = Sept petits plateaux, en deux minutes environ. Le niveau 1 vient ensuite.
blocks-tutorial-offer-again = Sept petits plateaux, en deux minutes environ. Ta partie enregistrée reste intacte.
blocks-tutorial-accept = Suivre le tutoriel
blocks-tutorial-decline = Jouer direct
blocks-tutorial-step = Tutoriel, { $lesson } sur { $count }
blocks-tutorial-next = Suivant
blocks-tutorial-missed = Pas tout à fait
blocks-tutorial-again = Réessayer
blocks-tutorial-ready = À toi de jouer
blocks-tutorial-start = Lancer le niveau 1
blocks-tutorial-done = Terminé
blocks-tutorial-skip = Passer
blocks-tutorial-leave = Quitter le tutoriel
blocks-lesson-strayed = Continue à ta façon, ou annule pour revoir l’anneau.
blocks-lesson-again = Des blocs sont restés seuls. Suis l’anneau, et ils se rejoindront.
blocks-lesson-group-title = Voilà un groupe
blocks-lesson-group-1 = Des blocs de même couleur qui se touchent par un côté forment un groupe. Touche le rouge pour le casser.
blocks-lesson-group-2 = Appuie sur un groupe pour voir ses points, et lâche pour le casser.
blocks-lesson-group-twice-1 = Des blocs de même couleur qui se touchent par un côté forment un groupe. Touche deux fois le rouge pour le casser.
blocks-lesson-group-twice-2 = Touche un groupe pour voir ses points, et encore une fois pour le casser.
blocks-lesson-group-learnt = Un groupe, c’est deux blocs ou plus. Un bloc seul ne se casse pas.
blocks-lesson-falling-title = Les blocs tombent
blocks-lesson-falling-1 = Les blocs tombent quand ceux du dessous partent. Casse la rangée rouge.
blocks-lesson-falling-2 = Casse la paire jaune, et les bleus atterriront ensemble.
blocks-lesson-falling-3 = Quatre bleus sont réunis. Casse-les.
blocks-lesson-falling-learnt = Rien ne se remplit : chaque coup décide des prochaines rencontres.
blocks-lesson-sliding-title = Les colonnes glissent
blocks-lesson-sliding-1 = Quand une colonne est vide, les autres glissent à gauche. Casse la colonne jaune.
blocks-lesson-sliding-2 = Les deux groupes verts n’en font plus qu’un. Casse-le.
blocks-lesson-sliding-learnt = Les colonnes ne glissent que dans une colonne toute vide.
blocks-lesson-multiplier-title = Vois grand
blocks-lesson-multiplier-1 = Chaque groupe rouge vaut 6 × 5 = 30. Réunis-les d’abord, en cassant les bleus.
blocks-lesson-multiplier-2 = Les douze ensemble valent 12 × 11 = 132. Casse-les !
blocks-lesson-multiplier-learnt = Deux fois plus de blocs, quatre fois plus de points. Un plateau vide en ajoute 1 000.
blocks-lesson-multiplier-again = Séparés, les rouges ont rapporté 60. Casse d’abord les bleus, et ils rapportent 132.
blocks-lesson-bomb-title = La bombe
blocks-lesson-bomb-1 = Une bombe n’a pas besoin de voisin. Touche-la pour détruire le carré 3×3 autour d’elle.
blocks-lesson-bomb-2 = Finis le reste.
blocks-lesson-bomb-learnt = Garde-la pour les blocs seuls que rien d’autre n’atteint.
blocks-lesson-eliminator-title = L’éliminateur
blocks-lesson-eliminator-1 = Un éliminateur détruit tous les blocs de sa couleur. Touche l’étoile rouge.
blocks-lesson-eliminator-2 = Sans les rouges, les bleus forment un seul groupe.
blocks-lesson-eliminator-learnt = Les blocs spéciaux ne rapportent que 1 par bloc, mais comptent pour le quota.
blocks-lesson-quota-title = Le quota
blocks-lesson-quota-1 =
    { $destroyed ->
        [one] Pour passer un niveau, remplis la barre avant de manquer de groupes. Tu as { $destroyed } bloc sur { $quota }.
       *[other] Pour passer un niveau, remplis la barre avant de manquer de groupes. Tu as { $destroyed } blocs sur { $quota }.
    }
blocks-lesson-quota-learnt = Atteins le quota de chaque niveau pour continuer. Tous peuvent être réussis.
blocks-lesson-quota-again = Le quota n’est pas atteint : une vraie partie s’arrêterait là. Essaie un autre ordre.
blocks-rule-groups-title = Casse des groupes
blocks-rule-groups-body =
    { $twice ->
        [true] Un groupe, c’est au moins deux blocs de même couleur qui se touchent par un côté. Touche-le pour voir ses points, et encore une fois pour le casser.
       *[false] Un groupe, c’est au moins deux blocs de même couleur qui se touchent par un côté. Appuie dessus pour voir ses points, et lâche pour le casser. Glisse à côté pour changer d’avis.
    }
blocks-rule-falling-title = Ça tombe, puis ça glisse
blocks-rule-falling-body = Les blocs tombent dans le trou. Si une colonne est toute vide, celles de droite glissent à gauche. Rien ne se remplit.
blocks-rule-score-title = Vois grand
blocks-rule-score-body = Un groupe rapporte sa taille fois sa taille moins un : 2 pour une paire, 20 pour cinq, 90 pour dix. Un plateau vide ajoute 1 000.
blocks-rule-bomb-title = Bombe
blocks-rule-bomb-body = Elle détruit le carré 3×3 autour d’elle, et déclenche un éliminateur pris dans le souffle. Les blocs spéciaux n’ont pas besoin de voisin, et rapportent 1 par bloc.
blocks-rule-eliminator-title = Éliminateur de couleur
blocks-rule-eliminator-body = Il détruit tous les blocs de la couleur qu’il montre.
blocks-rule-quota-title = Passe le niveau
blocks-rule-quota-body = Un niveau finit quand il ne reste ni groupe ni bloc spécial. Si tu as atteint son quota, tu continues avec ton score. Sinon, la partie est finie. Tous les niveaux peuvent être réussis.
blocks-rule-help-title = Indice, Annuler et Meilleur jeu
blocks-rule-help-body = Avec Indice ou Annuler, la partie est notée avec aide : elle reste dans tes scores, mais ne peut pas être envoyée. Après un niveau, Meilleur jeu montre ce que le solveur trouve de mieux pour ce plateau, sans rien noter.
blocks-rule-puzzle-title = Puzzle
blocks-rule-puzzle-body = Le SameGame standard : un plateau, sans blocs spéciaux ni quota. Un groupe rapporte sa taille moins deux, au carré, et un plateau vide 1 000. Annuler, Rétablir et Recommencer sont gratuits, et le par est le score du solveur. Les médailles ne comptent que les points des groupes.
blocks-rule-adventure-title = Aventure et Infini
blocks-rule-adventure-body = Chaque niveau a un objectif, parfois en un nombre de coups limité, et un plateau vide ajoute 100. En Aventure, l’objectif donne une étoile, et un bon score deux de plus. Annuler et Recommencer y sont gratuits, et tu peux laisser un niveau pour plus tard. Infini continue jusqu’à ce que tu rates un objectif.
blocks-rule-blasts-title = Fusées de rangée et de colonne
blocks-rule-wild-title = Joker
blocks-rule-wild-more = Le toucher casse le plus grand groupe.
blocks-rule-multiplier-title = Multiplicateur
blocks-rule-stone-title = Pierre
blocks-rule-ice-title = Glace
blocks-rule-paint-title = Peinture
blocks-rule-gem-title = Gemme
blocks-rule-gem-body = Rien ne détruit une gemme. Dégage ce qui est dessous : elle est à toi quand elle touche le sol.
blocks-rule-boosts-title = Atouts
blocks-rule-boosts-body = En Aventure et en Infini, un groupe de 12 donne une Pince, qui retire un bloc de couleur. Un groupe de 18 donne un Pinceau, qui en change la couleur. Chacun coûte un coup.
blocks-rule-keys-title = Clavier
blocks-rule-keys-body =
    { $twice ->
        [true] Les flèches déplacent, et Espace sélectionne, puis casse. H donne un indice, U annule, B ouvre les atouts, et Échap met en pause. Dans un puzzle, R rétablit.
       *[false] Les flèches déplacent, et Espace casse. H donne un indice, U annule, B ouvre les atouts, et Échap met en pause. Dans un puzzle, R rétablit.
    }
