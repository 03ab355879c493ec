### Model-translated from English. To correct a message, see docs/translating.md.

lists-none = Списков пока нет
lists-none-detail = Добавь словарные слова класса, список клуба или орфографический словарь и играй на полях из этих слов.
lists-add = Добавить список
lists-words =
    { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слов
    }
lists-name = Название
lists-unnamed = Мой список
lists-language = Язык слов
lists-entries = Слова
lists-entries-detail = Введи или вставь их, по одному в строке или через запятую.
lists-file = Выбрать файл
lists-file-detail =
    { $most ->
        [one] Текст, CSV, JSON или файлы .dic и .aff словаря Hunspell вместе. Предел — { $most } слово и { $megabytes } МБ.
        [few] Текст, CSV, JSON или файлы .dic и .aff словаря Hunspell вместе. Предел — { $most } слова и { $megabytes } МБ.
       *[many] Текст, CSV, JSON или файлы .dic и .aff словаря Hunspell вместе. Предел — { $most } слов и { $megabytes } МБ.
    }
lists-file-drop = Не использовать этот файл
lists-take = Какие слова из строки?
lists-take-all = Все
lists-take-first = Только первое
lists-entry-count =
    { $count ->
        [one] { $count } запись
        [few] { $count } записи
       *[many] { $count } записей
    }
lists-save = Сохранить список
lists-working = Обработка…
lists-file-error-tooLarge = Слишком много. Файлы списка могут занимать не больше { $megabytes } МБ.
lists-file-error-notText = Это не текстовый файл. Сохрани его как текст или CSV в UTF-8 либо скопируй слова и вставь сюда.
lists-file-error-noDic = В файле .aff нет своих слов. Выбери его вместе с файлом .dic.
lists-file-error-tooManyForms =
    { $most ->
        [one] Этот словарь даёт больше { $most } слова. Выбери только файл .dic, чтобы взять слова без словоформ.
        [few] Этот словарь даёт больше { $most } слов. Выбери только файл .dic, чтобы взять слова без словоформ.
       *[many] Этот словарь даёт больше { $most } слов. Выбери только файл .dic, чтобы взять слова без словоформ.
    }
lists-file-error-unreadable = Не удалось прочитать этот файл.
lists-error-noWords = Среди этих записей нет слов, которыми можно играть.
lists-error-tooMany =
    { $most ->
        [one] В списке может быть не больше { $most } записи.
        [few] В списке может быть не больше { $most } записей.
       *[many] В списке может быть не больше { $most } записей.
    }
lists-error-tooBig = Этот список слишком велик. Попробуй покороче.
lists-error-tooSlow = С этим списком не сыграть: в нём столько сочетаний букв считаются словами, что поиск по полю шёл бы слишком долго.
lists-error-noAlphabet = В этой версии Adjoin нет языка этого списка.
lists-left-out = Пропущено
lists-repeats =
    { $count ->
        [one] { $count } повтор объединён.
        [few] { $count } повтора объединены.
       *[many] { $count } повторов объединено.
    }
lists-flaw-phrase =
    { $count ->
        [one] В { $count } записи больше одного слова
        [few] В { $count } записях больше одного слова
       *[many] В { $count } записях больше одного слова
    }
lists-flaw-sign =
    { $count ->
        [one] В { $count } записи есть дефис, апостроф, цифра или другой знак
        [few] В { $count } записях есть дефис, апостроф, цифра или другой знак
       *[many] В { $count } записях есть дефис, апостроф, цифра или другой знак
    }
lists-flaw-foreignLetter =
    { $count ->
        [one] В { $count } записи есть буква, которой нет на плитках этого языка
        [few] В { $count } записях есть буква, которой нет на плитках этого языка
       *[many] В { $count } записях есть буква, которой нет на плитках этого языка
    }
lists-flaw-undecoded =
    { $count ->
        [one] В { $count } записи есть нечитаемые буквы. Сохрани файл в UTF-8 или вставь слова
        [few] В { $count } записях есть нечитаемые буквы. Сохрани файл в UTF-8 или вставь слова
       *[many] В { $count } записях есть нечитаемые буквы. Сохрани файл в UTF-8 или вставь слова
    }
lists-flaw-short =
    { $count ->
        [one] В { $count } записи только одна буква
        [few] В { $count } записях только одна буква
       *[many] В { $count } записях только одна буква
    }
lists-flaw-long =
    { $count ->
        [one] В { $count } записи больше 25 букв
        [few] В { $count } записях больше 25 букв
       *[many] В { $count } записях больше 25 букв
    }
lists-flaw-loneQ =
    { $count ->
        [one] В { $count } записи есть Q без U, а на плитке — Qu
        [few] В { $count } записях есть Q без U, а на плитке — Qu
       *[many] В { $count } записях есть Q без U, а на плитке — Qu
    }
lists-flaw-name =
    { $count ->
        [one] { $count } запись — имя или сокращение
        [few] { $count } записи — имена или сокращения
       *[many] { $count } записей — имена или сокращения
    }
lists-choose = Играть с этим списком
lists-choose-detail = Любой режим, только эти слова
lists-boards = Поля
lists-boards-detail = Вместе эти поля прячут все слова списка.
lists-board = Поле { $number }
lists-play = Играть
lists-share = Поделиться
lists-link-too-long = Этот список слишком длинный для ссылки. Чтобы делиться полями, его нужно разбить на два.
lists-deal-again = Создать другие поля
lists-too-long-to-share = Списком до 100 слов можно поделиться и по ссылке.
lists-share-title = Поделиться полем
lists-share-body = В ссылке есть поле и весь список, так что ни аккаунт, ни файл не нужны.
lists-remove = Удалить список
lists-remove-title = Удалить «{ $name }»?
lists-remove-body = Сыгранные с ним игры останутся в твоих рекордах.
lists-invitation =
    { $hidden ->
        [one] Это поле прячет { $hidden } слово из списка. Соединяй соседние буквы и составляй слова.
        [few] Это поле прячет { $hidden } слова из списка. Соединяй соседние буквы и составляй слова.
       *[many] Это поле прячет { $hidden } слов из списка. Соединяй соседние буквы и составляй слова.
    }
lists-whole = Показать весь список
lists-link-error-missing = В этой ссылке нет списка слов.
lists-link-error-mistyped = В ссылке опечатка, или она обрезана. Попроси её ещё раз и скопируй целиком.
lists-link-error-tooNew = Эта ссылка из более новой версии Adjoin.
