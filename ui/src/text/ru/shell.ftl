### Model-translated from English. To correct a message, see docs/translating.md.

app-name = Adjoin
app-tagline = Игры о том, что с чем рядом
app-back = Назад
app-cancel = Отмена
app-close = Закрыть
app-copy = Копировать
app-copied = Скопировано
app-copy-failed = Скопировать не вышло. Выдели текст и скопируй вручную.
app-continue = Продолжить
app-in-play = Идёт игра
app-open-in-app = Открыть в приложении
app-loading = Загрузка…
app-failed = Не получилось
app-try-again = Повторить
app-show-more = Показать ещё
app-statistics = Статистика
app-settings = Настройки
app-about = О программе
app-data = Твои данные
app-data-detail = Экспорт, импорт и резервные копии
app-in-progress = Начатые игры
app-in-progress-detail =
    { $count ->
        [one] Тебя ждёт ещё { $count } игра
        [few] Тебя ждут ещё { $count } игры
       *[many] Тебя ждут ещё { $count } игр
    }
app-ordinal = { $rank }-е
error-stale = Игра уже ушла вперёд. Попробуй снова.
error-over = Эта игра окончена.
error-paused = Игра на паузе.
error-timeUp = Время вышло.
error-noSuchGame = Этой игры больше нет.
error-savedGame = Игра этого вида уже начата.
error-unreadable = Эта версия Adjoin не может открыть эту игру. Остальные игры целы.
error-gameTooNew = Эта игра сохранена более новой версией Adjoin и не тронута. Обнови приложение, чтобы открыть её.
error-notYours = Это ход другого игрока.
error-badName = В имени не больше 16 символов.
error-invalidPreference = Это значение вне допустимых пределов.
error-packMissing = Языка этой игры нет на устройстве. Скачай его в Настройках.
error-notDownloaded = Часть Adjoin ещё не скачана. Проверь соединение и попробуй снова.
error-internal = В Adjoin что-то пошло не так: { $detail }
error-storage-diskFull = Память заполнена, сохранить не удалось. Освободи место и попробуй снова.
error-storage-readOnly = Adjoin не может писать в свою папку данных. Проверь права доступа и попробуй снова.
error-storage-busy = Твои игры заняты другой копией Adjoin. Закрой её и попробуй снова.
error-storage-damaged = Данные Adjoin повреждены и не читаются. Ничего не удалено.
error-storage-tooNew = Твои игры сохранены более новой версией Adjoin и не тронуты. Обнови приложение, чтобы открыть их.
error-storage-other = Adjoin не смог прочитать или сохранить данные. Попробуй снова.
