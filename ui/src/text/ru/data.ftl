### Model-translated from English. To correct a message, see docs/translating.md.

data-move-title = Перенос и копия
data-move-about = Экспорт сохраняет все игры и настройки в один файл. Импортируй его на другом устройстве, и он добавится к тому, что там есть.
data-export = Экспорт
data-import = Импорт
data-exported =
    { $count ->
        [one] Экспортированы настройки и { $count } игра
        [few] Экспортированы настройки и { $count } игры
       *[many] Экспортированы настройки и { $count } игр
    }
data-damaged-left-out =
    { $count ->
        [one] { $count } повреждённая игра пропущена.
        [few] { $count } повреждённые игры пропущены.
       *[many] { $count } повреждённых игр пропущено.
    }
data-bring-back =
    { $count ->
        [1] Вернуть её
       *[other] Вернуть их
    }
data-imported = Импорт завершён
data-nothing-new = Ничего нового
data-no-games = В этом файле нет игр.
data-imported-added = Добавлено игр: { $count }.
data-imported-updated = Обновлено игр: { $count }.
data-imported-settings = Применено настроек: { $count }.
data-imported-lists = Добавлено списков слов: { $count }.
data-imported-known =
    { $count ->
        [one] { $count } игра уже была здесь.
        [few] { $count } игры уже были здесь.
       *[many] { $count } игр уже было здесь.
    }
data-imported-forked =
    { $count ->
        [one] { $count } игра продолжена на двух устройствах по-разному. Оба варианта сохранены.
        [few] { $count } игры продолжены на двух устройствах по-разному. Оба варианта сохранены.
       *[many] { $count } игр продолжено на двух устройствах по-разному. Оба варианта сохранены.
    }
data-imported-sharesAMode = Теперь начато несколько игр одного вида. Все они в разделе «Начатые игры» на главном экране.
data-imported-leftOut = Пропущено игр, удалённых или брошенных на этом устройстве: { $count }.
data-sheets-title = Для таблиц
data-sheets-about = Сохрани таблицу в файл CSV.
data-sheet-wordsRecords = Слова: рекорды
data-sheet-wordStatistics = Статистика слов
data-sheet-blocksScores = Результаты Destructo-Block
data-sheet-iceResults = Результаты Ice Field
data-sheets-done = Сохранено строк: { $count }
data-backups-title = Резервные копии
data-backups-about = Adjoin делает копии игр на ходу и сам исправляет повреждения. Эти копии остаются на устройстве: чтобы хранить копию в другом месте, сделай экспорт.
data-backups-none =
    { $games ->
        [one] Здесь { $games } игра. Копии пока нет.
        [few] Здесь { $games } игры. Копии пока нет.
       *[many] Здесь { $games } игр. Копии пока нет.
    }
data-backups-last =
    { $games ->
        [one] Здесь { $games } игра. Последняя копия: { $when }.
        [few] Здесь { $games } игры. Последняя копия: { $when }.
       *[many] Здесь { $games } игр. Последняя копия: { $when }.
    }
data-backups-error = Последняя копия не удалась. { $reason }
data-backups-folder = Всё хранится здесь:
data-backups-now = Сделать копию
data-backups-done = Копия готова
data-working-export = Идёт экспорт…
data-working-import = Идёт импорт…
data-working-backup = Создаётся копия…
data-failed-export = Ничего не экспортировано
data-failed-import = Ничего не импортировано
data-failed-backup = Копия не создана
data-cancelled = Отменено
data-saved-unreadable = В прошлый раз не открылась
data-saved-delete = Удалить: { $game }
data-saved-delete-title = Удалить эту игру?
data-saved-delete-body = { $game }. Она не пойдёт в твои рекорды.
data-saved-delete-action = Удалить
data-saved-none-title = Начатых игр нет
data-saved-none-detail = Игра, из которой ты выйдешь, будет ждать здесь.
data-loss-nothing = Твои игры целы
data-loss-games = Часть игр потеряна
data-loss-changes = Последние изменения потеряны
data-loss-unknown = Твои игры были повреждены
data-repaired-whole =
    { $file ->
        [damaged] Файл с твоими играми был повреждён, но Adjoin восстановил его без потерь.
       *[missing] Файл с твоими играми пропал, но Adjoin восстановил его без потерь.
    }
data-repaired-games =
    Файл с твоими играми { $file ->
        [damaged] был повреждён
       *[missing] пропал
    }, и не удалось восстановить { $count ->
        [one] { $count } игру
        [few] { $count } игры
       *[many] { $count } игр
    }.
data-repaired-games-since =
    Файл с твоими играми { $file ->
        [damaged] был повреждён
       *[missing] пропал
    }, и не удалось восстановить как минимум { $count ->
        [one] { $count } игру
        [few] { $count } игры
       *[many] { $count } игр
    } из сыгранных после резервной копии ({ $when }). Удалённые с тех пор игры могли вернуться.
data-repaired-moves =
    { $file ->
        [damaged] Файл с твоими играми был повреждён, поэтому части игр и ходов может не быть.
       *[missing] Файл с твоими играми пропал, поэтому части игр и ходов может не быть.
    }
data-repaired-moves-since =
    { $file ->
        [damaged] Файл с твоими играми был повреждён, поэтому может не быть игр и ходов после резервной копии ({ $when }). Удалённые с тех пор игры могли вернуться.
       *[missing] Файл с твоими играми пропал, поэтому может не быть игр и ходов после резервной копии ({ $when }). Удалённые с тех пор игры могли вернуться.
    }
data-repaired-set-aside = Повреждённый файл сохранён здесь:
data-error-notAnExport = Это не файл экспорта Adjoin. Поищи файл с именем вроде adjoin-2026-12-25.json.
data-error-exportTooNew = Этот файл из более новой версии Adjoin. Обнови приложение, чтобы импортировать его.
data-error-tooLarge = Файл больше { $gigabytes } ГБ, а это предел для Adjoin.
data-error-partTooLarge = В этом файле есть часть больше { $megabytes } МБ, а в экспорте такого не бывает.
data-error-cutShort = Этот файл обрезан. Скопируй или экспортируй его заново.
data-error-settingsTooLarge = Настройки в этом файле занимают больше { $kilobytes } КБ, а в экспорте такого не бывает.
data-error-tooManyForks =
    { $most ->
        [one] У одной игры в этом файле больше { $most } версии, а столько Adjoin не хранит.
        [few] У одной игры в этом файле больше { $most } версий, а столько Adjoin не хранит.
       *[many] У одной игры в этом файле больше { $most } версий, а столько Adjoin не хранит.
    }
data-error-notUtf8 = Этот файл пересохранён в другой кодировке, например ANSI. Сохрани его в UTF-8 или экспортируй заново.
data-error-malformed = Этот файл повреждён. Скопируй или экспортируй его заново.
data-error-malformed-at = Этот файл повреждён в строке { $line }. Скопируй или экспортируй его заново.
data-error-badGame = Игра № { $number } в этом файле повреждена или создана в более новой версии Adjoin. Экспортируй её заново или обнови приложение.
data-error-diskFull = Там не хватает места. Выбери другую папку.
data-error-readOnly = У Adjoin нет туда доступа. Выбери другую папку.
data-error-file = Этот файл нельзя использовать ({ $detail }).
data-error-working = Другой экспорт или импорт ещё не закончен.
