### Model-translated from English. To correct a message, see docs/translating.md.

blocks-new-game = Новая игра
blocks-new-game-detail = Классика, с уровня 1
blocks-load-game = Загрузить игру
blocks-nothing-saved = Сохранений пока нет
blocks-puzzle-detail = Одно поле SameGame
blocks-instructions = Правила
blocks-replace-title =
    { $what ->
        [puzzle] Заменить сохранённую задачу?
        [level] Заменить сохранённый уровень?
       *[game] Заменить сохранённую игру?
    }
blocks-replace-body =
    { $what ->
        [puzzle] Её место займёт новая задача, а счёт пропадёт.
        [level] Его место займёт новый уровень, а счёт пропадёт.
       *[game] Её место займёт новая игра, а счёт пропадёт.
    }
blocks-replace = Заменить
blocks-player-title = Как тебя зовут?
blocks-player-label = Имя
blocks-player-detail =
    { $longest ->
        [one] Оно появится рядом с результатами со следующей игры. До { $longest } символа.
        [few] Оно появится рядом с результатами со следующей игры. До { $longest } символов.
       *[many] Оно появится рядом с результатами со следующей игры. До { $longest } символов.
    }
blocks-player-too-long =
    { $length ->
        [one] Здесь { $length } символ, а предел — { $longest }.
        [few] Здесь { $length } символа, а предел — { $longest }.
       *[many] Здесь { $length } символов, а предел — { $longest }.
    }
blocks-player-save = Сохранить
blocks-board = Поле
blocks-cell-empty = пусто
blocks-kind-plain =
    { $colour ->
        [red] красный круг
        [yellow] жёлтый треугольник
        [blue] синий ромб
        [green] зелёный квадрат
        [lilac] сиреневая звезда
       *[grey] серый крест
    }
blocks-kind-ice =
    { $colour ->
        [red] красный круг во льду
        [yellow] жёлтый треугольник во льду
        [blue] синий ромб во льду
        [green] зелёный квадрат во льду
        [lilac] сиреневая звезда во льду
       *[grey] серый крест во льду
    }
blocks-kind-eliminator =
    { $colour ->
        [red] красный уничтожитель
        [yellow] жёлтый уничтожитель
        [blue] синий уничтожитель
        [green] зелёный уничтожитель
        [lilac] сиреневый уничтожитель
       *[grey] серый уничтожитель
    }
blocks-kind-multiplier =
    { $colour ->
        [red] красный множитель
        [yellow] жёлтый множитель
        [blue] синий множитель
        [green] зелёный множитель
        [lilac] сиреневый множитель
       *[grey] серый множитель
    }
blocks-kind-paint =
    { $colour ->
        [red] красная краска
        [yellow] жёлтая краска
        [blue] синяя краска
        [green] зелёная краска
        [lilac] сиреневая краска
       *[grey] серая краска
    }
blocks-kind-bomb = бомба
blocks-kind-rowBlast = ракета по ряду
blocks-kind-columnBlast = ракета по столбцу
blocks-kind-wild = джокер
blocks-kind-stone = камень
blocks-kind-gem = самоцвет
blocks-cell-alone = без пары
blocks-cell-turns = перекрасит { $count }
blocks-cell-group = группа из { $count }, даст { $points }
blocks-cell-destroys = уничтожит { $count }, даст { $points }
blocks-cell-thaws = разморозит { $count }
blocks-cell-paints = покрасит { $count }
blocks-hinted = Совет: { $cell }, столбец { $column }, ряд { $row } снизу.
blocks-line-coming = Дальше: { $cell }, столбец { $column }, ряд { $row } снизу.
blocks-event-burst =
    { $count ->
        [one] { $count } блок
        [few] { $count } блока
       *[many] { $count } блоков
    }, { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }.
blocks-event-thawed =
    { $count ->
        [one] { $count } блок оттаял.
        [few] { $count } блока оттаяли.
       *[many] { $count } блоков оттаяло.
    }
blocks-event-painted =
    { $count ->
        [one] { $count } блок покрашен.
        [few] { $count } блока покрашены.
       *[many] { $count } блоков покрашено.
    }
blocks-event-collected =
    { $count ->
        [one] { $count } самоцвет на дне.
        [few] { $count } самоцвета на дне.
       *[many] { $count } самоцветов на дне.
    }
blocks-event-earned =
    { $boost ->
        [brush] Ты получаешь Кисть.
       *[drop] Ты получаешь Ластик.
    }
blocks-taken-back =
    { $score ->
        [one] Ход отменён. { $score } очко.
        [few] Ход отменён. { $score } очка.
       *[many] Ход отменён. { $score } очков.
    }
blocks-level = Уровень { $level }
blocks-heading-endless = Марафон { $level }
blocks-heading-daily = Задача дня
blocks-heading-puzzle = Задача { $width }×{ $height }
blocks-assisted = с помощью
blocks-live = вживую
blocks-par = Эталон { $par }
blocks-left =
    { $count ->
        [one] Остался { $count } блок
        [few] Осталось { $count } блока
       *[many] Осталось { $count } блоков
    }
blocks-progress =
    { $quota ->
        [one] { $destroyed } из { $quota } блока до уровня { $level }
        [few] { $destroyed } из { $quota } блоков до уровня { $level }
       *[many] { $destroyed } из { $quota } блоков до уровня { $level }
    }
blocks-board-cleared = Поле очищено
blocks-quota-met = Норма выполнена
blocks-quota-met-bonus = Норма есть. Пустое поле даст 1000
blocks-pause = Пауза
blocks-hint = Совет
blocks-undo = Отмена
blocks-redo = Вернуть
blocks-restart = Заново
blocks-thinking = Думаю…
blocks-hint-fails-level = Даже так не пройти
blocks-hint-fails-puzzle = Даже так не очистить
blocks-hint-ringed = Разбей группу в обводке
blocks-maybe-unclearable = Может не очиститься
blocks-tap-group = Выбери группу
blocks-tap-again = Нажми ещё раз
blocks-paints = Красит
blocks-count =
    { $count ->
        [one] { $count } блок
        [few] { $count } блока
       *[many] { $count } блоков
    }
blocks-refusal-stone = Камень берёт лишь спецблок
blocks-refusal-ice = Разбей группу рядом со льдом
blocks-refusal-gem = Убери блоки под самоцветом
blocks-refusal-lone = Одиночный блок не разбить
blocks-assist-hint-title = Взять совет?
blocks-assist-hint-action = Взять совет
blocks-assist-undo-title = Отменить этот ход?
blocks-assist-undo-action = Отменить ход
blocks-assist-levels = Игра получит пометку «с помощью». Она останется в твоих результатах, но отправить её будет нельзя.
blocks-assist-daily = Результат получит пометку «с помощью», и отправить его будет нельзя.
blocks-assist-adventure = С советом эта попытка даст не больше двух звёзд.
blocks-assist-endless = Этот забег получит в результатах пометку «с помощью».
blocks-assist-puzzle = Эта задача получит в результатах пометку «с помощью».
blocks-paused = Пауза
blocks-resume = Продолжить
blocks-quit = Сохранить и выйти
blocks-level-cleared = Уровень { $level } очищен!
blocks-level-passed = Уровень { $level } пройден
blocks-passed-detail =
    { $count ->
        [one] { $count } блок
        [few] { $count } блока
       *[many] { $count } блоков
    }, { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
blocks-next-level = Следующий уровень
blocks-no-groups = Групп больше нет
blocks-to-go =
    { $count ->
        [one] Ещё { $count } блок.
        [few] Ещё { $count } блока.
       *[many] Ещё { $count } блоков.
    }
blocks-clearable = С самого начала это поле можно очистить.
blocks-unclearable = Компьютер не нашёл способа очистить это поле.
blocks-step-back = Шаг назад
blocks-start-over = Начать заново
blocks-finish = Закончить с этим счётом
blocks-game-over = Игра окончена
blocks-puzzle-cleared = Задача решена!
blocks-puzzle-finished = Задача окончена
blocks-failed-goal = Уровень { $level }. { $shortfall }
blocks-failed-quota =
    { $count ->
        [one] Уровень { $level }: до нормы не хватило { $count } блока
        [few] Уровень { $level }: до нормы не хватило { $count } блоков
       *[many] Уровень { $level }: до нормы не хватило { $count } блоков
    }
blocks-par-exactly = Ровно эталон
blocks-par-above = На { $points } выше эталона
blocks-par-below = На { $points } ниже эталона
blocks-place-best = Новый рекорд! { $rank } место из { $count }
blocks-place-tie = Рекорд повторён: { $rank } место из { $count }
blocks-place = { $rank } место из { $count } в твоих результатах
blocks-to-menu = В меню
blocks-play-again = Сыграть ещё
blocks-line-title = Лучшие ходы
blocks-line-best = Лучшее решение: { $score }
blocks-line-matched = У тебя столько же!
blocks-line-yours = Ты: { $score }
blocks-line-position =
    { $count ->
        [one] { $made } из { $count } хода
        [few] { $made } из { $count } ходов
       *[many] { $made } из { $count } ходов
    }
blocks-line-back = Предыдущий ход
blocks-line-forward = Следующий ход
blocks-line-play = Смотреть
blocks-puzzle = Задача
blocks-puzzle-about = Поле любой новой задачи можно очистить. Отмена, Вернуть и Заново бесплатны, а эталон — это счёт компьютера.
blocks-puzzle-size = Размер
blocks-puzzle-colours = Цвета
blocks-puzzle-new = Новая задача
blocks-puzzle-continue = Продолжить
blocks-puzzle-code = Код задачи
blocks-puzzle-code-detail = Сыграй на поле, которым с тобой поделились.
blocks-puzzle-open = Открыть
blocks-share = Поделиться
blocks-share-puzzle-title = Поделиться задачей
blocks-share-puzzle-body = Кто откроет это или введёт в режиме «Задача», получит то же поле.
blocks-scores-unsent =
    { $score ->
        [one] Твоей лучшей игры ({ $score } очко) нет в рейтинге.
        [few] Твоей лучшей игры ({ $score } очка) нет в рейтинге.
       *[many] Твоей лучшей игры ({ $score } очков) нет в рейтинге.
    }
blocks-scores-top = Показать лучшие результаты
blocks-scores-again = Сыграть на этом поле
blocks-scores-which = Какие результаты
blocks-tab-levels = Классика
blocks-tab-endless = Марафон
blocks-tab-puzzle = Задача
blocks-tab-online = Онлайн
blocks-scores-local = Твои результаты
blocks-scores-nameless = Аноним
blocks-scores-none = Результатов пока нет
blocks-scores-none-detail = Закончи игру, и она появится здесь.
blocks-scores-play = Играть
blocks-no-name = Не задано
blocks-tap-twice = Разбивать двумя нажатиями
blocks-tap-twice-detail = Первое выбирает группу и показывает её очки
blocks-reset = Сбросить свои результаты
blocks-reset-title = Сбросить результаты на устройстве?
blocks-reset-body = Результаты Классики, Марафона и Задач удалятся навсегда. Звёзды Приключения, итоги игр дня, сохранения, настройки и онлайн-результаты останутся.
blocks-reset-action = Сбросить
blocks-reset-done = Результаты на устройстве удалены.
blocks-error-noGroup = Там нет группы.
blocks-error-notOpen = Сейчас так нельзя.
blocks-error-cancelled = Поиск остановлен.
blocks-error-badSetup = Ширина задачи — 5, 10 или 15 блоков, цветов — от 3 до 5.
blocks-error-noSuchLevel = В Приключении нет такого уровня.
blocks-error-noEffect = Этот бонус не действует на этот блок.
blocks-error-wrongBoard = Не удалось создать уровень { $level }.
blocks-error-badCode = Это не код задачи. В коде двенадцать букв и цифр: проверь, нет ли опечатки и не обрезан ли он.
blocks-error-newerCode = Этот код из более новой версии Adjoin. Обнови приложение, чтобы сыграть.
