### Model-translated from English. To correct a message, see docs/translating.md.

link-share = Поделиться
link-qr-code = Ссылка в виде QR-кода для камеры телефона
link-share-failed = Поделиться не вышло. Скопируй ссылку.
link-in-play-title = Открыть эту ссылку?
link-in-play-body = Твоя игра на паузе и сохранена. Её можно продолжить с главного экрана.
link-in-room-body = Твоё место сохранится. Вернуться можно через «Играть с друзьями».
link-in-play-open = Открыть ссылку
link-in-play-cancel = Остаться здесь
link-broken-screen = Присланная ссылка
link-broken-title = Эта ссылка не работает
link-broken-body = Она обрезана или изменена по дороге, либо ей нужна более новая версия Adjoin. Попроси её ещё раз и открой целиком.
link-broken-home = К играм
