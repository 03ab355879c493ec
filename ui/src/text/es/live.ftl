### Model-translated from English. To correct a message, see docs/translating.md.

live-name = Tu nombre
live-name-needed = Escribe un nombre para que tus amigos te reconozcan.
live-make = Crear una sala
live-make-detail = Tendrás un enlace y un código para compartir. Nadie necesita cuenta.
live-join = Entrar
live-join-title = Entrar en una sala
live-code = Código o enlace de la sala
live-code-bad = Escribe el código de seis caracteres de la sala o pega su enlace.
live-code-no-server = El código solo no dice en qué servidor está la sala. Pega el enlace de la sala.
live-rooms = Tus salas
live-room = Sala { $code }
live-server = Servidor: { $server }
live-no-server = Para crear una sala, da la dirección de un servidor de Adjoin. El enlace de un amigo funciona sin ella.
live-server-address = Dirección del servidor
live-server-save = Usar este servidor
live-hosting = Alojar en esta red
live-hosting-detail = Sin servidor: los teléfonos de tu wifi entran desde el navegador
live-hosting-on = Alojando en { $address }
live-hosting-network = La dirección de este ordenador en la red de tus invitados
live-hosting-stop = Dejar de alojar
live-hosting-stop-body = Las salas de este ordenador se cerrarán para todos.
live-hosting-noNetwork = Este ordenador no está en una red local. Conéctate a una wifi y vuelve a intentarlo.
live-hosting-noWebBuild = Esta copia de Adjoin se compiló sin las páginas que necesitan los invitados.
live-hosting-cantListen = Adjoin no ha podido aceptar conexiones. Revisa tu cortafuegos y vuelve a intentarlo.
live-connecting = Conectando…
live-reconnecting = Reconectando…
live-reconnected = Conexión recuperada.
live-still-trying = El servidor no responde. Adjoin sigue intentándolo.
live-closed = No estás en esta sala
live-invite = Invitar
live-invite-body = Tus amigos escanean esto, abren el enlace o escriben el código { $code }.
live-join-at = Entra en { $address }
live-big-screen = Pantalla grande
live-menu = Menú de la sala
live-leave-title = ¿Salir de la sala?
live-leave-body = Puedes conservar tu sitio, en Tus salas.
live-leave-keep = Conservar mi sitio
live-leave = Salir
live-people = En la sala: { $count }
live-you = Tú
live-guest = Invitado
live-numbered = { $name } { $number }
live-computer-easy = Ordenador fácil
live-computer-medium = Ordenador medio
live-computer-hard = Ordenador difícil
live-add-computer = Añadir un ordenador
live-strength-easy = Fácil
live-strength-medium = Medio
live-strength-hard = Difícil
live-is-host = Dirige
live-is-away = Ausente
live-is-watching = Mirando
live-is-loading = Preparándose
live-is-done = Ha acabado
live-joined = { $name } ha entrado.
live-now-host = Ahora diriges la sala.
live-remove = Expulsar a { $name }
live-remove-body = Para que no vuelva a entrar, cierra la sala con llave.
live-lock = Cerrar con llave
live-lock-detail = No puede entrar nadie más.
live-locked = La sala está cerrada con llave.
live-watch = Solo mirar
live-game = Juego
live-language = Idioma
live-minutes = Minutos
live-duration =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
live-scoring = Puntuación
live-scoring-every = Todas cuentan
live-scoring-tabletop = Solo las únicas
live-scoring-tabletop-detail = Una palabra que hallan dos jugadores no puntúa para ninguno.
live-pack-needed = Esta partida necesita una lista de palabras que no está en tu dispositivo.
live-pack-get = Obtener la lista
live-start = Empezar
live-start-unready = Alguien aún se está preparando. ¿Empezar igualmente?
live-waiting = Esperando a quien dirige
live-get-ready = Prepárate
live-standings = Posiciones
live-place-now = Tu puesto: { $place }.
live-watching = Estás mirando esta partida.
live-waiting-others = Esperando a que acaben los demás…
live-stop = He acabado
live-stop-body = Tu puntuación se queda así, y miras el resto de la carrera.
live-end = Acabar la partida
live-end-body = Acaba ya para todos, tal como está.
live-time-left = Tiempo restante
live-board-of = Tablero de { $name }
live-reactions = Reacciones
live-reaction-wave = Hola
live-reaction-clap = Bien jugado
live-reaction-laugh = Ja, ja
live-reaction-wow = Guau
live-reaction-think = Mmm
live-reaction-heart = Me encanta
live-blocks-about = Todos compiten en el mismo tablero. Gana la puntuación más alta al acabarse el tiempo.
live-blocks-stuck = Deshaz o reinicia para intentar más, o quédate con estos puntos.
live-colours =
    { $count ->
        [one] { $count } color
       *[other] { $count } colores
    }
live-seat = Quién lleva a { $character }
live-your-turn = Tu turno
live-turn-of = Turno de { $name }
live-stand-in = El ordenador lleva a { $character } por ahora.
live-no-hints = No hay pistas en una partida en directo.
live-you-win = ¡Has ganado!
live-wins = ¡Gana { $name }!
live-tie = ¡Empate!
live-rematch = Revancha
live-to-lobby = Cambiar de juego
live-review = Repasar mi partida
live-tally = Marcador general
live-tally-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
live-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
live-words =
    { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }
live-unique =
    { $count ->
        [one] { $count } única
       *[other] { $count } únicas
    }
live-struck =
    { $count ->
        [one] { $count } punto perdido por palabras repetidas
       *[other] { $count } puntos perdidos por palabras repetidas
    }
live-best = Mejor: { $word }
live-blocks-left =
    { $count ->
        [0] Tablero despejado
        [one] Queda { $count } bloque
       *[other] Quedan { $count } bloques
    }
live-list = Palabras que mostrar
live-list-found = Halladas
live-list-unique = Únicas
live-list-missed = Nadie las vio
live-list-empty = Aquí no hay palabras.
live-found-by = Hallada por { $names }
live-refused-unreachable = El servidor no responde. Revisa tu conexión y vuelve a intentarlo.
live-refused-insecure = Esta página no puede llegar a ese servidor. Abre el enlace de la sala.
live-refused-noSuchRoom = Ninguna sala tiene este código. Puede estar mal escrito, o la sala puede haberse cerrado.
live-refused-tooMany = Ha habido demasiados intentos desde tu red. Espera unos minutos.
live-refused-tooFast = Demasiado rápido. Espera un momento.
live-refused-tooSlow = La conexión es demasiado lenta.
live-refused-malformed = El servidor no ha entendido a esta copia de Adjoin. Recárgala o actualízala.
live-refused-unavailable = El servidor está ocupado. Vuelve a intentarlo en un momento.
live-refused-version = Esta sala necesita otra versión de Adjoin. Abre su enlace en un navegador o actualiza.
live-refused-badName = No se puede usar ese nombre. Un nombre tiene 16 caracteres como máximo.
live-refused-locked = Esta sala está cerrada con llave. Pide a quien la dirige que la abra.
live-refused-full = Esta sala está llena. Su límite es { $most }.
live-refused-removed = Quien dirige la sala te ha expulsado.
live-refused-left = Has salido de la sala.
live-refused-replaced = Has abierto esta sala en otro sitio.
live-refused-notHost = Eso solo puede hacerlo quien dirige la sala.
live-refused-notNow = Ahora no se puede.
live-refused-noSuchMember = Esa persona se ha ido.
live-refused-badSettings = No se puede jugar con esos ajustes.
live-refused-noPack = El servidor no tiene esa lista de palabras. Elige otro idioma.
live-refused-tooFewPlayers = No hay suficientes jugadores. Este juego necesita al menos { $least }.
live-refused-tooManyComputers = No pueden jugar más ordenadores. El límite es { $most }.
live-refused-late = Una jugada llegó a la sala demasiado tarde para contar.
live-refused-tooManyMoves = Has hecho todas las jugadas que permite una partida.
live-refused-illegal = La sala no ha permitido una jugada, así que no cuenta.
