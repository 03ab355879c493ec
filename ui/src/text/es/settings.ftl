### Model-translated from English. To correct a message, see docs/translating.md.

statistics-none = Termina una partida y sus cifras aparecerán aquí.
settings-of-game = Ajustes de { $game }
settings-language = Idioma
settings-language-device = El del dispositivo ({ $language })
settings-language-translated = Esta traducción la hizo un modelo de lenguaje. Para corregirla, consulta docs/translating.md en el código fuente de Adjoin.
settings-sound = Sonido
settings-effects = Efectos
settings-music = Música
settings-mute = Silenciar
settings-haptics = Vibración
settings-look = Aspecto
settings-theme = Tema
settings-theme-system = Sistema
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-reduce-motion = Reducir el movimiento
settings-reduce-motion-detail = Desactiva las animaciones, diga lo que diga el sistema
about-version = Versión { $version }
about-privacy = Adjoin funciona sin conexión y no tiene anuncios, cuentas ni rastreo. No envía nada salvo que abras una clasificación o envíes una puntuación, lo que manda esa partida y tu nombre al servidor de la clasificación. Si tu dispositivo hace copias de sus aplicaciones, pueden incluir tus partidas.
about-licence = Es software libre, con licencia MIT o Apache 2.0, a tu elección.
about-notices = Licencias y créditos
