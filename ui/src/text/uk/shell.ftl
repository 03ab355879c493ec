### Model-translated from English. To correct a message, see docs/translating.md.

app-name = Adjoin
app-tagline = Ігри про те, що з чим поруч
app-back = Назад
app-cancel = Скасувати
app-close = Закрити
app-copy = Копіювати
app-copied = Скопійовано
app-copy-failed = Скопіювати не вдалося. Виділи текст і скопіюй вручну.
app-continue = Продовжити
app-in-play = Гра триває
app-open-in-app = Відкрити в застосунку
app-loading = Завантаження…
app-failed = Не вдалося
app-try-again = Повторити
app-show-more = Показати ще
app-statistics = Статистика
app-settings = Налаштування
app-about = Про гру
app-data = Твої дані
app-data-detail = Експорт, імпорт і резервні копії
app-in-progress = Розпочаті ігри
app-in-progress-detail =
    { $count ->
        [one] На тебе чекає ще { $count } гра
        [few] На тебе чекають ще { $count } гри
       *[many] На тебе чекає ще { $count } ігор
    }
app-ordinal = { $rank }
error-stale = Гра вже пішла далі. Спробуй знову.
error-over = Цю гру закінчено.
error-paused = Гра на паузі.
error-timeUp = Час вийшов.
error-noSuchGame = Цієї гри більше немає.
error-savedGame = Гру цього виду вже розпочато.
error-unreadable = Ця версія Adjoin не може відкрити цю гру. Решта ігор цілі.
error-gameTooNew = Цю гру збережено новішою версією Adjoin, і вона неушкоджена. Онови застосунок, щоб відкрити її.
error-notYours = Це хід іншого гравця.
error-badName = В імені щонайбільше 16 символів.
error-invalidPreference = Це значення поза допустимими межами.
error-packMissing = Мови цієї гри немає на пристрої. Завантаж її в Налаштуваннях.
error-notDownloaded = Частину Adjoin ще не завантажено. Перевір з’єднання і спробуй знову.
error-internal = В Adjoin щось пішло не так: { $detail }
error-storage-diskFull = Пам’ять заповнена, зберегти не вдалося. Звільни місце і спробуй знову.
error-storage-readOnly = Adjoin не може писати у свою папку даних. Перевір права доступу і спробуй знову.
error-storage-busy = Твої ігри зайняті іншою копією Adjoin. Закрий її і спробуй знову.
error-storage-damaged = Дані Adjoin пошкоджені й не читаються. Нічого не видалено.
error-storage-tooNew = Твої ігри збережено новішою версією Adjoin, і вони неушкоджені. Онови застосунок, щоб відкрити їх.
error-storage-other = Adjoin не зміг прочитати або зберегти дані. Спробуй знову.
