### Model-translated from English. To correct a message, see docs/translating.md.

statistics-none = Termine une partie, et ses chiffres apparaîtront ici.
settings-of-game = Réglages de { $game }
settings-language = Langue
settings-language-device = Comme l’appareil ({ $language })
settings-language-translated = Cette traduction a été faite par un modèle de langage. Pour la corriger, consulte docs/translating.md dans le code source d’Adjoin.
settings-sound = Son
settings-effects = Effets sonores
settings-music = Musique
settings-mute = Couper le son
settings-haptics = Vibrations
settings-look = Apparence
settings-theme = Thème
settings-theme-system = Système
settings-theme-light = Clair
settings-theme-dark = Sombre
settings-reduce-motion = Réduire les animations
settings-reduce-motion-detail = Coupe les animations, quel que soit le réglage du système
about-version = Version { $version }
about-privacy = Adjoin fonctionne hors ligne, sans publicité, compte ni pistage. Il n’envoie rien, sauf si tu ouvres un classement ou envoies un score : la partie et ton nom vont alors au serveur du classement. Si ton appareil sauvegarde ses applis, cette sauvegarde peut contenir tes parties.
about-licence = C’est un logiciel libre, sous licence MIT ou Apache 2.0, à ton choix.
about-notices = Licences et crédits
