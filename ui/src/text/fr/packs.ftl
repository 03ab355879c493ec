### Model-translated from English. To correct a message, see docs/translating.md.

packs-title = Langues des mots
packs-summary = Télécharger et retirer des listes de mots
packs-intro = L’anglais est intégré. Chaque autre langue se télécharge une fois, puis marche hors ligne.
packs-here = Sur cet appareil
packs-more = Autres langues
packs-facts =
    { $count ->
        [one] { $count } mot · { $size }
       *[other] { $count } mots · { $size }
    }
packs-older = Une ancienne version, pour d’anciennes parties
packs-download = Télécharger
packs-download-named = Télécharger : { $language }
packs-remove = Retirer
packs-remove-named = Retirer : { $language }
packs-remove-body = Tes parties et tes records dans cette langue restent. Pour en jouer ou en revoir une, retélécharge les mots.
packs-from-file = Installer depuis un fichier
packs-installed = Prêt à jouer : { $language }
packs-offer = Les mots de cette langue ne sont pas encore sur cet appareil. Ils se téléchargent une fois, puis marchent hors ligne.
packs-offer-older = Cette partie utilise une autre version des mots de cette langue.
packs-offer-own = Cette partie utilise la liste de mots de quelqu’un, qui n’est pas sur cet appareil. Réimporte la liste, ou demande son lien.
packs-no-site = Cette copie d’Adjoin n’a nulle part où télécharger. Ajoute un serveur dans les Réglages, ou installe la langue depuis un fichier.
packs-downloading = Téléchargement…
packs-other-file = Ce fichier ne contient pas les mots qu’il faut à cette partie.
packs-failed-unreachable = Le téléchargement a échoué. Vérifie ta connexion, et réessaie.
packs-failed-absent = Ce site n’a pas ces mots.
packs-failed-spoilt = Le téléchargement est arrivé endommagé. Réessaie.
packs-bad-notAPack = Ce fichier n’est pas un pack de langue d’Adjoin.
packs-bad-tooNew = Ce pack demande une version plus récente d’Adjoin.
packs-bad-damaged = Ce pack est endommagé.
packs-bad-other = Ce n’est pas le pack demandé.
packs-bad-tooBig = Ce fichier est trop gros pour être un pack de langue.
packs-bad-tooSlow = Ce pack rendrait les parties trop lentes.
packs-bad-empty = Ce pack ne contient aucun mot.
packs-credits = Les mots de chaque langue sont des données sous leur propre licence.
