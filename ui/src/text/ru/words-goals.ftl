### Model-translated from English. To correct a message, see docs/translating.md.

words-rank-beginner = Новичок
words-rank-spotter = Следопыт
words-rank-seeker = Искатель
words-rank-wordsmith = Знаток
words-rank-master = Мастер
words-rank-legend = Легенда
words-goal-rank = Ранг
words-goal-top = Высший ранг
words-goal-quicker = Легенда быстрее
words-goal-next = { $rank }: ещё { $points }
words-goal-pace =
    { $seconds ->
        [one] Легенда тратит в среднем { $seconds } секунду на слово
        [few] Легенда тратит в среднем { $seconds } секунды на слово
       *[many] Легенда тратит в среднем { $seconds } секунд на слово
    }
words-goal-short =
    { $points ->
        [one] До ранга «{ $rank }» не хватило { $points } очка
        [few] До ранга «{ $rank }» не хватило { $points } очков
       *[many] До ранга «{ $rank }» не хватило { $points } очков
    }
words-goal-no-higher = Выше ранга нет
words-goal-reached = Новый ранг: { $rank }
words-praise-bonus = Бонусное слово
words-praise-theme = Слово по теме
words-praise-longWord = Длинное слово!
words-praise-rare = Редкая находка!
words-praise-medium = Неплохо
words-praise-large = Отлично!
words-praise-huge = Блестяще!
words-hunt-pitch =
    Найди все слова.
    Без таймера.
words-hunt-size = Размер Охоты
words-hunt-size-small = Малая
words-hunt-size-medium = Средняя
words-hunt-size-large = Большая
words-hunt-aim =
    { $total ->
        [one] Найди { $total } слово
        [few] Найди { $total } слова
       *[many] Найди { $total } слов
    }
words-hunt-how-to = Соединяй от 4 соседних букв. Число на плитке — сколько слов с неё начинается.
words-hunt-flawless = Закончи быстро и без подсказок, чтобы стать Легендой
words-hunt-stuck = Не выходит? Лампочка подскажет
words-hunt-found = Найдено
words-hunt-to-go =
    { $count ->
        [one] Ещё { $count } слово.
        [few] Ещё { $count } слова.
       *[many] Ещё { $count } слов.
    }
words-hunt-found-all =
    { $total ->
        [one] Всё: { $total } слово
        [few] Всё: { $total } слова
       *[many] Всё: { $total } слов
    }
words-hunt-found-some =
    { $total ->
        [one] { $found } из { $total } слова
        [few] { $found } из { $total } слов
       *[many] { $found } из { $total } слов
    }
words-hunt-starts =
    { $count ->
        [one] начинает { $count } слово
        [few] начинает { $count } слова
       *[many] начинает { $count } слов
    }
words-hunt-letters = Букв
words-hunt-left = Ещё
words-hunt-left-of =
    { $count ->
        [0] Всё найдено
       *[other] Ещё { $count }
    }
words-hunt-lengths = Осталось слов: { $lengths }
words-hunt-length =
    { $count ->
        [0] ни одного
       *[other] { $count }
    } из { $length ->
        [one] { $length } буквы
        [few] { $length } букв
       *[many] { $length } букв
    }
words-hunt-list = Твои слова
words-hunt-hint-for =
    { $length ->
        [one] Подсказать слово из { $length } буквы
        [few] Подсказать слово из { $length } букв
       *[many] Подсказать слово из { $length } букв
    }
words-hunt-hint-cost = Каждая подсказанная буква отнимает у слова очко.
words-hunt-bonus = Бонус
words-hunt-bonus-words = Бонусные слова
words-hunt-hints = Подсказки
words-hunt-quit-body =
    { $total ->
        [one] Игра закончится на { $found } из { $total } слова, и ты увидишь остальные. Чтобы доиграть потом, сохрани и выйди.
        [few] Игра закончится на { $found } из { $total } слов, и ты увидишь остальные. Чтобы доиграть потом, сохрани и выйди.
       *[many] Игра закончится на { $found } из { $total } слов, и ты увидишь остальные. Чтобы доиграть потом, сохрани и выйди.
    }
words-hunt-bigger =
    { $size ->
        [medium] Попробуй среднюю Охоту
       *[large] Попробуй большую Охоту
    }
words-hunt-another = Новая Охота
words-rush-pitch =
    Лови бонусы.
    Две минуты.
words-rush-aim-theme = Найди слова по теме
words-rush-aim-long = Найди длинное слово
words-rush-how-to = Соединяй от 3 соседних букв. Быстрые находки умножают очки.
words-rush-long-word = Длинное слово
words-theme-animals = Животные
words-theme-birds = Птицы
words-theme-body = Тело
words-theme-clothes = Одежда
words-theme-colours = Цвета
words-theme-drinks = Напитки
words-theme-feelings = Чувства
words-theme-food = Еда
words-theme-home = Дом
words-theme-jobs = Профессии
words-theme-landscape = Пейзаж
words-theme-music = Музыка
words-theme-plants = Растения
words-theme-sea = Море
words-theme-sport = Спорт
words-theme-tools = Инструменты
words-theme-travel = Путешествия
words-theme-weather = Погода
words-rush-blank =
    { $length ->
        [one] { $length } буква, на { $first }
        [few] { $length } буквы, на { $first }
       *[many] { $length } букв, на { $first }
    }
words-rush-is-missed = пропущено
words-bonus-tag-doubleLetter = 2Б
words-bonus-tag-tripleLetter = 3Б
words-bonus-tag-doubleWord = 2С
words-bonus-doubleLetter = двойная буква
words-bonus-tripleLetter = тройная буква
words-bonus-doubleWord = двойное слово
words-rush-run =
    { $count ->
        [0] Нет комбо
       *[other] Комбо { $count }
    }
words-rush-raised = Комбо: очки умножаются на { $multiplier }.
