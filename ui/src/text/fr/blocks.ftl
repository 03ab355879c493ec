### Model-translated from English. To correct a message, see docs/translating.md.

blocks-new-game = Nouvelle partie
blocks-new-game-detail = Classique, dès le niveau 1
blocks-load-game = Reprendre
blocks-nothing-saved = Rien d’enregistré
blocks-puzzle-detail = Un plateau de SameGame
blocks-instructions = Règles
blocks-replace-title =
    { $what ->
        [puzzle] Remplacer ton puzzle enregistré ?
        [level] Remplacer ton niveau enregistré ?
       *[game] Remplacer ta partie enregistrée ?
    }
blocks-replace-body =
    { $what ->
        [puzzle] Un nouveau puzzle prend sa place, et son score est perdu.
        [level] Un nouveau niveau prend sa place, et son score est perdu.
       *[game] Une nouvelle partie prend sa place, et son score est perdu.
    }
blocks-replace = Remplacer
blocks-player-title = Comment t’appelles-tu ?
blocks-player-label = Nom
blocks-player-detail =
    { $longest ->
        [one] Il accompagnera tes scores dès ta prochaine partie. { $longest } caractère au plus.
       *[other] Il accompagnera tes scores dès ta prochaine partie. { $longest } caractères au plus.
    }
blocks-player-too-long =
    { $length ->
        [one] Ça fait { $length } caractère, et le maximum est { $longest }.
       *[other] Ça fait { $length } caractères, et le maximum est { $longest }.
    }
blocks-player-save = Enregistrer
blocks-board = Plateau
blocks-cell-empty = vide
blocks-kind-plain =
    { $colour ->
        [red] cercle rouge
        [yellow] triangle jaune
        [blue] losange bleu
        [green] carré vert
        [lilac] étoile lilas
       *[grey] croix grise
    }
blocks-kind-ice =
    { $colour ->
        [red] cercle rouge dans la glace
        [yellow] triangle jaune dans la glace
        [blue] losange bleu dans la glace
        [green] carré vert dans la glace
        [lilac] étoile lilas dans la glace
       *[grey] croix grise dans la glace
    }
blocks-kind-eliminator =
    { $colour ->
        [red] éliminateur rouge
        [yellow] éliminateur jaune
        [blue] éliminateur bleu
        [green] éliminateur vert
        [lilac] éliminateur lilas
       *[grey] éliminateur gris
    }
blocks-kind-multiplier =
    { $colour ->
        [red] multiplicateur rouge
        [yellow] multiplicateur jaune
        [blue] multiplicateur bleu
        [green] multiplicateur vert
        [lilac] multiplicateur lilas
       *[grey] multiplicateur gris
    }
blocks-kind-paint =
    { $colour ->
        [red] peinture rouge
        [yellow] peinture jaune
        [blue] peinture bleue
        [green] peinture verte
        [lilac] peinture lilas
       *[grey] peinture grise
    }
blocks-kind-bomb = bombe
blocks-kind-rowBlast = fusée de rangée
blocks-kind-columnBlast = fusée de colonne
blocks-kind-wild = joker
blocks-kind-stone = pierre
blocks-kind-gem = gemme
blocks-cell-alone = sans voisin
blocks-cell-turns = en colore { $count }
blocks-cell-group = groupe de { $count }, vaut { $points }
blocks-cell-destroys = en détruit { $count }, vaut { $points }
blocks-cell-thaws = en dégèle { $count }
blocks-cell-paints = en peint { $count }
blocks-hinted = Indice : { $cell }, colonne { $column }, rangée { $row } en partant du bas.
blocks-line-coming = Ensuite : { $cell }, colonne { $column }, rangée { $row } en partant du bas.
blocks-event-burst =
    { $count ->
        [one] { $count } bloc
       *[other] { $count } blocs
    } pour { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
blocks-event-thawed =
    { $count ->
        [one] { $count } bloc dégelé.
       *[other] { $count } blocs dégelés.
    }
blocks-event-painted =
    { $count ->
        [one] { $count } bloc peint.
       *[other] { $count } blocs peints.
    }
blocks-event-collected =
    { $count ->
        [one] { $count } gemme descendue.
       *[other] { $count } gemmes descendues.
    }
blocks-event-earned =
    { $boost ->
        [brush] Tu gagnes un Pinceau.
       *[drop] Tu gagnes une Pince.
    }
blocks-taken-back =
    { $score ->
        [one] Coup annulé. { $score } point.
       *[other] Coup annulé. { $score } points.
    }
blocks-level = Niveau { $level }
blocks-heading-endless = Infini { $level }
blocks-heading-daily = Puzzle quotidien
blocks-heading-puzzle = Puzzle { $width }×{ $height }
blocks-assisted = avec aide
blocks-live = en direct
blocks-par = Par { $par }
blocks-left =
    { $count ->
        [one] { $count } bloc restant
       *[other] { $count } blocs restants
    }
blocks-progress =
    { $destroyed ->
        [one] { $destroyed } bloc sur { $quota } pour le niveau { $level }
       *[other] { $destroyed } blocs sur { $quota } pour le niveau { $level }
    }
blocks-board-cleared = Plateau vidé
blocks-quota-met = Quota atteint
blocks-quota-met-bonus = Quota atteint. Plateau vide : +1 000
blocks-pause = Pause
blocks-hint = Indice
blocks-undo = Annuler
blocks-redo = Rétablir
blocks-restart = Recommencer
blocks-thinking = Je cherche…
blocks-hint-fails-level = Au mieux, ça ne passe pas
blocks-hint-fails-puzzle = Au mieux, ça ne vide pas
blocks-hint-ringed = Essaie le groupe cerclé
blocks-maybe-unclearable = Peut-être pas vidable
blocks-tap-group = Touche un groupe
blocks-tap-again = Touche encore
blocks-paints = Peint
blocks-count =
    { $count ->
        [one] { $count } bloc
       *[other] { $count } blocs
    }
blocks-refusal-stone = Il faut un bloc spécial
blocks-refusal-ice = Casse un groupe voisin
blocks-refusal-gem = Dégage sous la gemme
blocks-refusal-lone = Un bloc seul ne casse pas
blocks-assist-hint-title = Utiliser un indice ?
blocks-assist-hint-action = Voir l’indice
blocks-assist-undo-title = Annuler ce coup ?
blocks-assist-undo-action = Reprendre le coup
blocks-assist-levels = Cette partie sera notée avec aide. Elle reste dans tes scores, mais ne peut pas être envoyée.
blocks-assist-daily = Ton résultat sera noté avec aide, et ne pourra pas être envoyé.
blocks-assist-adventure = Avec un indice, cet essai rapporte deux étoiles au plus.
blocks-assist-endless = Cette partie sera notée avec aide dans tes scores.
blocks-assist-puzzle = Ce puzzle sera noté avec aide dans tes scores.
blocks-paused = En pause
blocks-resume = Reprendre
blocks-quit = Enregistrer et sortir
blocks-level-cleared = Niveau { $level } vidé !
blocks-level-passed = Niveau { $level } réussi
blocks-passed-detail =
    { $count ->
        [one] { $count } bloc
       *[other] { $count } blocs
    } pour { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
blocks-next-level = Niveau suivant
blocks-no-groups = Plus de groupes
blocks-to-go =
    { $count ->
        [one] Encore { $count } bloc.
       *[other] Encore { $count } blocs.
    }
blocks-clearable = Depuis le début, ce plateau peut être vidé.
blocks-unclearable = Le solveur n’a trouvé aucun moyen de vider ce plateau.
blocks-step-back = Reculer
blocks-start-over = Recommencer
blocks-finish = Finir avec ce score
blocks-game-over = Partie terminée
blocks-puzzle-cleared = Puzzle vidé !
blocks-puzzle-finished = Puzzle terminé
blocks-failed-goal = Niveau { $level } : { $shortfall }
blocks-failed-quota =
    { $count ->
        [one] Niveau { $level } : à { $count } bloc du quota
       *[other] Niveau { $level } : à { $count } blocs du quota
    }
blocks-par-exactly = Pile le par
blocks-par-above = { $points } au-dessus du par
blocks-par-below = À { $points } du par
blocks-place-best = Nouveau record ! { $rank } sur { $count }
blocks-place-tie = Record égalé : { $rank } sur { $count }
blocks-place = { $rank } sur { $count } dans tes scores
blocks-to-menu = Retour au menu
blocks-play-again = Rejouer
blocks-line-title = Meilleur jeu
blocks-line-best = Meilleur trouvé : { $score }
blocks-line-matched = Tu l’as égalé !
blocks-line-yours = Toi : { $score }
blocks-line-position =
    { $made ->
        [one] { $made } coup sur { $count }
       *[other] { $made } coups sur { $count }
    }
blocks-line-back = Coup précédent
blocks-line-forward = Coup suivant
blocks-line-play = Lecture
blocks-puzzle = Puzzle
blocks-puzzle-about = Chaque nouveau puzzle peut être vidé. Annuler, Rétablir et Recommencer sont gratuits, et le score du solveur est le par.
blocks-puzzle-size = Taille
blocks-puzzle-colours = Couleurs
blocks-puzzle-new = Nouveau puzzle
blocks-puzzle-continue = Continuer
blocks-puzzle-code = Code du puzzle
blocks-puzzle-code-detail = Joue un plateau que quelqu’un a partagé.
blocks-puzzle-open = Ouvrir
blocks-share = Partager
blocks-share-puzzle-title = Partager ce puzzle
blocks-share-puzzle-body = Qui l’ouvre, ou le saisit dans Puzzle, aura le même plateau.
blocks-scores-unsent =
    { $score ->
        [one] Ta meilleure partie, à { $score } point, n’est pas au classement.
       *[other] Ta meilleure partie, à { $score } points, n’est pas au classement.
    }
blocks-scores-top = Voir les meilleurs scores
blocks-scores-again = Jouer ce plateau
blocks-scores-which = Quels scores
blocks-tab-levels = Classique
blocks-tab-endless = Infini
blocks-tab-puzzle = Puzzle
blocks-tab-online = En ligne
blocks-scores-local = Tes scores
blocks-scores-nameless = Anonyme
blocks-scores-none = Pas encore de score
blocks-scores-none-detail = Termine une partie, et elle sera ici.
blocks-scores-play = Jouer
blocks-no-name = Aucun
blocks-tap-twice = Toucher deux fois pour casser
blocks-tap-twice-detail = Toucher une fois sélectionne un groupe et montre ses points
blocks-reset = Effacer les scores locaux
blocks-reset-title = Effacer tes scores locaux ?
blocks-reset-body = Tes scores en Classique, Infini et Puzzle sont supprimés pour de bon. Les étoiles d’Aventure, les résultats quotidiens, les parties enregistrées, les réglages et les scores en ligne restent.
blocks-reset-action = Effacer
blocks-reset-done = Tes scores locaux ont été effacés.
blocks-error-noGroup = Il n’y a pas de groupe ici.
blocks-error-notOpen = C’est impossible pour l’instant.
blocks-error-cancelled = La recherche a été arrêtée.
blocks-error-badSetup = Un puzzle fait 5, 10 ou 15 blocs de large, avec 3 à 5 couleurs.
blocks-error-noSuchLevel = Ce niveau n’existe pas en Aventure.
blocks-error-noEffect = Cet atout ne fait rien à ce bloc.
blocks-error-wrongBoard = Le niveau { $level } n’a pas pu être distribué.
blocks-error-badCode = Ce n’est pas un code de puzzle. Un code a douze lettres et chiffres : cherche une faute de frappe ou une fin manquante.
blocks-error-newerCode = Ce code vient d’un Adjoin plus récent. Fais la mise à jour pour y jouer.
