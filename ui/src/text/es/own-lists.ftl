### Model-translated from English. To correct a message, see docs/translating.md.

lists-none = Aún no hay listas
lists-none-detail = Añade las palabras de ortografía de una clase, la lista de un club o un diccionario ortográfico, y juega en tableros hechos con sus palabras.
lists-add = Añadir una lista
lists-words =
    { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }
lists-name = Nombre
lists-unnamed = Mi lista
lists-language = Idioma de las palabras
lists-entries = Palabras
lists-entries-detail = Escríbelas o pégalas, una por línea o separadas por comas.
lists-file = Elegir un archivo
lists-file-detail = Texto, CSV o JSON, o los archivos .dic y .aff de un diccionario Hunspell juntos. El límite es de { $most } palabras y { $megabytes } MB.
lists-file-drop = No usar este archivo
lists-take = ¿Qué palabras de cada línea?
lists-take-all = Todas
lists-take-first = Solo la primera
lists-entry-count =
    { $count ->
        [one] { $count } entrada
       *[other] { $count } entradas
    }
lists-save = Guardar la lista
lists-working = Procesando…
lists-file-error-tooLarge = Es demasiado grande. Los archivos de una lista pueden ocupar { $megabytes } MB como máximo.
lists-file-error-notText = Eso no es un archivo de texto. Guárdalo como texto o CSV en UTF-8, o copia sus palabras y pégalas aquí.
lists-file-error-noDic = Un archivo .aff no tiene palabras propias. Elígelo junto con su archivo .dic.
lists-file-error-tooManyForms = Ese diccionario genera más de { $most } palabras. Elige solo su archivo .dic para tenerlas sin terminaciones.
lists-file-error-unreadable = No se ha podido leer ese archivo.
lists-error-noWords = Ninguna de estas entradas es una palabra que se pueda jugar.
lists-error-tooMany = Una lista puede tener { $most } entradas como máximo.
lists-error-tooBig = Esa lista es demasiado grande para guardarla. Prueba con una más corta.
lists-error-tooSlow = Con esa lista no se puede jugar: hay tantas series de letras que son palabras que explorar un tablero llevaría demasiado.
lists-error-noAlphabet = Esta versión de Adjoin no tiene el idioma de esa lista.
lists-left-out = Omitidas
lists-repeats =
    { $count ->
        [one] Se ha unido { $count } repetida.
       *[other] Se han unido { $count } repetidas.
    }
lists-flaw-phrase =
    { $count ->
        [one] { $count } entrada tiene más de una palabra
       *[other] { $count } entradas tienen más de una palabra
    }
lists-flaw-sign =
    { $count ->
        [one] { $count } entrada tiene un guion, un apóstrofo, una cifra u otro signo
       *[other] { $count } entradas tienen un guion, un apóstrofo, una cifra u otro signo
    }
lists-flaw-foreignLetter =
    { $count ->
        [one] { $count } entrada tiene una letra que no está en las fichas de este idioma
       *[other] { $count } entradas tienen una letra que no está en las fichas de este idioma
    }
lists-flaw-undecoded =
    { $count ->
        [one] { $count } entrada tiene una letra ilegible. Guarda el archivo en UTF-8 o pega sus palabras
       *[other] { $count } entradas tienen letras ilegibles. Guarda el archivo en UTF-8 o pega sus palabras
    }
lists-flaw-short =
    { $count ->
        [one] { $count } entrada tiene una sola letra
       *[other] { $count } entradas tienen una sola letra
    }
lists-flaw-long =
    { $count ->
        [one] { $count } entrada tiene más de 25 letras
       *[other] { $count } entradas tienen más de 25 letras
    }
lists-flaw-loneQ =
    { $count ->
        [one] { $count } entrada tiene una Q sin U, y la ficha es Qu
       *[other] { $count } entradas tienen una Q sin U, y la ficha es Qu
    }
lists-flaw-name =
    { $count ->
        [one] { $count } entrada es un nombre propio o una abreviatura
       *[other] { $count } entradas son nombres propios o abreviaturas
    }
lists-choose = Jugar con esta lista
lists-choose-detail = Cualquier modo, solo con estas palabras
lists-boards = Tableros
lists-boards-detail = Entre todos, estos tableros ocultan todas las palabras de la lista.
lists-board = Tablero { $number }
lists-play = Jugar
lists-share = Compartir
lists-link-too-long = Esta lista es demasiado larga para un enlace. Divídela en dos para compartir sus tableros.
lists-deal-again = Repartir otros tableros
lists-too-long-to-share = Una lista de hasta 100 palabras también se puede compartir con un enlace.
lists-share-title = Compartir este tablero
lists-share-body = El enlace lleva el tablero y la lista entera, así que nadie necesita cuenta ni archivo.
lists-remove = Borrar la lista
lists-remove-title = ¿Borrar «{ $name }»?
lists-remove-body = Las partidas que jugaste con ella siguen en tus récords.
lists-invitation =
    { $hidden ->
        [one] Este tablero oculta { $hidden } palabra de la lista. Une letras vecinas para formarla.
       *[other] Este tablero oculta { $hidden } palabras de la lista. Une letras vecinas para formarlas.
    }
lists-whole = Ver la lista entera
lists-link-error-missing = En ese enlace no hay ninguna lista de palabras.
lists-link-error-mistyped = Ese enlace está mal escrito o incompleto. Pídelo de nuevo y cópialo entero.
lists-link-error-tooNew = Ese enlace es de una versión más reciente de Adjoin.
