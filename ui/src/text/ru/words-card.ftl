### Model-translated from English. To correct a message, see docs/translating.md.

words-mode-hunt = Охота
words-mode-rush = Спринт
words-mode-classic = Классика
words-mode-bigDice = Кубики
words-mode-wordCube = WordCube
words-mode-daily = Слова дня
words-mode-dailyHunt = Охота дня
words-mode-late = Прошлое поле
words-mode-lateHunt = Прошлая Охота
words-mode-challenge = Вызов
words-mode-practice = Тренировка
words-mode-live = Вживую
words-title = Слова
words-tagline = Выследи все слова или обгони время
words-records = Рекорды
words-statistics = Статистика слов
words-progress = Прогресс
words-headlines-best = Лучший счёт
words-headlines-favourite = Самое частое
words-headlines-streak = Серия
words-streak-days =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    }
words-saved =
    { $score ->
        [one] { $mode }, { $score } очко
        [few] { $mode }, { $score } очка
       *[many] { $mode }, { $score } очков
    }
words-saved-hunt =
    { $total ->
        [one] { $mode }, { $found } из { $total } слова
        [few] { $mode }, { $found } из { $total } слов
       *[many] { $mode }, { $found } из { $total } слов
    }
words-saved-named = Слова: { $saved }
words-own-list = Твой список
