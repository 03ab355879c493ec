### Model-translated from English. To correct a message, see docs/translating.md.

daily-name-hunt = Лови дня
daily-name-words = Слова дня
daily-name-blocks = Блоки дня
daily-name-ice = Крига дня
daily-hints =
    { $count ->
        [0] без підказок
        [one] { $count } підказка
        [few] { $count } підказки
       *[many] { $count } підказок
    }
daily-replay = повтор
daily-blocks-left =
    { $count ->
        [0] поле очищено
        [one] лишився { $count } блок
        [few] лишилося { $count } блоки
       *[many] лишилося { $count } блоків
    }
daily-lives-left =
    { $count ->
        [one] лишилося { $count } життя
        [few] лишилося { $count } життя
       *[many] лишилося { $count } життів
    }
daily-assisted = з допомогою
daily-was-late = із запізненням
daily-start = Почати
daily-review = Розбір гри
daily-late = Із запізненням
daily-will-be-late = Цей день минув. Гра дістане позначку «із запізненням» і не піде ні в серію, ні в рейтинг.
daily-seen = Це поле тобі вже знайоме. Сьогоднішня спроба подовжить серію, але це повтор: у рекорди й рейтинг вона не піде.
daily-try-inProgress = Твоя спроба на паузі й чекає на тебе.
daily-try-deleted = Цю спробу вже використано, а її запис видалено.
daily-tomorrow =
    { $kind ->
        [hunt] Завтра — нові Лови.
        [words] Завтра — нове поле.
        [blocks] Завтра — нова задача.
       *[ice] Завтра — нове поле.
    }
daily-to-come = Цей день тут іще не настав
daily-to-come-detail = Коли відкриються його ігри: { $day }.
daily-no-such-day = Це посилання не веде до гри дня
daily-no-such-day-detail = Можливо, воно обрізане. Попроси його ще раз або зіграй у сьогоднішню гру.
daily-play-today = До сьогоднішньої гри
daily-paused-today =
    { $kind ->
        [hunt] На паузі інша гра: сьогоднішні Лови
        [words] На паузі інша гра: сьогоднішні слова
        [blocks] На паузі інша гра: сьогоднішня задача
       *[ice] На паузі інша гра: сьогоднішня крига
    }
daily-paused-yesterday =
    { $kind ->
        [hunt] Учорашні Лови на паузі
        [words] Учорашнє поле на паузі
        [blocks] Учорашня задача на паузі
       *[ice] Учорашнє поле на паузі
    }
daily-paused-on =
    { $kind ->
        [hunt] Лови ({ $day }) на паузі
        [words] Поле ({ $day }) на паузі
        [blocks] Задача ({ $day }) на паузі
       *[ice] Поле ({ $day }) на паузі
    }
daily-finish-it = Дограти
daily-replacing-body = Якщо почати цю гру, та завершиться й запишеться як є.
daily-replacing-action = Завершити й почати
daily-calendar-note = Серію подовжує будь-яка гра дня. Вибери минулий день, щоб зіграти пропущене: гра дістане позначку «із запізненням».
daily-earlier = Попередній місяць
daily-later = Наступний місяць
daily-games-played = зіграно: { $count }
daily-games-late = із запізненням: { $count }
daily-not-played = Ще не зіграно
daily-streak-name = Серія
daily-best-name = Найкраща серія
daily-days =
    { $count ->
        [one] { $count } день
        [few] { $count } дні
       *[many] { $count } днів
    }
daily-share = Поділитися
daily-share-title = Поділитися результатом
daily-share-body = Він нічого не видає, а посилання відкриє ту саму гру.
daily-shared =
    { $kind ->
        [hunt] Adjoin: Лови дня, { $day }
        [words] Adjoin: слова дня, { $day }
        [blocks] Adjoin: блоки дня, { $day }
       *[ice] Adjoin: крига дня, { $day }
    }
daily-shared-late =
    { $kind ->
        [hunt] Adjoin: Лови дня, { $day } (із запізненням)
        [words] Adjoin: слова дня, { $day } (із запізненням)
        [blocks] Adjoin: блоки дня, { $day } (із запізненням)
       *[ice] Adjoin: крига дня, { $day } (із запізненням)
    }
