### Model-translated from English. To correct a message, see docs/translating.md.

web-elsewhere-title = Adjoin открыт в другой вкладке
web-elsewhere-body = Игры могут быть только в одной вкладке. Перенеси их сюда, со всеми ходами.
web-elsewhere-action = Играть здесь
web-elsewhere-screen = Большой экран
web-memory-before-title = Этот браузер не сохранит твои игры
web-memory-before-body = Играть можно, но игры пропадут, если закрыть или обновить вкладку. Так бывает в приватном окне, в старом браузере и по адресу, который начинается не с https.
web-memory-before-cancel = Всё равно играть
web-memory-after-title = Эта игра не сохранится
web-memory-after-body = Экспортируй игры в файл: его импортирует любой Adjoin.
web-memory-after-cancel = Не сейчас
web-memory-home-title = Экспортируй свои игры
web-memory-home-detail = Этот браузер их не сохранит
web-memory-export = Экспорт
web-update-title = Обновить Adjoin
web-update-detail = Новая версия готова, твои игры сохранятся
web-install-title = Оставь Adjoin себе
web-install-body = Установи его, и он будет открываться как любое приложение, с сетью или без.
web-install-by-hand = Safari стирает игры сайта, если не заходить неделю. Нажми «Поделиться», затем «На экран „Домой“», и они останутся. Приложение там сначала будет пустым: перенеси игры через Экспорт и Импорт в разделе «Твои данные».
web-install-action = Установить
web-install-dismiss = Нет, спасибо
