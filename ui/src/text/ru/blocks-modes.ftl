### Model-translated from English. To correct a message, see docs/translating.md.

blocks-adventure = Приключение
blocks-adventure-new = Шестьдесят уровней в шести мирах
blocks-adventure-begun =
    { $stars ->
        [one] Уровень { $level } · { $stars } звезда
        [few] Уровень { $level } · { $stars } звезды
       *[many] Уровень { $level } · { $stars } звёзд
    }
blocks-endless = Марафон
blocks-endless-detail = Все виды блоков, всё труднее
blocks-new-run = Новый забег
blocks-daily-about = Одна задача, одинаковая для всех. Одна попытка, без отмены ходов.
blocks-world-blasts-name = Поля фейерверков
blocks-world-blasts-brings = Ракеты по ряду и столбцу
blocks-world-blasts-lesson = Ракета сносит ряд или столбец, вдоль которого направлена, и запускает спецблоки в нём.
blocks-world-wild-name = Дикий лес
blocks-world-wild-brings = Джокеры
blocks-world-wild-lesson = Джокер входит в любую группу, которой касается, и продолжает её с другой стороны.
blocks-world-multiplier-name = Золотые дюны
blocks-world-multiplier-brings = Множители
blocks-world-multiplier-lesson = Множитель утраивает очки своей группы. Нарасти её, прежде чем разбить.
blocks-world-stone-name = Старый карьер
blocks-world-stone-brings = Камень
blocks-world-stone-lesson = Камень не входит в группы. Его берут только спецблоки, так что не трать их зря.
blocks-world-ice-name = Замёрзшее озеро
blocks-world-ice-brings = Лёд
blocks-world-ice-lesson = Блок во льду не входит в группы. Разбей группу рядом, и он оттает.
blocks-world-paint-name = Расписной город
blocks-world-paint-brings = Краска
blocks-world-paint-lesson = Нажми на краску, и она окрасит себя и восемь блоков вокруг в свой цвет.
blocks-next-world =
    { $world ->
        [blasts] На Поля фейерверков
        [wild] В Дикий лес
        [multiplier] В Золотые дюны
        [stone] В Старый карьер
        [ice] На Замёрзшее озеро
       *[paint] В Расписной город
    }
blocks-first-lesson = Нажимай на соединённые блоки, чтобы разбить их. Ракета сносит ряд или столбец, вдоль которого направлена.
blocks-map = Карта
blocks-replay = Ещё раз
blocks-play-level = Играть: уровень { $level }
blocks-continue-level = Продолжить уровень { $level }
blocks-last-level = Это был последний уровень. Дальше — Марафон.
blocks-map-passed =
    { $score ->
        [one] Уровень { $level }, { $stars } из 3 звёзд, рекорд: { $score } очко
        [few] Уровень { $level }, { $stars } из 3 звёзд, рекорд: { $score } очка
       *[many] Уровень { $level }, { $stars } из 3 звёзд, рекорд: { $score } очков
    }
blocks-map-locked = Уровень { $level }, закрыт
blocks-stars =
    { $count ->
        [one] { $won } из { $count } звезды
        [few] { $won } из { $count } звёзд
       *[many] { $won } из { $count } звёзд
    }
blocks-star-unassisted = Третья звезда — за игру без советов
blocks-stars-all = Все три звезды!
blocks-star-next = Следующая звезда — за { $score }
blocks-result =
    { $score ->
        [one] { $score } очко
        [few] { $score } очка
       *[many] { $score } очков
    }
blocks-result-best =
    { $score ->
        [one] { $score } очко · рекорд { $best }
        [few] { $score } очка · рекорд { $best }
       *[many] { $score } очков · рекорд { $best }
    }
blocks-task-quota =
    { $count ->
        [one] Разбей { $count } блок
        [few] Разбей { $count } блока
       *[many] Разбей { $count } блоков
    }
blocks-task-quota-more =
    { $count ->
        [one] Разбей ещё { $count } блок
        [few] Разбей ещё { $count } блока
       *[many] Разбей ещё { $count } блоков
    }
blocks-task-score =
    { $count ->
        [one] Набери { $count } очко
        [few] Набери { $count } очка
       *[many] Набери { $count } очков
    }
blocks-task-score-more =
    { $count ->
        [one] Набери ещё { $count } очко
        [few] Набери ещё { $count } очка
       *[many] Набери ещё { $count } очков
    }
blocks-task-colour =
    { $colour ->
        [red] Убери все красные: ещё { $count }
        [yellow] Убери все жёлтые: ещё { $count }
        [blue] Убери все синие: ещё { $count }
        [green] Убери все зелёные: ещё { $count }
        [lilac] Убери все сиреневые: ещё { $count }
       *[grey] Убери все серые: ещё { $count }
    }
blocks-task-gems =
    { $count ->
        [1] Опусти самоцвет
        [one] Опусти { $count } самоцвет
        [few] Опусти { $count } самоцвета
       *[many] Опусти { $count } самоцветов
    }
blocks-goal-met = Цель выполнена
blocks-goal-met-star = Цель есть. Звезда за { $score }
blocks-taps-left =
    { $count ->
        [one] Ещё { $count } ход
        [few] Ещё { $count } хода
       *[many] Ещё { $count } ходов
    }
blocks-short-quota =
    { $count ->
        [one] Не хватило { $count } блока
        [few] Не хватило { $count } блоков
       *[many] Не хватило { $count } блоков
    }
blocks-short-score =
    { $count ->
        [one] Не хватило { $count } очка
        [few] Не хватило { $count } очков
       *[many] Не хватило { $count } очков
    }
blocks-short-colour =
    { $colour ->
        [red] Осталось красных блоков: { $count }
        [yellow] Осталось жёлтых блоков: { $count }
        [blue] Осталось синих блоков: { $count }
        [green] Осталось зелёных блоков: { $count }
        [lilac] Осталось сиреневых блоков: { $count }
       *[grey] Осталось серых блоков: { $count }
    }
blocks-short-gems =
    { $count ->
        [one] { $count } самоцвет ещё наверху
        [few] { $count } самоцвета ещё наверху
       *[many] { $count } самоцветов ещё наверху
    }
blocks-out-of-taps = Ходы кончились
blocks-may-win-more = Уровень пройден, но бонус может принести больше.
blocks-end-run = Закончить забег
blocks-boosts = Бонусы
blocks-boost-use = Взять бонус
blocks-boosts-held = Бонусы, в запасе { $count }
blocks-drop-held = Ластик: в запасе { $count }
blocks-drop-about = Убирает один цветной блок. Даётся за группу из 12.
blocks-drop = Стереть блок
blocks-drop-aim = Какой блок стереть?
blocks-brush-held = Кисть: в запасе { $count }
blocks-brush-about = Перекрашивает один блок. Даётся за группу из 18.
blocks-brush =
    { $colour ->
        [red] Перекрасить блок в красный круг
        [yellow] Перекрасить блок в жёлтый треугольник
        [blue] Перекрасить блок в синий ромб
        [green] Перекрасить блок в зелёный квадрат
        [lilac] Перекрасить блок в сиреневую звезду
       *[grey] Перекрасить блок в серый крест
    }
blocks-brush-aim =
    { $colour ->
        [red] Покрась блок в красный
        [yellow] Покрась блок в жёлтый
        [blue] Покрась блок в синий
        [green] Покрась блок в зелёный
        [lilac] Покрась блок в сиреневый
       *[grey] Покрась блок в серый
    }
blocks-boost-put-back = Отложить бонус
blocks-boost-missed = На этом не сработает
blocks-medal =
    { $medal ->
        [none] Без медали
        [bronze] Бронзовая медаль
        [silver] Серебряная медаль
       *[gold] Золотая медаль
    }
blocks-medal-detail =
    { $medal ->
        [none] { $points } за группы · бронза от { $next }
        [bronze] Бронзовая медаль: { $points } за группы · серебро от { $next }
        [silver] Серебряная медаль: { $points } за группы · золото от { $next }
       *[gold] Золотая медаль: { $points } за группы
    }
blocks-same-board = То же поле
blocks-share-adventure-title = Поделиться уровнем
blocks-share-adventure-body = Кто откроет это, сразу сможет сыграть уровень.
blocks-share-adventure-result =
    { $score ->
        [one] Destructo-Block, Приключение, уровень { $level }: { $score } очко { $stars }
        [few] Destructo-Block, Приключение, уровень { $level }: { $score } очка { $stars }
       *[many] Destructo-Block, Приключение, уровень { $level }: { $score } очков { $stars }
    }
blocks-share-endless-title = Поделиться забегом
blocks-share-endless-body = Кто откроет это, получит те же уровни.
blocks-share-endless-result =
    { $score ->
        [one] Destructo-Block, Марафон, уровень { $level }: { $score } очко
        [few] Destructo-Block, Марафон, уровень { $level }: { $score } очка
       *[many] Destructo-Block, Марафон, уровень { $level }: { $score } очков
    }
