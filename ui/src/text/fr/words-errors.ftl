### Model-translated from English. To correct a message, see docs/translating.md.

words-wait-today = C’est une des grilles du jour, et tu n’as pas encore fait ton unique essai.
words-wait-unfinished = C’est une grille quotidienne que tu joues encore. Finis d’abord ta partie.
words-wait-toCome = C’est la grille d’un jour qui n’est pas encore arrivé ici. Joue-la ce jour-là.
words-wait-openElsewhere = C’est la grille d’un jour fini ici, mais pas plus à l’ouest. Elle s’ouvrira quand il sera fini partout.
words-code-error-missing = Il n’y a pas de code là-dedans. Un code commence par ADJ.
words-code-error-mistyped = Ce code est mal tapé ou incomplet. Compare-le à l’original.
words-code-error-tooNew = Ce code vient d’un Adjoin plus récent. Fais la mise à jour pour y jouer.
words-board-error-empty = Tape d’abord les lettres de la grille.
words-board-error-notALetter = « { $character } » n’est pas une lettre de cet alphabet.
words-board-error-notSquare =
    { $tiles ->
        [one] { $tiles } lettre ne fait pas un carré. Pour un rectangle, mets chaque rangée sur sa ligne.
       *[other] { $tiles } lettres ne font pas un carré. Pour un rectangle, mets chaque rangée sur sa ligne.
    }
words-board-error-unevenRows =
    { $found ->
        [one] La rangée { $row } a { $found } lettre, mais la première en a { $expected }.
       *[other] La rangée { $row } a { $found } lettres, mais la première en a { $expected }.
    }
words-board-error-tooBig = Cette grille fait { $width }×{ $height }, et le maximum est 8×8.
words-board-error-wrongSize = Les lettres font { $width }×{ $height }, ce qui n’est pas la taille indiquée au-dessus.
words-board-error-several = Il y a plusieurs grilles. Résous-en une à la fois.
words-board-error-tooLong = C’est bien trop long pour une grille.
words-error-refused = « { $word } » ne compte pas.
words-error-path = Ces cases ne forment pas un chemin.
words-error-recipe = Une grille va de 4×4 à 8×8, et le poids d’une lettre de 1 à 5.
words-error-minutes = Une partie dure de 1 à 5 minutes.
words-error-shortest = Le mot le plus court a de 2 à 4 lettres.
words-error-noReroll = Ce mode n’a pas de relance.
words-error-hintsOff = Les indices sont désactivés dans cette partie.
words-error-nothingToHint = Tu as trouvé tous les mots de cette grille.
words-error-dailyPlayed = Tu as déjà fait ton essai sur la grille de ce jour-là.
words-error-nothingToPractise = Il n’y a pas encore de mots manqués à travailler.
words-error-record = L’enregistrement de cette partie ne respecte pas les règles.
