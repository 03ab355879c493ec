### Model-translated from English. To correct a message, see docs/translating.md.

words-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
words-words =
    { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }
words-fact-hunt =
    { $size ->
        [small] Caza pequeña
        [medium] Caza mediana
       *[large] Caza grande
    }
words-fact-sized = { $ruleSet } { $size }
words-fact-minutes =
    { $count ->
        [0] sin reloj
        [one] { $count } minuto
       *[other] { $count } minutos
    }
words-fact-gaining =
    { $count ->
        [one] { $count } minuto ampliable
       *[other] { $count } minutos ampliables
    }
words-fact-full-list = lista completa
words-fact-shortest =
    { $count ->
        [one] { $count } letra o más
       *[other] { $count } letras o más
    }
words-fact-arranged = letras colocadas
words-fact-as-rolled = letras tal cual
words-fact-english-weights = pesos del inglés
words-fact-english-weights-but = pesos del inglés salvo { $changes }
words-fact-equal-weights-but = pesos iguales salvo { $changes }
words-fact-weights = pesos { $digits }
words-fact-practice = práctica
words-fact-helped = con ayuda
words-fact-hints = pistas
words-fact-bonus-tiles = fichas con premio
words-fact-hidden-words = palabras ocultas
words-fact-runs = combos
words-fact-point-a-letter = un punto por letra
words-fact-all-words = todas las palabras
words-fact-everyday = 1000 palabras cotidianas
words-fact-about =
    { $count ->
        [one] { $count } palabra, más o menos
       *[other] unas { $count } palabras
    }
words-fact-rerolls =
    { $count ->
        [one] { $count } cambio
       *[other] { $count } cambios
    }
words-rule-set = Modo
words-board = Tablero
words-menu-play = Jugar
words-menu-settings = Ajustes
words-menu-how-to-play = Cómo se juega
words-menu-practice = Práctica
words-menu-practice-detail = Una Caza de las palabras que se te escapan
words-menu-challenge = Aceptar un reto
words-menu-challenge-detail = El enlace o el código de un amigo
words-menu-solve = Resolver un tablero
words-menu-solve-detail = Todas las palabras de tu propio tablero
words-menu-replacing-title = Hay una partida en curso
words-menu-replacing-body = Si empiezas otra, esa termina y se registra su puntuación tal como está.
words-menu-replacing-action = Terminar y empezar
words-play-time = Tiempo
words-play-to-find = Faltan
words-play-score = Puntos
words-play-reroll = Cambiar
words-play-reroll-for =
    { $cost ->
        [one] Cambiar de tablero, por { $cost } punto
       *[other] Cambiar de tablero, por { $cost } puntos
    }
words-play-rerolled = Tablero nuevo. Puntos: { $score }.
words-play-quit = Acabar
words-play-quit-title = ¿Acabar esta partida?
words-play-quit-body =
    { $score ->
        [one] Termina aquí y se registra con { $score } punto.
       *[other] Termina aquí y se registra con { $score } puntos.
    }
words-play-quit-body-unplayed = No has jugado nada, así que no se registrará.
words-play-keep-playing = Seguir jugando
words-play-pause = Pausa
words-play-paused = En pausa
words-play-resume = Reanudar
words-play-leave = Guardar y salir
words-play-submit = Enviar
words-play-take-back = Quitar una letra
words-play-word = Palabra actual
words-play-hint = Pista
words-play-hinted =
    { $length ->
        [one] Pista: { $length } letra, empieza por { $start }
       *[other] Pista: { $length } letras, empieza por { $start }
    }
words-play-hint-length =
    { $length ->
        [one] Pista: { $length } letra
       *[other] Pista: { $length } letras
    }
words-play-played = Palabras jugadas
words-play-found =
    { $points ->
        [one] { $word }, { $points } punto. Total: { $score }.
       *[other] { $word }, { $points } puntos. Total: { $score }.
    }
words-play-gained = +{ $seconds } s
words-play-seconds-left =
    { $count ->
        [one] Queda { $count } segundo
       *[other] Quedan { $count } segundos
    }
words-play-ahead = Superas { $score }
words-play-to-beat = A batir: { $score }
words-play-to-practise =
    { $count ->
        [0] Has hallado todas las que se te escaparon
        [one] Falta { $count } de las que se te escaparon
       *[other] Faltan { $count } de las que se te escaparon
    }
words-play-words-left = Palabras comunes que faltan
words-letters =
    { $count ->
        [one] { $count } letra
       *[other] { $count } letras
    }
words-play-aim = Halla todas las palabras que puedas
words-play-example = HOLA
words-play-ways = Arrastra, toca o escribe
words-play-ways-touch = Arrastra o toca
words-play-how-to = Une letras vecinas, también en diagonal, en palabras de { $shortest } o más.
words-play-now-submit = Añade letras o pulsa Enviar
words-play-not-on-board = No está en el tablero
words-refused-tooShort =
    { $shortest ->
        [one] Muy corta: { $shortest } letra o más
       *[other] Muy corta: { $shortest } letras o más
    }
words-refused-alreadyFound = Ya la tienes
words-refused-notAWord = No es una palabra
words-refused-outsideList = Existe, pero no es cotidiana
words-miss-apart = Las letras deben tocarse: elige una ficha azul
words-miss-used = Esa ficha ya está en la palabra
words-ending-timeUp = ¡Tiempo!
words-ending-finished = Las tienes todas
words-ending-quit = Fin de la partida
words-tile-next = puede seguir
words-tile-faded = apagada
words-tile-hinted = pista
words-result-play-again = Otra partida
words-result-new-board = Otro tablero
words-result-done = Listo
words-standing-only = Tu primera partida de { $name }
words-standing-best = Tu récord en { $name }
words-standing-tied = Igualas tu récord en { $name }
words-standing-behind = Tu récord en { $name } es { $best }
words-standing-replay = Repetición: ya habías visto este tablero, así que no cuenta para tus récords
words-friend-beaten =
    { $score ->
        [one] Has superado { $score } punto de tu rival
       *[other] Has superado los { $score } puntos de tu rival
    }
words-friend-matched =
    { $score ->
        [one] Has igualado { $score } punto de tu rival
       *[other] Has igualado los { $score } puntos de tu rival
    }
words-friend-unbeaten =
    { $score ->
        [one] No has superado { $score } punto de tu rival
       *[other] No has superado los { $score } puntos de tu rival
    }
words-code-beaten =
    { $score ->
        [one] Has superado { $score } punto del código
       *[other] Has superado los { $score } puntos del código
    }
words-code-matched =
    { $score ->
        [one] Has igualado { $score } punto del código
       *[other] Has igualado los { $score } puntos del código
    }
words-code-unbeaten =
    { $score ->
        [one] No has superado { $score } punto del código
       *[other] No has superado los { $score } puntos del código
    }
words-result-english = Jugar con las letras del inglés
words-result-english-detail = Menos J, Q, X y Z, y más palabras
words-figure-size = Tamaño
words-figure-minutes = Minutos
words-figure-no-clock = Sin reloj
words-figure-words = Palabras
words-figure-rerolls = Cambios
words-figure-best-word = Mejor palabra
words-figure-none = Ninguna
words-figure-possible = Máximo
words-figure-played = Jugada el { $when }
words-result-challenge = Retar a un amigo
words-result-challenge-body = Esto reparte la misma partida, con tu puntuación por batir. No muestra ninguna palabra.
words-shared-title = Adjoin Palabras: { $name }
words-shared-dare = { $result }. ¿Puedes superarlo?
words-result-delete = Borrar partida
words-result-delete-title = ¿Borrar esta partida?
words-result-delete-body = Sus palabras también salen de tus estadísticas. No se puede deshacer.
words-result-damaged-title = Esta partida está dañada
words-result-damaged-body = No se puede abrir. Si la borras, su puntuación y sus palabras salen de tus récords. Las demás están a salvo.
words-history-filter = Filtrar
words-history-any = Todo
words-history-size = Tamaño del tablero
words-history-minutes = Minutos
words-history-no-clock = Sin
words-history-daily = Diaria
words-history-late = Fuera de plazo
words-history-helped = Con ayuda
words-history-replay = Repetición
words-history-no-games = Aún no hay partidas
words-history-no-games-detail = Termina una partida de Palabras y aparecerá aquí.
words-history-no-matches = Ninguna partida coincide
words-history-no-matches-detail = Prueba otro filtro.
words-history-search = Busca en tus palabras
words-history-word = Palabra
words-history-times-played = Veces jugada
words-history-no-words = Aún no hay palabras
words-history-no-words-detail = Cada palabra que juegas se cuenta aquí al terminar su partida.
words-history-no-such-word = Ninguna de tus palabras contiene eso
words-history-no-such-word-detail = Prueba con menos letras.
words-history-scores = Puntos
words-history-shares = Porcentaje de palabras comunes halladas
words-history-lengths = Longitud de las palabras, en todas las partidas
words-history-game = Partida
words-history-letters = Letras
words-history-word-count = Palabras
words-history-latest =
    { $count ->
        [one] Tu última partida
       *[other] Tus últimas { $count } partidas
    }
words-history-bests = Récords
words-settings-title = Ajustes de Palabras
words-settings-size = Tamaño del tablero
words-settings-clock = Reloj
words-clock-fixed = Fijo
words-clock-gaining = Ampliable
words-clock-untimed = Ninguno
words-settings-gaining-detail = Cada palabra suma un segundo por letra
words-settings-minutes = Minutos
words-settings-shortest = Palabra más corta
words-settings-letters = Letras
words-settings-arranged = Colocadas
words-settings-as-rolled = Tal cual
words-settings-arranged-detail = Las letras se recolocan para que salgan más palabras
words-settings-as-rolled-detail = Las letras se quedan donde caen
words-settings-full-list = Lista completa
words-settings-full-list-detail = En vez de las 1000 palabras cotidianas
words-settings-mouse = Ratón
words-mouse-click = Clic por letra
words-mouse-glide = Deslizar
words-mouse-detail-click = Haz clic en las letras y luego en Enviar. También puedes arrastrar o escribir.
words-mouse-detail-glide = Haz clic en la primera letra, pasa por las demás y haz clic en la última.
words-settings-weights = Peso de las letras
words-settings-weights-detail = Una letra de peso 5 sale cinco veces más que una de peso 1, entre las vocales o las consonantes.
words-settings-english = Inglés
words-settings-equal = Iguales
words-settings-help = Ayuda al jugar
words-settings-help-detail = Las partidas con ayuda se señalan en Récords. El tablero de hoy no la tiene.
words-settings-words-left = Palabras que faltan, por longitud
words-settings-fade = Apagar las fichas agotadas
words-settings-fade-detail = Cuando ninguna palabra común necesita ya una ficha
words-settings-hints = Botón de pista
words-settings-hints-detail = Muestra dónde empieza una palabra, y luego más
words-settings-reset = Borrar récords y estadísticas
words-settings-reset-title = ¿Borrar todos los récords de Palabras?
words-settings-reset-body = Se borran todas las partidas terminadas, las estadísticas de tus palabras y tu racha. No se puede deshacer.
words-settings-reset-action = Borrarlo todo
words-settings-reset-done = Tus récords de Palabras están vacíos.
words-practice-about = Las palabras comunes que más se te han escapado en tus últimas 50 partidas. La práctica oculta varias en una Caza propia, con pistas y sin reloj.
words-practice-start = Practicarlas
words-practice-misses =
    { $count ->
        [one] se te escapó una vez
       *[other] se te escapó { $count } veces
    }
words-practice-none = Aún no hay nada que practicar
words-practice-none-detail = Juega un par de partidas y las palabras que se te escapen se juntarán aquí.
words-challenge-title = Un reto
words-challenge-how =
    { $timed ->
        [true] Arrastra por letras vecinas para formar palabras, en el mismo tablero que tu rival. El reloj arranca cuando aceptes.
       *[false] Arrastra por letras vecinas para formar palabras, en el mismo tablero que tu rival. No hay reloj.
    }
words-challenge-code = Código del reto
words-challenge-detail = Pega el enlace, el código o el mensaje entero en el que llegó.
words-challenge-none = ¿Aún no tienes código?
words-challenge-how-to-send = Termina una partida y elige Retar a un amigo. Jugará el mismo tablero.
words-challenge-to-beat =
    { $score ->
        [one] Supera { $score } punto
       *[other] Supera { $score } puntos
    }
words-challenge-start = Aceptar el reto
words-challenge-seen = Ya has visto este tablero, así que será una repetición y no contará para tus récords.
words-challenge-replay = Volver a jugarlo
words-solve-letters = Las letras del tablero
words-solve-detail = Fila por fila, con q para Qu. Si no es cuadrado, pon cada fila en una línea. Hasta 8×8.
words-solve-example =
    Por ejemplo:
    star
    qien
    ulto
    damp
words-solve-solve = Resolver
words-daily-about-hunt = El mismo tablero para todos. Halla todas sus palabras, sin reloj: sal y vuelve cuando quieras. Las Cazas crecen a lo largo de la semana.
words-daily-about-words = El mismo tablero de 4×4 para todos. Tienes tres minutos y un solo intento, que cuenta desde que ves las letras.
words-daily-of-day =
    { $hunt ->
        [true] Caza diaria, { $day }
       *[false] Tablero diario, { $day }
    }
words-daily-open =
    { $hunt ->
        [true] Ir a la Caza de hoy
       *[false] Ir al tablero de hoy
    }
