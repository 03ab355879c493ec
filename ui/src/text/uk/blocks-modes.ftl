### Model-translated from English. To correct a message, see docs/translating.md.

blocks-adventure = Пригода
blocks-adventure-new = Шістдесят рівнів у шести світах
blocks-adventure-begun =
    { $stars ->
        [one] Рівень { $level } · { $stars } зірка
        [few] Рівень { $level } · { $stars } зірки
       *[many] Рівень { $level } · { $stars } зірок
    }
blocks-endless = Марафон
blocks-endless-detail = Усі види блоків, дедалі важче
blocks-new-run = Новий забіг
blocks-daily-about = Одна задача, однакова для всіх. Одна спроба, без скасування ходів.
blocks-world-blasts-name = Поля феєрверків
blocks-world-blasts-brings = Ракети по ряду і стовпцю
blocks-world-blasts-lesson = Ракета зносить ряд або стовпець, уздовж якого спрямована, і запускає спецблоки в ньому.
blocks-world-wild-name = Дикий ліс
blocks-world-wild-brings = Джокери
blocks-world-wild-lesson = Джокер входить у будь-яку групу, якої торкається, і продовжує її з іншого боку.
blocks-world-multiplier-name = Золоті дюни
blocks-world-multiplier-brings = Множники
blocks-world-multiplier-lesson = Множник потроює очки своєї групи. Збільш її, перш ніж розбити.
blocks-world-stone-name = Старий кар’єр
blocks-world-stone-brings = Камінь
blocks-world-stone-lesson = Камінь не входить у групи. Його беруть лише спецблоки, тож не марнуй їх.
blocks-world-ice-name = Замерзле озеро
blocks-world-ice-brings = Лід
blocks-world-ice-lesson = Блок у льоду не входить у групи. Розбий групу поруч, і він відтане.
blocks-world-paint-name = Мальоване місто
blocks-world-paint-brings = Фарба
blocks-world-paint-lesson = Натисни на фарбу, і вона пофарбує себе та вісім блоків довкола у свій колір.
blocks-next-world =
    { $world ->
        [blasts] На Поля феєрверків
        [wild] У Дикий ліс
        [multiplier] У Золоті дюни
        [stone] У Старий кар’єр
        [ice] На Замерзле озеро
       *[paint] У Мальоване місто
    }
blocks-first-lesson = Натискай на з’єднані блоки, щоб розбити їх. Ракета зносить ряд або стовпець, уздовж якого спрямована.
blocks-map = Мапа
blocks-replay = Ще раз
blocks-play-level = Грати: рівень { $level }
blocks-continue-level = Продовжити рівень { $level }
blocks-last-level = Це був останній рівень. Далі — Марафон.
blocks-map-passed =
    { $score ->
        [one] Рівень { $level }, { $stars } із 3 зірок, рекорд: { $score } очко
        [few] Рівень { $level }, { $stars } із 3 зірок, рекорд: { $score } очки
       *[many] Рівень { $level }, { $stars } із 3 зірок, рекорд: { $score } очок
    }
blocks-map-locked = Рівень { $level }, закритий
blocks-stars =
    { $count ->
        [one] { $won } із { $count } зірки
        [few] { $won } із { $count } зірок
       *[many] { $won } із { $count } зірок
    }
blocks-star-unassisted = Третя зірка — за гру без порад
blocks-stars-all = Усі три зірки!
blocks-star-next = Наступна зірка — за { $score }
blocks-result =
    { $score ->
        [one] { $score } очко
        [few] { $score } очки
       *[many] { $score } очок
    }
blocks-result-best =
    { $score ->
        [one] { $score } очко · рекорд { $best }
        [few] { $score } очки · рекорд { $best }
       *[many] { $score } очок · рекорд { $best }
    }
blocks-task-quota =
    { $count ->
        [one] Розбий { $count } блок
        [few] Розбий { $count } блоки
       *[many] Розбий { $count } блоків
    }
blocks-task-quota-more =
    { $count ->
        [one] Розбий ще { $count } блок
        [few] Розбий ще { $count } блоки
       *[many] Розбий ще { $count } блоків
    }
blocks-task-score =
    { $count ->
        [one] Набери { $count } очко
        [few] Набери { $count } очки
       *[many] Набери { $count } очок
    }
blocks-task-score-more =
    { $count ->
        [one] Набери ще { $count } очко
        [few] Набери ще { $count } очки
       *[many] Набери ще { $count } очок
    }
blocks-task-colour =
    { $colour ->
        [red] Прибери всі червоні: ще { $count }
        [yellow] Прибери всі жовті: ще { $count }
        [blue] Прибери всі сині: ще { $count }
        [green] Прибери всі зелені: ще { $count }
        [lilac] Прибери всі бузкові: ще { $count }
       *[grey] Прибери всі сірі: ще { $count }
    }
blocks-task-gems =
    { $count ->
        [1] Опусти самоцвіт
        [one] Опусти { $count } самоцвіт
        [few] Опусти { $count } самоцвіти
       *[many] Опусти { $count } самоцвітів
    }
blocks-goal-met = Мети досягнуто
blocks-goal-met-star = Мета є. Зірка за { $score }
blocks-taps-left =
    { $count ->
        [one] Ще { $count } хід
        [few] Ще { $count } ходи
       *[many] Ще { $count } ходів
    }
blocks-short-quota =
    { $count ->
        [one] Забракло { $count } блока
        [few] Забракло { $count } блоків
       *[many] Забракло { $count } блоків
    }
blocks-short-score =
    { $count ->
        [one] Забракло { $count } очка
        [few] Забракло { $count } очок
       *[many] Забракло { $count } очок
    }
blocks-short-colour =
    { $colour ->
        [red] Лишилося червоних блоків: { $count }
        [yellow] Лишилося жовтих блоків: { $count }
        [blue] Лишилося синіх блоків: { $count }
        [green] Лишилося зелених блоків: { $count }
        [lilac] Лишилося бузкових блоків: { $count }
       *[grey] Лишилося сірих блоків: { $count }
    }
blocks-short-gems =
    { $count ->
        [one] { $count } самоцвіт ще вгорі
        [few] { $count } самоцвіти ще вгорі
       *[many] { $count } самоцвітів ще вгорі
    }
blocks-out-of-taps = Ходи скінчилися
blocks-may-win-more = Рівень пройдено, але бонус може дати більше.
blocks-end-run = Завершити забіг
blocks-boosts = Бонуси
blocks-boost-use = Узяти бонус
blocks-boosts-held = Бонуси, у запасі { $count }
blocks-drop-held = Гумка: у запасі { $count }
blocks-drop-about = Прибирає один кольоровий блок. Дається за групу з 12.
blocks-drop = Стерти блок
blocks-drop-aim = Який блок стерти?
blocks-brush-held = Пензель: у запасі { $count }
blocks-brush-about = Перефарбовує один блок. Дається за групу з 18.
blocks-brush =
    { $colour ->
        [red] Перефарбувати блок на червоне коло
        [yellow] Перефарбувати блок на жовтий трикутник
        [blue] Перефарбувати блок на синій ромб
        [green] Перефарбувати блок на зелений квадрат
        [lilac] Перефарбувати блок на бузкову зірку
       *[grey] Перефарбувати блок на сірий хрест
    }
blocks-brush-aim =
    { $colour ->
        [red] Зроби блок червоним
        [yellow] Зроби блок жовтим
        [blue] Зроби блок синім
        [green] Зроби блок зеленим
        [lilac] Зроби блок бузковим
       *[grey] Зроби блок сірим
    }
blocks-boost-put-back = Відкласти бонус
blocks-boost-missed = На цьому не спрацює
blocks-medal =
    { $medal ->
        [none] Без медалі
        [bronze] Бронзова медаль
        [silver] Срібна медаль
       *[gold] Золота медаль
    }
blocks-medal-detail =
    { $medal ->
        [none] { $points } за групи · бронза від { $next }
        [bronze] Бронзова медаль: { $points } за групи · срібло від { $next }
        [silver] Срібна медаль: { $points } за групи · золото від { $next }
       *[gold] Золота медаль: { $points } за групи
    }
blocks-same-board = Те саме поле
blocks-share-adventure-title = Поділитися рівнем
blocks-share-adventure-body = Хто відкриє це, одразу зможе зіграти рівень.
blocks-share-adventure-result =
    { $score ->
        [one] Destructo-Block, Пригода, рівень { $level }: { $score } очко { $stars }
        [few] Destructo-Block, Пригода, рівень { $level }: { $score } очки { $stars }
       *[many] Destructo-Block, Пригода, рівень { $level }: { $score } очок { $stars }
    }
blocks-share-endless-title = Поділитися забігом
blocks-share-endless-body = Хто відкриє це, отримає ті самі рівні.
blocks-share-endless-result =
    { $score ->
        [one] Destructo-Block, Марафон, рівень { $level }: { $score } очко
        [few] Destructo-Block, Марафон, рівень { $level }: { $score } очки
       *[many] Destructo-Block, Марафон, рівень { $level }: { $score } очок
    }
