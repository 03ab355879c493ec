### Model-translated from English. To correct a message, see docs/translating.md.

lists-none = Pas encore de liste
lists-none-detail = Ajoute les mots de dictée d’une classe, la liste d’un club ou un dictionnaire orthographique, et joue sur des grilles faites de ses mots.
lists-add = Ajouter une liste
lists-words =
    { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
lists-name = Nom
lists-unnamed = Ma liste
lists-language = Langue des mots
lists-entries = Mots
lists-entries-detail = Tape-les ou colle-les, un par ligne ou séparés par des virgules.
lists-file = Choisir un fichier
lists-file-detail = Texte, CSV ou JSON, ou les fichiers .dic et .aff d’un dictionnaire Hunspell ensemble. La limite est de { $most } mots et { $megabytes } Mo.
lists-file-drop = Ne pas utiliser ce fichier
lists-take = Quels mots d’une ligne ?
lists-take-all = Tous
lists-take-first = Le premier
lists-entry-count =
    { $count ->
        [one] { $count } entrée
       *[other] { $count } entrées
    }
lists-save = Enregistrer la liste
lists-working = En cours…
lists-file-error-tooLarge = C’est trop gros. Les fichiers d’une liste font { $megabytes } Mo au plus.
lists-file-error-notText = Ce n’est pas un fichier texte. Enregistre-le en texte ou en CSV, en UTF-8, ou copie ses mots et colle-les ici.
lists-file-error-noDic = Un fichier .aff n’a pas de mots à lui. Choisis-le avec son fichier .dic.
lists-file-error-tooManyForms = Ce dictionnaire donne plus de { $most } mots. Choisis son fichier .dic seul pour avoir les mots sans leurs terminaisons.
lists-file-error-unreadable = Ce fichier n’a pas pu être lu.
lists-error-noWords = Aucune de ces entrées n’est un mot jouable.
lists-error-tooMany = Une liste a { $most } entrées au plus.
lists-error-tooBig = Cette liste est trop grosse pour être gardée. Essaie une liste plus courte.
lists-error-tooSlow = Cette liste est injouable : tant de suites de lettres y sont des mots qu’une grille serait trop longue à explorer.
lists-error-noAlphabet = Cette version d’Adjoin n’a pas la langue de cette liste.
lists-left-out = Écartées
lists-repeats =
    { $count ->
        [one] { $count } doublon a été fusionné.
       *[other] { $count } doublons ont été fusionnés.
    }
lists-flaw-phrase =
    { $count ->
        [one] { $count } entrée a plusieurs mots
       *[other] { $count } entrées ont plusieurs mots
    }
lists-flaw-sign =
    { $count ->
        [one] { $count } entrée a un trait d’union, une apostrophe, un chiffre ou un autre signe
       *[other] { $count } entrées ont un trait d’union, une apostrophe, un chiffre ou un autre signe
    }
lists-flaw-foreignLetter =
    { $count ->
        [one] { $count } entrée a une lettre absente des cases de cette langue
       *[other] { $count } entrées ont une lettre absente des cases de cette langue
    }
lists-flaw-undecoded =
    { $count ->
        [one] { $count } entrée a une lettre illisible. Enregistre le fichier en UTF-8, ou colle ses mots
       *[other] { $count } entrées ont des lettres illisibles. Enregistre le fichier en UTF-8, ou colle ses mots
    }
lists-flaw-short =
    { $count ->
        [one] { $count } entrée n’a qu’une lettre
       *[other] { $count } entrées n’ont qu’une lettre
    }
lists-flaw-long =
    { $count ->
        [one] { $count } entrée a plus de 25 lettres
       *[other] { $count } entrées ont plus de 25 lettres
    }
lists-flaw-loneQ =
    { $count ->
        [one] { $count } entrée a un Q sans U, et la case est Qu
       *[other] { $count } entrées ont un Q sans U, et la case est Qu
    }
lists-flaw-name =
    { $count ->
        [one] { $count } entrée est un nom propre ou une abréviation
       *[other] { $count } entrées sont des noms propres ou des abréviations
    }
lists-choose = Jouer avec cette liste
lists-choose-detail = Tous les modes, avec ces mots seulement
lists-boards = Grilles
lists-boards-detail = À elles toutes, ces grilles cachent chaque mot de la liste.
lists-board = Grille { $number }
lists-play = Jouer
lists-share = Partager
lists-link-too-long = Cette liste est trop longue pour un lien. Coupe-la en deux pour partager ses grilles.
lists-deal-again = Tirer d’autres grilles
lists-too-long-to-share = Une liste de 100 mots au plus peut aussi se partager par un lien.
lists-share-title = Partager cette grille
lists-share-body = Le lien contient la grille et toute la liste : personne n’a besoin de compte ni de fichier.
lists-remove = Supprimer la liste
lists-remove-title = Supprimer « { $name } » ?
lists-remove-body = Les parties jouées avec elle restent dans tes records.
lists-invitation =
    { $hidden ->
        [one] Cette grille cache { $hidden } mot de la liste. Relie des lettres voisines pour l’écrire.
       *[other] Cette grille cache { $hidden } mots de la liste. Relie des lettres voisines pour les écrire.
    }
lists-whole = Voir toute la liste
lists-link-error-missing = Il n’y a pas de liste de mots dans ce lien.
lists-link-error-mistyped = Ce lien est mal tapé ou incomplet. Redemande-le, et copie-le en entier.
lists-link-error-tooNew = Ce lien vient d’une version plus récente d’Adjoin.
