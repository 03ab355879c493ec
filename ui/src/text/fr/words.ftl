### Model-translated from English. To correct a message, see docs/translating.md.

words-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
words-words =
    { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
words-fact-hunt =
    { $size ->
        [small] Petite Chasse
        [medium] Chasse moyenne
       *[large] Grande Chasse
    }
words-fact-sized = { $ruleSet } { $size }
words-fact-minutes =
    { $count ->
        [0] sans chrono
        [one] { $count } minute
       *[other] { $count } minutes
    }
words-fact-gaining =
    { $count ->
        [one] { $count } minute à rallonge
       *[other] { $count } minutes à rallonge
    }
words-fact-full-list = liste complète
words-fact-shortest =
    { $count ->
        [one] { $count } lettre ou plus
       *[other] { $count } lettres ou plus
    }
words-fact-arranged = lettres arrangées
words-fact-as-rolled = lettres telles quelles
words-fact-english-weights = poids de l’anglais
words-fact-english-weights-but = poids de l’anglais sauf { $changes }
words-fact-equal-weights-but = poids égaux sauf { $changes }
words-fact-weights = poids { $digits }
words-fact-practice = entraînement
words-fact-helped = avec aide
words-fact-hints = indices
words-fact-bonus-tiles = cases bonus
words-fact-hidden-words = mots cachés
words-fact-runs = combos
words-fact-point-a-letter = un point par lettre
words-fact-all-words = tous les mots
words-fact-everyday = 1 000 mots de tous les jours
words-fact-about =
    { $count ->
        [one] environ { $count } mot
       *[other] environ { $count } mots
    }
words-fact-rerolls =
    { $count ->
        [one] { $count } relance
       *[other] { $count } relances
    }
words-rule-set = Mode
words-board = Grille
words-menu-play = Jouer
words-menu-settings = Réglages
words-menu-how-to-play = Comment jouer
words-menu-practice = Entraînement
words-menu-practice-detail = Une Chasse aux mots que tu manques
words-menu-challenge = Relever un défi
words-menu-challenge-detail = Le lien ou le code d’un ami
words-menu-solve = Résoudre une grille
words-menu-solve-detail = Tous les mots de ta propre grille
words-menu-replacing-title = Une partie est en cours
words-menu-replacing-body = En commencer une autre y met fin, et enregistre son score tel quel.
words-menu-replacing-action = Finir et commencer
words-play-time = Temps
words-play-to-find = À trouver
words-play-score = Score
words-play-reroll = Relancer
words-play-reroll-for =
    { $cost ->
        [one] Relancer, pour { $cost } point
       *[other] Relancer, pour { $cost } points
    }
words-play-rerolled = Nouvelle grille. Score : { $score }.
words-play-quit = Finir
words-play-quit-title = Finir cette partie ?
words-play-quit-body =
    { $score ->
        [one] Elle s’arrête ici, et est enregistrée avec { $score } point.
       *[other] Elle s’arrête ici, et est enregistrée avec { $score } points.
    }
words-play-quit-body-unplayed = Tu n’as rien joué : elle ne sera pas enregistrée.
words-play-keep-playing = Continuer
words-play-pause = Pause
words-play-paused = En pause
words-play-resume = Reprendre
words-play-leave = Enregistrer et sortir
words-play-submit = Valider
words-play-take-back = Retirer une lettre
words-play-word = Mot en cours
words-play-hint = Indice
words-play-hinted =
    { $length ->
        [one] Indice : { $length } lettre, commence par { $start }
       *[other] Indice : { $length } lettres, commence par { $start }
    }
words-play-hint-length =
    { $length ->
        [one] Indice : { $length } lettre
       *[other] Indice : { $length } lettres
    }
words-play-played = Mots joués
words-play-found =
    { $points ->
        [one] { $word }, { $points } point. Score : { $score }.
       *[other] { $word }, { $points } points. Score : { $score }.
    }
words-play-gained = +{ $seconds } s
words-play-seconds-left =
    { $count ->
        [one] Encore { $count } seconde
       *[other] Encore { $count } secondes
    }
words-play-ahead = Tu dépasses { $score }
words-play-to-beat = À battre : { $score }
words-play-to-practise =
    { $count ->
        [0] Tu as trouvé tous tes mots manqués
       *[other] Encore { $count } de tes mots manqués
    }
words-play-words-left = Mots courants restants
words-letters =
    { $count ->
        [one] { $count } lettre
       *[other] { $count } lettres
    }
words-play-aim = Trouve un maximum de mots
words-play-example = MOTS
words-play-ways = Glisse, touche ou tape
words-play-ways-touch = Glisse ou touche
words-play-how-to = Relie des lettres voisines, diagonales comprises, en mots de { $shortest } lettres ou plus.
words-play-now-submit = Ajoute des lettres, ou valide
words-play-not-on-board = Pas dans la grille
words-refused-tooShort =
    { $shortest ->
        [one] Trop court : { $shortest } lettre ou plus
       *[other] Trop court : { $shortest } lettres ou plus
    }
words-refused-alreadyFound = Déjà trouvé
words-refused-notAWord = Mot inconnu
words-refused-outsideList = Il existe, mais n’est pas de tous les jours
words-miss-apart = Les lettres doivent se toucher : prends une case bleue
words-miss-used = Cette case est déjà dans le mot
words-ending-timeUp = Temps écoulé
words-ending-finished = Tu as tout trouvé
words-ending-quit = Partie terminée
words-tile-next = peut suivre
words-tile-faded = pâlie
words-tile-hinted = indice
words-result-play-again = Rejouer
words-result-new-board = Nouvelle grille
words-result-done = Terminé
words-standing-only = Ta première partie en { $name }
words-standing-best = Ton record en { $name }
words-standing-tied = Record égalé en { $name }
words-standing-behind = Ton record en { $name } est de { $best }
words-standing-replay = Partie rejouée : tu avais vu cette grille, elle ne compte donc pas pour tes records
words-friend-beaten =
    { $score ->
        [one] Tu as battu le score de ton ami, { $score } point
       *[other] Tu as battu le score de ton ami, { $score } points
    }
words-friend-matched =
    { $score ->
        [one] Tu as égalé le score de ton ami, { $score } point
       *[other] Tu as égalé le score de ton ami, { $score } points
    }
words-friend-unbeaten =
    { $score ->
        [one] Tu n’as pas battu le score de ton ami, { $score } point
       *[other] Tu n’as pas battu le score de ton ami, { $score } points
    }
words-code-beaten =
    { $score ->
        [one] Tu as battu le score du code, { $score } point
       *[other] Tu as battu le score du code, { $score } points
    }
words-code-matched =
    { $score ->
        [one] Tu as égalé le score du code, { $score } point
       *[other] Tu as égalé le score du code, { $score } points
    }
words-code-unbeaten =
    { $score ->
        [one] Tu n’as pas battu le score du code, { $score } point
       *[other] Tu n’as pas battu le score du code, { $score } points
    }
words-result-english = Jouer avec les lettres de l’anglais
words-result-english-detail = Moins de J, Q, X et Z, et plus de mots
words-figure-size = Taille
words-figure-minutes = Minutes
words-figure-no-clock = Sans chrono
words-figure-words = Mots
words-figure-rerolls = Relances
words-figure-best-word = Meilleur mot
words-figure-none = Aucun
words-figure-possible = Maximum
words-figure-played = Jouée le { $when }
words-result-challenge = Défier un ami
words-result-challenge-body = Ceci donne la même partie, avec ton score à battre. Aucun mot n’est dévoilé.
words-shared-title = Adjoin Mots : { $name }
words-shared-dare = { $result }. Feras-tu mieux ?
words-result-delete = Supprimer la partie
words-result-delete-title = Supprimer cette partie ?
words-result-delete-body = Ses mots quittent aussi tes statistiques. C’est irréversible.
words-result-damaged-title = Cette partie est endommagée
words-result-damaged-body = Elle ne peut pas s’ouvrir. La supprimer retire son score et ses mots de tes records. Tes autres parties sont intactes.
words-history-filter = Filtrer
words-history-any = Tout
words-history-size = Taille de la grille
words-history-minutes = Minutes
words-history-no-clock = Sans
words-history-daily = Du jour
words-history-late = En retard
words-history-helped = Avec aide
words-history-replay = Rejouée
words-history-no-games = Pas encore de partie
words-history-no-games-detail = Termine une partie de Mots, et elle sera ici.
words-history-no-matches = Aucune partie ne correspond
words-history-no-matches-detail = Essaie un autre filtre.
words-history-search = Cherche dans tes mots
words-history-word = Mot
words-history-times-played = Fois joué
words-history-no-words = Pas encore de mot
words-history-no-words-detail = Chaque mot que tu joues est compté ici à la fin de sa partie.
words-history-no-such-word = Aucun de tes mots ne contient ça
words-history-no-such-word-detail = Essaie avec moins de lettres.
words-history-scores = Score
words-history-shares = Part des mots courants trouvés
words-history-lengths = Longueur des mots, toutes parties confondues
words-history-game = Partie
words-history-letters = Lettres
words-history-word-count = Mots
words-history-latest =
    { $count ->
        [1] Ta dernière partie
       *[other] Tes { $count } dernières parties
    }
words-history-bests = Records
words-settings-title = Réglages de Mots
words-settings-size = Taille de la grille
words-settings-clock = Chrono
words-clock-fixed = Fixe
words-clock-gaining = À rallonge
words-clock-untimed = Aucun
words-settings-gaining-detail = Chaque mot ajoute une seconde par lettre
words-settings-minutes = Minutes
words-settings-shortest = Mot le plus court
words-settings-letters = Lettres
words-settings-arranged = Arrangées
words-settings-as-rolled = Telles quelles
words-settings-arranged-detail = Les lettres tirées sont déplacées pour former plus de mots
words-settings-as-rolled-detail = Les lettres restent où elles tombent
words-settings-full-list = Liste complète
words-settings-full-list-detail = Au lieu des 1 000 mots de tous les jours
words-settings-mouse = Souris
words-mouse-click = Clic par lettre
words-mouse-glide = Survol
words-mouse-detail-click = Clique les lettres, puis Valider. Tu peux aussi glisser ou taper.
words-mouse-detail-glide = Clique la première lettre, passe sur les autres, et clique la dernière.
words-settings-weights = Poids des lettres
words-settings-weights-detail = Une lettre de poids 5 sort cinq fois plus qu’une de poids 1, parmi les voyelles ou les consonnes.
words-settings-english = Anglais
words-settings-equal = Égaux
words-settings-help = Aide en jeu
words-settings-help-detail = Une partie avec aide est signalée dans les Records. La grille du jour n’en a pas.
words-settings-words-left = Mots restants, par longueur
words-settings-fade = Pâlir les cases épuisées
words-settings-fade-detail = Quand plus aucun mot courant n’a besoin d’une case
words-settings-hints = Bouton d’indice
words-settings-hints-detail = Montre où commence un mot, puis la suite
words-settings-reset = Effacer records et statistiques
words-settings-reset-title = Effacer tous les records de Mots ?
words-settings-reset-body = Toutes tes parties terminées, les statistiques de tes mots et ta série sont supprimées. C’est irréversible.
words-settings-reset-action = Tout supprimer
words-settings-reset-done = Tes records de Mots sont vides.
words-practice-about = Les mots courants que tu as le plus manqués dans tes 50 dernières parties. L’entraînement en cache plusieurs dans une Chasse rien qu’à eux, avec indices et sans chrono.
words-practice-start = Les travailler
words-practice-misses =
    { $count ->
        [1] manqué une fois
       *[other] manqué { $count } fois
    }
words-practice-none = Rien à travailler pour l’instant
words-practice-none-detail = Joue une partie ou deux, et les mots que tu manques s’accumuleront ici.
words-challenge-title = Un défi
words-challenge-how =
    { $timed ->
        [true] Glisse sur des lettres voisines pour former des mots, sur la même grille que ton ami. Le chrono démarre dès que tu acceptes.
       *[false] Glisse sur des lettres voisines pour former des mots, sur la même grille que ton ami. Il n’y a pas de chrono.
    }
words-challenge-code = Code du défi
words-challenge-detail = Colle le lien, le code, ou tout le message qui le contient.
words-challenge-none = Pas encore de code ?
words-challenge-how-to-send = Termine une partie et choisis Défier un ami. Il jouera la même grille.
words-challenge-to-beat =
    { $score ->
        [one] Fais mieux que { $score } point
       *[other] Fais mieux que { $score } points
    }
words-challenge-start = Relever le défi
words-challenge-seen = Tu as déjà vu cette grille : ce sera une partie rejouée, qui ne comptera pas pour tes records.
words-challenge-replay = La rejouer
words-solve-letters = Les lettres de la grille
words-solve-detail = Rangée par rangée, avec q pour Qu. Si elle n’est pas carrée, mets chaque rangée sur sa ligne. Jusqu’à 8×8.
words-solve-example =
    Par exemple :
    star
    qien
    ulto
    damp
words-solve-solve = Résoudre
words-daily-about-hunt = La même grille pour tout le monde. Trouve tous ses mots, sans chrono : pars et reviens à ta guise. Les Chasses grandissent au fil de la semaine.
words-daily-about-words = La même grille 4×4 pour tout le monde. Tu as trois minutes et un seul essai, qui compte dès que tu vois les lettres.
words-daily-of-day =
    { $hunt ->
        [true] Chasse quotidienne, { $day }
       *[false] Grille quotidienne, { $day }
    }
words-daily-open =
    { $hunt ->
        [true] Voir la Chasse du jour
       *[false] Voir la grille du jour
    }
