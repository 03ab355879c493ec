### Model-translated from English. To correct a message, see docs/translating.md.

blocks-title = Destructo-Block
blocks-tagline = Розбивай групи, очищай поле
blocks-scores = Результати
blocks-continue = Destructo-Block: { $saved }
blocks-saved-level =
    { $score ->
        [one] Рівень { $level }, { $score } очко
        [few] Рівень { $level }, { $score } очки
       *[many] Рівень { $level }, { $score } очок
    }
blocks-saved-adventure =
    { $score ->
        [one] Пригода, рівень { $level }, { $score } очко
        [few] Пригода, рівень { $level }, { $score } очки
       *[many] Пригода, рівень { $level }, { $score } очок
    }
blocks-saved-endless =
    { $score ->
        [one] Марафон, рівень { $level }, { $score } очко
        [few] Марафон, рівень { $level }, { $score } очки
       *[many] Марафон, рівень { $level }, { $score } очок
    }
blocks-saved-daily =
    { $score ->
        [one] Задача дня, { $score } очко
        [few] Задача дня, { $score } очки
       *[many] Задача дня, { $score } очок
    }
blocks-saved-puzzle =
    { $score ->
        [one] Задача, { $score } очко
        [few] Задача, { $score } очки
       *[many] Задача, { $score } очок
    }
blocks-headline-best = Найкращий рахунок
blocks-headline-level = Найвищий рівень
blocks-headline-stars = Зірки Пригоди
blocks-headline-bestEndless = Рекорд Марафону
blocks-headline-levelEndless = Рівень Марафону
blocks-headline-puzzles = Задачі
blocks-headline-atPar = Еталон і вище
