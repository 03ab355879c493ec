### Model-translated from English. To correct a message, see docs/translating.md.

statistics-none = Spela klart ett spel, så visas siffrorna här.
settings-of-game = Inställningar för { $game }
settings-language = Språk
settings-language-device = Som enheten ({ $language })
settings-language-translated = Översättningen är gjord av en språkmodell. Hur du rättar den står i docs/translating.md i Adjoins källkod.
settings-sound = Ljud
settings-effects = Ljudeffekter
settings-music = Musik
settings-mute = Ljud av
settings-haptics = Vibration
settings-look = Utseende
settings-theme = Tema
settings-theme-system = System
settings-theme-light = Ljust
settings-theme-dark = Mörkt
settings-reduce-motion = Mindre rörelse
settings-reduce-motion-detail = Stänger av animationer, oavsett vad systemet säger
about-version = Version { $version }
about-privacy = Adjoin fungerar offline och har varken reklam, konton eller spårning. Inget skickas om du inte öppnar en topplista eller skickar in ett resultat. Då går spelet och ditt namn till topplistans server. Om din enhet säkerhetskopierar sina appar kan dina spel följa med.
about-licence = Det är fri programvara, under MIT-licensen eller Apache-licensen 2.0, som du vill.
about-notices = Licenser och tack
