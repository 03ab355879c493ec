### Model-translated from English. To correct a message, see docs/translating.md.

blocks-title = Destructo-Block
blocks-tagline = Разбивай группы, очищай поле
blocks-scores = Результаты
blocks-continue = Destructo-Block: { $saved }
blocks-saved-level =
    { $score ->
        [one] Уровень { $level }, { $score } очко
        [few] Уровень { $level }, { $score } очка
       *[many] Уровень { $level }, { $score } очков
    }
blocks-saved-adventure =
    { $score ->
        [one] Приключение, уровень { $level }, { $score } очко
        [few] Приключение, уровень { $level }, { $score } очка
       *[many] Приключение, уровень { $level }, { $score } очков
    }
blocks-saved-endless =
    { $score ->
        [one] Марафон, уровень { $level }, { $score } очко
        [few] Марафон, уровень { $level }, { $score } очка
       *[many] Марафон, уровень { $level }, { $score } очков
    }
blocks-saved-daily =
    { $score ->
        [one] Задача дня, { $score } очко
        [few] Задача дня, { $score } очка
       *[many] Задача дня, { $score } очков
    }
blocks-saved-puzzle =
    { $score ->
        [one] Задача, { $score } очко
        [few] Задача, { $score } очка
       *[many] Задача, { $score } очков
    }
blocks-headline-best = Лучший счёт
blocks-headline-level = Высший уровень
blocks-headline-stars = Звёзды Приключения
blocks-headline-bestEndless = Рекорд Марафона
blocks-headline-levelEndless = Уровень Марафона
blocks-headline-puzzles = Задачи
blocks-headline-atPar = Эталон и выше
