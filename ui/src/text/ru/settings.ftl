### Model-translated from English. To correct a message, see docs/translating.md.

statistics-none = Закончи игру, и здесь появятся её цифры.
settings-of-game = { $game }: настройки
settings-language = Язык
settings-language-device = Как на устройстве ({ $language })
settings-language-translated = Этот перевод сделала языковая модель. Как его исправить, описано в docs/translating.md в исходном коде Adjoin.
settings-sound = Звук
settings-effects = Звуковые эффекты
settings-music = Музыка
settings-mute = Без звука
settings-haptics = Вибрация
settings-look = Вид
settings-theme = Тема
settings-theme-system = Авто
settings-theme-light = Светлая
settings-theme-dark = Тёмная
settings-reduce-motion = Меньше движения
settings-reduce-motion-detail = Отключает анимацию независимо от настроек системы
about-version = Версия { $version }
about-privacy = Adjoin работает без сети, в нём нет рекламы, аккаунтов и слежки. Он ничего не отправляет, пока ты не откроешь рейтинг или не отправишь счёт: тогда эта игра и твоё имя уходят на сервер рейтинга. Если устройство делает резервные копии приложений, в них могут попасть твои игры.
about-licence = Это свободная программа под лицензией MIT или Apache 2.0, на твой выбор.
about-notices = Лицензии и благодарности
