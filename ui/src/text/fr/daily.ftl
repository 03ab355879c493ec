### Model-translated from English. To correct a message, see docs/translating.md.

daily-name-hunt = Chasse quotidienne
daily-name-words = Grille quotidienne
daily-name-blocks = Blocs quotidiens
daily-name-ice = Banquise quotidienne
daily-hints =
    { $count ->
        [0] sans indice
        [one] { $count } indice
       *[other] { $count } indices
    }
daily-replay = partie rejouée
daily-blocks-left =
    { $count ->
        [0] plateau vidé
        [one] { $count } bloc restant
       *[other] { $count } blocs restants
    }
daily-lives-left =
    { $count ->
        [one] { $count } vie restante
       *[other] { $count } vies restantes
    }
daily-assisted = avec aide
daily-was-late = en retard
daily-start = Commencer
daily-review = Revoir ta partie
daily-late = En retard
daily-will-be-late = Ce jour est passé. Ta partie sera notée en retard, et ne comptera ni pour ta série ni pour le classement.
daily-seen = Tu as déjà vu cette grille. L’essai du jour prolonge ta série, mais c’est une partie rejouée : elle ne compte ni pour tes records ni pour le classement.
daily-try-inProgress = Ton essai est en pause et t’attend.
daily-try-deleted = Tu as déjà fait ton essai, et la partie a été supprimée.
daily-tomorrow =
    { $kind ->
        [hunt] Nouvelle Chasse demain.
        [words] Nouvelle grille demain.
        [blocks] Nouveau puzzle demain.
       *[ice] Nouvelle banquise demain.
    }
daily-to-come = Ce jour n’est pas encore arrivé ici
daily-to-come-detail = Ses parties ouvrent le { $day }.
daily-no-such-day = Ce lien ne mène à aucune partie du jour
daily-no-such-day-detail = Il a peut-être été coupé. Redemande-le, ou joue la partie du jour.
daily-play-today = Voir celle du jour
daily-paused-today =
    { $kind ->
        [hunt] Une autre partie de la Chasse du jour est en pause
        [words] Une autre partie de la grille du jour est en pause
        [blocks] Une autre partie du puzzle du jour est en pause
       *[ice] Une autre partie de la banquise du jour est en pause
    }
daily-paused-yesterday =
    { $kind ->
        [hunt] La Chasse d’hier est en pause
        [words] La grille d’hier est en pause
        [blocks] Le puzzle d’hier est en pause
       *[ice] La banquise d’hier est en pause
    }
daily-paused-on =
    { $kind ->
        [hunt] La Chasse du { $day } est en pause
        [words] La grille du { $day } est en pause
        [blocks] Le puzzle du { $day } est en pause
       *[ice] La banquise du { $day } est en pause
    }
daily-finish-it = Finir la partie
daily-replacing-body = Commencer celle-ci met fin à l’autre, qui est enregistrée telle quelle.
daily-replacing-action = Finir et commencer
daily-calendar-note = Une seule partie du jour suffit à prolonger ta série. Choisis un jour passé pour rattraper ce que tu as manqué : la partie sera notée en retard.
daily-earlier = Mois précédent
daily-later = Mois suivant
daily-games-played =
    { $count ->
        [one] { $count } partie jouée
       *[other] { $count } parties jouées
    }
daily-games-late =
    { $count ->
        [one] { $count } jouée en retard
       *[other] { $count } jouées en retard
    }
daily-not-played = Reste à jouer
daily-streak-name = Série
daily-best-name = Meilleure série
daily-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
daily-share = Partager
daily-share-title = Partage ton résultat
daily-share-body = Il ne dévoile rien, et le lien ouvre la même partie.
daily-shared =
    { $kind ->
        [hunt] Adjoin, Chasse du { $day }
        [words] Adjoin, grille du { $day }
        [blocks] Adjoin, blocs du { $day }
       *[ice] Adjoin, banquise du { $day }
    }
daily-shared-late =
    { $kind ->
        [hunt] Adjoin, Chasse du { $day } (en retard)
        [words] Adjoin, grille du { $day } (en retard)
        [blocks] Adjoin, blocs du { $day } (en retard)
       *[ice] Adjoin, banquise du { $day } (en retard)
    }
