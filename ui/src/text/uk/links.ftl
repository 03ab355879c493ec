### Model-translated from English. To correct a message, see docs/translating.md.

link-share = Поділитися
link-qr-code = Посилання як QR-код для камери телефона
link-share-failed = Поділитися не вдалося. Скопіюй посилання.
link-in-play-title = Відкрити це посилання?
link-in-play-body = Твоя гра на паузі й збережена. Її можна продовжити з головного екрана.
link-in-room-body = Твоє місце збережеться. Повернутися можна через «Грати з друзями».
link-in-play-open = Відкрити посилання
link-in-play-cancel = Лишитися тут
link-broken-screen = Надіслане посилання
link-broken-title = Це посилання не працює
link-broken-body = Його обрізано чи змінено дорогою, або йому потрібна новіша версія Adjoin. Попроси його ще раз і відкрий повністю.
link-broken-home = До ігор
