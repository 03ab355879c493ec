### Model-translated from English. To correct a message, see docs/translating.md.

statistics-none = Beende ein Spiel, dann stehen hier die Zahlen dazu.
settings-of-game = Optionen für { $game }
settings-language = Sprache
settings-language-device = Wie das Gerät ({ $language })
settings-language-translated = Diese Übersetzung stammt von einem Sprachmodell. Wie du sie korrigierst, steht in docs/translating.md im Quellcode von Adjoin.
settings-sound = Ton
settings-effects = Soundeffekte
settings-music = Musik
settings-mute = Stumm
settings-haptics = Vibration
settings-look = Aussehen
settings-theme = Design
settings-theme-system = System
settings-theme-light = Hell
settings-theme-dark = Dunkel
settings-reduce-motion = Weniger Bewegung
settings-reduce-motion-detail = Schaltet Animationen ab, unabhängig vom System
about-version = Version { $version }
about-privacy = Adjoin läuft offline, ohne Werbung, Konten oder Tracking. Es sendet nur dann etwas, wenn du eine Rangliste öffnest oder ein Ergebnis einreichst. Dabei gehen das Spiel und dein Name an den Server der Rangliste. Sichert dein Gerät seine Apps, kann die Sicherung deine Spiele enthalten.
about-licence = Es ist freie Software, wahlweise unter der MIT-Lizenz oder der Apache-Lizenz 2.0.
about-notices = Lizenzen und Danksagung
