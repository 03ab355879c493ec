### Model-translated from English. To correct a message, see docs/translating.md.

words-wait-today = Es uno de los tableros de hoy, y aún no has usado tu único intento.
words-wait-unfinished = Es un tablero diario que aún estás jugando. Termina antes tu partida.
words-wait-toCome = Es el tablero de un día que aún no ha llegado aquí. Juégalo ese día.
words-wait-openElsewhere = Es el tablero de un día que ya acabó aquí, pero no más al oeste. Se abrirá cuando haya acabado en todas partes.
words-code-error-missing = Ahí no hay ningún código. Los códigos empiezan por ADJ.
words-code-error-mistyped = Ese código tiene una errata o está incompleto. Compáralo con el original.
words-code-error-tooNew = Ese código es de un Adjoin más reciente. Actualiza para jugarlo.
words-board-error-empty = Escribe primero las letras del tablero.
words-board-error-notALetter = «{ $character }» no es una letra de este alfabeto.
words-board-error-notSquare =
    { $tiles ->
        [one] { $tiles } letra no forma un cuadrado. Para un rectángulo, pon cada fila en una línea.
       *[other] { $tiles } letras no forman un cuadrado. Para un rectángulo, pon cada fila en una línea.
    }
words-board-error-unevenRows =
    { $found ->
        [one] La fila { $row } tiene { $found } letra, pero la primera tiene { $expected }.
       *[other] La fila { $row } tiene { $found } letras, pero la primera tiene { $expected }.
    }
words-board-error-tooBig = Ese tablero es de { $width }×{ $height }, y el máximo es 8×8.
words-board-error-wrongSize = Las letras forman { $width }×{ $height }, que no es el tamaño indicado encima.
words-board-error-several = Hay más de un tablero. Resuélvelos de uno en uno.
words-board-error-tooLong = Es demasiado largo para ser un tablero.
words-error-refused = «{ $word }» no vale.
words-error-path = Esas fichas no forman un camino.
words-error-recipe = Un tablero va de 4×4 a 8×8, y el peso de una letra, de 1 a 5.
words-error-minutes = Una partida dura de 1 a 5 minutos.
words-error-shortest = La palabra más corta tiene de 2 a 4 letras.
words-error-noReroll = Este modo no permite cambiar de tablero.
words-error-hintsOff = Las pistas están desactivadas en esta partida.
words-error-nothingToHint = Has hallado todas las palabras de este tablero.
words-error-dailyPlayed = Ya usaste tu intento en el tablero de ese día.
words-error-nothingToPractise = Aún no hay palabras que practicar.
words-error-record = El registro de esa partida no sigue las reglas.
