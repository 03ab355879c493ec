### Model-translated from English. To correct a message, see docs/translating.md.

words-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
words-words =
    { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слов
    }
words-fact-hunt =
    { $size ->
        [small] Малая Охота
        [medium] Средняя Охота
       *[large] Большая Охота
    }
words-fact-sized = { $ruleSet } { $size }
words-fact-minutes =
    { $count ->
        [0] без таймера
        [one] { $count } минута
        [few] { $count } минуты
       *[many] { $count } минут
    }
words-fact-gaining =
    { $count ->
        [one] { $count } минута с добавкой
        [few] { $count } минуты с добавкой
       *[many] { $count } минут с добавкой
    }
words-fact-full-list = полный список
words-fact-shortest =
    { $count ->
        [one] от { $count } буквы
        [few] от { $count } букв
       *[many] от { $count } букв
    }
words-fact-arranged = с расстановкой
words-fact-as-rolled = как выпало
words-fact-english-weights = английские веса
words-fact-english-weights-but = английские веса, но { $changes }
words-fact-equal-weights-but = равные веса, но { $changes }
words-fact-weights = веса { $digits }
words-fact-practice = тренировка
words-fact-helped = с помощью
words-fact-hints = подсказки
words-fact-bonus-tiles = бонусные плитки
words-fact-hidden-words = спрятанные слова
words-fact-runs = комбо
words-fact-point-a-letter = очко за букву
words-fact-all-words = все слова
words-fact-everyday = 1000 обиходных слов
words-fact-about =
    { $count ->
        [one] около { $count } слова
        [few] около { $count } слов
       *[many] около { $count } слов
    }
words-fact-rerolls =
    { $count ->
        [one] { $count } переброс
        [few] { $count } переброса
       *[many] { $count } перебросов
    }
words-rule-set = Режим
words-board = Поле
words-menu-play = Играть
words-menu-settings = Настройки
words-menu-how-to-play = Как играть
words-menu-practice = Тренировка
words-menu-practice-detail = Охота на пропущенные слова
words-menu-challenge = Ввести вызов
words-menu-challenge-detail = Ссылка или код от друга
words-menu-solve = Решить поле
words-menu-solve-detail = Все слова на твоём поле
words-menu-replacing-title = Игра уже начата
words-menu-replacing-body = Новая игра закончит её и запишет текущий счёт.
words-menu-replacing-action = Закончить и начать
words-play-time = Время
words-play-to-find = Осталось
words-play-score = Счёт
words-play-reroll = Переброс
words-play-reroll-for =
    { $cost ->
        [one] Переброс за { $cost } очко
        [few] Переброс за { $cost } очка
       *[many] Переброс за { $cost } очков
    }
words-play-rerolled = Новое поле. Счёт: { $score }.
words-play-quit = Конец
words-play-quit-title = Закончить эту игру?
words-play-quit-body =
    { $score ->
        [one] Она закончится сейчас и запишется с { $score } очком.
        [few] Она закончится сейчас и запишется с { $score } очками.
       *[many] Она закончится сейчас и запишется с { $score } очками.
    }
words-play-quit-body-unplayed = Слов пока нет, так что игра не запишется.
words-play-keep-playing = Играть дальше
words-play-pause = Пауза
words-play-paused = Пауза
words-play-resume = Продолжить
words-play-leave = Сохранить и выйти
words-play-submit = Ввод
words-play-take-back = Убрать букву
words-play-word = Текущее слово
words-play-hint = Подсказка
words-play-hinted =
    { $length ->
        [one] Подсказка: { $length } буква, на { $start }
        [few] Подсказка: { $length } буквы, на { $start }
       *[many] Подсказка: { $length } букв, на { $start }
    }
words-play-hint-length =
    { $length ->
        [one] Подсказка: { $length } буква
        [few] Подсказка: { $length } буквы
       *[many] Подсказка: { $length } букв
    }
words-play-played = Сыгранные слова
words-play-found =
    { $points ->
        [one] { $word }, { $points } очко. Счёт: { $score }.
        [few] { $word }, { $points } очка. Счёт: { $score }.
       *[many] { $word }, { $points } очков. Счёт: { $score }.
    }
words-play-gained = +{ $seconds } с
words-play-seconds-left =
    { $count ->
        [one] Ещё { $count } секунда
        [few] Ещё { $count } секунды
       *[many] Ещё { $count } секунд
    }
words-play-ahead = Больше { $score }
words-play-to-beat = Побить: { $score }
words-play-to-practise =
    { $count ->
        [0] Все пропущенные слова найдены
        [one] Найди { $count } пропущенное слово
        [few] Найди { $count } пропущенных слова
       *[many] Найди { $count } пропущенных слов
    }
words-play-words-left = Осталось частых слов
words-letters =
    { $count ->
        [one] { $count } буква
        [few] { $count } буквы
       *[many] { $count } букв
    }
words-play-aim = Найди как можно больше слов
words-play-example = СЛОВО
words-play-ways = Веди, нажимай или печатай
words-play-ways-touch = Веди или нажимай
words-play-how-to =
    { $shortest ->
        [one] Соединяй соседние буквы, в том числе по диагонали, в слова от { $shortest } буквы.
        [few] Соединяй соседние буквы, в том числе по диагонали, в слова от { $shortest } букв.
       *[many] Соединяй соседние буквы, в том числе по диагонали, в слова от { $shortest } букв.
    }
words-play-now-submit = Добавь буквы или нажми «Ввод»
words-play-not-on-board = Нет на поле
words-refused-tooShort =
    { $shortest ->
        [one] Коротко: нужно от { $shortest } буквы
        [few] Коротко: нужно от { $shortest } букв
       *[many] Коротко: нужно от { $shortest } букв
    }
words-refused-alreadyFound = Уже найдено
words-refused-notAWord = Нет такого слова
words-refused-outsideList = Слово есть, но не обиходное
words-miss-apart = Нужна соседняя буква: выбери синюю
words-miss-used = Эта плитка уже в слове
words-ending-timeUp = Время вышло
words-ending-finished = Найдены все слова
words-ending-quit = Игра окончена
words-tile-next = может быть следующей
words-tile-faded = потускнела
words-tile-hinted = подсказка
words-result-play-again = Сыграть ещё
words-result-new-board = Новое поле
words-result-done = Готово
words-standing-only = Твоя первая игра: { $name }
words-standing-best = Твой рекорд: { $name }
words-standing-tied = Рекорд повторён: { $name }
words-standing-behind = Твой рекорд ({ $name }) — { $best }
words-standing-replay = Повтор: это поле тебе знакомо, так что в рекорды игра не идёт
words-friend-beaten =
    { $score ->
        [one] Счёт друга побит: { $score } очко
        [few] Счёт друга побит: { $score } очка
       *[many] Счёт друга побит: { $score } очков
    }
words-friend-matched =
    { $score ->
        [one] Счёт друга повторён: { $score } очко
        [few] Счёт друга повторён: { $score } очка
       *[many] Счёт друга повторён: { $score } очков
    }
words-friend-unbeaten =
    { $score ->
        [one] Счёт друга не побит: { $score } очко
        [few] Счёт друга не побит: { $score } очка
       *[many] Счёт друга не побит: { $score } очков
    }
words-code-beaten =
    { $score ->
        [one] Счёт из кода побит: { $score } очко
        [few] Счёт из кода побит: { $score } очка
       *[many] Счёт из кода побит: { $score } очков
    }
words-code-matched =
    { $score ->
        [one] Счёт из кода повторён: { $score } очко
        [few] Счёт из кода повторён: { $score } очка
       *[many] Счёт из кода повторён: { $score } очков
    }
words-code-unbeaten =
    { $score ->
        [one] Счёт из кода не побит: { $score } очко
        [few] Счёт из кода не побит: { $score } очка
       *[many] Счёт из кода не побит: { $score } очков
    }
words-result-english = Играть с английскими весами
words-result-english-detail = Меньше J, Q, X и Z, больше слов
words-figure-size = Размер поля
words-figure-minutes = Минуты
words-figure-no-clock = Без таймера
words-figure-words = Слова
words-figure-rerolls = Перебросы
words-figure-best-word = Лучшее слово
words-figure-none = Нет
words-figure-possible = Максимум
words-figure-played = Сыграно: { $when }
words-result-challenge = Бросить вызов
words-result-challenge-body = Даёт ту же игру и твой счёт, который надо побить. Слов не показывает.
words-shared-title = Adjoin, Слова: { $name }
words-shared-dare = { $result }. Сможешь больше?
words-result-delete = Удалить игру
words-result-delete-title = Удалить эту игру?
words-result-delete-body = Её слова исчезнут и из статистики. Отменить это нельзя.
words-result-damaged-title = Эта игра повреждена
words-result-damaged-body = Её не открыть. Удаление уберёт её счёт и слова из твоих рекордов. Остальные игры целы.
words-history-filter = Фильтр
words-history-any = Все
words-history-size = Размер поля
words-history-minutes = Минуты
words-history-no-clock = Нет
words-history-daily = Игра дня
words-history-late = С опозданием
words-history-helped = С помощью
words-history-replay = Повтор
words-history-no-games = Игр пока нет
words-history-no-games-detail = Закончи игру в Слова, и она появится здесь.
words-history-no-matches = Подходящих игр нет
words-history-no-matches-detail = Попробуй другой фильтр.
words-history-search = Поиск по твоим словам
words-history-word = Слово
words-history-times-played = Сколько раз
words-history-no-words = Слов пока нет
words-history-no-words-detail = Каждое сыгранное слово учитывается здесь после конца игры.
words-history-no-such-word = Такого нет ни в одном твоём слове
words-history-no-such-word-detail = Введи меньше букв.
words-history-scores = Счёт
words-history-shares = Доля найденных частых слов
words-history-lengths = Длина слов во всех играх
words-history-game = Игра
words-history-letters = Буквы
words-history-word-count = Слова
words-history-latest =
    { $count ->
        [1] Твоя последняя игра
        [one] Последняя { $count } игра
        [few] Последние { $count } игры
       *[many] Последние { $count } игр
    }
words-history-bests = Рекорды
words-settings-title = Слова: настройки
words-settings-size = Размер поля
words-settings-clock = Таймер
words-clock-fixed = Обычный
words-clock-gaining = С добавкой
words-clock-untimed = Нет
words-settings-gaining-detail = Каждое слово добавляет по секунде за букву
words-settings-minutes = Минуты
words-settings-shortest = Самое короткое слово
words-settings-letters = Буквы
words-settings-arranged = Расставить
words-settings-as-rolled = Как выпало
words-settings-arranged-detail = Выпавшие буквы переставляются, чтобы слов было больше
words-settings-as-rolled-detail = Буквы остаются там, где выпали
words-settings-full-list = Полный список слов
words-settings-full-list-detail = Вместо 1000 обиходных слов
words-settings-mouse = Мышь
words-mouse-click = Щелчки
words-mouse-glide = Скольжение
words-mouse-detail-click = Щёлкай буквы, затем «Ввод». Вести по буквам и печатать тоже можно.
words-mouse-detail-glide = Щёлкни первую букву, проведи над остальными и щёлкни последнюю.
words-settings-weights = Веса букв
words-settings-weights-detail = Вес 5 выпадает в пять раз чаще, чем 1, отдельно среди гласных и согласных.
words-settings-english = Английские
words-settings-equal = Равные
words-settings-help = Помощь в игре
words-settings-help-detail = Игра с помощью помечается в Рекордах. В Словах дня помощи нет.
words-settings-words-left = Оставшиеся слова по длине
words-settings-fade = Гасить ненужные плитки
words-settings-fade-detail = Когда плитка не нужна ни одному частому слову
words-settings-hints = Кнопка подсказки
words-settings-hints-detail = Показывает начало слова, потом больше
words-settings-reset = Сбросить рекорды и статистику
words-settings-reset-title = Сбросить все рекорды в Словах?
words-settings-reset-body = Все законченные игры, статистика слов и серия будут удалены. Отменить это нельзя.
words-settings-reset-action = Удалить всё
words-settings-reset-done = Твои рекорды в Словах очищены.
words-practice-about = Частые слова, которые больше всего ускользали от тебя в последних 50 играх. Тренировка прячет несколько из них в отдельной Охоте, с подсказками и без таймера.
words-practice-start = Тренировать эти слова
words-practice-misses =
    { $count ->
        [one] пропущено { $count } раз
        [few] пропущено { $count } раза
       *[many] пропущено { $count } раз
    }
words-practice-none = Тренировать пока нечего
words-practice-none-detail = Сыграй раз-другой, и пропущенные слова соберутся здесь.
words-challenge-title = Вызов
words-challenge-how =
    { $timed ->
        [true] Веди по соседним буквам и составляй слова на том же поле, что и твой соперник. Таймер пойдёт, когда ты примешь вызов.
       *[false] Веди по соседним буквам и составляй слова на том же поле, что и твой соперник. Таймера нет.
    }
words-challenge-code = Код вызова
words-challenge-detail = Вставь ссылку, код или всё сообщение целиком.
words-challenge-none = Ещё нет кода?
words-challenge-how-to-send = Закончи любую игру и выбери «Бросить вызов». Друзья сыграют на том же поле.
words-challenge-to-beat =
    { $score ->
        [one] Побей { $score } очко
        [few] Побей { $score } очка
       *[many] Побей { $score } очков
    }
words-challenge-start = Принять вызов
words-challenge-seen = Это поле тебе знакомо, так что игра будет повтором и в рекорды не пойдёт.
words-challenge-replay = Сыграть снова
words-solve-letters = Буквы поля
words-solve-detail = Ряд за рядом, q вместо Qu. Если это не квадрат, пиши каждый ряд с новой строки. До 8×8.
words-solve-example =
    Например:
    star
    qien
    ulto
    damp
words-solve-solve = Решить
words-daily-about-hunt = Одно поле для всех. Найди все его слова, без таймера: уходи и возвращайся когда хочешь. К концу недели Охота растёт.
words-daily-about-words = Одно поле 4×4 для всех. У тебя три минуты и одна попытка: она начнётся, как только ты увидишь буквы.
words-daily-of-day =
    { $hunt ->
        [true] Охота дня, { $day }
       *[false] Слова дня, { $day }
    }
words-daily-open =
    { $hunt ->
        [true] К Охоте дня
       *[false] К Словам дня
    }
