### Model-translated from English. To correct a message, see docs/translating.md.

web-elsewhere-title = Adjoin está abierto en otra pestaña
web-elsewhere-body = Tus partidas solo están en una pestaña a la vez. Tráelas aquí, con todas sus jugadas.
web-elsewhere-action = Jugar aquí
web-elsewhere-screen = Pantalla grande
web-memory-before-title = Este navegador no guardará tus partidas
web-memory-before-body = Puedes jugar, pero tus partidas se perderán al cerrar o recargar esta pestaña. Pasa en una ventana privada, en un navegador antiguo y en una dirección que no empieza por https.
web-memory-before-cancel = Jugar igualmente
web-memory-after-title = Esta partida no se guardará
web-memory-after-body = Exporta tus partidas a un archivo, que cualquier Adjoin puede importar.
web-memory-after-cancel = Ahora no
web-memory-home-title = Exporta tus partidas
web-memory-home-detail = Este navegador no las guardará
web-memory-export = Exportar
web-update-title = Actualizar Adjoin
web-update-detail = Hay una versión nueva, y tus partidas se conservan
web-install-title = Quédate con Adjoin
web-install-body = Instálalo y se abrirá como cualquier app, con o sin conexión.
web-install-by-hand = Safari borra las partidas de un sitio tras una semana sin entrar. Toca Compartir y luego Añadir a pantalla de inicio, y se conservarán. Allí la app empieza vacía: lleva estas con Exportar e Importar, en Tus datos.
web-install-action = Instalar
web-install-dismiss = No, gracias
