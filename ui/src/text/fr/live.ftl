### Model-translated from English. To correct a message, see docs/translating.md.

live-name = Ton nom
live-name-needed = Tape un nom, pour que tes amis te reconnaissent.
live-make = Créer un salon
live-make-detail = Tu reçois un lien et un code à partager. Personne n’a besoin de compte.
live-join = Rejoindre
live-join-title = Rejoindre un salon
live-code = Code ou lien du salon
live-code-bad = Tape le code à six caractères du salon, ou colle son lien.
live-code-no-server = Un code seul ne dit pas sur quel serveur est le salon. Colle le lien du salon.
live-rooms = Tes salons
live-room = Salon { $code }
live-server = Serveur : { $server }
live-no-server = Pour créer un salon, donne l’adresse d’un serveur Adjoin. Le lien d’un ami marche sans.
live-server-address = Adresse du serveur
live-server-save = Utiliser ce serveur
live-hosting = Héberger sur ce réseau
live-hosting-detail = Sans serveur : les téléphones de ton Wi-Fi rejoignent par leur navigateur
live-hosting-on = Hébergé sur { $address }
live-hosting-network = L’adresse de cet ordinateur sur le réseau de tes invités
live-hosting-stop = Arrêter d’héberger
live-hosting-stop-body = Les salons de cet ordinateur fermeront, pour tout le monde.
live-hosting-noNetwork = Cet ordinateur n’est pas sur un réseau local. Connecte-toi au Wi-Fi, et réessaie.
live-hosting-noWebBuild = Cette copie d’Adjoin a été compilée sans les pages qu’il faut aux invités.
live-hosting-cantListen = Adjoin n’a pas pu accepter de connexions. Vérifie ton pare-feu, et réessaie.
live-connecting = Connexion…
live-reconnecting = Reconnexion…
live-reconnected = Connexion rétablie.
live-still-trying = Le serveur ne répond pas. Adjoin continue d’essayer.
live-closed = Tu n’es pas dans ce salon
live-invite = Inviter
live-invite-body = Tes amis scannent ceci, ouvrent le lien, ou tapent le code { $code }.
live-join-at = Rejoins sur { $address }
live-big-screen = Grand écran
live-menu = Menu du salon
live-leave-title = Quitter le salon ?
live-leave-body = Ta place peut être gardée, dans Tes salons.
live-leave-keep = Garder ma place
live-leave = Quitter
live-people = Dans le salon : { $count }
live-you = Toi
live-guest = Invité
live-numbered = { $name } { $number }
live-computer-easy = Ordi facile
live-computer-medium = Ordi moyen
live-computer-hard = Ordi difficile
live-add-computer = Ajouter un ordinateur
live-strength-easy = Facile
live-strength-medium = Moyen
live-strength-hard = Difficile
live-is-host = Hôte
live-is-away = Ailleurs
live-is-watching = Regarde
live-is-loading = Se prépare
live-is-done = A fini
live-joined = { $name } a rejoint le salon.
live-now-host = Tu es maintenant l’hôte.
live-remove = Exclure { $name }
live-remove-body = Pour l’empêcher de revenir, verrouille le salon.
live-lock = Verrouiller le salon
live-lock-detail = Plus personne ne peut entrer.
live-locked = Le salon est verrouillé.
live-watch = Juste regarder
live-game = Jeu
live-language = Langue
live-minutes = Minutes
live-duration =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
live-scoring = Décompte
live-scoring-every = Tous les mots comptent
live-scoring-tabletop = Mots uniques seulement
live-scoring-tabletop-detail = Un mot trouvé par deux joueurs ne compte pour aucun.
live-pack-needed = Cette partie demande une liste de mots qui n’est pas sur ton appareil.
live-pack-get = Obtenir la liste
live-start = Commencer
live-start-unready = Quelqu’un se prépare encore. Commencer quand même ?
live-waiting = En attente de l’hôte
live-get-ready = Prépare-toi
live-standings = Classement
live-place-now = Ton rang : { $place }.
live-watching = Tu regardes cette partie.
live-waiting-others = On attend que les autres finissent…
live-stop = J’ai fini
live-stop-body = Ton score est acquis, et tu regardes la fin de la course.
live-end = Finir la partie
live-end-body = Elle s’arrête maintenant pour tout le monde, telle quelle.
live-time-left = Temps restant
live-board-of = Plateau : { $name }
live-reactions = Réactions
live-reaction-wave = Salut
live-reaction-clap = Bien joué
live-reaction-laugh = Ha ha
live-reaction-wow = Waouh
live-reaction-think = Hum
live-reaction-heart = J’adore
live-blocks-about = Tout le monde fait la course sur le même plateau. Le meilleur score à la fin du temps gagne.
live-blocks-stuck = Annule ou recommence pour viser plus haut, ou garde ce score.
live-colours =
    { $count ->
        [one] { $count } couleur
       *[other] { $count } couleurs
    }
live-seat = Qui joue { $character }
live-your-turn = À toi
live-turn-of = À { $name } de jouer
live-stand-in = L’ordinateur joue { $character } pour l’instant.
live-no-hints = Il n’y a pas d’indices en direct.
live-you-win = Tu gagnes !
live-wins = { $name } gagne !
live-tie = Égalité !
live-rematch = Revanche
live-to-lobby = Changer de jeu
live-review = Revoir ma partie
live-tally = Total du salon
live-tally-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
live-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
live-words =
    { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
live-unique =
    { $count ->
        [one] { $count } unique
       *[other] { $count } uniques
    }
live-struck =
    { $count ->
        [one] { $count } point perdu en mots partagés
       *[other] { $count } points perdus en mots partagés
    }
live-best = Meilleur : { $word }
live-blocks-left =
    { $count ->
        [0] Plateau vidé
        [one] { $count } bloc restant
       *[other] { $count } blocs restants
    }
live-list = Mots à afficher
live-list-found = Trouvés
live-list-unique = Uniques
live-list-missed = Manqués par tous
live-list-empty = Aucun mot ici.
live-found-by = Trouvé par { $names }
live-refused-unreachable = Le serveur ne répond pas. Vérifie ta connexion, et réessaie.
live-refused-insecure = Cette page ne peut pas joindre ce serveur. Ouvre le lien du salon.
live-refused-noSuchRoom = Aucun salon n’a ce code. Il est peut-être mal tapé, ou le salon a fermé.
live-refused-tooMany = Il y a eu trop d’essais depuis ton réseau. Attends quelques minutes.
live-refused-tooFast = C’était trop rapide. Attends un instant.
live-refused-tooSlow = La connexion est trop lente.
live-refused-malformed = Le serveur n’a pas compris cette copie d’Adjoin. Recharge-la, ou mets-la à jour.
live-refused-unavailable = Le serveur est occupé. Réessaie dans un instant.
live-refused-version = Ce salon demande une autre version d’Adjoin. Ouvre son lien dans un navigateur, ou fais la mise à jour.
live-refused-badName = Ce nom est inutilisable. Un nom fait 16 caractères au plus.
live-refused-locked = Ce salon est verrouillé. Demande à son hôte de l’ouvrir.
live-refused-full = Ce salon est plein. Sa limite est de { $most }.
live-refused-removed = L’hôte a retiré ta place dans le salon.
live-refused-left = Tu as quitté le salon.
live-refused-replaced = Tu as ouvert ce salon ailleurs.
live-refused-notHost = Seul l’hôte peut faire ça.
live-refused-notNow = C’est impossible pour l’instant.
live-refused-noSuchMember = Cette personne est partie.
live-refused-badSettings = On ne peut pas jouer avec ces réglages.
live-refused-noPack = Le serveur n’a pas cette liste de mots. Choisis une autre langue.
live-refused-tooFewPlayers = Il n’y a pas assez de joueurs. Ce jeu en demande au moins { $least }.
live-refused-tooManyComputers = Aucun ordinateur de plus ne peut jouer. La limite est de { $most }.
live-refused-late = Un coup est arrivé trop tard au salon pour compter.
live-refused-tooManyMoves = Tu as joué tous les coups qu’une partie permet.
live-refused-illegal = Le salon a refusé un coup, qui ne compte donc pas.
