### Settings, Statistics and About.

statistics-none = Finish a game, and its figures appear here.
settings-of-game = { $game } settings
settings-language = Language
# $language is the device's, in its own tongue.
settings-language-device = Same as device ({ $language })
# Shown in every language but English.
settings-language-translated = A language model made this translation. To correct it, see docs/translating.md in Adjoin's source code.
settings-sound = Sound
settings-effects = Sound effects
settings-music = Music
settings-mute = Mute
settings-haptics = Vibration
# The heading over the theme and motion.
settings-look = Look
settings-theme = Theme
settings-theme-system = System
settings-theme-light = Light
settings-theme-dark = Dark
settings-reduce-motion = Reduce motion
settings-reduce-motion-detail = Turns animation off, whatever the system says
about-version = Version { $version }
about-privacy = Adjoin works offline, and has no adverts, accounts or tracking. It sends nothing unless you open a leaderboard or submit a score, which sends that game and your name to the leaderboard's server. If your device backs up its apps, that backup may include your games.
about-licence = It is free software, under the MIT licence or the Apache licence 2.0, as you choose.
about-notices = Licences and credits
