### Model-translated from English. To correct a message, see docs/translating.md.

link-share = Partager
link-qr-code = Le lien en code QR, pour l’appareil photo d’un téléphone
link-share-failed = Le partage a échoué. Copie plutôt le lien.
link-in-play-title = Ouvrir ce lien ?
link-in-play-body = Ta partie est en pause et enregistrée. Tu pourras la continuer depuis l’accueil.
link-in-room-body = Ta place est gardée. Tu la retrouveras dans « Jouer entre amis ».
link-in-play-open = Ouvrir le lien
link-in-play-cancel = Rester ici
link-broken-screen = Lien partagé
link-broken-title = Ce lien ne marche pas
link-broken-body = Il a été coupé ou modifié en route, ou il lui faut un Adjoin plus récent. Redemande-le, et ouvre-le en entier.
link-broken-home = Voir les jeux
