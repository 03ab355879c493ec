### Model-translated from English. To correct a message, see docs/translating.md.

app-name = Adjoin
app-tagline = Des jeux où tout se touche
app-back = Retour
app-cancel = Annuler
app-close = Fermer
app-copy = Copier
app-copied = Copié
app-copy-failed = La copie a échoué. Sélectionne le texte et copie-le toi-même.
app-continue = Continuer
app-in-play = En jeu
app-open-in-app = Ouvrir dans l’appli
app-loading = Chargement…
app-failed = Ça n’a pas marché
app-try-again = Réessayer
app-show-more = Voir plus
app-statistics = Statistiques
app-settings = Réglages
app-about = À propos
app-data = Tes données
app-data-detail = Export, import et sauvegardes
app-in-progress = Parties en cours
app-in-progress-detail =
    { $count ->
        [one] { $count } autre partie à reprendre
       *[other] { $count } autres parties à reprendre
    }
app-ordinal =
    { ORDINAL($rank) ->
        [one] { $rank }er
       *[other] { $rank }e
    }
error-stale = La partie a avancé. Réessaie.
error-over = Cette partie est terminée.
error-paused = La partie est en pause.
error-timeUp = Le temps est écoulé.
error-noSuchGame = Cette partie n’est plus là.
error-savedGame = Une partie de ce type est déjà en cours.
error-unreadable = Cette version d’Adjoin ne peut pas ouvrir cette partie. Tes autres parties sont intactes.
error-gameTooNew = Cette partie vient d’un Adjoin plus récent, et reste intacte. Fais la mise à jour pour l’ouvrir.
error-notYours = Ce coup revient à quelqu’un d’autre.
error-badName = Un nom fait 16 caractères au plus.
error-invalidPreference = Ce réglage est hors limites.
error-packMissing = La langue de cette partie n’est pas sur cet appareil. Télécharge-la dans les Réglages.
error-notDownloaded = Un élément d’Adjoin n’est pas encore téléchargé. Vérifie ta connexion, et réessaie.
error-internal = Adjoin a rencontré un problème : { $detail }
error-storage-diskFull = Le stockage est plein : rien n’a été enregistré. Libère de la place, et réessaie.
error-storage-readOnly = Adjoin ne peut pas écrire dans son dossier de données. Vérifie ses autorisations, et réessaie.
error-storage-busy = Une autre copie d’Adjoin utilise tes parties. Ferme-la, et réessaie.
error-storage-damaged = Les données d’Adjoin sont endommagées et illisibles. Rien n’a été supprimé.
error-storage-tooNew = Tes parties viennent d’un Adjoin plus récent, et restent intactes. Fais la mise à jour pour les ouvrir.
error-storage-other = Adjoin n’a pas pu lire ou enregistrer ses données. Réessaie.
