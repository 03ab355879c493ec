### Model-translated from English. To correct a message, see docs/translating.md.

words-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очки
       *[many] { $count } очок
    }
words-words =
    { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    }
words-fact-hunt =
    { $size ->
        [small] Малі Лови
        [medium] Середні Лови
       *[large] Великі Лови
    }
words-fact-sized = { $ruleSet } { $size }
words-fact-minutes =
    { $count ->
        [0] без таймера
        [one] { $count } хвилина
        [few] { $count } хвилини
       *[many] { $count } хвилин
    }
words-fact-gaining =
    { $count ->
        [one] { $count } хвилина із додачею
        [few] { $count } хвилини із додачею
       *[many] { $count } хвилин із додачею
    }
words-fact-full-list = повний список
words-fact-shortest =
    { $count ->
        [one] від { $count } літери
        [few] від { $count } літер
       *[many] від { $count } літер
    }
words-fact-arranged = із розстановкою
words-fact-as-rolled = як випало
words-fact-english-weights = англійські ваги
words-fact-english-weights-but = англійські ваги, але { $changes }
words-fact-equal-weights-but = рівні ваги, але { $changes }
words-fact-weights = ваги { $digits }
words-fact-practice = тренування
words-fact-helped = з допомогою
words-fact-hints = підказки
words-fact-bonus-tiles = бонусні плитки
words-fact-hidden-words = заховані слова
words-fact-runs = комбо
words-fact-point-a-letter = очко за літеру
words-fact-all-words = усі слова
words-fact-everyday = 1000 щоденних слів
words-fact-about =
    { $count ->
        [one] близько { $count } слова
        [few] близько { $count } слів
       *[many] близько { $count } слів
    }
words-fact-rerolls =
    { $count ->
        [one] { $count } перекид
        [few] { $count } перекиди
       *[many] { $count } перекидів
    }
words-rule-set = Режим
words-board = Поле
words-menu-play = Грати
words-menu-settings = Налаштування
words-menu-how-to-play = Як грати
words-menu-practice = Тренування
words-menu-practice-detail = Лови на пропущені слова
words-menu-challenge = Ввести виклик
words-menu-challenge-detail = Посилання чи код від друзів
words-menu-solve = Розв’язати поле
words-menu-solve-detail = Усі слова на твоєму полі
words-menu-replacing-title = Гру вже розпочато
words-menu-replacing-body = Нова гра завершить її й запише поточний рахунок.
words-menu-replacing-action = Завершити й почати
words-play-time = Час
words-play-to-find = Лишилося
words-play-score = Очки
words-play-reroll = Перекид
words-play-reroll-for =
    { $cost ->
        [one] Перекид за { $cost } очко
        [few] Перекид за { $cost } очки
       *[many] Перекид за { $cost } очок
    }
words-play-rerolled = Нове поле. Рахунок: { $score }.
words-play-quit = Кінець
words-play-quit-title = Завершити цю гру?
words-play-quit-body =
    { $score ->
        [one] Вона закінчиться зараз і запишеться з { $score } очком.
        [few] Вона закінчиться зараз і запишеться з { $score } очками.
       *[many] Вона закінчиться зараз і запишеться з { $score } очками.
    }
words-play-quit-body-unplayed = Слів ще немає, тож гра не запишеться.
words-play-keep-playing = Грати далі
words-play-pause = Пауза
words-play-paused = Пауза
words-play-resume = Продовжити
words-play-leave = Зберегти й вийти
words-play-submit = Ввести
words-play-take-back = Прибрати літеру
words-play-word = Поточне слово
words-play-hint = Підказка
words-play-hinted =
    { $length ->
        [one] Підказка: { $length } літера, на { $start }
        [few] Підказка: { $length } літери, на { $start }
       *[many] Підказка: { $length } літер, на { $start }
    }
words-play-hint-length =
    { $length ->
        [one] Підказка: { $length } літера
        [few] Підказка: { $length } літери
       *[many] Підказка: { $length } літер
    }
words-play-played = Зіграні слова
words-play-found =
    { $points ->
        [one] { $word }, { $points } очко. Рахунок: { $score }.
        [few] { $word }, { $points } очки. Рахунок: { $score }.
       *[many] { $word }, { $points } очок. Рахунок: { $score }.
    }
words-play-gained = +{ $seconds } с
words-play-seconds-left =
    { $count ->
        [one] Ще { $count } секунда
        [few] Ще { $count } секунди
       *[many] Ще { $count } секунд
    }
words-play-ahead = Понад { $score }
words-play-to-beat = Побити: { $score }
words-play-to-practise =
    { $count ->
        [0] Усі пропущені слова знайдено
        [one] Знайди { $count } пропущене слово
        [few] Знайди { $count } пропущені слова
       *[many] Знайди { $count } пропущених слів
    }
words-play-words-left = Лишилося поширених слів
words-letters =
    { $count ->
        [one] { $count } літера
        [few] { $count } літери
       *[many] { $count } літер
    }
words-play-aim = Знайди якомога більше слів
words-play-example = СЛОВО
words-play-ways = Веди, натискай або друкуй
words-play-ways-touch = Веди або натискай
words-play-how-to =
    { $shortest ->
        [one] З’єднуй сусідні літери, зокрема навскіс, у слова від { $shortest } літери.
        [few] З’єднуй сусідні літери, зокрема навскіс, у слова від { $shortest } літер.
       *[many] З’єднуй сусідні літери, зокрема навскіс, у слова від { $shortest } літер.
    }
words-play-now-submit = Додай літери або натисни «Ввести»
words-play-not-on-board = Немає на полі
words-refused-tooShort =
    { $shortest ->
        [one] Закоротко: треба від { $shortest } літери
        [few] Закоротко: треба від { $shortest } літер
       *[many] Закоротко: треба від { $shortest } літер
    }
words-refused-alreadyFound = Уже знайдено
words-refused-notAWord = Немає такого слова
words-refused-outsideList = Слово є, але не щоденне
words-miss-apart = Потрібна сусідня літера: вибери синю
words-miss-used = Ця плитка вже в слові
words-ending-timeUp = Час вийшов
words-ending-finished = Знайдено всі слова
words-ending-quit = Гру закінчено
words-tile-next = може бути наступною
words-tile-faded = потьмяніла
words-tile-hinted = підказка
words-result-play-again = Зіграти ще
words-result-new-board = Нове поле
words-result-done = Готово
words-standing-only = Твоя перша гра: { $name }
words-standing-best = Твій рекорд: { $name }
words-standing-tied = Рекорд повторено: { $name }
words-standing-behind = Твій рекорд ({ $name }) — { $best }
words-standing-replay = Повтор: це поле тобі знайоме, тож у рекорди гра не йде
words-friend-beaten =
    { $score ->
        [one] Рахунок друга побито: { $score } очко
        [few] Рахунок друга побито: { $score } очки
       *[many] Рахунок друга побито: { $score } очок
    }
words-friend-matched =
    { $score ->
        [one] Рахунок друга повторено: { $score } очко
        [few] Рахунок друга повторено: { $score } очки
       *[many] Рахунок друга повторено: { $score } очок
    }
words-friend-unbeaten =
    { $score ->
        [one] Рахунок друга не побито: { $score } очко
        [few] Рахунок друга не побито: { $score } очки
       *[many] Рахунок друга не побито: { $score } очок
    }
words-code-beaten =
    { $score ->
        [one] Рахунок із коду побито: { $score } очко
        [few] Рахунок із коду побито: { $score } очки
       *[many] Рахунок із коду побито: { $score } очок
    }
words-code-matched =
    { $score ->
        [one] Рахунок із коду повторено: { $score } очко
        [few] Рахунок із коду повторено: { $score } очки
       *[many] Рахунок із коду повторено: { $score } очок
    }
words-code-unbeaten =
    { $score ->
        [one] Рахунок із коду не побито: { $score } очко
        [few] Рахунок із коду не побито: { $score } очки
       *[many] Рахунок із коду не побито: { $score } очок
    }
words-result-english = Грати з англійськими вагами
words-result-english-detail = Менше J, Q, X і Z, більше слів
words-figure-size = Розмір поля
words-figure-minutes = Хвилини
words-figure-no-clock = Без таймера
words-figure-words = Слова
words-figure-rerolls = Перекиди
words-figure-best-word = Найкраще слово
words-figure-none = Немає
words-figure-possible = Максимум
words-figure-played = Зіграно: { $when }
words-result-challenge = Кинути виклик
words-result-challenge-body = Дає ту саму гру і твій рахунок, який треба побити. Слів не показує.
words-shared-title = Adjoin, Слова: { $name }
words-shared-dare = { $result }. Зможеш більше?
words-result-delete = Видалити гру
words-result-delete-title = Видалити цю гру?
words-result-delete-body = Її слова зникнуть і зі статистики. Скасувати це не можна.
words-result-damaged-title = Ця гра пошкоджена
words-result-damaged-body = Її не відкрити. Видалення прибере її рахунок і слова з твоїх рекордів. Решта ігор цілі.
words-history-filter = Фільтр
words-history-any = Усі
words-history-size = Розмір поля
words-history-minutes = Хвилини
words-history-no-clock = Без
words-history-daily = Гра дня
words-history-late = Із запізненням
words-history-helped = З допомогою
words-history-replay = Повтор
words-history-no-games = Ігор ще немає
words-history-no-games-detail = Заверши гру в Слова, і вона з’явиться тут.
words-history-no-matches = Відповідних ігор немає
words-history-no-matches-detail = Спробуй інший фільтр.
words-history-search = Пошук у твоїх словах
words-history-word = Слово
words-history-times-played = Скільки разів
words-history-no-words = Слів ще немає
words-history-no-words-detail = Кожне зігране слово враховується тут після кінця гри.
words-history-no-such-word = Такого немає в жодному твоєму слові
words-history-no-such-word-detail = Введи менше літер.
words-history-scores = Рахунок
words-history-shares = Частка знайдених поширених слів
words-history-lengths = Довжина слів у всіх іграх
words-history-game = Гра
words-history-letters = Літери
words-history-word-count = Слова
words-history-latest =
    { $count ->
        [1] Твоя остання гра
        [one] Остання { $count } гра
        [few] Останні { $count } гри
       *[many] Останні { $count } ігор
    }
words-history-bests = Рекорди
words-settings-title = Слова: налаштування
words-settings-size = Розмір поля
words-settings-clock = Таймер
words-clock-fixed = Сталий
words-clock-gaining = З додачею
words-clock-untimed = Немає
words-settings-gaining-detail = Кожне слово додає по секунді за літеру
words-settings-minutes = Хвилини
words-settings-shortest = Найкоротше слово
words-settings-letters = Літери
words-settings-arranged = Розставити
words-settings-as-rolled = Як випало
words-settings-arranged-detail = Літери, що випали, переставляються, щоб слів було більше
words-settings-as-rolled-detail = Літери лишаються там, де випали
words-settings-full-list = Повний список слів
words-settings-full-list-detail = Замість 1000 щоденних слів
words-settings-mouse = Миша
words-mouse-click = Клацання
words-mouse-glide = Ковзання
words-mouse-detail-click = Клацай літери, потім «Ввести». Вести по літерах і друкувати теж можна.
words-mouse-detail-glide = Клацни першу літеру, проведи над рештою і клацни останню.
words-settings-weights = Ваги літер
words-settings-weights-detail = Вага 5 випадає вп’ятеро частіше за 1, окремо серед голосних і приголосних.
words-settings-english = Англійські
words-settings-equal = Рівні
words-settings-help = Допомога в грі
words-settings-help-detail = Гра з допомогою позначається в Рекордах. У Словах дня допомоги немає.
words-settings-words-left = Решта слів за довжиною
words-settings-fade = Гасити зайві плитки
words-settings-fade-detail = Коли плитка не потрібна жодному поширеному слову
words-settings-hints = Кнопка підказки
words-settings-hints-detail = Показує початок слова, потім більше
words-settings-reset = Скинути рекорди й статистику
words-settings-reset-title = Скинути всі рекорди в Словах?
words-settings-reset-body = Усі завершені ігри, статистику слів і серію буде видалено. Скасувати це не можна.
words-settings-reset-action = Видалити все
words-settings-reset-done = Твої рекорди в Словах очищено.
words-practice-about = Поширені слова, які найчастіше вислизали від тебе в останніх 50 іграх. Тренування ховає кілька з них в окремих Ловах, із підказками й без таймера.
words-practice-start = Тренувати ці слова
words-practice-misses =
    { $count ->
        [one] пропущено { $count } раз
        [few] пропущено { $count } рази
       *[many] пропущено { $count } разів
    }
words-practice-none = Тренувати ще нічого
words-practice-none-detail = Зіграй раз чи два, і пропущені слова зберуться тут.
words-challenge-title = Виклик
words-challenge-how =
    { $timed ->
        [true] Веди по сусідніх літерах і складай слова на тому самому полі, що й твій суперник. Таймер піде, коли ти приймеш виклик.
       *[false] Веди по сусідніх літерах і складай слова на тому самому полі, що й твій суперник. Таймера немає.
    }
words-challenge-code = Код виклику
words-challenge-detail = Встав посилання, код або все повідомлення цілком.
words-challenge-none = Ще немає коду?
words-challenge-how-to-send = Заверши будь-яку гру й вибери «Кинути виклик». Друзі зіграють на тому самому полі.
words-challenge-to-beat =
    { $score ->
        [one] Побий { $score } очко
        [few] Побий { $score } очки
       *[many] Побий { $score } очок
    }
words-challenge-start = Прийняти виклик
words-challenge-seen = Це поле тобі знайоме, тож гра буде повтором і в рекорди не піде.
words-challenge-replay = Зіграти знову
words-solve-letters = Літери поля
words-solve-detail = Ряд за рядом, q замість Qu. Якщо це не квадрат, пиши кожен ряд із нового рядка. До 8×8.
words-solve-example =
    Наприклад:
    star
    qien
    ulto
    damp
words-solve-solve = Розв’язати
words-daily-about-hunt = Одне поле для всіх. Знайди всі його слова, без таймера: виходь і повертайся коли хочеш. Протягом тижня Лови ростуть.
words-daily-about-words = Одне поле 4×4 для всіх. У тебе три хвилини й одна спроба: вона почнеться, щойно ти побачиш літери.
words-daily-of-day =
    { $hunt ->
        [true] Лови дня, { $day }
       *[false] Слова дня, { $day }
    }
words-daily-open =
    { $hunt ->
        [true] До Ловів дня
       *[false] До Слів дня
    }
