### Model-translated from English. To correct a message, see docs/translating.md.

words-mode-hunt = Лови
words-mode-rush = Спринт
words-mode-classic = Класика
words-mode-bigDice = Кубики
words-mode-wordCube = WordCube
words-mode-daily = Слова дня
words-mode-dailyHunt = Лови дня
words-mode-late = Минуле поле
words-mode-lateHunt = Минулі Лови
words-mode-challenge = Виклик
words-mode-practice = Тренування
words-mode-live = Наживо
words-title = Слова
words-tagline = Вистеж усі слова або випередь час
words-records = Рекорди
words-statistics = Статистика слів
words-progress = Поступ
words-headlines-best = Найкращий рахунок
words-headlines-favourite = Найчастіше
words-headlines-streak = Серія
words-streak-days =
    { $count ->
        [one] { $count } день
        [few] { $count } дні
       *[many] { $count } днів
    }
words-saved =
    { $score ->
        [one] { $mode }, { $score } очко
        [few] { $mode }, { $score } очки
       *[many] { $mode }, { $score } очок
    }
words-saved-hunt =
    { $total ->
        [one] { $mode }, { $found } із { $total } слова
        [few] { $mode }, { $found } із { $total } слів
       *[many] { $mode }, { $found } із { $total } слів
    }
words-saved-named = Слова: { $saved }
words-own-list = Твій список
