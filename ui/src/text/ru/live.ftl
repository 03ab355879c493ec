### Model-translated from English. To correct a message, see docs/translating.md.

live-name = Твоё имя
live-name-needed = Введи имя, чтобы друзья тебя узнали.
live-make = Создать комнату
live-make-detail = Ты получишь ссылку и код для друзей. Аккаунт никому не нужен.
live-join = Войти
live-join-title = Войти в комнату
live-code = Код комнаты или ссылка
live-code-bad = Введи код комнаты из шести символов или вставь её ссылку.
live-code-no-server = По одному коду не понять, на каком сервере комната. Вставь её ссылку.
live-rooms = Твои комнаты
live-room = Комната { $code }
live-server = Сервер: { $server }
live-no-server = Чтобы создать комнату, укажи адрес сервера Adjoin. Ссылка от друга работает и без него.
live-server-address = Адрес сервера
live-server-save = Выбрать этот сервер
live-hosting = Раздать игру в этой сети
live-hosting-detail = Сервер не нужен: телефоны в твоём Wi-Fi заходят через браузер
live-hosting-on = Игра доступна по адресу { $address }
live-hosting-network = Адрес этого компьютера в сети твоих гостей
live-hosting-stop = Остановить раздачу
live-hosting-stop-body = Комнаты на этом компьютере закроются для всех.
live-hosting-noNetwork = Этот компьютер не в локальной сети. Подключись к Wi-Fi и попробуй снова.
live-hosting-noWebBuild = Эта копия Adjoin собрана без страниц, нужных гостям.
live-hosting-cantListen = Adjoin не может принимать подключения. Проверь брандмауэр и попробуй снова.
live-connecting = Подключение…
live-reconnecting = Переподключение…
live-reconnected = Связь восстановлена.
live-still-trying = Сервер не отвечает. Adjoin пробует снова.
live-closed = Тебя нет в этой комнате
live-invite = Позвать
live-invite-body = Друзья могут отсканировать это, открыть ссылку или ввести код { $code }.
live-join-at = Заходи на { $address }
live-big-screen = Большой экран
live-menu = Меню комнаты
live-leave-title = Выйти из комнаты?
live-leave-body = Место можно сохранить в разделе «Твои комнаты».
live-leave-keep = Сохранить место
live-leave = Выйти
live-people = В комнате: { $count }
live-you = Ты
live-guest = Гость
live-numbered = { $name } { $number }
live-computer-easy = Слабый бот
live-computer-medium = Средний бот
live-computer-hard = Сильный бот
live-add-computer = Добавить бота
live-strength-easy = Слабый
live-strength-medium = Средний
live-strength-hard = Сильный
live-is-host = Ведёт игру
live-is-away = Нет на месте
live-is-watching = Смотрит
live-is-loading = Готовится
live-is-done = Готово
live-joined = { $name } входит в комнату.
live-now-host = Теперь игру ведёшь ты.
live-remove = Убрать: { $name }
live-remove-body = Чтобы этот игрок не вернулся, запри комнату.
live-lock = Запереть комнату
live-lock-detail = Никто новый не войдёт.
live-locked = Комната заперта.
live-watch = Только смотреть
live-game = Игра
live-language = Язык
live-minutes = Минуты
live-duration =
    { $count ->
        [one] { $count } минута
        [few] { $count } минуты
       *[many] { $count } минут
    }
live-scoring = Подсчёт очков
live-scoring-every = Все слова
live-scoring-tabletop = Только уникальные
live-scoring-tabletop-detail = Слово, найденное двумя игроками, не даёт очков никому.
live-pack-needed = Для этой игры нужен список слов, которого нет на твоём устройстве.
live-pack-get = Скачать список слов
live-start = Начать
live-start-unready = Кто-то ещё готовится. Всё равно начать?
live-waiting = Ждём ведущего
live-get-ready = Приготовься
live-standings = Места
live-place-now = У тебя { $place } место.
live-watching = Ты смотришь эту игру.
live-waiting-others = Ждём, пока закончат остальные…
live-stop = Я всё
live-stop-body = Твой счёт сохранится, а остаток гонки ты посмотришь.
live-end = Закончить игру
live-end-body = Она закончится сейчас для всех, с текущим счётом.
live-time-left = Осталось времени
live-board-of = Поле: { $name }
live-reactions = Реакции
live-reaction-wave = Привет
live-reaction-clap = Браво
live-reaction-laugh = Ха-ха
live-reaction-wow = Ого
live-reaction-think = Хм
live-reaction-heart = Класс
live-blocks-about = Все играют на одинаковом поле. Побеждает лучший счёт, когда выйдет время.
live-blocks-stuck = Отмени ход или начни заново, чтобы набрать больше, либо оставь этот счёт.
live-colours =
    { $count ->
        [one] { $count } цвет
        [few] { $count } цвета
       *[many] { $count } цветов
    }
live-seat = Кто играет: { $character }
live-your-turn = Твой ход
live-turn-of = Ходит { $name }
live-stand-in = { $character }: пока играет бот.
live-no-hints = В игре вживую подсказок нет.
live-you-win = Ты побеждаешь!
live-wins = Побеждает { $name }!
live-tie = Ничья!
live-rematch = Реванш
live-to-lobby = Сменить игру
live-review = Разбор моей игры
live-tally = Общий счёт
live-tally-wins =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[many] { $count } побед
    }
live-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
live-words =
    { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слов
    }
live-unique =
    { $count ->
        [one] { $count } уникальное
        [few] { $count } уникальных
       *[many] { $count } уникальных
    }
live-struck =
    { $count ->
        [one] Минус { $count } очко за совпавшие слова
        [few] Минус { $count } очка за совпавшие слова
       *[many] Минус { $count } очков за совпавшие слова
    }
live-best = Лучшее: { $word }
live-blocks-left =
    { $count ->
        [0] Поле очищено
        [one] Остался { $count } блок
        [few] Осталось { $count } блока
       *[many] Осталось { $count } блоков
    }
live-list = Какие слова показать
live-list-found = Найденные
live-list-unique = Уникальные
live-list-missed = Ничьи
live-list-empty = Здесь нет слов.
live-found-by = Нашли: { $names }
live-refused-unreachable = Сервер не отвечает. Проверь соединение и попробуй снова.
live-refused-insecure = С этой страницы тот сервер недоступен. Открой ссылку самой комнаты.
live-refused-noSuchRoom = Комнаты с таким кодом нет. Возможно, в нём опечатка или комната закрылась.
live-refused-tooMany = Слишком много попыток из твоей сети. Подожди несколько минут.
live-refused-tooFast = Слишком быстро. Подожди немного.
live-refused-tooSlow = Соединение слишком медленное.
live-refused-malformed = Сервер не понял эту копию Adjoin. Перезагрузи или обнови её.
live-refused-unavailable = Сервер занят. Попробуй чуть позже.
live-refused-version = Этой комнате нужна другая версия Adjoin. Открой её ссылку в браузере или обнови приложение.
live-refused-badName = Это имя не подходит. В имени не больше 16 символов.
live-refused-locked = Эта комната заперта. Попроси ведущего открыть её.
live-refused-full = Комната заполнена. Её предел — { $most }.
live-refused-removed = Тебя убрали из комнаты.
live-refused-left = Ты больше не в комнате.
live-refused-replaced = Эта комната открыта у тебя в другом месте.
live-refused-notHost = Это может только ведущий.
live-refused-notNow = Сейчас так нельзя.
live-refused-noSuchMember = Этого игрока здесь уже нет.
live-refused-badSettings = С такими настройками играть нельзя.
live-refused-noPack = На сервере нет этого списка слов. Выбери другой язык.
live-refused-tooFewPlayers = Не хватает игроков. Минимум для этой игры — { $least }.
live-refused-tooManyComputers = Больше ботов нельзя. Предел — { $most }.
live-refused-late = Ход дошёл до комнаты слишком поздно и не засчитан.
live-refused-tooManyMoves = Лимит ходов в этой игре исчерпан.
live-refused-illegal = Комната не приняла ход, и он не засчитан.
