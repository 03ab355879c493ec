### Model-translated from English. To correct a message, see docs/translating.md.

daily-title-hunt = Лови дня
daily-title-words = Слова дня
daily-title-blocks = Блоки дня
daily-title-ice = Крига дня
daily-unplayed-hunt = Знайди всі слова. Без таймера.
daily-unplayed-words = 3 хвилини, одна спроба
daily-unplayed-blocks = Задача, одна спроба
daily-unplayed-ice = Порятунок, одна спроба
daily-state-inProgress = Гра триває
daily-state-deleted = Зіграно
daily-found-all =
    { $total ->
        [one] Усе: { $total } слово
        [few] Усе: { $total } слова
       *[many] Усе: { $total } слів
    }
daily-found =
    { $total ->
        [one] { $found } із { $total } слова
        [few] { $found } із { $total } слів
       *[many] { $found } із { $total } слів
    }
daily-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очки
       *[many] { $count } очок
    }
daily-rescued =
    { $rounds ->
        [one] Врятовано за { $rounds } раунд
        [few] Врятовано за { $rounds } раунди
       *[many] Врятовано за { $rounds } раундів
    }
daily-lost = Поразка в раунді { $round }
daily-today = Ігри дня
daily-letters = ЛОВИ
daily-calendar = Календар
daily-calendar-streak =
    { $days ->
        [0] Календар, серії ще немає
        [one] Календар, серія: { $days } день
        [few] Календар, серія: { $days } дні
       *[many] Календар, серія: { $days } днів
    }
daily-streak =
    { $days ->
        [one] { $days } день поспіль
        [few] { $days } дні поспіль
       *[many] { $days } днів поспіль
    }
