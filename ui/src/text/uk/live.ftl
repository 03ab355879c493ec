### Model-translated from English. To correct a message, see docs/translating.md.

live-name = Твоє ім’я
live-name-needed = Введи ім’я, щоб друзі тебе впізнали.
live-make = Створити кімнату
live-make-detail = Ти отримаєш посилання й код для друзів. Акаунт нікому не потрібен.
live-join = Увійти
live-join-title = Увійти в кімнату
live-code = Код кімнати або посилання
live-code-bad = Введи код кімнати із шести символів або встав її посилання.
live-code-no-server = Сам код не каже, на якому сервері кімната. Встав її посилання.
live-rooms = Твої кімнати
live-room = Кімната { $code }
live-server = Сервер: { $server }
live-no-server = Щоб створити кімнату, вкажи адресу сервера Adjoin. Посилання від друзів працює й без неї.
live-server-address = Адреса сервера
live-server-save = Вибрати цей сервер
live-hosting = Роздати гру в цій мережі
live-hosting-detail = Сервер не потрібен: телефони у твоєму Wi-Fi заходять через браузер
live-hosting-on = Гра доступна за адресою { $address }
live-hosting-network = Адреса цього комп’ютера в мережі твоїх гостей
live-hosting-stop = Зупинити роздачу
live-hosting-stop-body = Кімнати на цьому комп’ютері закриються для всіх.
live-hosting-noNetwork = Цей комп’ютер не в локальній мережі. Під’єднайся до Wi-Fi і спробуй знову.
live-hosting-noWebBuild = Цю копію Adjoin зібрано без сторінок, потрібних гостям.
live-hosting-cantListen = Adjoin не може приймати з’єднання. Перевір брандмауер і спробуй знову.
live-connecting = З’єднання…
live-reconnecting = Відновлення зв’язку…
live-reconnected = Зв’язок відновлено.
live-still-trying = Сервер не відповідає. Adjoin пробує далі.
live-closed = Тебе немає в цій кімнаті
live-invite = Запросити
live-invite-body = Друзі можуть відсканувати це, відкрити посилання або ввести код { $code }.
live-join-at = Заходь на { $address }
live-big-screen = Великий екран
live-menu = Меню кімнати
live-leave-title = Вийти з кімнати?
live-leave-body = Місце можна зберегти в розділі «Твої кімнати».
live-leave-keep = Зберегти місце
live-leave = Вийти
live-people = У кімнаті: { $count }
live-you = Ти
live-guest = Гість
live-numbered = { $name } { $number }
live-computer-easy = Слабкий бот
live-computer-medium = Середній бот
live-computer-hard = Сильний бот
live-add-computer = Додати бота
live-strength-easy = Слабкий
live-strength-medium = Середній
live-strength-hard = Сильний
live-is-host = Веде гру
live-is-away = Немає на місці
live-is-watching = Дивиться
live-is-loading = Готується
live-is-done = Готово
live-joined = { $name } приєднується.
live-now-host = Тепер гру ведеш ти.
live-remove = Прибрати: { $name }
live-remove-body = Щоб ця людина не повернулася, замкни кімнату.
live-lock = Замкнути кімнату
live-lock-detail = Ніхто новий не ввійде.
live-locked = Кімнату замкнено.
live-watch = Лише дивитися
live-game = Гра
live-language = Мова
live-minutes = Хвилини
live-duration =
    { $count ->
        [one] { $count } хвилина
        [few] { $count } хвилини
       *[many] { $count } хвилин
    }
live-scoring = Підрахунок очок
live-scoring-every = Усі слова
live-scoring-tabletop = Лише унікальні
live-scoring-tabletop-detail = Слово, яке знайшли двоє, не дає очок нікому.
live-pack-needed = Для цієї гри потрібен список слів, якого немає на твоєму пристрої.
live-pack-get = Завантажити список слів
live-start = Почати
live-start-unready = Хтось іще готується. Усе одно почати?
live-waiting = Чекаємо на ведучого
live-get-ready = Приготуйся
live-standings = Місця
live-place-now = Твоє місце: { $place }.
live-watching = Ти дивишся цю гру.
live-waiting-others = Чекаємо, поки закінчать інші…
live-stop = Я все
live-stop-body = Твій рахунок збережеться, а решту перегонів ти дивитимешся.
live-end = Завершити гру
live-end-body = Вона закінчиться зараз для всіх, із поточним рахунком.
live-time-left = Лишилося часу
live-board-of = Поле: { $name }
live-reactions = Реакції
live-reaction-wave = Привіт
live-reaction-clap = Браво
live-reaction-laugh = Ха-ха
live-reaction-wow = Ого
live-reaction-think = Гм
live-reaction-heart = Клас
live-blocks-about = Усі грають на однаковому полі. Перемагає найкращий рахунок, коли вийде час.
live-blocks-stuck = Скасуй хід чи почни заново, щоб набрати більше, або залиш цей рахунок.
live-colours =
    { $count ->
        [one] { $count } колір
        [few] { $count } кольори
       *[many] { $count } кольорів
    }
live-seat = Хто грає: { $character }
live-your-turn = Твій хід
live-turn-of = Ходить { $name }
live-stand-in = { $character }: поки що грає бот.
live-no-hints = У грі наживо підказок немає.
live-you-win = Ти перемагаєш!
live-wins = Перемагає { $name }!
live-tie = Нічия!
live-rematch = Реванш
live-to-lobby = Змінити гру
live-review = Розбір моєї гри
live-tally = Загальний рахунок
live-tally-wins =
    { $count ->
        [one] { $count } перемога
        [few] { $count } перемоги
       *[many] { $count } перемог
    }
live-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очки
       *[many] { $count } очок
    }
live-words =
    { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    }
live-unique =
    { $count ->
        [one] { $count } унікальне
        [few] { $count } унікальні
       *[many] { $count } унікальних
    }
live-struck =
    { $count ->
        [one] Мінус { $count } очко за спільні слова
        [few] Мінус { $count } очки за спільні слова
       *[many] Мінус { $count } очок за спільні слова
    }
live-best = Найкраще: { $word }
live-blocks-left =
    { $count ->
        [0] Поле очищено
        [one] Лишився { $count } блок
        [few] Лишилося { $count } блоки
       *[many] Лишилося { $count } блоків
    }
live-list = Які слова показати
live-list-found = Знайдені
live-list-unique = Унікальні
live-list-missed = Нічиї
live-list-empty = Тут немає слів.
live-found-by = Знайшли: { $names }
live-refused-unreachable = Сервер не відповідає. Перевір з’єднання і спробуй знову.
live-refused-insecure = Із цієї сторінки той сервер недоступний. Відкрий посилання самої кімнати.
live-refused-noSuchRoom = Кімнати з таким кодом немає. Можливо, у ньому помилка або кімната закрилася.
live-refused-tooMany = Забагато спроб із твоєї мережі. Зачекай кілька хвилин.
live-refused-tooFast = Надто швидко. Зачекай трохи.
live-refused-tooSlow = З’єднання надто повільне.
live-refused-malformed = Сервер не зрозумів цю копію Adjoin. Перезавантаж або онови її.
live-refused-unavailable = Сервер зайнятий. Спробуй трохи згодом.
live-refused-version = Цій кімнаті потрібна інша версія Adjoin. Відкрий її посилання в браузері або онови застосунок.
live-refused-badName = Це ім’я не підходить. В імені щонайбільше 16 символів.
live-refused-locked = Цю кімнату замкнено. Попроси ведучого відімкнути її.
live-refused-full = Кімната заповнена. Її межа — { $most }.
live-refused-removed = Тебе прибрали з кімнати.
live-refused-left = Ти більше не в кімнаті.
live-refused-replaced = Ця кімната відкрита в тебе деінде.
live-refused-notHost = Це може лише ведучий.
live-refused-notNow = Зараз так не можна.
live-refused-noSuchMember = Цієї людини тут уже немає.
live-refused-badSettings = З такими налаштуваннями грати не можна.
live-refused-noPack = На сервері немає цього списку слів. Вибери іншу мову.
live-refused-tooFewPlayers = Бракує гравців. Мінімум для цієї гри — { $least }.
live-refused-tooManyComputers = Більше ботів не можна. Межа — { $most }.
live-refused-late = Хід дійшов до кімнати запізно й не зарахований.
live-refused-tooManyMoves = Ліміт ходів у цій грі вичерпано.
live-refused-illegal = Кімната не прийняла хід, і його не зараховано.
