### Model-translated from English. To correct a message, see docs/translating.md.

ice-role-inuit = Инуит
ice-role-explorer = Полярник
ice-control-person = Человек
ice-control-computer = Бот
ice-difficulty-easy = Лёгкий
ice-difficulty-normal = Средний
ice-difficulty-hard = Трудный
ice-team-of = Команда из { $size }
ice-field-kind =
    { $difficulty ->
        [easy] Лёгкий, команда из { $size }
        [normal] Средний, команда из { $size }
       *[hard] Трудный, команда из { $size }
    }
ice-thin-walls = Тонкие стены
ice-thin-walls-rule = иглу рушатся после каждой метели.
ice-polar-night = Полярная ночь
ice-polar-night-rule = команда проигрывает с концом раунда { $round }.
ice-act-move = Идти
ice-act-moveBlind = Вслепую
ice-act-clearSnow = Убрать снег
ice-act-dig = Копать
ice-act-rescue = Спасти: { $name }
ice-act-buildIgloo = Строить иглу
ice-act-removeIgloo = Снести иглу
ice-act-survey = Проверить
ice-act-eat = Поесть
ice-act-assemble = Собрать
ice-act-endTurn = Конец хода
ice-act-undo = Отмена
ice-act-mark = Сбор здесь
ice-act-unmark = Убрать флаг
ice-act-consult = Подсказать ход
ice-help-blind = Неизвестно, выдержит ли лёд. Проверка покажет.
ice-help-move = Эта льдина тебя точно выдержит.
ice-help-shovel = Лопата снимает 2 слоя.
ice-help-clearSnow = Снимает 1 слой.
ice-help-dig = Кладёт предмет в рюкзак.
ice-help-rescue = Вытаскивает человека на твою льдину.
ice-help-buildIgloo = Укрывает всех, кто здесь, и забирает весь снег, открывая предмет, если он есть.
ice-help-removeIgloo = Позволяет здесь копать.
ice-help-survey =
    { $role ->
        [explorer] Показывает полыньи и прочность всех льдин вокруг.
       *[inuit] Показывает полыньи и прочность этой льдины.
    }
ice-help-eat = Возвращает одну жизнь.
ice-help-assemble = Запускает ракету и приносит победу.
ice-help-mark = Бесплатно. Пока флаг стоит, боты идут к нему и ждут.
ice-ask-hole-title = Шагнуть в полынью?
ice-ask-hole-body = Ты упадёшь в воду, и ход закончится.
ice-ask-hole-action = Шагнуть
ice-ask-overload-title = Перегрузить льдину?
ice-ask-overload-body = Ещё одного она не выдержит. Все, кто на ней, упадут в воду.
ice-ask-overload-action = Перегрузить
ice-ask-lastRope-title = Идти вслепую с последней верёвкой?
ice-ask-lastRope-body = Льдина может не выдержать, а другой верёвки, чтобы тебя вытащить, ни у кого нет. Проверка всё покажет.
ice-ask-lastRope-action = Рискнуть
ice-ask-consult-title = Спросить совета?
ice-ask-consult-body = Результат этого дня получит пометку «с помощью» и не попадёт в рейтинг. Серию он всё равно продлит.
ice-ask-consult-action = Подсказать
ice-ask-reset-title = Удалить все результаты Ice Field?
ice-ask-reset-body = Все законченные игры, их повторы и медали исчезнут навсегда. Сохранённая игра останется.
ice-ask-reset-action = Удалить
ice-ask-replace-title = Бросить сохранённую игру?
ice-ask-replace-body = Новая игра закончит сохранённую.
ice-ask-replace-action = Начать новую
ice-ask-giveUp-title = Сдаться?
ice-ask-giveUp-body = Игра закончится, и поле откроется.
ice-ask-giveUp-action = Закончить игру
ice-stake-daily = Это твоя единственная попытка на поле этого дня.
ice-stake-expedition = Эту Экспедицию можно повторить.
ice-stake-unbegun = Ходов не было, так что игра не попадёт в результаты.
ice-stake-watched = Ты только смотришь, так что это не поражение.
ice-stake-loss = Это засчитается как поражение.
ice-play = Играть
ice-new-game = Новая игра
ice-continue = Продолжить
ice-saved = Сохранённая игра, раунд { $round }
ice-players-people =
    { $people ->
        [1] Ты, уровень: { $difficulty }
        [one] { $people } человек, уровень: { $difficulty }
        [few] { $people } человека, уровень: { $difficulty }
       *[many] { $people } человек, уровень: { $difficulty }
    }
ice-players-computers =
    { $computers ->
        [one] { $computers } бот, уровень: { $difficulty }
        [few] { $computers } бота, уровень: { $difficulty }
       *[many] { $computers } ботов, уровень: { $difficulty }
    }
ice-players-both =
    { $people ->
        [1] Ты
        [one] { $people } человек
        [few] { $people } человека
       *[many] { $people } человек
    } и { $computers ->
        [one] { $computers } бот
        [few] { $computers } бота
       *[many] { $computers } ботов
    }, уровень: { $difficulty }
ice-set-up = Выбрать команду
ice-set-up-detail = От 3 до 10 персонажей и сложность
ice-tutorial = Обучение
ice-tutorial-detail = Три коротких раунда
ice-code = Поле от друга
ice-code-detail = По коду или ссылке
ice-rules = Правила
ice-first-title = Впервые на льду?
ice-first-body = Найдите три части ракетницы и сойдитесь на одной льдине, чтобы выстрелить. Снег скрывает полыньи, так что проверяй, прежде чем ступить. Обучение покажет всё за две минуты.
ice-first-decline = Сразу играть
ice-daily-about = У всех одно поле, одна погода и одна попытка. Твоя команда — Сику, Фрейя и Нука. Выше тот, у кого меньше раундов, а затем — больше жизней.
ice-code-label = Код или ссылка
ice-code-brings = Будет то же поле, команда и погода.
ice-code-play = Сыграть на этом поле
ice-share = Поделиться полем
ice-share-body = Друзья получат то же поле, команду и погоду, и ничего не будет открыто.
ice-share-field = Ice Field: { $field }.
ice-share-won = Спасены в раунде { $round }.
ice-share-lost = Поражение в раунде { $round }.
ice-difficulty = Сложность
ice-about-easy = Неглубокий снег, мало полыней, запасная верёвка и еда для всех.
ice-about-normal = Слабый лёд, метель за метелью, и проверять каждый шаг некогда.
ice-about-hard = То же, но поле шире, полыней больше, снег глубже, а еды нет.
ice-roles = У Инуита 5 жизней, и он строит иглу. У Полярника 4, и он проверяет сразу всё вокруг.
ice-add = Добавить персонажа
ice-remove = Убрать персонажа
ice-role-of = Роль персонажа { $number }
ice-player-of = Кто играет за персонажа { $number }
ice-no-inuit = Без Инуита некому строить укрытие.
ice-no-people = Ты будешь только смотреть, так что игра не пойдёт ни в победы, ни в поражения.
ice-start = Начать
ice-field = Ледяное поле
ice-team = Команда
ice-actions = Действия
ice-log = Журнал
ice-suggested = Совет: { $action }.
ice-recap = После твоего хода
ice-pause = Пауза
ice-skip = Пропустить
ice-zoom-in = Приблизить
ice-whole-field = Показать всё поле
ice-choose-floe = Сначала выбери льдину стрелками или клавишей N.
ice-not-your-turn = Ходит бот.
ice-stalled = Боты ждут. { $why }
ice-while-waiting = Выбери льдину, чтобы осмотреть её или созвать туда команду.
ice-round = Раунд { $round }
ice-round-limited = Раунд { $round }/{ $last }
ice-blizzard-short =
    { $rounds ->
        [1] Вот-вот метель
       *[other] Метель через { $rounds }
    }
ice-blizzard-long =
    { $rounds ->
        [1] Метель после этого раунда
        [one] Метель через { $rounds } раунд
        [few] Метель через { $rounds } раунда
       *[many] Метель через { $rounds } раундов
    }
ice-gun = Ракетница { $found } из 3
ice-actions-left =
    { $count ->
        [one] Ещё { $count } действие
        [few] Ещё { $count } действия
       *[many] Ещё { $count } действий
    }
ice-your-turn = Твой ход
ice-turn-of = Ходит { $name }
ice-paused = Пауза
ice-hazards =
    На этом поле { $holes ->
        [one] { $holes } полынья
        [few] { $holes } полыньи
       *[many] { $holes } полыней
    } и { $unstable ->
        [one] { $unstable } шаткая льдина
        [few] { $unstable } шаткие льдины
       *[many] { $unstable } шатких льдин
    }. Ни одна из шатких не выдержит больше { $strongest }.
ice-resume = Продолжить
ice-leave = Сохранить и выйти
ice-leave-tutorial = Выйти из обучения
ice-give-up = Сдаться
ice-ending-given-up = Команда сдалась
ice-ending-won = Спасены!
ice-ending-lost = Команда погибла
ice-play-again = Сыграть ещё
ice-retry = Ещё раз
ice-next-field = Следующее поле
ice-play-another = Другое поле
ice-first-game = Сыграть всерьёз
ice-replay = Повтор
ice-menu = Меню
ice-deeds = Кто что сделал
ice-replay-opening = Поле в начале игры, со всем, что скрывал снег.
ice-replay-given-up = Здесь команда сдалась, в раунде { $round }.
ice-replay-before = До этого: { $sentences }
ice-replay-lost = Этот шаг привёл к поражению.
ice-replay-losing-step = К роковому шагу
ice-replay-move = Шаг
ice-replay-position = { $step } из { $steps }
ice-replay-previous = Предыдущий шаг
ice-replay-next = Следующий шаг
ice-replay-play = Смотреть
ice-replay-close = Закрыть повтор
ice-column-difficulty = Уровень
ice-column-team = Состав
ice-column-won = Побед
ice-column-lost = Пораж.
ice-column-fewest = Мин. раундов
ice-results-games = Посмотреть повтор
ice-free-play = Свободная игра
ice-daily-field = Льды дня
ice-tag-first-rules = первые правила
ice-tag-watched = просмотр
ice-tag-assisted = с помощью
ice-tag-live = вживую
ice-fate =
    { $fate ->
        [won] Спасены в раунде { $round }
        [drowned] Утонули в раунде { $round }
        [froze] Замёрзли в раунде { $round }
        [polarNight] Полярная ночь в раунде { $round }
       *[gaveUp] Сдались в раунде { $round }
    }
ice-results-none = Законченных игр пока нет
ice-results-none-detail = Здесь будут твои победы и поражения, с повтором каждой игры.
ice-reset = Удалить все результаты
ice-pace = Темп ботов
ice-pace-detail = «Пропустить» всегда переносит к ходу следующего человека.
ice-pace-slow = Медленно
ice-pace-steady = Средне
ice-pace-quick = Быстро
ice-error-teamSize = В команде от 3 до 10 персонажей.
ice-error-brokenField = Поле этой игры повреждено.
ice-error-wrongField = Поле этой игры изменено.
ice-error-noSuchExpedition = Такой Экспедиции нет.
ice-error-givenTeam = У этого поля своя команда.
ice-error-badCode = Это не полный код Ice Field. Возможно, он обрезан или с опечаткой.
ice-error-newerCode = Этот код из более новой версии Adjoin. Обнови приложение, чтобы сыграть.
ice-error-nothingToNote = В этой игре советы бесплатны.
ice-error-notNoted = Совет даёт игре дня пометку «с помощью», поэтому нужно подтверждение.
ice-error-ended = Игра окончена.
ice-error-notOver = Повтор доступен после конца игры.
ice-error-outOfTurn = Сейчас не твой ход.
ice-error-noSuchFloe = Такой льдины нет.
ice-error-noSuchCharacter = Такого персонажа нет.
ice-error-notAdjacent = Слишком далеко: нужна соседняя льдина.
ice-error-inTheWater = В воде можно только вылезти или ждать.
ice-error-noSnow = Здесь нет снега.
ice-error-snowHere = Здесь снег. Сначала убери его.
ice-error-iglooHere = Здесь иглу. Инуит может его снести.
ice-error-noIgloo = Здесь нет иглу.
ice-error-nothingToDig = В этом льду пусто.
ice-error-notInuit = Только Инуит строит и сносит иглу.
ice-error-noRope = Для спасения нужна верёвка.
ice-error-notSwimming = Этот персонаж не в воде.
ice-error-alreadySurveyed = Проверка здесь не покажет ничего нового.
ice-error-noFood = У тебя нет еды.
ice-error-fullLives = У тебя все жизни.
ice-error-partsMissing = Команде нужны пистолет, ракета и патрон.
ice-error-someoneSwimming = Кто-то в воде.
ice-error-teamApart = Все должны стоять на одной льдине.
ice-error-nothingToUndo = Отмена действует в пределах хода и не дальше последнего открытия.
ice-error-unfitToMeet = Эта льдина не выдержит всю команду.
ice-error-followTheLesson = У обучения другой план.
