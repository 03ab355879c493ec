### Model-translated from English. To correct a message, see docs/translating.md.

blocks-new-game = Нова гра
blocks-new-game-detail = Класика, з рівня 1
blocks-load-game = Завантажити гру
blocks-nothing-saved = Збережень ще немає
blocks-puzzle-detail = Одне поле SameGame
blocks-instructions = Правила
blocks-replace-title =
    { $what ->
        [puzzle] Замінити збережену задачу?
        [level] Замінити збережений рівень?
       *[game] Замінити збережену гру?
    }
blocks-replace-body =
    { $what ->
        [puzzle] Її місце займе нова задача, а рахунок зникне.
        [level] Його місце займе новий рівень, а рахунок зникне.
       *[game] Її місце займе нова гра, а рахунок зникне.
    }
blocks-replace = Замінити
blocks-player-title = Як тебе звати?
blocks-player-label = Ім’я
blocks-player-detail =
    { $longest ->
        [one] Воно з’явиться біля результатів із наступної гри. До { $longest } символу.
        [few] Воно з’явиться біля результатів із наступної гри. До { $longest } символів.
       *[many] Воно з’явиться біля результатів із наступної гри. До { $longest } символів.
    }
blocks-player-too-long =
    { $length ->
        [one] Тут { $length } символ, а межа — { $longest }.
        [few] Тут { $length } символи, а межа — { $longest }.
       *[many] Тут { $length } символів, а межа — { $longest }.
    }
blocks-player-save = Зберегти
blocks-board = Поле
blocks-cell-empty = порожньо
blocks-kind-plain =
    { $colour ->
        [red] червоне коло
        [yellow] жовтий трикутник
        [blue] синій ромб
        [green] зелений квадрат
        [lilac] бузкова зірка
       *[grey] сірий хрест
    }
blocks-kind-ice =
    { $colour ->
        [red] червоне коло у льоду
        [yellow] жовтий трикутник у льоду
        [blue] синій ромб у льоду
        [green] зелений квадрат у льоду
        [lilac] бузкова зірка у льоду
       *[grey] сірий хрест у льоду
    }
blocks-kind-eliminator =
    { $colour ->
        [red] червоний нищівник
        [yellow] жовтий нищівник
        [blue] синій нищівник
        [green] зелений нищівник
        [lilac] бузковий нищівник
       *[grey] сірий нищівник
    }
blocks-kind-multiplier =
    { $colour ->
        [red] червоний множник
        [yellow] жовтий множник
        [blue] синій множник
        [green] зелений множник
        [lilac] бузковий множник
       *[grey] сірий множник
    }
blocks-kind-paint =
    { $colour ->
        [red] червона фарба
        [yellow] жовта фарба
        [blue] синя фарба
        [green] зелена фарба
        [lilac] бузкова фарба
       *[grey] сіра фарба
    }
blocks-kind-bomb = бомба
blocks-kind-rowBlast = ракета по ряду
blocks-kind-columnBlast = ракета по стовпцю
blocks-kind-wild = джокер
blocks-kind-stone = камінь
blocks-kind-gem = самоцвіт
blocks-cell-alone = без пари
blocks-cell-turns = перефарбує { $count }
blocks-cell-group = група з { $count }, дасть { $points }
blocks-cell-destroys = знищить { $count }, дасть { $points }
blocks-cell-thaws = розморозить { $count }
blocks-cell-paints = пофарбує { $count }
blocks-hinted = Порада: { $cell }, стовпець { $column }, ряд { $row } знизу.
blocks-line-coming = Далі: { $cell }, стовпець { $column }, ряд { $row } знизу.
blocks-event-burst =
    { $count ->
        [one] { $count } блок
        [few] { $count } блоки
       *[many] { $count } блоків
    }, { $points ->
        [one] { $points } очко
        [few] { $points } очки
       *[many] { $points } очок
    }.
blocks-event-thawed =
    { $count ->
        [one] Розморожено { $count } блок.
        [few] Розморожено { $count } блоки.
       *[many] Розморожено { $count } блоків.
    }
blocks-event-painted =
    { $count ->
        [one] Пофарбовано { $count } блок.
        [few] Пофарбовано { $count } блоки.
       *[many] Пофарбовано { $count } блоків.
    }
blocks-event-collected =
    { $count ->
        [one] { $count } самоцвіт на дні.
        [few] { $count } самоцвіти на дні.
       *[many] { $count } самоцвітів на дні.
    }
blocks-event-earned =
    { $boost ->
        [brush] Ти отримуєш Пензель.
       *[drop] Ти отримуєш Гумку.
    }
blocks-taken-back =
    { $score ->
        [one] Хід скасовано. { $score } очко.
        [few] Хід скасовано. { $score } очки.
       *[many] Хід скасовано. { $score } очок.
    }
blocks-level = Рівень { $level }
blocks-heading-endless = Марафон { $level }
blocks-heading-daily = Задача дня
blocks-heading-puzzle = Задача { $width }×{ $height }
blocks-assisted = з допомогою
blocks-live = наживо
blocks-par = Еталон { $par }
blocks-left =
    { $count ->
        [one] Лишився { $count } блок
        [few] Лишилося { $count } блоки
       *[many] Лишилося { $count } блоків
    }
blocks-progress =
    { $quota ->
        [one] { $destroyed } із { $quota } блока до рівня { $level }
        [few] { $destroyed } із { $quota } блоків до рівня { $level }
       *[many] { $destroyed } із { $quota } блоків до рівня { $level }
    }
blocks-board-cleared = Поле очищено
blocks-quota-met = Норму виконано
blocks-quota-met-bonus = Норма є. Порожнє поле дасть 1000
blocks-pause = Пауза
blocks-hint = Порада
blocks-undo = Назад
blocks-redo = Уперед
blocks-restart = Заново
blocks-thinking = Думаю…
blocks-hint-fails-level = Навіть так не пройти
blocks-hint-fails-puzzle = Навіть так не очистити
blocks-hint-ringed = Розбий групу в обвідці
blocks-maybe-unclearable = Може не очиститися
blocks-tap-group = Вибери групу
blocks-tap-again = Натисни ще раз
blocks-paints = Фарбує
blocks-count =
    { $count ->
        [one] { $count } блок
        [few] { $count } блоки
       *[many] { $count } блоків
    }
blocks-refusal-stone = Камінь бере лише спецблок
blocks-refusal-ice = Розбий групу біля льоду
blocks-refusal-gem = Прибери блоки під самоцвітом
blocks-refusal-lone = Самотній блок не розбити
blocks-assist-hint-title = Узяти пораду?
blocks-assist-hint-action = Узяти пораду
blocks-assist-undo-title = Скасувати цей хід?
blocks-assist-undo-action = Скасувати хід
blocks-assist-levels = Гра дістане позначку «з допомогою». Вона лишиться у твоїх результатах, але надіслати її не вийде.
blocks-assist-daily = Результат дістане позначку «з допомогою», і надіслати його не вийде.
blocks-assist-adventure = З порадою ця спроба дасть щонайбільше дві зірки.
blocks-assist-endless = Цей забіг дістане в результатах позначку «з допомогою».
blocks-assist-puzzle = Ця задача дістане в результатах позначку «з допомогою».
blocks-paused = Пауза
blocks-resume = Продовжити
blocks-quit = Зберегти й вийти
blocks-level-cleared = Рівень { $level } очищено!
blocks-level-passed = Рівень { $level } пройдено
blocks-passed-detail =
    { $count ->
        [one] { $count } блок
        [few] { $count } блоки
       *[many] { $count } блоків
    }, { $points ->
        [one] { $points } очко
        [few] { $points } очки
       *[many] { $points } очок
    }
blocks-next-level = Наступний рівень
blocks-no-groups = Груп більше немає
blocks-to-go =
    { $count ->
        [one] Ще { $count } блок.
        [few] Ще { $count } блоки.
       *[many] Ще { $count } блоків.
    }
blocks-clearable = Від самого початку це поле можна очистити.
blocks-unclearable = Комп’ютер не знайшов способу очистити це поле.
blocks-step-back = Крок назад
blocks-start-over = Почати заново
blocks-finish = Завершити з цим рахунком
blocks-game-over = Гру закінчено
blocks-puzzle-cleared = Задачу розв’язано!
blocks-puzzle-finished = Задачу завершено
blocks-failed-goal = Рівень { $level }. { $shortfall }
blocks-failed-quota =
    { $count ->
        [one] Рівень { $level }: до норми забракло { $count } блока
        [few] Рівень { $level }: до норми забракло { $count } блоків
       *[many] Рівень { $level }: до норми забракло { $count } блоків
    }
blocks-par-exactly = Рівно еталон
blocks-par-above = На { $points } вище за еталон
blocks-par-below = На { $points } нижче за еталон
blocks-place-best = Новий рекорд! Місце { $rank } із { $count }
blocks-place-tie = Рекорд повторено: місце { $rank } із { $count }
blocks-place = Місце { $rank } із { $count } у твоїх результатах
blocks-to-menu = До меню
blocks-play-again = Зіграти ще
blocks-line-title = Найкращі ходи
blocks-line-best = Найкращий розв’язок: { $score }
blocks-line-matched = У тебе стільки ж!
blocks-line-yours = Ти: { $score }
blocks-line-position =
    { $count ->
        [one] { $made } із { $count } ходу
        [few] { $made } із { $count } ходів
       *[many] { $made } із { $count } ходів
    }
blocks-line-back = Попередній хід
blocks-line-forward = Наступний хід
blocks-line-play = Дивитися
blocks-puzzle = Задача
blocks-puzzle-about = Поле кожної нової задачі можна очистити. Назад, Уперед і Заново безплатні, а еталон — це рахунок комп’ютера.
blocks-puzzle-size = Розмір
blocks-puzzle-colours = Кольори
blocks-puzzle-new = Нова задача
blocks-puzzle-continue = Продовжити
blocks-puzzle-code = Код задачі
blocks-puzzle-code-detail = Зіграй на полі, яким із тобою поділилися.
blocks-puzzle-open = Відкрити
blocks-share = Поділитися
blocks-share-puzzle-title = Поділитися задачею
blocks-share-puzzle-body = Хто відкриє це або введе в режимі «Задача», отримає те саме поле.
blocks-scores-unsent =
    { $score ->
        [one] Твоєї найкращої гри ({ $score } очко) немає в рейтингу.
        [few] Твоєї найкращої гри ({ $score } очки) немає в рейтингу.
       *[many] Твоєї найкращої гри ({ $score } очок) немає в рейтингу.
    }
blocks-scores-top = Показати найкращі результати
blocks-scores-again = Зіграти на цьому полі
blocks-scores-which = Які результати
blocks-tab-levels = Класика
blocks-tab-endless = Марафон
blocks-tab-puzzle = Задача
blocks-tab-online = Онлайн
blocks-scores-local = Твої результати
blocks-scores-nameless = Анонім
blocks-scores-none = Результатів ще немає
blocks-scores-none-detail = Заверши гру, і вона з’явиться тут.
blocks-scores-play = Грати
blocks-no-name = Не вказано
blocks-tap-twice = Розбивати двома дотиками
blocks-tap-twice-detail = Перший вибирає групу й показує її очки
blocks-reset = Скинути свої результати
blocks-reset-title = Скинути результати на пристрої?
blocks-reset-body = Результати Класики, Марафону й Задач зникнуть назавжди. Зірки Пригоди, підсумки ігор дня, збереження, налаштування й онлайн-результати лишаться.
blocks-reset-action = Скинути
blocks-reset-done = Результати на пристрої видалено.
blocks-error-noGroup = Там немає групи.
blocks-error-notOpen = Зараз так не можна.
blocks-error-cancelled = Пошук зупинено.
blocks-error-badSetup = Ширина задачі — 5, 10 або 15 блоків, кольорів — від 3 до 5.
blocks-error-noSuchLevel = У Пригоді немає такого рівня.
blocks-error-noEffect = Цей бонус не діє на цей блок.
blocks-error-wrongBoard = Не вдалося створити рівень { $level }.
blocks-error-badCode = Це не код задачі. У коді дванадцять літер і цифр: перевір, чи немає помилки й чи він не обрізаний.
blocks-error-newerCode = Цей код із новішої версії Adjoin. Онови застосунок, щоб зіграти.
