### Model-translated from English. To correct a message, see docs/translating.md.

words-wait-today = Это одно из сегодняшних полей, а твоя единственная попытка ещё впереди.
words-wait-unfinished = Это поле дня, на котором ты ещё играешь. Сначала закончи игру.
words-wait-toCome = Это поле дня, который здесь ещё не наступил. Сыграй, когда он придёт.
words-wait-openElsewhere = Это поле дня, который здесь прошёл, а западнее ещё идёт. Оно откроется, когда день закончится везде.
words-code-error-missing = Здесь нет кода. Код начинается с ADJ.
words-code-error-mistyped = В коде опечатка, или он обрезан. Сверь его с оригиналом.
words-code-error-tooNew = Этот код из более новой версии Adjoin. Обнови приложение, чтобы сыграть.
words-board-error-empty = Сначала введи буквы поля.
words-board-error-notALetter = «{ $character }» — не буква от A до Z.
words-board-error-notSquare =
    { $tiles ->
        [one] Из { $tiles } буквы квадрат не выйдет. Для прямоугольника пиши каждый ряд с новой строки.
        [few] Из { $tiles } букв квадрат не выйдет. Для прямоугольника пиши каждый ряд с новой строки.
       *[many] Из { $tiles } букв квадрат не выйдет. Для прямоугольника пиши каждый ряд с новой строки.
    }
words-board-error-unevenRows =
    { $found ->
        [one] В ряду { $row } — { $found } буква, а в первом — { $expected }.
        [few] В ряду { $row } — { $found } буквы, а в первом — { $expected }.
       *[many] В ряду { $row } — { $found } букв, а в первом — { $expected }.
    }
words-board-error-tooBig = Это поле { $width }×{ $height }, а самое большое — 8×8.
words-board-error-wrongSize = Из букв выходит { $width }×{ $height }, а над ними указан другой размер.
words-board-error-several = Здесь больше одного поля. Решай по одному.
words-board-error-tooLong = Слишком длинно для поля.
words-error-refused = «{ $word }» не засчитывается.
words-error-path = Эти плитки не образуют путь.
words-error-recipe = Поле бывает от 4×4 до 8×8, а вес буквы — от 1 до 5.
words-error-minutes = Игра длится от 1 до 5 минут.
words-error-shortest = В самом коротком слове от 2 до 4 букв.
words-error-noReroll = В этом режиме нет переброса.
words-error-hintsOff = В этой игре подсказки выключены.
words-error-nothingToHint = Все слова на этом поле уже найдены.
words-error-dailyPlayed = Попытка на поле этого дня уже использована.
words-error-nothingToPractise = Пропущенных слов для тренировки пока нет.
words-error-record = Запись этой игры не соответствует правилам.
