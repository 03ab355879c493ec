### Model-translated from English. To correct a message, see docs/translating.md.

statistics-none = Maak een spel af, dan verschijnen hier de cijfers.
settings-of-game = Opties voor { $game }
settings-language = Taal
settings-language-device = Zoals apparaat ({ $language })
settings-language-translated = Deze vertaling is gemaakt door een taalmodel. Hoe je haar verbetert, staat in docs/translating.md in de broncode van Adjoin.
settings-sound = Geluid
settings-effects = Geluidseffecten
settings-music = Muziek
settings-mute = Dempen
settings-haptics = Trillen
settings-look = Uiterlijk
settings-theme = Thema
settings-theme-system = Systeem
settings-theme-light = Licht
settings-theme-dark = Donker
settings-reduce-motion = Minder beweging
settings-reduce-motion-detail = Zet animaties uit, wat het systeem ook zegt
about-version = Versie { $version }
about-privacy = Adjoin werkt offline, zonder advertenties, accounts of tracking. Het verstuurt alleen iets als je een ranglijst opent of een score instuurt. Dan gaan dat spel en je naam naar de server van de ranglijst. Als je apparaat een back-up van zijn apps maakt, kunnen je spellen daarin zitten.
about-licence = Het is vrije software, naar keuze onder de MIT-licentie of de Apache-licentie 2.0.
about-notices = Licenties en dankwoord
