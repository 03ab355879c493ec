### Model-translated from English. To correct a message, see docs/translating.md.

web-elsewhere-title = Adjoin відкрито в іншій вкладці
web-elsewhere-body = Ігри можуть бути лише в одній вкладці. Перенеси їх сюди, з усіма ходами.
web-elsewhere-action = Грати тут
web-elsewhere-screen = Великий екран
web-memory-before-title = Цей браузер не збереже твоїх ігор
web-memory-before-body = Грати можна, але ігри зникнуть, якщо закрити чи оновити вкладку. Так буває в приватному вікні, у старому браузері й за адресою, що починається не з https.
web-memory-before-cancel = Усе одно грати
web-memory-after-title = Ця гра не збережеться
web-memory-after-body = Експортуй ігри у файл: його імпортує будь-який Adjoin.
web-memory-after-cancel = Не зараз
web-memory-home-title = Експортуй свої ігри
web-memory-home-detail = Цей браузер їх не збереже
web-memory-export = Експорт
web-update-title = Оновити Adjoin
web-update-detail = Нова версія готова, твої ігри збережуться
web-install-title = Залиш Adjoin собі
web-install-body = Установи його, і він відкриватиметься як будь-який застосунок, із мережею чи без.
web-install-by-hand = Safari стирає ігри сайту, якщо не заходити тиждень. Натисни «Поширити», потім «На Початковий екран», і вони лишаться. Застосунок там спершу буде порожній: перенеси ігри через Експорт та Імпорт у розділі «Твої дані».
web-install-action = Установити
web-install-dismiss = Ні, дякую
