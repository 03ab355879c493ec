### Model-translated from English. To correct a message, see docs/translating.md.

daily-title-hunt = Охота дня
daily-title-words = Слова дня
daily-title-blocks = Блоки дня
daily-title-ice = Льды дня
daily-unplayed-hunt = Найди все слова. Без таймера.
daily-unplayed-words = 3 минуты, одна попытка
daily-unplayed-blocks = Задача, одна попытка
daily-unplayed-ice = Спасение, одна попытка
daily-state-inProgress = Идёт игра
daily-state-deleted = Сыграно
daily-found-all =
    { $total ->
        [one] Всё: { $total } слово
        [few] Всё: { $total } слова
       *[many] Всё: { $total } слов
    }
daily-found =
    { $total ->
        [one] { $found } из { $total } слова
        [few] { $found } из { $total } слов
       *[many] { $found } из { $total } слов
    }
daily-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
daily-rescued =
    { $rounds ->
        [one] Спасены за { $rounds } раунд
        [few] Спасены за { $rounds } раунда
       *[many] Спасены за { $rounds } раундов
    }
daily-lost = Поражение в раунде { $round }
daily-today = Игры дня
daily-letters = ЛОВИ
daily-calendar = Календарь
daily-calendar-streak =
    { $days ->
        [0] Календарь, серии пока нет
        [one] Календарь, серия: { $days } день
        [few] Календарь, серия: { $days } дня
       *[many] Календарь, серия: { $days } дней
    }
daily-streak =
    { $days ->
        [one] { $days } день подряд
        [few] { $days } дня подряд
       *[many] { $days } дней подряд
    }
