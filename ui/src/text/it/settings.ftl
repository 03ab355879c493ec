### Model-translated from English. To correct a message, see docs/translating.md.

statistics-none = Finisci una partita e qui vedrai i suoi numeri.
settings-of-game = Opzioni di { $game }
settings-language = Lingua
settings-language-device = Del dispositivo ({ $language })
settings-language-translated = Questa traduzione è opera di un modello linguistico. Per correggerla, vedi docs/translating.md nel codice sorgente di Adjoin.
settings-sound = Audio
settings-effects = Effetti sonori
settings-music = Musica
settings-mute = Muto
settings-haptics = Vibrazione
settings-look = Aspetto
settings-theme = Tema
settings-theme-system = Sistema
settings-theme-light = Chiaro
settings-theme-dark = Scuro
settings-reduce-motion = Riduci il movimento
settings-reduce-motion-detail = Disattiva le animazioni, qualunque cosa dica il sistema
about-version = Versione { $version }
about-privacy = Adjoin funziona offline, senza pubblicità, account o tracciamento. Non invia nulla, a meno che tu non apra una classifica o invii un punteggio: in tal caso quella partita e il tuo nome vanno al server della classifica. Se il dispositivo fa il backup delle app, il backup può includere le tue partite.
about-licence = È software libero, con licenza MIT o Apache 2.0, a tua scelta.
about-notices = Licenze e crediti
