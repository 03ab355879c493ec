### Model-translated from English. To correct a message, see docs/translating.md.

words-rank-beginner = Новачок
words-rank-spotter = Слідопит
words-rank-seeker = Шукач
words-rank-wordsmith = Знавець
words-rank-master = Майстер
words-rank-legend = Легенда
words-goal-rank = Ранг
words-goal-top = Найвищий ранг
words-goal-quicker = Легенда швидша
words-goal-next = { $rank }: ще { $points }
words-goal-pace =
    { $seconds ->
        [one] Легенда витрачає в середньому { $seconds } секунду на слово
        [few] Легенда витрачає в середньому { $seconds } секунди на слово
       *[many] Легенда витрачає в середньому { $seconds } секунд на слово
    }
words-goal-short =
    { $points ->
        [one] До рангу «{ $rank }» забракло { $points } очка
        [few] До рангу «{ $rank }» забракло { $points } очок
       *[many] До рангу «{ $rank }» забракло { $points } очок
    }
words-goal-no-higher = Вищого рангу немає
words-goal-reached = Новий ранг: { $rank }
words-praise-bonus = Бонусне слово
words-praise-theme = Слово з теми
words-praise-longWord = Довге слово!
words-praise-rare = Рідкісна знахідка!
words-praise-medium = Непогано
words-praise-large = Чудово!
words-praise-huge = Блискуче!
words-hunt-pitch =
    Знайди всі слова.
    Без таймера.
words-hunt-size = Розмір Ловів
words-hunt-size-small = Малі
words-hunt-size-medium = Середні
words-hunt-size-large = Великі
words-hunt-aim =
    { $total ->
        [one] Знайди { $total } слово
        [few] Знайди { $total } слова
       *[many] Знайди { $total } слів
    }
words-hunt-how-to = З’єднуй від 4 сусідніх літер. Число на плитці — скільки слів із неї починається.
words-hunt-flawless = Заверши швидко й без підказок, щоб стати Легендою
words-hunt-stuck = Не виходить? Лампочка підкаже
words-hunt-found = Знайдено
words-hunt-to-go =
    { $count ->
        [one] Ще { $count } слово.
        [few] Ще { $count } слова.
       *[many] Ще { $count } слів.
    }
words-hunt-found-all =
    { $total ->
        [one] Усе: { $total } слово
        [few] Усе: { $total } слова
       *[many] Усе: { $total } слів
    }
words-hunt-found-some =
    { $total ->
        [one] { $found } із { $total } слова
        [few] { $found } із { $total } слів
       *[many] { $found } із { $total } слів
    }
words-hunt-starts =
    { $count ->
        [one] починає { $count } слово
        [few] починає { $count } слова
       *[many] починає { $count } слів
    }
words-hunt-letters = Літер
words-hunt-left = Ще
words-hunt-left-of =
    { $count ->
        [0] Усе знайдено
       *[other] Ще { $count }
    }
words-hunt-lengths = Лишилося слів: { $lengths }
words-hunt-length =
    { $count ->
        [0] жодного
       *[other] { $count }
    } із { $length ->
        [one] { $length } літери
        [few] { $length } літер
       *[many] { $length } літер
    }
words-hunt-list = Твої слова
words-hunt-hint-for =
    { $length ->
        [one] Підказати слово з { $length } літери
        [few] Підказати слово з { $length } літер
       *[many] Підказати слово з { $length } літер
    }
words-hunt-hint-cost = Кожна підказана літера забирає в слова очко.
words-hunt-bonus = Бонус
words-hunt-bonus-words = Бонусні слова
words-hunt-hints = Підказки
words-hunt-quit-body =
    { $total ->
        [one] Гра закінчиться на { $found } із { $total } слова, і ти побачиш решту. Щоб дограти потім, збережи й вийди.
        [few] Гра закінчиться на { $found } із { $total } слів, і ти побачиш решту. Щоб дограти потім, збережи й вийди.
       *[many] Гра закінчиться на { $found } із { $total } слів, і ти побачиш решту. Щоб дограти потім, збережи й вийди.
    }
words-hunt-bigger =
    { $size ->
        [medium] Спробуй середні Лови
       *[large] Спробуй великі Лови
    }
words-hunt-another = Нові Лови
words-rush-pitch =
    Збирай бонуси.
    Дві хвилини.
words-rush-aim-theme = Знайди слова з теми
words-rush-aim-long = Знайди довге слово
words-rush-how-to = З’єднуй від 3 сусідніх літер. Швидкі знахідки множать очки.
words-rush-long-word = Довге слово
words-theme-animals = Тварини
words-theme-birds = Птахи
words-theme-body = Тіло
words-theme-clothes = Одяг
words-theme-colours = Кольори
words-theme-drinks = Напої
words-theme-feelings = Почуття
words-theme-food = Їжа
words-theme-home = Дім
words-theme-jobs = Професії
words-theme-landscape = Краєвид
words-theme-music = Музика
words-theme-plants = Рослини
words-theme-sea = Море
words-theme-sport = Спорт
words-theme-tools = Інструменти
words-theme-travel = Подорожі
words-theme-weather = Погода
words-rush-blank =
    { $length ->
        [one] { $length } літера, на { $first }
        [few] { $length } літери, на { $first }
       *[many] { $length } літер, на { $first }
    }
words-rush-is-missed = пропущено
words-bonus-tag-doubleLetter = 2Л
words-bonus-tag-tripleLetter = 3Л
words-bonus-tag-doubleWord = 2С
words-bonus-doubleLetter = подвійна літера
words-bonus-tripleLetter = потрійна літера
words-bonus-doubleWord = подвійне слово
words-rush-run =
    { $count ->
        [0] Без комбо
       *[other] Комбо { $count }
    }
words-rush-raised = Комбо: очки множаться на { $multiplier }.
