### Model-translated from English. To correct a message, see docs/translating.md.

blocks-adventure = Aventura
blocks-adventure-new = Sesenta niveles en seis mundos
blocks-adventure-begun =
    { $stars ->
        [one] Nivel { $level } · { $stars } estrella
       *[other] Nivel { $level } · { $stars } estrellas
    }
blocks-endless = Sin fin
blocks-endless-detail = Todos los bloques, cada vez más difícil
blocks-new-run = Nueva partida
blocks-daily-about = Un puzle, el mismo para todos. Tienes un intento, sin Deshacer.
blocks-world-blasts-name = Campos de Cohetes
blocks-world-blasts-brings = Cohetes de fila y de columna
blocks-world-blasts-lesson = Un cohete destruye la fila o columna a la que apunta y activa sus especiales.
blocks-world-wild-name = El Bosque Salvaje
blocks-world-wild-brings = Comodines
blocks-world-wild-lesson = Un comodín se une a cualquier grupo que toque y lo prolonga al otro lado.
blocks-world-multiplier-name = Dunas Doradas
blocks-world-multiplier-brings = Multiplicadores
blocks-world-multiplier-lesson = Un multiplicador triplica los puntos de su grupo. Hazlo crecer antes de romperlo.
blocks-world-stone-name = La Vieja Cantera
blocks-world-stone-brings = Piedra
blocks-world-stone-lesson = La piedra no forma grupos. Solo la destruye un especial, así que no los malgastes.
blocks-world-ice-name = Lago Helado
blocks-world-ice-brings = Hielo
blocks-world-ice-lesson = Un bloque helado no forma grupos. Rompe un grupo a su lado y se descongela.
blocks-world-paint-name = Villa Pintada
blocks-world-paint-brings = Pintura
blocks-world-paint-lesson = Toca la pintura para teñir de su color su bloque y los ocho de alrededor.
blocks-next-world =
    { $world ->
        [blasts] A los Campos de Cohetes
        [wild] Al Bosque Salvaje
        [multiplier] A las Dunas Doradas
        [stone] A la Vieja Cantera
        [ice] Al Lago Helado
       *[paint] A Villa Pintada
    }
blocks-first-lesson = Toca bloques unidos para romperlos. Un cohete destruye la fila o columna a la que apunta.
blocks-map = Mapa
blocks-replay = Repetir
blocks-play-level = Jugar el nivel { $level }
blocks-continue-level = Continuar el nivel { $level }
blocks-last-level = Ese era el último nivel. Sin fin sigue desde aquí.
blocks-map-passed =
    { $score ->
        [one] Nivel { $level }, { $stars } de 3 estrellas, récord de { $score } punto
       *[other] Nivel { $level }, { $stars } de 3 estrellas, récord de { $score } puntos
    }
blocks-map-locked = Nivel { $level }, bloqueado
blocks-stars =
    { $count ->
        [one] { $won } de { $count } estrella
       *[other] { $won } de { $count } estrellas
    }
blocks-star-unassisted = La tercera estrella exige jugar sin pistas
blocks-stars-all = ¡Las tres estrellas!
blocks-star-next = Próxima estrella en { $score }
blocks-result =
    { $score ->
        [one] { $score } punto
       *[other] { $score } puntos
    }
blocks-result-best =
    { $score ->
        [one] { $score } punto · récord { $best }
       *[other] { $score } puntos · récord { $best }
    }
blocks-task-quota =
    { $count ->
        [one] Rompe { $count } bloque
       *[other] Rompe { $count } bloques
    }
blocks-task-quota-more =
    { $count ->
        [one] Rompe { $count } bloque más
       *[other] Rompe { $count } bloques más
    }
blocks-task-score =
    { $count ->
        [one] Consigue { $count } punto
       *[other] Consigue { $count } puntos
    }
blocks-task-score-more =
    { $count ->
        [one] Consigue { $count } punto más
       *[other] Consigue { $count } puntos más
    }
blocks-task-colour =
    { $colour ->
        [red] Quita los rojos: { $count } más
        [yellow] Quita los amarillos: { $count } más
        [blue] Quita los azules: { $count } más
        [green] Quita los verdes: { $count } más
        [lilac] Quita los lilas: { $count } más
       *[grey] Quita los grises: { $count } más
    }
blocks-task-gems =
    { $count ->
        [one] Baja la gema
       *[other] Baja { $count } gemas
    }
blocks-goal-met = Objetivo cumplido
blocks-goal-met-star = Cumplido. Estrella en { $score }
blocks-taps-left =
    { $count ->
        [one] Queda { $count } toque
       *[other] Quedan { $count } toques
    }
blocks-short-quota =
    { $count ->
        [one] Faltó { $count } bloque
       *[other] Faltaron { $count } bloques
    }
blocks-short-score =
    { $count ->
        [one] Faltó { $count } punto
       *[other] Faltaron { $count } puntos
    }
blocks-short-colour =
    { $count ->
        [one]
            { $colour ->
                [red] Queda { $count } bloque rojo
                [yellow] Queda { $count } bloque amarillo
                [blue] Queda { $count } bloque azul
                [green] Queda { $count } bloque verde
                [lilac] Queda { $count } bloque lila
               *[grey] Queda { $count } bloque gris
            }
       *[other]
            { $colour ->
                [red] Quedan { $count } bloques rojos
                [yellow] Quedan { $count } bloques amarillos
                [blue] Quedan { $count } bloques azules
                [green] Quedan { $count } bloques verdes
                [lilac] Quedan { $count } bloques lilas
               *[grey] Quedan { $count } bloques grises
            }
    }
blocks-short-gems =
    { $count ->
        [one] Queda { $count } gema arriba
       *[other] Quedan { $count } gemas arriba
    }
blocks-out-of-taps = Sin toques
blocks-may-win-more = Has superado el nivel, y una ventaja puede darte más.
blocks-end-run = Acabar la partida
blocks-boosts = Ventajas
blocks-boost-use = Usar una ventaja
blocks-boosts-held = Ventajas, tienes { $count }
blocks-drop-held = Pinza: tienes { $count }
blocks-drop-about = Saca un bloque de color. Un grupo de 12 da una.
blocks-drop = Sacar un bloque
blocks-drop-aim = Toca el bloque que sacar
blocks-brush-held = Pincel: tienes { $count }
blocks-brush-about = Cambia un bloque de color. Un grupo de 18 da uno.
blocks-brush =
    { $colour ->
        [red] Convertir un bloque en círculo rojo
        [yellow] Convertir un bloque en triángulo amarillo
        [blue] Convertir un bloque en rombo azul
        [green] Convertir un bloque en cuadrado verde
        [lilac] Convertir un bloque en estrella lila
       *[grey] Convertir un bloque en cruz gris
    }
blocks-brush-aim =
    { $colour ->
        [red] Toca el que pintar de rojo
        [yellow] Toca el que pintar de amarillo
        [blue] Toca el que pintar de azul
        [green] Toca el que pintar de verde
        [lilac] Toca el que pintar de lila
       *[grey] Toca el que pintar de gris
    }
blocks-boost-put-back = Guardar la ventaja
blocks-boost-missed = Con ese no funciona
blocks-medal =
    { $medal ->
        [none] Sin medalla
        [bronze] Medalla de bronce
        [silver] Medalla de plata
       *[gold] Medalla de oro
    }
blocks-medal-detail =
    { $medal ->
        [none] { $points } por grupos · bronce en { $next }
        [bronze] Medalla de bronce: { $points } por grupos · plata en { $next }
        [silver] Medalla de plata: { $points } por grupos · oro en { $next }
       *[gold] Medalla de oro: { $points } por grupos
    }
blocks-same-board = Mismo tablero
blocks-share-adventure-title = Compartir este nivel
blocks-share-adventure-body = Quien lo abra podrá jugar el nivel al momento.
blocks-share-adventure-result =
    { $score ->
        [one] Destructo-Block Aventura, nivel { $level }: { $score } punto { $stars }
       *[other] Destructo-Block Aventura, nivel { $level }: { $score } puntos { $stars }
    }
blocks-share-endless-title = Compartir esta partida
blocks-share-endless-body = Quien la abra tendrá los mismos niveles.
blocks-share-endless-result =
    { $score ->
        [one] Destructo-Block Sin fin, nivel { $level }: { $score } punto
       *[other] Destructo-Block Sin fin, nivel { $level }: { $score } puntos
    }
