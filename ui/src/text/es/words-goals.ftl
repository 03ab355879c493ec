### Model-translated from English. To correct a message, see docs/translating.md.

words-rank-beginner = Principiante
words-rank-spotter = Vigía
words-rank-seeker = Detective
words-rank-wordsmith = Lingüista
words-rank-master = As
words-rank-legend = Leyenda
words-goal-rank = Rango
words-goal-top = Rango máximo
words-goal-quicker = Una Leyenda va más rápido
words-goal-next = { $points } para { $rank }
words-goal-pace =
    { $seconds ->
        [one] Haz una media de { $seconds } segundo por palabra para ser Leyenda
       *[other] Haz una media de { $seconds } segundos por palabra para ser Leyenda
    }
words-goal-short =
    { $points ->
        [one] A { $points } punto de { $rank }
       *[other] A { $points } puntos de { $rank }
    }
words-goal-no-higher = No hay rango más alto
words-goal-reached = Nuevo rango: { $rank }
words-praise-bonus = Palabra extra
words-praise-theme = Palabra del tema
words-praise-longWord = ¡La palabra larga!
words-praise-rare = ¡Qué rareza!
words-praise-medium = Bien
words-praise-large = ¡Genial!
words-praise-huge = ¡Brillante!
words-hunt-pitch =
    Halla todas.
    Sin reloj.
words-hunt-size = Tamaño de la Caza
words-hunt-size-small = Pequeña
words-hunt-size-medium = Mediana
words-hunt-size-large = Grande
words-hunt-aim =
    { $total ->
        [one] Halla { $total } palabra
       *[other] Halla las { $total } palabras
    }
words-hunt-how-to = Une 4 o más letras vecinas. El número de una ficha dice cuántas palabras empiezan ahí.
words-hunt-flawless = Termina deprisa y sin pistas para ser Leyenda
words-hunt-stuck = ¿No ves nada? La bombilla da una pista
words-hunt-found = Halladas
words-hunt-to-go =
    { $count ->
        [one] Falta { $count } palabra.
       *[other] Faltan { $count } palabras.
    }
words-hunt-found-all =
    { $total ->
        [one] { $total } palabra hallada
       *[other] Las { $total } palabras
    }
words-hunt-found-some =
    { $total ->
        [one] { $found } de { $total } palabra
       *[other] { $found } de { $total } palabras
    }
words-hunt-starts =
    { $count ->
        [one] inicia { $count } palabra
       *[other] inicia { $count } palabras
    }
words-hunt-letters = Letras
words-hunt-left = Faltan
words-hunt-left-of =
    { $count ->
        [0] Todas halladas
        [one] Falta { $count }
       *[other] Faltan { $count }
    }
words-hunt-lengths = Palabras que faltan: { $lengths }
words-hunt-length =
    { $count ->
        [0] ninguna
       *[other] { $count }
    } de { $length ->
        [one] { $length } letra
       *[other] { $length } letras
    }
words-hunt-list = Tus palabras
words-hunt-hint-for =
    { $length ->
        [one] Pista de una palabra de { $length } letra
       *[other] Pista de una palabra de { $length } letras
    }
words-hunt-hint-cost = Cada letra que muestra una pista le quita un punto a su palabra.
words-hunt-bonus = Extra
words-hunt-bonus-words = Palabras extra
words-hunt-hints = Pistas
words-hunt-quit-body =
    { $total ->
        [one] Termina aquí, con { $found } de { $total } palabra, y verás el resto. Para acabarla otro día, guarda y sal.
       *[other] Termina aquí, con { $found } de { $total } palabras, y verás el resto. Para acabarla otro día, guarda y sal.
    }
words-hunt-bigger =
    { $size ->
        [medium] Prueba una Caza mediana
       *[large] Prueba una Caza grande
    }
words-hunt-another = Nueva Caza
words-rush-pitch =
    Busca los premios.
    Dos minutos.
words-rush-aim-theme = Halla las palabras del tema
words-rush-aim-long = Halla la palabra larga
words-rush-how-to = Une 3 o más letras vecinas. Encadena palabras deprisa para multiplicar tus puntos.
words-rush-long-word = Palabra larga
words-theme-animals = Animales
words-theme-birds = Aves
words-theme-body = El cuerpo
words-theme-clothes = Ropa
words-theme-colours = Colores
words-theme-drinks = Bebidas
words-theme-feelings = Emociones
words-theme-food = Comida
words-theme-home = En casa
words-theme-jobs = Oficios
words-theme-landscape = Paisaje
words-theme-music = Música
words-theme-plants = Plantas
words-theme-sea = El mar
words-theme-sport = Deporte
words-theme-tools = Herramientas
words-theme-travel = Viajes
words-theme-weather = El tiempo
words-rush-blank =
    { $length ->
        [one] { $length } letra, empieza por { $first }
       *[other] { $length } letras, empieza por { $first }
    }
words-rush-is-missed = no hallada
words-bonus-tag-doubleLetter = 2L
words-bonus-tag-tripleLetter = 3L
words-bonus-tag-doubleWord = 2P
words-bonus-doubleLetter = letra doble
words-bonus-tripleLetter = letra triple
words-bonus-doubleWord = palabra doble
words-rush-run =
    { $count ->
        [0] Sin combo
       *[other] Combo { $count }
    }
words-rush-raised = Combo: puntos por { $multiplier }.
