### Model-translated from English. To correct a message, see docs/translating.md.

languages-title = Язык слов
languages-change = Язык слов: { $name }
languages-detail = У каждого языка свои рекорды, тренировка и поля дня.
languages-here = На этом устройстве
languages-own = Твои списки
languages-more = Можно скачать
languages-attested = В этом языке больше словоформ, чем вместит любой список. Засчитываются только те, что встречаются в обычных текстах.
languages-not-listed = Нет в списке слов
languages-keyboard = Введи слово
languages-look-up = Найти в Викисловаре
languages-words-gone = Списка слов этой игры нет на устройстве, поэтому видны только найденные тобой слова.
languages-words-get = Скачать список слов
languages-solve-detail = Ряд за рядом. Если это не квадрат, пиши каждый ряд с новой строки. До 8×8.
languages-error-notALetter = В языке этих слов нет буквы «{ $character }».
languages-error-noSuchLanguage = В этой версии Adjoin нет слов на этом языке.
languages-error-noWords = В этом списке слишком мало слов для такой игры.
languages-error-packClosed = Списка слов этой игры нет на устройстве.
