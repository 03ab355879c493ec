### Model-translated from English. To correct a message, see docs/translating.md.

web-elsewhere-title = Adjoin est ouvert dans un autre onglet
web-elsewhere-body = Un seul onglet à la fois a tes parties. Fais-les venir ici, avec tous leurs coups.
web-elsewhere-action = Jouer ici
web-elsewhere-screen = Grand écran
web-memory-before-title = Ce navigateur ne gardera pas tes parties
web-memory-before-body = Tu peux jouer, mais tes parties disparaîtront si cet onglet se ferme ou se recharge. Cela arrive en navigation privée, dans un vieux navigateur, et à une adresse qui ne commence pas par https.
web-memory-before-cancel = Jouer quand même
web-memory-after-title = Cette partie ne sera pas gardée
web-memory-after-body = Exporte tes parties dans un fichier, que tout Adjoin peut importer.
web-memory-after-cancel = Plus tard
web-memory-home-title = Exporte tes parties
web-memory-home-detail = Ce navigateur ne les gardera pas
web-memory-export = Exporter
web-update-title = Mettre Adjoin à jour
web-update-detail = Une nouvelle version est prête, et tes parties sont gardées
web-install-title = Garde Adjoin
web-install-body = Installe-le : il s’ouvre comme une appli, avec ou sans connexion.
web-install-by-hand = Safari efface les parties d’un site après une semaine d’absence. Touche Partager, puis Sur l’écran d’accueil, et elles resteront. L’appli y démarre vide : transfère celles-ci avec Exporter et Importer, dans Tes données.
web-install-action = Installer
web-install-dismiss = Non merci
