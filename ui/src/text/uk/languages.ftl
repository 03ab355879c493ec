### Model-translated from English. To correct a message, see docs/translating.md.

languages-title = Мова слів
languages-change = Мова слів: { $name }
languages-detail = Кожна мова має свої рекорди, тренування й поля дня.
languages-here = На цьому пристрої
languages-own = Твої списки
languages-more = Можна завантажити
languages-attested = У цій мові більше словоформ, ніж умістить будь-який список. Зараховуються лише ті, що трапляються у звичайних текстах.
languages-not-listed = Немає в списку слів
languages-keyboard = Введи слово
languages-look-up = Знайти у Вікісловнику
languages-words-gone = Списку слів цієї гри немає на пристрої, тож видно лише знайдені тобою слова.
languages-words-get = Завантажити список слів
languages-solve-detail = Ряд за рядом. Якщо це не квадрат, пиши кожен ряд із нового рядка. До 8×8.
languages-error-notALetter = У мові цих слів немає літери «{ $character }».
languages-error-noSuchLanguage = У цій версії Adjoin немає слів цією мовою.
languages-error-noWords = У цьому списку замало слів для такої гри.
languages-error-packClosed = Списку слів цієї гри немає на пристрої.
