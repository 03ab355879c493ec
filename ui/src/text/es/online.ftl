### Model-translated from English. To correct a message, see docs/translating.md.

online-title = Clasificación
online-submit = Enviar puntuación
online-period = Periodo
online-all-time = General
online-this-week = Esta semana
online-column-rank = Puesto
online-column-name = Nombre
online-column-score = Puntos
online-column-rounds = Rondas
online-column-lives = Vidas
online-anonymous = Anónimo
online-you = Tú
online-place = Tu puesto: { $place } de { $total }
online-best =
    { $score ->
        [one] Tu récord: { $score } punto
       *[other] Tu récord: { $score } puntos
    }
online-best-rescue =
    Tu récord: { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    } y { $lives ->
        [one] { $lives } vida restante
       *[other] { $lives } vidas restantes
    }
online-empty = Aún no hay puntuaciones
online-empty-detail = Envía una partida e irás en cabeza.
online-failed = No se ha cargado la clasificación
online-no-server = Aún no hay servidor de clasificación
online-no-server-detail = Cualquiera puede montar uno, para sus amigos o un club. Escribe su dirección aquí, o más tarde en Ajustes.
online-sending = Enviando tu puntuación…
online-waiting = Tu puntuación está en espera
online-waiting-detail = El servidor no ha respondido. Tu puntuación está guardada y se enviará cuando responda.
online-lost = Falta esta puntuación
online-lost-detail =
    { $score ->
        [one] El servidor aceptó tu partida de { $score } punto, pero ya no la muestra.
       *[other] El servidor aceptó tu partida de { $score } puntos, pero ya no la muestra.
    }
online-lost-rescue =
    El servidor aceptó tu rescate en { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    } con { $lives ->
        [one] { $lives } vida restante
       *[other] { $lives } vidas restantes
    }, pero ya no lo muestra.
online-submit-again = Volver a enviar
online-try-now = Probar ahora
online-refused = Tu puntuación se ha rechazado
online-reason-assisted = No se pueden enviar partidas jugadas con una pista, una sugerencia o Deshacer.
online-reason-unfinished = Solo se puede enviar una partida terminada.
online-reason-notRanked = Este tipo de partida no tiene clasificación.
online-reason-wrongDay = La clasificación de un día solo admite puntuaciones desde la víspera hasta el día siguiente.
online-reason-duplicate = Esta partida ya se envió, desde otro dispositivo o con otro final.
online-reason-illegal = Al reproducir la partida, el servidor no obtuvo el mismo resultado.
online-reason-unknownVersion = El servidor aún no conoce esta versión del juego.
online-reason-noPack = El servidor no tiene la lista de palabras con la que se jugó esta partida.
online-reason-badName = El servidor no acepta tu nombre.
online-reason-tooLarge = La partida es demasiado larga para el servidor.
online-reason-other = El servidor no ha aceptado la partida.
online-news-accepted = Tu puntuación de { $score } ha llegado a la clasificación.
online-news-rescue-accepted = Tu rescate ha llegado a la clasificación.
online-news-refused = La clasificación ha rechazado tu puntuación de { $score }. { $reason }
online-news-rescue-refused = La clasificación ha rechazado tu rescate. { $reason }
online-name = Tu nombre
online-name-detail = Hasta 16 caracteres. Todos lo verán en la clasificación a partir de tu próxima puntuación.
online-ask-name = Todos lo verán en la clasificación. Déjalo vacío para jugar de forma anónima.
online-server = Dirección del servidor
online-server-example = scores.example.org
online-server-default = Déjala vacía para usar el de Adjoin.
online-save = Guardar
online-saved = Guardado
online-not-saved = No se ha cambiado «{ $field }». { $reason }
online-privacy = No se envía nada hasta que abras la clasificación o envíes una puntuación.
online-delete = Borrar mis puntuaciones en línea
online-delete-question-title = ¿Borrar tus puntuaciones en línea?
online-delete-question-body = Tu nombre y tus puntuaciones se borran de este servidor, y las que están en espera no se enviarán. Las de este dispositivo se conservan.
online-delete-question-action = Borrar
online-deleted = Tus puntuaciones en línea se han borrado.
online-error-noServer = Aún no hay servidor de clasificación. Añade uno en Ajustes.
online-error-insecure = Usa https://. El http:// simple solo vale para este dispositivo o una red privada.
online-error-address = Eso no es una dirección. Debe ser algo como scores.example.org.
online-error-unreachable = El servidor no ha respondido. Revisa tu conexión y vuelve a intentarlo.
online-error-nonsense = Ese servidor no responde como una clasificación. Revisa su dirección en Ajustes.
