### Model-translated from English. To correct a message, see docs/translating.md.

statistics-none = Заверши гру, і тут з’являться її цифри.
settings-of-game = { $game }: налаштування
settings-language = Мова
settings-language-device = Як на пристрої ({ $language })
settings-language-translated = Цей переклад зробила мовна модель. Як його виправити, описано в docs/translating.md у вихідному коді Adjoin.
settings-sound = Звук
settings-effects = Звукові ефекти
settings-music = Музика
settings-mute = Без звуку
settings-haptics = Вібрація
settings-look = Вигляд
settings-theme = Тема
settings-theme-system = Авто
settings-theme-light = Світла
settings-theme-dark = Темна
settings-reduce-motion = Менше руху
settings-reduce-motion-detail = Вимикає анімацію незалежно від налаштувань системи
about-version = Версія { $version }
about-privacy = Adjoin працює без мережі, у ньому немає реклами, акаунтів і стеження. Він нічого не надсилає, доки ти не відкриєш рейтинг або не надішлеш рахунок: тоді ця гра і твоє ім’я йдуть на сервер рейтингу. Якщо пристрій робить резервні копії застосунків, у них можуть потрапити твої ігри.
about-licence = Це вільна програма під ліцензією MIT або Apache 2.0, на твій вибір.
about-notices = Ліцензії та подяки
