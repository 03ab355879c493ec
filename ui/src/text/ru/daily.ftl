### Model-translated from English. To correct a message, see docs/translating.md.

daily-name-hunt = Охота дня
daily-name-words = Слова дня
daily-name-blocks = Блоки дня
daily-name-ice = Льды дня
daily-hints =
    { $count ->
        [0] без подсказок
        [one] { $count } подсказка
        [few] { $count } подсказки
       *[many] { $count } подсказок
    }
daily-replay = повтор
daily-blocks-left =
    { $count ->
        [0] поле очищено
        [one] остался { $count } блок
        [few] осталось { $count } блока
       *[many] осталось { $count } блоков
    }
daily-lives-left =
    { $count ->
        [one] осталась { $count } жизнь
        [few] осталось { $count } жизни
       *[many] осталось { $count } жизней
    }
daily-assisted = с помощью
daily-was-late = с опозданием
daily-start = Начать
daily-review = Разбор игры
daily-late = С опозданием
daily-will-be-late = Этот день прошёл. Игра получит пометку «с опозданием» и не пойдёт ни в серию, ни в рейтинг.
daily-seen = Это поле тебе уже знакомо. Сегодняшняя попытка продлит серию, но это повтор: в рекорды и рейтинг она не пойдёт.
daily-try-inProgress = Твоя попытка на паузе и ждёт тебя.
daily-try-deleted = Эта попытка уже использована, а её запись удалена.
daily-tomorrow =
    { $kind ->
        [hunt] Завтра будет новая Охота.
        [words] Завтра будет новое поле.
        [blocks] Завтра будет новая задача.
       *[ice] Завтра будет новое поле.
    }
daily-to-come = Этот день здесь ещё не наступил
daily-to-come-detail = Когда откроются его игры: { $day }.
daily-no-such-day = Эта ссылка не ведёт на игру дня
daily-no-such-day-detail = Возможно, она обрезана. Попроси её ещё раз или сыграй в сегодняшнюю игру.
daily-play-today = К сегодняшней игре
daily-paused-today =
    { $kind ->
        [hunt] На паузе другая игра: сегодняшняя Охота
        [words] На паузе другая игра: сегодняшние слова
        [blocks] На паузе другая игра: сегодняшняя задача
       *[ice] На паузе другая игра: сегодняшние льды
    }
daily-paused-yesterday =
    { $kind ->
        [hunt] Вчерашняя Охота на паузе
        [words] Вчерашнее поле на паузе
        [blocks] Вчерашняя задача на паузе
       *[ice] Вчерашнее поле на паузе
    }
daily-paused-on =
    { $kind ->
        [hunt] Охота ({ $day }) на паузе
        [words] Поле ({ $day }) на паузе
        [blocks] Задача ({ $day }) на паузе
       *[ice] Поле ({ $day }) на паузе
    }
daily-finish-it = Доиграть
daily-replacing-body = Если начать эту игру, та закончится и запишется как есть.
daily-replacing-action = Закончить и начать
daily-calendar-note = Серию продлевает любая игра дня. Выбери прошедший день, чтобы сыграть пропущенное: игра получит пометку «с опозданием».
daily-earlier = Предыдущий месяц
daily-later = Следующий месяц
daily-games-played = сыграно: { $count }
daily-games-late = с опозданием: { $count }
daily-not-played = Ещё не сыграно
daily-streak-name = Серия
daily-best-name = Лучшая серия
daily-days =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    }
daily-share = Поделиться
daily-share-title = Поделиться результатом
daily-share-body = Он ничего не выдаёт, а ссылка откроет ту же игру.
daily-shared =
    { $kind ->
        [hunt] Adjoin: Охота дня, { $day }
        [words] Adjoin: слова дня, { $day }
        [blocks] Adjoin: блоки дня, { $day }
       *[ice] Adjoin: льды дня, { $day }
    }
daily-shared-late =
    { $kind ->
        [hunt] Adjoin: Охота дня, { $day } (с опозданием)
        [words] Adjoin: слова дня, { $day } (с опозданием)
        [blocks] Adjoin: блоки дня, { $day } (с опозданием)
       *[ice] Adjoin: льды дня, { $day } (с опозданием)
    }
