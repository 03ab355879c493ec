### Model-translated from English. To correct a message, see docs/translating.md.

data-move-title = Transférer ou garder une copie
data-move-about = L’export réunit toutes tes parties et tes réglages dans un fichier. Importe-le sur un autre appareil : il s’ajoute à ce qui s’y trouve.
data-export = Exporter
data-import = Importer
data-exported =
    { $count ->
        [one] Export de { $count } partie et de tes réglages terminé
       *[other] Export de { $count } parties et de tes réglages terminé
    }
data-damaged-left-out =
    { $count ->
        [one] { $count } partie endommagée a été écartée.
       *[other] { $count } parties endommagées ont été écartées.
    }
data-bring-back =
    { $count ->
        [one] La récupérer
       *[other] Les récupérer
    }
data-imported = Import terminé
data-nothing-new = Rien de nouveau
data-no-games = Ce fichier ne contient aucune partie.
data-imported-added =
    { $count ->
        [one] { $count } partie ajoutée.
       *[other] { $count } parties ajoutées.
    }
data-imported-updated =
    { $count ->
        [one] { $count } partie mise à jour.
       *[other] { $count } parties mises à jour.
    }
data-imported-settings =
    { $count ->
        [one] { $count } réglage appliqué.
       *[other] { $count } réglages appliqués.
    }
data-imported-lists = Listes de mots ajoutées : { $count }.
data-imported-known =
    { $count ->
        [one] { $count } partie était déjà là.
       *[other] { $count } parties étaient déjà là.
    }
data-imported-forked =
    { $count ->
        [one] { $count } partie a été poursuivie différemment sur les deux appareils. Les deux versions sont gardées.
       *[other] { $count } parties ont été poursuivies différemment sur les deux appareils. Les deux versions sont gardées.
    }
data-imported-sharesAMode = Plusieurs parties du même type sont maintenant en cours. Elles sont toutes dans Parties en cours, sur l’accueil.
data-imported-leftOut =
    { $count ->
        [one] { $count } partie que tu avais supprimée ou abandonnée ici a été écartée.
       *[other] { $count } parties que tu avais supprimées ou abandonnées ici ont été écartées.
    }
data-sheets-title = Pour un tableur
data-sheets-about = Enregistre un tableau dans un fichier CSV.
data-sheet-wordsRecords = Records de Mots
data-sheet-wordStatistics = Statistiques des mots
data-sheet-blocksScores = Scores de Destructo-Block
data-sheet-iceResults = Résultats d’Ice Field
data-sheets-done =
    { $count ->
        [one] { $count } ligne enregistrée
       *[other] { $count } lignes enregistrées
    }
data-backups-title = Sauvegardes
data-backups-about = Adjoin sauvegarde tes parties pendant que tu joues, et répare seul les dégâts. Ces sauvegardes restent sur cet appareil : exporte pour garder une copie ailleurs.
data-backups-none =
    { $games ->
        [one] { $games } partie ici. Pas encore de sauvegarde.
       *[other] { $games } parties ici. Pas encore de sauvegarde.
    }
data-backups-last =
    { $games ->
        [one] { $games } partie ici. Dernière sauvegarde : { $when }.
       *[other] { $games } parties ici. Dernière sauvegarde : { $when }.
    }
data-backups-error = La dernière sauvegarde a échoué. { $reason }
data-backups-folder = Tout est rangé dans :
data-backups-now = Sauvegarder
data-backups-done = Sauvegarde faite
data-working-export = Export en cours…
data-working-import = Import en cours…
data-working-backup = Sauvegarde…
data-failed-export = Rien n’a été exporté
data-failed-import = Rien n’a été importé
data-failed-backup = Aucune sauvegarde n’a été faite
data-cancelled = Annulé
data-saved-unreadable = Elle ne s’est pas ouverte la dernière fois
data-saved-delete = Supprimer { $game }
data-saved-delete-title = Supprimer cette partie ?
data-saved-delete-body = { $game }. Elle ne comptera pas dans tes records.
data-saved-delete-action = Supprimer
data-saved-none-title = Aucune partie en cours
data-saved-none-detail = Une partie que tu laisses t’attend ici.
data-loss-nothing = Tes parties sont intactes
data-loss-games = Des parties ont été perdues
data-loss-changes = Tes derniers changements ont été perdus
data-loss-unknown = Tes parties ont été endommagées
data-repaired-whole =
    { $file ->
        [damaged] Le fichier de tes parties était endommagé, et Adjoin l’a réparé sans rien perdre.
       *[missing] Le fichier de tes parties était introuvable, et Adjoin l’a réparé sans rien perdre.
    }
data-repaired-games =
    Le fichier de tes parties était { $file ->
        [damaged] endommagé
       *[missing] introuvable
    }, et { $count ->
        [one] { $count } partie n’a pas pu être récupérée
       *[other] { $count } parties n’ont pas pu être récupérées
    }.
data-repaired-games-since =
    Le fichier de tes parties était { $file ->
        [damaged] endommagé
       *[missing] introuvable
    }. Au moins { $count ->
        [one] { $count } partie jouée depuis la sauvegarde du { $when } n’a pas pu être récupérée
       *[other] { $count } parties jouées depuis la sauvegarde du { $when } n’ont pas pu être récupérées
    }, et celles que tu as supprimées depuis sont peut-être revenues.
data-repaired-moves =
    { $file ->
        [damaged] Le fichier de tes parties était endommagé : il manque peut-être des parties et des coups.
       *[missing] Le fichier de tes parties était introuvable : il manque peut-être des parties et des coups.
    }
data-repaired-moves-since =
    { $file ->
        [damaged] Le fichier de tes parties était endommagé : il manque peut-être des parties et des coups joués depuis la sauvegarde du { $when }, et celles que tu as supprimées depuis sont peut-être revenues.
       *[missing] Le fichier de tes parties était introuvable : il manque peut-être des parties et des coups joués depuis la sauvegarde du { $when }, et celles que tu as supprimées depuis sont peut-être revenues.
    }
data-repaired-set-aside = Le fichier endommagé a été gardé dans :
data-error-notAnExport = Ce fichier n’est pas un export d’Adjoin. Cherche un nom comme adjoin-2026-12-25.json.
data-error-exportTooNew = Ce fichier vient d’un Adjoin plus récent. Mets celui-ci à jour pour l’importer.
data-error-tooLarge = Le fichier dépasse { $gigabytes } Go, le maximum qu’Adjoin accepte.
data-error-partTooLarge = Un morceau de ce fichier dépasse { $megabytes } Mo, ce qui n’arrive dans aucun export.
data-error-cutShort = Ce fichier est incomplet. Recopie-le ou refais l’export.
data-error-settingsTooLarge = Les réglages de ce fichier dépassent { $kilobytes } Ko, ce qui n’arrive dans aucun export.
data-error-tooManyForks =
    { $most ->
        [one] Ce fichier contient une même partie en plus de { $most } version, davantage qu’Adjoin n’en garde.
       *[other] Ce fichier contient une même partie en plus de { $most } versions, davantage qu’Adjoin n’en garde.
    }
data-error-notUtf8 = Ce fichier a été réenregistré dans un autre encodage, comme ANSI. Enregistre-le en UTF-8, ou refais l’export.
data-error-malformed = Ce fichier est endommagé. Recopie-le ou refais l’export.
data-error-malformed-at = Ce fichier est endommagé à la ligne { $line }. Recopie-le ou refais l’export.
data-error-badGame = La partie { $number } de ce fichier est endommagée, ou vient d’un Adjoin plus récent. Refais l’export, ou mets celui-ci à jour.
data-error-diskFull = Il n’y a plus de place à cet endroit. Choisis-en un autre.
data-error-readOnly = Adjoin n’a pas accès à cet endroit. Choisis-en un autre.
data-error-file = Ce fichier est inutilisable ({ $detail }).
data-error-working = Un autre export ou import est encore en cours.
