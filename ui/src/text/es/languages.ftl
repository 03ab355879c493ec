### Model-translated from English. To correct a message, see docs/translating.md.

languages-title = Idioma de las palabras
languages-change = Idioma de las palabras: { $name }
languages-detail = Cada idioma tiene sus récords, su práctica y sus tableros diarios.
languages-here = En este dispositivo
languages-own = Tus propias listas
languages-more = Para descargar
languages-attested = Este idioma tiene más formas de las que caben en ninguna lista. Solo valen las que aparecen en textos corrientes.
languages-not-listed = No está en esta lista
languages-keyboard = Escribe una palabra
languages-look-up = Buscar en Wikcionario
languages-words-gone = La lista de palabras de esta partida no está en este dispositivo, así que solo se muestran las que hallaste.
languages-words-get = Obtener la lista
languages-solve-detail = Fila por fila. Si no es cuadrado, pon cada fila en una línea. Hasta 8×8.
languages-error-notALetter = «{ $character }» no es una letra del idioma de estas palabras.
languages-error-noSuchLanguage = Esta versión de Adjoin no tiene palabras en ese idioma.
languages-error-noWords = Esta lista tiene muy pocas palabras para esa partida.
languages-error-packClosed = La lista de palabras de esta partida no está en este dispositivo.
