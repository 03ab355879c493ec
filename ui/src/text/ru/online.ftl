### Model-translated from English. To correct a message, see docs/translating.md.

online-title = Рейтинг
online-submit = Отправить счёт
online-period = Период
online-all-time = Всё время
online-this-week = Эта неделя
online-column-rank = №
online-column-name = Имя
online-column-score = Счёт
online-column-rounds = Раунды
online-column-lives = Жизни
online-anonymous = Аноним
online-you = Ты
online-place = У тебя { $place } место из { $total }
online-best =
    { $score ->
        [one] Твой рекорд: { $score } очко
        [few] Твой рекорд: { $score } очка
       *[many] Твой рекорд: { $score } очков
    }
online-best-rescue =
    Твой рекорд: { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[many] { $rounds } раундов
    } и { $lives ->
        [one] { $lives } жизнь
        [few] { $lives } жизни
       *[many] { $lives } жизней
    } в запасе
online-empty = Результатов пока нет
online-empty-detail = Отправь игру — и первое место твоё.
online-failed = Рейтинг не загрузился
online-no-server = Сервера рейтинга пока нет
online-no-server-detail = Его может запустить кто угодно, для друзей или клуба. Введи адрес здесь или позже в Настройках.
online-sending = Отправляем счёт…
online-waiting = Твой счёт ждёт отправки
online-waiting-detail = Сервер не ответил. Счёт сохранён и отправится, когда сервер ответит.
online-lost = Этот результат пропал
online-lost-detail =
    { $score ->
        [one] Сервер принял твой результат ({ $score } очко), но больше его не показывает.
        [few] Сервер принял твой результат ({ $score } очка), но больше его не показывает.
       *[many] Сервер принял твой результат ({ $score } очков), но больше его не показывает.
    }
online-lost-rescue =
    Сервер принял твой результат ({ $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[many] { $rounds } раундов
    } и { $lives ->
        [one] { $lives } жизнь
        [few] { $lives } жизни
       *[many] { $lives } жизней
    } в запасе), но больше его не показывает.
online-submit-again = Отправить снова
online-try-now = Попробовать сейчас
online-refused = Твой счёт отклонён
online-reason-assisted = Игры с подсказкой, советом или отменой хода отправлять нельзя.
online-reason-unfinished = Отправить можно только законченную игру.
online-reason-notRanked = У таких игр нет рейтинга.
online-reason-wrongDay = Результаты игры дня принимаются только с предыдущего дня по следующий.
online-reason-duplicate = Эта игра уже отправлена, с другого устройства или с другим концом.
online-reason-illegal = Повтор игры на сервере с ней не совпал.
online-reason-unknownVersion = Сервер ещё не знает эту версию игры.
online-reason-noPack = На сервере нет списка слов, с которым шла эта игра.
online-reason-badName = Сервер не принимает твоё имя.
online-reason-tooLarge = Игра длиннее, чем принимает сервер.
online-reason-other = Сервер не принял игру.
online-news-accepted = Твой счёт { $score } попал в рейтинг.
online-news-rescue-accepted = Твоё спасение попало в рейтинг.
online-news-refused = Рейтинг отклонил твой счёт { $score }. { $reason }
online-news-rescue-refused = Рейтинг отклонил твоё спасение. { $reason }
online-name = Твоё имя
online-name-detail = До 16 символов. Его увидят все в рейтинге, начиная со следующего результата.
online-ask-name = Его увидят все в рейтинге. Оставь пустым, чтобы играть анонимно.
online-server = Адрес сервера
online-server-example = scores.example.org
online-server-default = Оставь пустым, чтобы использовать сервер Adjoin.
online-save = Сохранить
online-saved = Сохранено
online-not-saved = Поле «{ $field }» не изменено. { $reason }
online-privacy = Ничего не отправляется, пока ты не откроешь рейтинг или не отправишь счёт.
online-delete = Удалить мои онлайн-результаты
online-delete-question-title = Удалить твои онлайн-результаты?
online-delete-question-body = Твоё имя и результаты исчезнут с этого сервера, а ожидающие не отправятся. Результаты на устройстве останутся.
online-delete-question-action = Удалить
online-deleted = Твои онлайн-результаты удалены.
online-error-noServer = Сервера рейтинга пока нет. Добавь его в Настройках.
online-error-insecure = Используй https://. Простой http:// — только для этого устройства или частной сети.
online-error-address = Это не адрес. Адрес выглядит так: scores.example.org.
online-error-unreachable = Сервер не ответил. Проверь соединение и попробуй снова.
online-error-nonsense = Этот сервер отвечает не как рейтинг. Проверь его адрес в Настройках.
