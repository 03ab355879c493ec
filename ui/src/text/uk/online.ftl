### Model-translated from English. To correct a message, see docs/translating.md.

online-title = Рейтинг
online-submit = Надіслати рахунок
online-period = Період
online-all-time = Увесь час
online-this-week = Цей тиждень
online-column-rank = №
online-column-name = Ім’я
online-column-score = Очки
online-column-rounds = Раунди
online-column-lives = Життя
online-anonymous = Анонім
online-you = Ти
online-place = Твоє місце: { $place } із { $total }
online-best =
    { $score ->
        [one] Твій рекорд: { $score } очко
        [few] Твій рекорд: { $score } очки
       *[many] Твій рекорд: { $score } очок
    }
online-best-rescue =
    Твій рекорд: { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунди
       *[many] { $rounds } раундів
    } і { $lives ->
        [one] { $lives } життя
        [few] { $lives } життя
       *[many] { $lives } життів
    } у запасі
online-empty = Результатів ще немає
online-empty-detail = Надішли гру — і перше місце твоє.
online-failed = Рейтинг не завантажився
online-no-server = Сервера рейтингу ще немає
online-no-server-detail = Його може запустити будь-хто, для друзів чи клубу. Введи адресу тут або згодом у Налаштуваннях.
online-sending = Надсилаємо рахунок…
online-waiting = Твій рахунок чекає
online-waiting-detail = Сервер не відповів. Рахунок збережено, і його буде надіслано, коли сервер відповість.
online-lost = Цей результат зник
online-lost-detail =
    { $score ->
        [one] Сервер прийняв твій результат ({ $score } очко), але більше його не показує.
        [few] Сервер прийняв твій результат ({ $score } очки), але більше його не показує.
       *[many] Сервер прийняв твій результат ({ $score } очок), але більше його не показує.
    }
online-lost-rescue =
    Сервер прийняв твій результат ({ $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунди
       *[many] { $rounds } раундів
    } і { $lives ->
        [one] { $lives } життя
        [few] { $lives } життя
       *[many] { $lives } життів
    } у запасі), але більше його не показує.
online-submit-again = Надіслати знову
online-try-now = Спробувати зараз
online-refused = Твій рахунок відхилено
online-reason-assisted = Ігри з підказкою, порадою чи скасуванням ходу надсилати не можна.
online-reason-unfinished = Надіслати можна лише завершену гру.
online-reason-notRanked = Такі ігри не мають рейтингу.
online-reason-wrongDay = Результати гри дня приймаються лише від попереднього дня до наступного.
online-reason-duplicate = Цю гру вже надіслано, з іншого пристрою або з іншим кінцем.
online-reason-illegal = Повтор гри на сервері з нею не збігся.
online-reason-unknownVersion = Сервер ще не знає цієї версії гри.
online-reason-noPack = На сервері немає списку слів, із яким ішла ця гра.
online-reason-badName = Сервер не приймає твого імені.
online-reason-tooLarge = Гра довша, ніж приймає сервер.
online-reason-other = Сервер не прийняв гру.
online-news-accepted = Твій рахунок { $score } потрапив у рейтинг.
online-news-rescue-accepted = Твій порятунок потрапив у рейтинг.
online-news-refused = Рейтинг відхилив твій рахунок { $score }. { $reason }
online-news-rescue-refused = Рейтинг відхилив твій порятунок. { $reason }
online-name = Твоє ім’я
online-name-detail = До 16 символів. Його побачать усі в рейтингу, починаючи з наступного результату.
online-ask-name = Його побачать усі в рейтингу. Залиш порожнім, щоб грати анонімно.
online-server = Адреса сервера
online-server-example = scores.example.org
online-server-default = Залиш порожнім, щоб користуватися сервером Adjoin.
online-save = Зберегти
online-saved = Збережено
online-not-saved = Поле «{ $field }» не змінено. { $reason }
online-privacy = Нічого не надсилається, доки ти не відкриєш рейтинг або не надішлеш рахунок.
online-delete = Видалити мої онлайн-результати
online-delete-question-title = Видалити твої онлайн-результати?
online-delete-question-body = Твоє ім’я й результати зникнуть із цього сервера, а тих, що чекають, не буде надіслано. Результати на пристрої лишаться.
online-delete-question-action = Видалити
online-deleted = Твої онлайн-результати видалено.
online-error-noServer = Сервера рейтингу ще немає. Додай його в Налаштуваннях.
online-error-insecure = Використовуй https://. Простий http:// — лише для цього пристрою або приватної мережі.
online-error-address = Це не адреса. Адреса має такий вигляд: scores.example.org.
online-error-unreachable = Сервер не відповів. Перевір з’єднання і спробуй знову.
online-error-nonsense = Цей сервер відповідає не як рейтинг. Перевір його адресу в Налаштуваннях.
