### Model-translated from English. To correct a message, see docs/translating.md.

lists-none = Списків ще немає
lists-none-detail = Додай словникові слова класу, список клубу чи орфографічний словник і грай на полях із цих слів.
lists-add = Додати список
lists-words =
    { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    }
lists-name = Назва
lists-unnamed = Мій список
lists-language = Мова слів
lists-entries = Слова
lists-entries-detail = Введи або встав їх, по одному в рядку чи через кому.
lists-file = Вибрати файл
lists-file-detail =
    { $most ->
        [one] Текст, CSV, JSON або файли .dic і .aff словника Hunspell разом. Межа — { $most } слово і { $megabytes } МБ.
        [few] Текст, CSV, JSON або файли .dic і .aff словника Hunspell разом. Межа — { $most } слова і { $megabytes } МБ.
       *[many] Текст, CSV, JSON або файли .dic і .aff словника Hunspell разом. Межа — { $most } слів і { $megabytes } МБ.
    }
lists-file-drop = Не використовувати цей файл
lists-take = Які слова з рядка?
lists-take-all = Усі
lists-take-first = Лише перше
lists-entry-count =
    { $count ->
        [one] { $count } запис
        [few] { $count } записи
       *[many] { $count } записів
    }
lists-save = Зберегти список
lists-working = Обробка…
lists-file-error-tooLarge = Забагато. Файли списку можуть займати щонайбільше { $megabytes } МБ.
lists-file-error-notText = Це не текстовий файл. Збережи його як текст чи CSV в UTF-8 або скопіюй слова і встав сюди.
lists-file-error-noDic = У файлі .aff немає власних слів. Вибери його разом із файлом .dic.
lists-file-error-tooManyForms =
    { $most ->
        [one] Цей словник дає понад { $most } слово. Вибери лише файл .dic, щоб узяти слова без словоформ.
        [few] Цей словник дає понад { $most } слова. Вибери лише файл .dic, щоб узяти слова без словоформ.
       *[many] Цей словник дає понад { $most } слів. Вибери лише файл .dic, щоб узяти слова без словоформ.
    }
lists-file-error-unreadable = Не вдалося прочитати цей файл.
lists-error-noWords = Серед цих записів немає слів, якими можна грати.
lists-error-tooMany =
    { $most ->
        [one] Список може мати щонайбільше { $most } запис.
        [few] Список може мати щонайбільше { $most } записи.
       *[many] Список може мати щонайбільше { $most } записів.
    }
lists-error-tooBig = Цей список завеликий. Спробуй коротший.
lists-error-tooSlow = Із цим списком не зіграти: у ньому стільки сполучень літер є словами, що пошук на полі тривав би надто довго.
lists-error-noAlphabet = У цій версії Adjoin немає мови цього списку.
lists-left-out = Пропущено
lists-repeats =
    { $count ->
        [one] Об’єднано { $count } повтор.
        [few] Об’єднано { $count } повтори.
       *[many] Об’єднано { $count } повторів.
    }
lists-flaw-phrase =
    { $count ->
        [one] У { $count } записі більше ніж одне слово
        [few] У { $count } записах більше ніж одне слово
       *[many] У { $count } записах більше ніж одне слово
    }
lists-flaw-sign =
    { $count ->
        [one] У { $count } записі є дефіс, апостроф, цифра чи інший знак
        [few] У { $count } записах є дефіс, апостроф, цифра чи інший знак
       *[many] У { $count } записах є дефіс, апостроф, цифра чи інший знак
    }
lists-flaw-foreignLetter =
    { $count ->
        [one] У { $count } записі є літера, якої немає на плитках цієї мови
        [few] У { $count } записах є літера, якої немає на плитках цієї мови
       *[many] У { $count } записах є літера, якої немає на плитках цієї мови
    }
lists-flaw-undecoded =
    { $count ->
        [one] У { $count } записі є нечитабельні літери. Збережи файл в UTF-8 або встав слова
        [few] У { $count } записах є нечитабельні літери. Збережи файл в UTF-8 або встав слова
       *[many] У { $count } записах є нечитабельні літери. Збережи файл в UTF-8 або встав слова
    }
lists-flaw-short =
    { $count ->
        [one] У { $count } записі лише одна літера
        [few] У { $count } записах лише одна літера
       *[many] У { $count } записах лише одна літера
    }
lists-flaw-long =
    { $count ->
        [one] У { $count } записі понад 25 літер
        [few] У { $count } записах понад 25 літер
       *[many] У { $count } записах понад 25 літер
    }
lists-flaw-loneQ =
    { $count ->
        [one] У { $count } записі є Q без U, а на плитці — Qu
        [few] У { $count } записах є Q без U, а на плитці — Qu
       *[many] У { $count } записах є Q без U, а на плитці — Qu
    }
lists-flaw-name =
    { $count ->
        [one] { $count } запис — власна назва чи скорочення
        [few] { $count } записи — власні назви чи скорочення
       *[many] { $count } записів — власні назви чи скорочення
    }
lists-choose = Грати з цим списком
lists-choose-detail = Будь-який режим, лише ці слова
lists-boards = Поля
lists-boards-detail = Разом ці поля ховають усі слова списку.
lists-board = Поле { $number }
lists-play = Грати
lists-share = Поділитися
lists-link-too-long = Цей список задовгий для посилання. Щоб ділитися полями, його треба розбити на два.
lists-deal-again = Створити інші поля
lists-too-long-to-share = Списком до 100 слів можна поділитися й за посиланням.
lists-share-title = Поділитися полем
lists-share-body = У посиланні є поле й увесь список, тож ні акаунт, ні файл не потрібні.
lists-remove = Видалити список
lists-remove-title = Видалити «{ $name }»?
lists-remove-body = Зіграні з ним ігри лишаться у твоїх рекордах.
lists-invitation =
    { $hidden ->
        [one] Це поле ховає { $hidden } слово зі списку. З’єднуй сусідні літери та складай слова.
        [few] Це поле ховає { $hidden } слова зі списку. З’єднуй сусідні літери та складай слова.
       *[many] Це поле ховає { $hidden } слів зі списку. З’єднуй сусідні літери та складай слова.
    }
lists-whole = Показати весь список
lists-link-error-missing = У цьому посиланні немає списку слів.
lists-link-error-mistyped = У посиланні помилка, або воно обрізане. Попроси його ще раз і скопіюй повністю.
lists-link-error-tooNew = Це посилання з новішої версії Adjoin.
