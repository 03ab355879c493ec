### Model-translated from English. To correct a message, see docs/translating.md.

packs-title = Языки слов
packs-summary = Скачать или удалить списки слов
packs-intro = Английский встроен. Любой другой язык скачивается один раз и потом работает без сети.
packs-here = На этом устройстве
packs-more = Другие языки
packs-facts =
    { $count ->
        [one] { $count } слово · { $size }
        [few] { $count } слова · { $size }
       *[many] { $count } слов · { $size }
    }
packs-older = Старая версия, для старых игр
packs-download = Скачать
packs-download-named = Скачать: { $language }
packs-remove = Удалить
packs-remove-named = Удалить: { $language }
packs-remove-body = Твои игры и рекорды на этом языке останутся. Чтобы сыграть или разобрать игру, скачай слова снова.
packs-from-file = Установить из файла
packs-installed = Можно играть: { $language }
packs-offer = Слов этого языка пока нет на устройстве. Они скачиваются один раз и потом работают без сети.
packs-offer-older = В этой игре другая версия слов этого языка.
packs-offer-own = В этой игре чей-то собственный список слов, которого нет на устройстве. Импортируй его снова или попроси ссылку на него.
packs-no-site = Этой копии Adjoin неоткуда скачивать. Добавь сервер в Настройках или установи язык из файла.
packs-downloading = Скачивание…
packs-other-file = В этом файле не те слова, что нужны игре.
packs-failed-unreachable = Скачать не удалось. Проверь соединение и попробуй снова.
packs-failed-absent = На этом сайте нет таких слов.
packs-failed-spoilt = Файл скачался повреждённым. Попробуй снова.
packs-bad-notAPack = Этот файл — не языковой пакет Adjoin.
packs-bad-tooNew = Этому пакету нужна более новая версия Adjoin.
packs-bad-damaged = Этот пакет повреждён.
packs-bad-other = Это не тот пакет, который был нужен.
packs-bad-tooBig = Этот файл слишком велик для языкового пакета.
packs-bad-tooSlow = С этим пакетом игры шли бы слишком медленно.
packs-bad-empty = В этом пакете нет слов.
packs-credits = Слова каждого языка — это данные под собственной лицензией.
