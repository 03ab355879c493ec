### Model-translated from English. To correct a message, see docs/translating.md.

ice-role-inuit = Інуїт
ice-role-explorer = Полярник
ice-control-person = Людина
ice-control-computer = Бот
ice-difficulty-easy = Легкий
ice-difficulty-normal = Середній
ice-difficulty-hard = Важкий
ice-team-of = Команда з { $size }
ice-field-kind =
    { $difficulty ->
        [easy] Легкий, команда з { $size }
        [normal] Середній, команда з { $size }
       *[hard] Важкий, команда з { $size }
    }
ice-thin-walls = Тонкі стіни
ice-thin-walls-rule = іглу руйнуються після кожної хуртовини.
ice-polar-night = Полярна ніч
ice-polar-night-rule = команда програє з кінцем раунду { $round }.
ice-act-move = Іти
ice-act-moveBlind = Наосліп
ice-act-clearSnow = Чистити сніг
ice-act-dig = Копати
ice-act-rescue = Рятувати: { $name }
ice-act-buildIgloo = Звести іглу
ice-act-removeIgloo = Знести іглу
ice-act-survey = Перевірити
ice-act-eat = Поїсти
ice-act-assemble = Скласти
ice-act-endTurn = Кінець ходу
ice-act-undo = Назад
ice-act-mark = Збір тут
ice-act-unmark = Зняти прапор
ice-act-consult = Підказати хід
ice-help-blind = Невідомо, чи витримає крига. Перевірка покаже.
ice-help-move = Ця крижина тебе точно витримає.
ice-help-shovel = Лопата знімає 2 шари.
ice-help-clearSnow = Знімає 1 шар.
ice-help-dig = Кладе предмет у рюкзак.
ice-help-rescue = Витягує людину на твою крижину.
ice-help-buildIgloo = Вкриває всіх, хто тут, і забирає весь сніг, відкриваючи предмет, якщо він є.
ice-help-removeIgloo = Дає змогу тут копати.
ice-help-survey =
    { $role ->
        [explorer] Показує ополонки й міцність усіх крижин довкола.
       *[inuit] Показує ополонки й міцність цієї крижини.
    }
ice-help-eat = Повертає одне життя.
ice-help-assemble = Запускає ракету й дає перемогу.
ice-help-mark = Безплатно. Поки прапор стоїть, боти йдуть до нього й чекають.
ice-ask-hole-title = Ступити в ополонку?
ice-ask-hole-body = Ти впадеш у воду, і хід закінчиться.
ice-ask-hole-action = Ступити
ice-ask-overload-title = Перевантажити крижину?
ice-ask-overload-body = Ще одного вона не витримає. Усі, хто на ній, упадуть у воду.
ice-ask-overload-action = Перевантажити
ice-ask-lastRope-title = Іти наосліп з останньою мотузкою?
ice-ask-lastRope-body = Крижина може не витримати, а іншої мотузки, щоб тебе витягти, ніхто не має. Перевірка все покаже.
ice-ask-lastRope-action = Ризикнути
ice-ask-consult-title = Спитати поради?
ice-ask-consult-body = Результат цього дня дістане позначку «з допомогою» й не потрапить у рейтинг. Серію він усе одно подовжить.
ice-ask-consult-action = Підказати
ice-ask-reset-title = Видалити всі результати Ice Field?
ice-ask-reset-body = Усі завершені ігри, їхні повтори й медалі зникнуть назавжди. Збережена гра лишиться.
ice-ask-reset-action = Видалити
ice-ask-replace-title = Покинути збережену гру?
ice-ask-replace-body = Нова гра завершить збережену.
ice-ask-replace-action = Почати нову
ice-ask-giveUp-title = Здатися?
ice-ask-giveUp-body = Гра закінчиться, і поле відкриється.
ice-ask-giveUp-action = Завершити гру
ice-stake-daily = Це твоя єдина спроба на полі цього дня.
ice-stake-expedition = Цю Експедицію можна повторити.
ice-stake-unbegun = Ходів не було, тож гра не потрапить у результати.
ice-stake-watched = Ти лише дивишся, тож це не поразка.
ice-stake-loss = Це зарахується як поразка.
ice-play = Грати
ice-new-game = Нова гра
ice-continue = Продовжити
ice-saved = Збережена гра, раунд { $round }
ice-players-people =
    { $people ->
        [1] Ти, рівень: { $difficulty }
        [one] { $people } людина, рівень: { $difficulty }
        [few] { $people } людини, рівень: { $difficulty }
       *[many] { $people } людей, рівень: { $difficulty }
    }
ice-players-computers =
    { $computers ->
        [one] { $computers } бот, рівень: { $difficulty }
        [few] { $computers } боти, рівень: { $difficulty }
       *[many] { $computers } ботів, рівень: { $difficulty }
    }
ice-players-both =
    { $people ->
        [1] Ти
        [one] { $people } людина
        [few] { $people } людини
       *[many] { $people } людей
    } і { $computers ->
        [one] { $computers } бот
        [few] { $computers } боти
       *[many] { $computers } ботів
    }, рівень: { $difficulty }
ice-set-up = Вибрати команду
ice-set-up-detail = Від 3 до 10 персонажів і складність
ice-tutorial = Навчання
ice-tutorial-detail = Три короткі раунди
ice-code = Поле від друзів
ice-code-detail = За кодом або посиланням
ice-rules = Правила
ice-first-title = Уперше на кризі?
ice-first-body = Знайдіть три частини ракетниці та зберіться на одній крижині, щоб вистрілити. Сніг ховає ополонки, тож перевіряй, перш ніж ступити. Навчання покаже все за дві хвилини.
ice-first-decline = Одразу грати
ice-daily-about = У всіх одне поле, одна погода й одна спроба. Твоя команда — Сіку, Фрея і Нука. Вище той, у кого менше раундів, а далі — більше життів.
ice-code-label = Код або посилання
ice-code-brings = Буде те саме поле, команда й погода.
ice-code-play = Зіграти на цьому полі
ice-share = Поділитися полем
ice-share-body = Друзі отримають те саме поле, команду й погоду, і нічого не буде відкрито.
ice-share-field = Ice Field: { $field }.
ice-share-won = Врятовано в раунді { $round }.
ice-share-lost = Поразка в раунді { $round }.
ice-difficulty = Складність
ice-about-easy = Неглибокий сніг, мало ополонок, запасна мотузка та їжа для всіх.
ice-about-normal = Слабка крига, хуртовина за хуртовиною, і перевіряти кожен крок ніколи.
ice-about-hard = Те саме, але поле ширше, ополонок більше, сніг глибший, а їжі немає.
ice-roles = Інуїт має 5 життів і зводить іглу. Полярник має 4 й перевіряє одразу все довкола.
ice-add = Додати персонажа
ice-remove = Прибрати персонажа
ice-role-of = Роль персонажа { $number }
ice-player-of = Хто грає за персонажа { $number }
ice-no-inuit = Без Інуїта нікому будувати укриття.
ice-no-people = Ти лише дивитимешся, тож гра не піде ні в перемоги, ні в поразки.
ice-start = Почати
ice-field = Крижане поле
ice-team = Команда
ice-actions = Дії
ice-log = Журнал
ice-suggested = Порада: { $action }.
ice-recap = Після твого ходу
ice-pause = Пауза
ice-skip = Пропустити
ice-zoom-in = Наблизити
ice-whole-field = Показати все поле
ice-choose-floe = Спершу вибери крижину стрілками або клавішею N.
ice-not-your-turn = Ходить бот.
ice-stalled = Боти чекають. { $why }
ice-while-waiting = Вибери крижину, щоб оглянути її або скликати туди команду.
ice-round = Раунд { $round }
ice-round-limited = Раунд { $round }/{ $last }
ice-blizzard-short =
    { $rounds ->
        [1] От-от хуртовина
       *[other] Хуртовина за { $rounds }
    }
ice-blizzard-long =
    { $rounds ->
        [1] Хуртовина після цього раунду
        [one] Хуртовина за { $rounds } раунд
        [few] Хуртовина за { $rounds } раунди
       *[many] Хуртовина за { $rounds } раундів
    }
ice-gun = Ракетниця { $found } із 3
ice-actions-left =
    { $count ->
        [one] Ще { $count } дія
        [few] Ще { $count } дії
       *[many] Ще { $count } дій
    }
ice-your-turn = Твій хід
ice-turn-of = Ходить { $name }
ice-paused = Пауза
ice-hazards =
    На цьому полі { $holes ->
        [one] { $holes } ополонка
        [few] { $holes } ополонки
       *[many] { $holes } ополонок
    } і { $unstable ->
        [one] { $unstable } хитка крижина
        [few] { $unstable } хиткі крижини
       *[many] { $unstable } хитких крижин
    }. Жодна з хитких не витримає більше ніж { $strongest }.
ice-resume = Продовжити
ice-leave = Зберегти й вийти
ice-leave-tutorial = Вийти з навчання
ice-give-up = Здатися
ice-ending-given-up = Команда здалася
ice-ending-won = Врятовано!
ice-ending-lost = Команда загинула
ice-play-again = Зіграти ще
ice-retry = Ще раз
ice-next-field = Наступне поле
ice-play-another = Інше поле
ice-first-game = Зіграти всерйоз
ice-replay = Повтор
ice-menu = Меню
ice-deeds = Хто що зробив
ice-replay-opening = Поле на початку гри, з усім, що ховав сніг.
ice-replay-given-up = Тут команда здалася, у раунді { $round }.
ice-replay-before = Перед тим: { $sentences }
ice-replay-lost = Цей крок призвів до поразки.
ice-replay-losing-step = До фатального кроку
ice-replay-move = Крок
ice-replay-position = { $step } із { $steps }
ice-replay-previous = Попередній крок
ice-replay-next = Наступний крок
ice-replay-play = Дивитися
ice-replay-close = Закрити повтор
ice-column-difficulty = Рівень
ice-column-team = Склад
ice-column-won = Перем.
ice-column-lost = Пораз.
ice-column-fewest = Мін. раундів
ice-results-games = Переглянути повтор
ice-free-play = Вільна гра
ice-daily-field = Крига дня
ice-tag-first-rules = перші правила
ice-tag-watched = перегляд
ice-tag-assisted = з допомогою
ice-tag-live = наживо
ice-fate =
    { $fate ->
        [won] Врятовано в раунді { $round }
        [drowned] Потонули в раунді { $round }
        [froze] Замерзли в раунді { $round }
        [polarNight] Полярна ніч в раунді { $round }
       *[gaveUp] Здалися в раунді { $round }
    }
ice-results-none = Завершених ігор ще немає
ice-results-none-detail = Тут будуть твої перемоги й поразки, з повтором кожної гри.
ice-reset = Видалити всі результати
ice-pace = Темп ботів
ice-pace-detail = «Пропустити» завжди переносить до ходу наступної людини.
ice-pace-slow = Повільно
ice-pace-steady = Помірно
ice-pace-quick = Швидко
ice-error-teamSize = У команді від 3 до 10 персонажів.
ice-error-brokenField = Поле цієї гри пошкоджене.
ice-error-wrongField = Поле цієї гри змінено.
ice-error-noSuchExpedition = Такої Експедиції немає.
ice-error-givenTeam = Це поле має власну команду.
ice-error-badCode = Це не повний код Ice Field. Можливо, він обрізаний або з помилкою.
ice-error-newerCode = Цей код із новішої версії Adjoin. Онови застосунок, щоб зіграти.
ice-error-nothingToNote = У цій грі поради безплатні.
ice-error-notNoted = Порада дає грі дня позначку «з допомогою», тож потрібне підтвердження.
ice-error-ended = Гру закінчено.
ice-error-notOver = Повтор доступний після кінця гри.
ice-error-outOfTurn = Зараз не твій хід.
ice-error-noSuchFloe = Такої крижини немає.
ice-error-noSuchCharacter = Такого персонажа немає.
ice-error-notAdjacent = Задалеко: потрібна сусідня крижина.
ice-error-inTheWater = У воді можна лише вилізти або чекати.
ice-error-noSnow = Тут немає снігу.
ice-error-snowHere = Тут сніг. Спершу розчисть його.
ice-error-iglooHere = Тут іглу. Інуїт може його знести.
ice-error-noIgloo = Тут немає іглу.
ice-error-nothingToDig = У цій кризі порожньо.
ice-error-notInuit = Лише Інуїт зводить і зносить іглу.
ice-error-noRope = Для порятунку потрібна мотузка.
ice-error-notSwimming = Цей персонаж не у воді.
ice-error-alreadySurveyed = Перевірка тут не покаже нічого нового.
ice-error-noFood = У тебе немає їжі.
ice-error-fullLives = У тебе всі життя.
ice-error-partsMissing = Команді потрібні пістолет, ракета й патрон.
ice-error-someoneSwimming = Хтось у воді.
ice-error-teamApart = Усі мають стояти на одній крижині.
ice-error-nothingToUndo = Повернутися можна лише в межах ходу й не далі за останнє відкриття.
ice-error-unfitToMeet = Ця крижина не витримає всієї команди.
ice-error-followTheLesson = Навчання має інший план.
