### Model-translated from English. To correct a message, see docs/translating.md.

data-move-title = Перенесення й копія
data-move-about = Експорт зберігає всі ігри й налаштування в один файл. Імпортуй його на іншому пристрої, і він додасться до того, що там є.
data-export = Експорт
data-import = Імпорт
data-exported =
    { $count ->
        [one] Експортовано { $count } гру та налаштування
        [few] Експортовано { $count } гри та налаштування
       *[many] Експортовано { $count } ігор та налаштування
    }
data-damaged-left-out =
    { $count ->
        [one] Пропущено { $count } пошкоджену гру.
        [few] Пропущено { $count } пошкоджені гри.
       *[many] Пропущено { $count } пошкоджених ігор.
    }
data-bring-back =
    { $count ->
        [1] Повернути її
       *[other] Повернути їх
    }
data-imported = Імпортовано
data-nothing-new = Нічого нового
data-no-games = У цьому файлі немає ігор.
data-imported-added =
    { $count ->
        [one] Додано { $count } гру.
        [few] Додано { $count } гри.
       *[many] Додано { $count } ігор.
    }
data-imported-updated =
    { $count ->
        [one] Оновлено { $count } гру.
        [few] Оновлено { $count } гри.
       *[many] Оновлено { $count } ігор.
    }
data-imported-settings =
    { $count ->
        [one] Застосовано { $count } налаштування.
        [few] Застосовано { $count } налаштування.
       *[many] Застосовано { $count } налаштувань.
    }
data-imported-lists = Додано списків слів: { $count }.
data-imported-known =
    { $count ->
        [one] { $count } гра вже була тут.
        [few] { $count } гри вже були тут.
       *[many] { $count } ігор уже було тут.
    }
data-imported-forked =
    { $count ->
        [one] { $count } гру продовжено на двох пристроях по-різному. Обидва варіанти збережено.
        [few] { $count } гри продовжено на двох пристроях по-різному. Обидва варіанти збережено.
       *[many] { $count } ігор продовжено на двох пристроях по-різному. Обидва варіанти збережено.
    }
data-imported-sharesAMode = Тепер розпочато кілька ігор одного виду. Усі вони в розділі «Розпочаті ігри» на головному екрані.
data-imported-leftOut = Пропущено ігор, видалених або покинутих на цьому пристрої: { $count }.
data-sheets-title = Для таблиць
data-sheets-about = Збережи таблицю у файл CSV.
data-sheet-wordsRecords = Слова: рекорди
data-sheet-wordStatistics = Статистика слів
data-sheet-blocksScores = Результати Destructo-Block
data-sheet-iceResults = Результати Ice Field
data-sheets-done =
    { $count ->
        [one] Збережено { $count } рядок
        [few] Збережено { $count } рядки
       *[many] Збережено { $count } рядків
    }
data-backups-title = Резервні копії
data-backups-about = Adjoin робить копії ігор на ходу й сам виправляє пошкодження. Ці копії лишаються на пристрої: щоб мати копію деінде, зроби експорт.
data-backups-none =
    { $games ->
        [one] Тут { $games } гра. Копії ще немає.
        [few] Тут { $games } гри. Копії ще немає.
       *[many] Тут { $games } ігор. Копії ще немає.
    }
data-backups-last =
    { $games ->
        [one] Тут { $games } гра. Остання копія: { $when }.
        [few] Тут { $games } гри. Остання копія: { $when }.
       *[many] Тут { $games } ігор. Остання копія: { $when }.
    }
data-backups-error = Остання копія не вдалася. { $reason }
data-backups-folder = Усе зберігається тут:
data-backups-now = Зробити копію
data-backups-done = Копія готова
data-working-export = Триває експорт…
data-working-import = Триває імпорт…
data-working-backup = Створення копії…
data-failed-export = Нічого не експортовано
data-failed-import = Нічого не імпортовано
data-failed-backup = Копію не створено
data-cancelled = Скасовано
data-saved-unreadable = Минулого разу не відкрилася
data-saved-delete = Видалити: { $game }
data-saved-delete-title = Видалити цю гру?
data-saved-delete-body = { $game }. Вона не піде у твої рекорди.
data-saved-delete-action = Видалити
data-saved-none-title = Розпочатих ігор немає
data-saved-none-detail = Гра, з якої ти вийдеш, чекатиме тут.
data-loss-nothing = Твої ігри цілі
data-loss-games = Частину ігор втрачено
data-loss-changes = Останні зміни втрачено
data-loss-unknown = Твої ігри було пошкоджено
data-repaired-whole =
    { $file ->
        [damaged] Файл із твоїми іграми був пошкоджений, але Adjoin відновив його без втрат.
       *[missing] Файл із твоїми іграми зник, але Adjoin відновив його без втрат.
    }
data-repaired-games =
    Файл із твоїми іграми { $file ->
        [damaged] був пошкоджений
       *[missing] зник
    }, і не вдалося відновити { $count ->
        [one] { $count } гру
        [few] { $count } гри
       *[many] { $count } ігор
    }.
data-repaired-games-since =
    Файл із твоїми іграми { $file ->
        [damaged] був пошкоджений
       *[missing] зник
    }, і не вдалося відновити щонайменше { $count ->
        [one] { $count } гру
        [few] { $count } гри
       *[many] { $count } ігор
    } із зіграних після резервної копії ({ $when }). Видалені відтоді ігри могли повернутися.
data-repaired-moves =
    { $file ->
        [damaged] Файл із твоїми іграми був пошкоджений, тож може бракувати ігор і ходів.
       *[missing] Файл із твоїми іграми зник, тож може бракувати ігор і ходів.
    }
data-repaired-moves-since =
    { $file ->
        [damaged] Файл із твоїми іграми був пошкоджений, тож може бракувати ігор і ходів після резервної копії ({ $when }). Видалені відтоді ігри могли повернутися.
       *[missing] Файл із твоїми іграми зник, тож може бракувати ігор і ходів після резервної копії ({ $when }). Видалені відтоді ігри могли повернутися.
    }
data-repaired-set-aside = Пошкоджений файл збережено тут:
data-error-notAnExport = Це не файл експорту Adjoin. Пошукай файл із назвою на зразок adjoin-2026-12-25.json.
data-error-exportTooNew = Цей файл із новішої версії Adjoin. Онови застосунок, щоб імпортувати його.
data-error-tooLarge = Файл більший за { $gigabytes } ГБ, а це межа для Adjoin.
data-error-partTooLarge = У цьому файлі є частина, більша за { $megabytes } МБ, а в експорті такого не буває.
data-error-cutShort = Цей файл обрізаний. Скопіюй або експортуй його знову.
data-error-settingsTooLarge = Налаштування в цьому файлі займають понад { $kilobytes } КБ, а в експорті такого не буває.
data-error-tooManyForks =
    { $most ->
        [one] Одна гра в цьому файлі має понад { $most } версію, а стільки Adjoin не зберігає.
        [few] Одна гра в цьому файлі має понад { $most } версії, а стільки Adjoin не зберігає.
       *[many] Одна гра в цьому файлі має понад { $most } версій, а стільки Adjoin не зберігає.
    }
data-error-notUtf8 = Цей файл перезбережено в іншому кодуванні, як-от ANSI. Збережи його в UTF-8 або експортуй знову.
data-error-malformed = Цей файл пошкоджений. Скопіюй або експортуй його знову.
data-error-malformed-at = Цей файл пошкоджений у рядку { $line }. Скопіюй або експортуй його знову.
data-error-badGame = Гра № { $number } у цьому файлі пошкоджена або створена в новішій версії Adjoin. Експортуй її знову або онови застосунок.
data-error-diskFull = Там бракує місця. Вибери іншу папку.
data-error-readOnly = Adjoin не має туди доступу. Вибери іншу папку.
data-error-file = Цей файл не можна використати ({ $detail }).
data-error-working = Інший експорт чи імпорт іще триває.
