### Model-translated from English. To correct a message, see docs/translating.md.

packs-title = Idiomas de las palabras
packs-summary = Descargar y quitar listas de palabras
packs-intro = El inglés viene incluido. Los demás idiomas se descargan una vez y luego funcionan sin conexión.
packs-here = En este dispositivo
packs-more = Más idiomas
packs-facts =
    { $count ->
        [one] { $count } palabra · { $size }
       *[other] { $count } palabras · { $size }
    }
packs-older = Una versión anterior, para partidas antiguas
packs-download = Descargar
packs-download-named = Descargar: { $language }
packs-remove = Quitar
packs-remove-named = Quitar: { $language }
packs-remove-body = Tus partidas y récords en este idioma se conservan. Para jugar o repasar una, vuelve a descargar las palabras.
packs-from-file = Instalar desde un archivo
packs-installed = Listo para jugar: { $language }
packs-offer = Las palabras de este idioma aún no están en este dispositivo. Se descargan una vez y luego funcionan sin conexión.
packs-offer-older = Esta partida usa otra versión de las palabras de este idioma.
packs-offer-own = Esta partida usa la lista de palabras de alguien, que no está en este dispositivo. Vuelve a importarla o pide su enlace.
packs-no-site = Esta copia de Adjoin no tiene de dónde descargar. Añade un servidor en Ajustes o instala el idioma desde un archivo.
packs-downloading = Descargando…
packs-other-file = Ese archivo no tiene las palabras que necesita esta partida.
packs-failed-unreachable = La descarga ha fallado. Revisa tu conexión y vuelve a intentarlo.
packs-failed-absent = Ese sitio no tiene estas palabras.
packs-failed-spoilt = La descarga llegó dañada. Vuelve a intentarlo.
packs-bad-notAPack = Ese archivo no es un paquete de idioma de Adjoin.
packs-bad-tooNew = Ese paquete necesita una versión más reciente de Adjoin.
packs-bad-damaged = Ese paquete está dañado.
packs-bad-other = Ese no es el paquete que se pidió.
packs-bad-tooBig = Ese archivo es demasiado grande para ser un paquete de idioma.
packs-bad-tooSlow = Ese paquete haría las partidas demasiado lentas.
packs-bad-empty = Ese paquete no tiene palabras.
packs-credits = Las palabras de cada idioma son datos con su propia licencia.
