### Model-translated from English. To correct a message, see docs/translating.md.

online-title = Classement
online-submit = Envoyer le score
online-period = Période
online-all-time = Général
online-this-week = Cette semaine
online-column-rank = Rang
online-column-name = Nom
online-column-score = Score
online-column-rounds = Manches
online-column-lives = Vies
online-anonymous = Anonyme
online-you = Toi
online-place = Ton rang : { $place } sur { $total }
online-best =
    { $score ->
        [one] Ton record : { $score } point
       *[other] Ton record : { $score } points
    }
online-best-rescue =
    Ton record : { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    } et { $lives ->
        [one] { $lives } vie restante
       *[other] { $lives } vies restantes
    }
online-empty = Pas encore de score
online-empty-detail = Envoie une partie, et tu seras en tête.
online-failed = Le classement ne s’est pas chargé
online-no-server = Pas encore de serveur de classement
online-no-server-detail = N’importe qui peut en ouvrir un, pour des amis ou un club. Saisis son adresse ici, ou plus tard dans les Réglages.
online-sending = Envoi de ton score…
online-waiting = Ton score est en attente
online-waiting-detail = Le serveur n’a pas répondu. Ton score est enregistré, et partira dès qu’il répondra.
online-lost = Ce score a disparu
online-lost-detail =
    { $score ->
        [one] Le serveur a accepté ton score de { $score } point, mais ne l’affiche plus.
       *[other] Le serveur a accepté ton score de { $score } points, mais ne l’affiche plus.
    }
online-lost-rescue =
    Le serveur a accepté ton sauvetage en { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    } avec { $lives ->
        [one] { $lives } vie restante
       *[other] { $lives } vies restantes
    }, mais ne l’affiche plus.
online-submit-again = Renvoyer
online-try-now = Essayer maintenant
online-refused = Ton score a été refusé
online-reason-assisted = Une partie jouée avec un indice, une suggestion ou un coup annulé ne peut pas être envoyée.
online-reason-unfinished = Seule une partie terminée peut être envoyée.
online-reason-notRanked = Ce type de partie n’a pas de classement.
online-reason-wrongDay = Le classement d’un jour n’accepte les scores que de la veille au lendemain.
online-reason-duplicate = Cette partie a déjà été envoyée, depuis un autre appareil ou avec une autre fin.
online-reason-illegal = En rejouant la partie, le serveur n’a pas obtenu le même résultat.
online-reason-unknownVersion = Le serveur ne connaît pas encore cette version du jeu.
online-reason-noPack = Le serveur n’a pas la liste de mots avec laquelle cette partie a été jouée.
online-reason-badName = Le serveur n’accepte pas ton nom.
online-reason-tooLarge = La partie est trop longue pour le serveur.
online-reason-other = Le serveur n’a pas accepté la partie.
online-news-accepted = Ton score de { $score } est arrivé au classement.
online-news-rescue-accepted = Ton sauvetage est arrivé au classement.
online-news-refused = Le classement a refusé ton score de { $score }. { $reason }
online-news-rescue-refused = Le classement a refusé ton sauvetage. { $reason }
online-name = Ton nom
online-name-detail = 16 caractères au plus. Tout le monde le voit au classement, dès ton prochain score.
online-ask-name = Tout le monde le voit au classement. Laisse-le vide pour rester anonyme.
online-server = Adresse du serveur
online-server-example = scores.example.org
online-server-default = Laisse-la vide pour utiliser celui d’Adjoin.
online-save = Enregistrer
online-saved = Enregistré
online-not-saved = Le champ « { $field } » n’a pas été modifié. { $reason }
online-privacy = Rien n’est envoyé tant que tu n’ouvres pas le classement et n’envoies pas de score.
online-delete = Supprimer mes scores en ligne
online-delete-question-title = Supprimer tes scores en ligne ?
online-delete-question-body = Ton nom et tes scores quittent ce serveur, et ceux en attente ne seront pas envoyés. Les scores de cet appareil restent.
online-delete-question-action = Supprimer
online-deleted = Tes scores en ligne sont supprimés.
online-error-noServer = Pas encore de serveur de classement. Ajoutes-en un dans les Réglages.
online-error-insecure = Utilise https://. Le simple http:// est réservé à cet appareil ou à un réseau privé.
online-error-address = Ce n’est pas une adresse. En voici une : scores.example.org.
online-error-unreachable = Le serveur n’a pas répondu. Vérifie ta connexion, et réessaie.
online-error-nonsense = Ce serveur ne répond pas comme un classement. Vérifie son adresse dans les Réglages.
