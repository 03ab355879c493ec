### Model-translated from English. To correct a message, see docs/translating.md.

ice-role-inuit = Inuit
ice-role-explorer = Explorador
ice-control-person = Persona
ice-control-computer = Ordenador
ice-difficulty-easy = Fácil
ice-difficulty-normal = Normal
ice-difficulty-hard = Difícil
ice-team-of = Equipo de { $size }
ice-field-kind =
    { $difficulty ->
        [easy] Fácil, equipo de { $size }
        [normal] Normal, equipo de { $size }
       *[hard] Difícil, equipo de { $size }
    }
ice-thin-walls = Paredes finas
ice-thin-walls-rule = los iglús se derrumban tras cada ventisca.
ice-polar-night = Noche polar
ice-polar-night-rule = el equipo pierde al acabar la ronda { $round }.
ice-act-move = Mover
ice-act-moveBlind = A ciegas
ice-act-clearSnow = Quitar nieve
ice-act-dig = Excavar
ice-act-rescue = Salvar a { $name }
ice-act-buildIgloo = Hacer iglú
ice-act-removeIgloo = Quitar iglú
ice-act-survey = Sondear
ice-act-eat = Comer
ice-act-assemble = Montar
ice-act-endTurn = Fin de turno
ice-act-undo = Deshacer
ice-act-mark = Reunir aquí
ice-act-unmark = Quitar bandera
ice-act-consult = Sugerir jugada
ice-help-blind = Nadie sabe si el hielo aguantará. Un sondeo lo diría.
ice-help-move = Se sabe que este témpano te aguanta.
ice-help-shovel = Tu pala quita 2 capas.
ice-help-clearSnow = Quita 1 capa.
ice-help-dig = Mete el objeto en tu bolsa.
ice-help-rescue = Sube a esa persona a tu témpano.
ice-help-buildIgloo = Protege a todos aquí y gasta toda la nieve, lo que destapa cualquier objeto.
ice-help-removeIgloo = Te deja excavar aquí.
ice-help-survey =
    { $role ->
        [explorer] Muestra agujeros y aguante a tu alrededor.
       *[inuit] Muestra agujeros y aguante en este témpano.
    }
ice-help-eat = Devuelve una vida.
ice-help-assemble = Dispara la bengala y gana la partida.
ice-help-mark = Gratis. Mientras esté la bandera, los compañeros del ordenador van a ella y esperan.
ice-ask-hole-title = ¿Pisar el agujero?
ice-ask-hole-body = Caerás al agua y tu turno acabará.
ice-ask-hole-action = Pisarlo
ice-ask-overload-title = ¿Sobrecargar el témpano?
ice-ask-overload-body = No aguanta a nadie más. Caerán todos los que están encima.
ice-ask-overload-action = Sobrecargarlo
ice-ask-lastRope-title = ¿Pisar a ciegas con la última cuerda?
ice-ask-lastRope-body = Puede que este témpano no te aguante, y nadie más tiene cuerda para sacarte. Un sondeo lo diría.
ice-ask-lastRope-action = Arriesgarse
ice-ask-consult-title = ¿Pedir una sugerencia?
ice-ask-consult-body = Tu resultado de este día constará como con ayuda y no podrá ir a la clasificación. Sí cuenta para tu racha.
ice-ask-consult-action = Sugerir
ice-ask-reset-title = ¿Borrar todos los resultados de Ice Field?
ice-ask-reset-body = Todas las partidas terminadas, sus repeticiones y sus medallas desaparecerán para siempre. La partida guardada se conserva.
ice-ask-reset-action = Borrar
ice-ask-replace-title = ¿Abandonar tu partida guardada?
ice-ask-replace-body = Empezar una partida nueva termina la guardada.
ice-ask-replace-action = Empezar otra
ice-ask-giveUp-title = ¿Abandonar?
ice-ask-giveUp-body = La partida acaba y la banquisa se destapa.
ice-ask-giveUp-action = Acabar la partida
ice-stake-daily = Es tu único intento en la banquisa de este día.
ice-stake-expedition = Puedes volver a intentar esta Expedición.
ice-stake-unbegun = No se ha hecho ninguna jugada, así que no saldrá en tus resultados.
ice-stake-watched = Solo has mirado, así que no es una derrota.
ice-stake-loss = Cuenta como derrota.
ice-play = Jugar
ice-new-game = Nueva partida
ice-continue = Continuar
ice-saved = Tu partida guardada, en la ronda { $round }
ice-players-people =
    { $people ->
        [one] Tú, en { $difficulty }
       *[other] { $people } personas, en { $difficulty }
    }
ice-players-computers =
    { $computers ->
        [one] { $computers } ordenador, en { $difficulty }
       *[other] { $computers } ordenadores, en { $difficulty }
    }
ice-players-both =
    { $people ->
        [one] Tú
       *[other] { $people } personas
    } y { $computers ->
        [one] { $computers } compañero
       *[other] { $computers } compañeros
    } del ordenador, en { $difficulty }
ice-set-up = Elegir equipo
ice-set-up-detail = De 3 a 10 personajes, y la dificultad
ice-tutorial = Tutorial
ice-tutorial-detail = Aprende en tres rondas cortas
ice-code = La banquisa de un amigo
ice-code-detail = Con un código o un enlace
ice-rules = Reglas
ice-first-title = ¿Primera vez en el hielo?
ice-first-body = Encuentra las tres piezas de un lanzabengalas y reúne al equipo en un témpano para dispararlo. La nieve oculta agujeros, así que sondea antes de pisar. El tutorial lo enseña en dos minutos.
ice-first-decline = Jugar sin más
ice-daily-about = Todos tienen la misma banquisa, el mismo tiempo y un intento. Llevas a Siku, Freya y Nuka. Gana quien use menos rondas, y después quien conserve más vidas.
ice-code-label = Código o enlace
ice-code-brings = Trae la misma banquisa, el mismo equipo y el mismo tiempo.
ice-code-play = Jugar esta banquisa
ice-share = Compartir esta banquisa
ice-share-body = Un amigo tendrá la misma banquisa, el mismo equipo y el mismo tiempo, sin nada destapado.
ice-share-field = Ice Field: { $field }.
ice-share-won = Rescate en la ronda { $round }.
ice-share-lost = Derrota en la ronda { $round }.
ice-difficulty = Dificultad
ice-about-easy = Poca nieve, pocos agujeros, una cuerda de repuesto y comida para todos.
ice-about-normal = Hielo frágil, ventisca tras ventisca y poco tiempo para sondear cada paso.
ice-about-hard = Lo mismo en una banquisa mayor, con más agujeros, más nieve y sin comida.
ice-roles = Un inuit tiene 5 vidas y hace iglús. Un Explorador tiene 4 y sondea todo alrededor de una vez.
ice-add = Añadir un personaje
ice-remove = Quitar un personaje
ice-role-of = Papel del personaje { $number }
ice-player-of = Quién lleva al personaje { $number }
ice-no-inuit = Sin un inuit, nadie puede hacer refugios.
ice-no-people = Solo mirarás, así que esta partida no contará en tus victorias y derrotas.
ice-start = Empezar
ice-field = La banquisa
ice-team = El equipo
ice-actions = Acciones
ice-log = Diario
ice-suggested = Sugerencia: { $action }.
ice-recap = Desde tu turno
ice-pause = Pausa
ice-skip = Saltar
ice-zoom-in = Acercar
ice-whole-field = Ver toda la banquisa
ice-choose-floe = Elige antes un témpano, con las flechas o N.
ice-not-your-turn = Está jugando un compañero del ordenador.
ice-stalled = Los compañeros del ordenador esperan. { $why }
ice-while-waiting = Elige un témpano para mirarlo o llamar allí al equipo.
ice-round = Ronda { $round }
ice-round-limited = Ronda { $round }/{ $last }
ice-blizzard-short =
    { $rounds ->
        [1] Ventisca ya
       *[other] Ventisca en { $rounds }
    }
ice-blizzard-long =
    { $rounds ->
        [one] Ventisca tras esta ronda
       *[other] Ventisca en { $rounds } rondas
    }
ice-gun = Lanzabengalas { $found } de 3
ice-actions-left =
    { $count ->
        [one] Queda { $count } acción
       *[other] Quedan { $count } acciones
    }
ice-your-turn = Tu turno
ice-turn-of = Turno de { $name }
ice-paused = En pausa
ice-hazards =
    Esta banquisa tiene { $holes ->
        [one] { $holes } agujero
       *[other] { $holes } agujeros
    } y { $unstable ->
        [one] { $unstable } témpano inestable
       *[other] { $unstable } témpanos inestables
    }, y ninguno aguanta a más de { $strongest }.
ice-resume = Reanudar
ice-leave = Guardar y salir
ice-leave-tutorial = Salir del tutorial
ice-give-up = Abandonar
ice-ending-given-up = Has abandonado
ice-ending-won = ¡Rescatados!
ice-ending-lost = El equipo se ha perdido
ice-play-again = Otra vez
ice-retry = Reintentar
ice-next-field = Siguiente
ice-play-another = Jugar otra
ice-first-game = Jugar de verdad
ice-replay = Repetición
ice-menu = Menú
ice-deeds = Quién hizo qué
ice-replay-opening = La banquisa del principio, con todo lo que ocultaba la nieve.
ice-replay-given-up = El equipo abandonó aquí, en la ronda { $round }.
ice-replay-before = Antes de eso: { $sentences }
ice-replay-lost = Este paso perdió la partida.
ice-replay-losing-step = Ir al paso fatal
ice-replay-move = Jugada
ice-replay-position = { $step } de { $steps }
ice-replay-previous = Jugada anterior
ice-replay-next = Jugada siguiente
ice-replay-play = Reproducir
ice-replay-close = Cerrar la repetición
ice-column-difficulty = Nivel
ice-column-team = Equipo
ice-column-won = Vict.
ice-column-lost = Derr.
ice-column-fewest = Menos rondas
ice-results-games = Ver una partida
ice-free-play = Juego libre
ice-daily-field = Banquisa diaria
ice-tag-first-rules = primeras reglas
ice-tag-watched = vista
ice-tag-assisted = con ayuda
ice-tag-live = en directo
ice-fate =
    { $fate ->
        [won] Rescate en la ronda { $round }
        [drowned] Ahogamiento en la ronda { $round }
        [froze] Congelación en la ronda { $round }
        [polarNight] Noche polar en la ronda { $round }
       *[gaveUp] Abandono en la ronda { $round }
    }
ice-results-none = Aún no hay partidas terminadas
ice-results-none-detail = Aquí estarán tus victorias y derrotas, con la repetición de cada partida.
ice-reset = Borrar todos los resultados
ice-pace = Ritmo del ordenador
ice-pace-detail = Saltar siempre pasa al siguiente turno de una persona.
ice-pace-slow = Lento
ice-pace-steady = Normal
ice-pace-quick = Rápido
ice-error-teamSize = Un equipo tiene de 3 a 10 personajes.
ice-error-brokenField = La banquisa de esa partida está dañada.
ice-error-wrongField = La banquisa de esa partida se ha alterado.
ice-error-noSuchExpedition = Esa Expedición no existe.
ice-error-givenTeam = Esa banquisa trae su propio equipo.
ice-error-badCode = Eso no es un código completo de Ice Field. Puede estar cortado o mal escrito.
ice-error-newerCode = Ese código es de un Adjoin más reciente. Actualiza para jugarlo.
ice-error-nothingToNote = En esta partida las sugerencias son libres.
ice-error-notNoted = Una sugerencia marca la banquisa diaria como con ayuda, así que antes hay que confirmar.
ice-error-ended = La partida ha terminado.
ice-error-notOver = Una partida se puede ver cuando ha terminado.
ice-error-outOfTurn = Es el turno de otra persona.
ice-error-noSuchFloe = Ese témpano no existe.
ice-error-noSuchCharacter = Ese personaje no existe.
ice-error-notAdjacent = Está demasiado lejos: debe estar junto a tu témpano.
ice-error-inTheWater = En el agua solo puedes salir o esperar.
ice-error-noSnow = Aquí no hay nieve.
ice-error-snowHere = Aquí hay nieve. Quítala antes.
ice-error-iglooHere = Aquí hay un iglú. Un inuit puede quitarlo.
ice-error-noIgloo = Aquí no hay iglú.
ice-error-nothingToDig = Aquí el hielo está vacío.
ice-error-notInuit = Solo un inuit hace y quita iglús.
ice-error-noRope = Para un rescate hace falta una cuerda.
ice-error-notSwimming = No está en el agua.
ice-error-alreadySurveyed = Sondear aquí no mostraría nada nuevo.
ice-error-noFood = No tienes comida.
ice-error-fullLives = Tienes todas tus vidas.
ice-error-partsMissing = El equipo necesita la pistola, la bengala y el cartucho.
ice-error-someoneSwimming = Hay alguien en el agua.
ice-error-teamApart = Todos deben estar en un mismo témpano.
ice-error-nothingToUndo = Solo se deshace dentro de un turno, y nunca más allá de algo descubierto.
ice-error-unfitToMeet = Ese témpano no aguanta a todo el equipo.
ice-error-followTheLesson = El tutorial tiene otra cosa en mente.
