### Model-translated from English. To correct a message, see docs/translating.md.

blocks-tutorial = Tutorial
blocks-tutorial-offer = ¿Jugar el tutorial?
blocks-tutorial-offer-newcomer = Siete tableros pequeños, en unos dos minutos. Después viene el nivel 1.
blocks-tutorial-offer-again = Siete tableros pequeños, en unos dos minutos. Tu partida guardada no se toca.
blocks-tutorial-accept = Jugar el tutorial
blocks-tutorial-decline = Jugar sin más
blocks-tutorial-step = Tutorial, { $lesson } de { $count }
blocks-tutorial-next = Siguiente
blocks-tutorial-missed = Casi
blocks-tutorial-again = Reintentar
blocks-tutorial-ready = Ya puedes jugar
blocks-tutorial-start = Empezar el nivel 1
blocks-tutorial-done = Listo
blocks-tutorial-skip = Saltar
blocks-tutorial-leave = Salir del tutorial
blocks-lesson-strayed = Sigue a tu manera, o deshaz para volver a ver el aro.
blocks-lesson-again = Han quedado bloques sueltos. Sigue el aro y se juntarán.
blocks-lesson-group-title = Eso es un grupo
blocks-lesson-group-1 = Los bloques de un color que comparten lado son un grupo. Toca el rojo para romperlo.
blocks-lesson-group-2 = Mantén pulsado un grupo para ver sus puntos y suelta para romperlo.
blocks-lesson-group-twice-1 = Los bloques de un color que comparten lado son un grupo. Toca dos veces el rojo para romperlo.
blocks-lesson-group-twice-2 = Toca un grupo para ver sus puntos y otra vez para romperlo.
blocks-lesson-group-learnt = Un grupo son dos o más. Un bloque suelto no se rompe.
blocks-lesson-falling-title = Los bloques caen
blocks-lesson-falling-1 = Los bloques caen al irse los de debajo. Rompe la fila roja.
blocks-lesson-falling-2 = Ahora rompe la pareja amarilla y los azules caerán juntos.
blocks-lesson-falling-3 = Se han juntado cuatro azules. Rómpelos.
blocks-lesson-falling-learnt = Nada se rellena, así que cada toque decide qué se junta después.
blocks-lesson-sliding-title = Las columnas se deslizan
blocks-lesson-sliding-1 = Cuando una columna se vacía, las demás van a la izquierda. Rompe la columna amarilla.
blocks-lesson-sliding-2 = Los dos grupos verdes ya son uno. Rómpelo.
blocks-lesson-sliding-learnt = Las columnas solo se deslizan a una totalmente vacía.
blocks-lesson-multiplier-title = Cuanto más grande, mejor
blocks-lesson-multiplier-1 = Cada grupo rojo vale 6 × 5 = 30. Únelos antes, rompiendo los azules.
blocks-lesson-multiplier-2 = Los doce juntos valen 12 × 11 = 132. ¡Rómpelos!
blocks-lesson-multiplier-learnt = El doble de bloques da cuatro veces más puntos. Un tablero vacío suma 1000.
blocks-lesson-multiplier-again = Separados, los rojos dieron 60. Rompe antes los azules y darán 132.
blocks-lesson-bomb-title = La bomba
blocks-lesson-bomb-1 = Una bomba no necesita vecinos. Tócala para destruir el 3×3 que la rodea.
blocks-lesson-bomb-2 = Ahora acaba con el resto.
blocks-lesson-bomb-learnt = Guárdala para los bloques sueltos a los que nada más llega.
blocks-lesson-eliminator-title = El eliminador
blocks-lesson-eliminator-1 = Un eliminador destruye todos los bloques de su color. Toca la estrella roja.
blocks-lesson-eliminator-2 = Sin los rojos, los azules son un solo grupo.
blocks-lesson-eliminator-learnt = Los especiales solo dan 1 por bloque, pero cuentan para el cupo.
blocks-lesson-quota-title = El cupo
blocks-lesson-quota-1 =
    { $quota ->
        [one] Para superar un nivel, llena la barra antes de quedarte sin grupos. Llevas { $destroyed } de { $quota } bloque.
       *[other] Para superar un nivel, llena la barra antes de quedarte sin grupos. Llevas { $destroyed } de { $quota } bloques.
    }
blocks-lesson-quota-learnt = Cumple el cupo de cada nivel para seguir. Todos se pueden superar.
blocks-lesson-quota-again = No llegas al cupo, y una partida real acabaría aquí. Prueba otro orden.
blocks-rule-groups-title = Rompe grupos
blocks-rule-groups-body =
    { $twice ->
        [true] Un grupo son dos o más bloques de un color que comparten lados. Toca uno para ver sus puntos y otra vez para romperlo.
       *[false] Un grupo son dos o más bloques de un color que comparten lados. Mantén pulsado uno para ver sus puntos y suelta para romperlo. Desliza fuera si cambias de idea.
    }
blocks-rule-falling-title = Caen y se deslizan
blocks-rule-falling-body = Los bloques caen al hueco. Si una columna queda vacía, las de su derecha van a la izquierda. Nada se rellena.
blocks-rule-score-title = A lo grande
blocks-rule-score-body = Un grupo vale su tamaño por uno menos: 2 una pareja, 20 cinco, 90 diez. Un tablero vacío suma 1000.
blocks-rule-bomb-title = Bomba
blocks-rule-bomb-body = Destruye el 3×3 que la rodea y activa cualquier eliminador que alcance. Los especiales no necesitan vecinos y dan 1 por bloque.
blocks-rule-eliminator-title = Eliminador de color
blocks-rule-eliminator-body = Destruye todos los bloques del color que muestra.
blocks-rule-quota-title = Supera el nivel
blocks-rule-quota-body = Un nivel acaba cuando no quedan grupos ni especiales. Si has cumplido su cupo, sigues con tus puntos. Si no, se acaba la partida. Todos los niveles se pueden superar.
blocks-rule-help-title = Pista, Deshacer y Mejor jugada
blocks-rule-help-body = Pista y Deshacer marcan la partida como con ayuda: sigue en tus puntuaciones, pero no se puede enviar. Tras un nivel, Mejor jugada muestra lo mejor que halla el ordenador para ese tablero, y no marca nada.
blocks-rule-puzzle-title = Puzle
blocks-rule-puzzle-body = El SameGame de siempre: un tablero, sin especiales ni cupo. Un grupo vale su tamaño menos dos, al cuadrado, y un tablero vacío, 1000. Deshacer, Rehacer y Reiniciar son gratis, y el par es la puntuación del ordenador. Las medallas solo cuentan los puntos de los grupos.
blocks-rule-adventure-title = Aventura y Sin fin
blocks-rule-adventure-body = Cada nivel tiene un objetivo, a veces con toques limitados, y un tablero vacío suma 100. En Aventura, cumplir el objetivo da una estrella, y una buena puntuación, dos más. Allí Deshacer y Reiniciar son gratis, y puedes dejar un nivel para luego. Sin fin sigue hasta que falles un objetivo.
blocks-rule-blasts-title = Cohetes de fila y de columna
blocks-rule-wild-title = Comodín
blocks-rule-wild-more = Al tocarlo se rompe el grupo más grande.
blocks-rule-multiplier-title = Multiplicador
blocks-rule-stone-title = Piedra
blocks-rule-ice-title = Hielo
blocks-rule-paint-title = Pintura
blocks-rule-gem-title = Gema
blocks-rule-gem-body = Nada destruye una gema. Despeja lo que tiene debajo y será tuya al llegar al suelo.
blocks-rule-boosts-title = Ventajas
blocks-rule-boosts-body = En Aventura y Sin fin, un grupo de 12 da una Pinza, que saca un bloque de color. Uno de 18 da un Pincel, que cambia uno de color. Usarlos cuesta un toque.
blocks-rule-keys-title = Teclado
blocks-rule-keys-body =
    { $twice ->
        [true] Las flechas mueven y Espacio selecciona y luego rompe. H es Pista, U es Deshacer, B es Ventajas y Escape pausa. En un puzle, R es Rehacer.
       *[false] Las flechas mueven y Espacio rompe. H es Pista, U es Deshacer, B es Ventajas y Escape pausa. En un puzle, R es Rehacer.
    }
