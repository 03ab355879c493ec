### Model-translated from English. To correct a message, see docs/translating.md.

packs-title = Мови слів
packs-summary = Завантажити чи видалити списки слів
packs-intro = Англійська вбудована. Кожна інша мова завантажується один раз і далі працює без мережі.
packs-here = На цьому пристрої
packs-more = Інші мови
packs-facts =
    { $count ->
        [one] { $count } слово · { $size }
        [few] { $count } слова · { $size }
       *[many] { $count } слів · { $size }
    }
packs-older = Старіша версія, для старих ігор
packs-download = Завантажити
packs-download-named = Завантажити: { $language }
packs-remove = Видалити
packs-remove-named = Видалити: { $language }
packs-remove-body = Твої ігри й рекорди цією мовою лишаться. Щоб зіграти чи розібрати гру, завантаж слова знову.
packs-from-file = Установити з файлу
packs-installed = Можна грати: { $language }
packs-offer = Слів цієї мови ще немає на пристрої. Вони завантажуються один раз і далі працюють без мережі.
packs-offer-older = У цій грі інша версія слів цієї мови.
packs-offer-own = У цій грі чийсь власний список слів, якого немає на пристрої. Імпортуй його знову або попроси посилання на нього.
packs-no-site = Цій копії Adjoin нізвідки завантажувати. Додай сервер у Налаштуваннях або встанови мову з файлу.
packs-downloading = Завантаження…
packs-other-file = У цьому файлі не ті слова, що потрібні грі.
packs-failed-unreachable = Завантажити не вдалося. Перевір з’єднання і спробуй знову.
packs-failed-absent = На цьому сайті немає таких слів.
packs-failed-spoilt = Файл завантажився пошкодженим. Спробуй знову.
packs-bad-notAPack = Цей файл — не мовний пакет Adjoin.
packs-bad-tooNew = Цьому пакету потрібна новіша версія Adjoin.
packs-bad-damaged = Цей пакет пошкоджений.
packs-bad-other = Це не той пакет, який був потрібен.
packs-bad-tooBig = Цей файл завеликий для мовного пакета.
packs-bad-tooSlow = Із цим пакетом ігри йшли б надто повільно.
packs-bad-empty = У цьому пакеті немає слів.
packs-credits = Слова кожної мови — це дані під власною ліцензією.
