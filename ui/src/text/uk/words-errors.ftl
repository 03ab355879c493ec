### Model-translated from English. To correct a message, see docs/translating.md.

words-wait-today = Це одне із сьогоднішніх полів, а твоя єдина спроба ще попереду.
words-wait-unfinished = Це поле дня, на якому ти ще граєш. Спершу заверши гру.
words-wait-toCome = Це поле дня, який тут іще не настав. Зіграй, коли він прийде.
words-wait-openElsewhere = Це поле дня, який тут минув, а далі на захід іще триває. Воно відкриється, коли день скінчиться всюди.
words-code-error-missing = Тут немає коду. Код починається з ADJ.
words-code-error-mistyped = У коді помилка, або він обрізаний. Звір його з оригіналом.
words-code-error-tooNew = Цей код із новішої версії Adjoin. Онови застосунок, щоб зіграти.
words-board-error-empty = Спершу введи літери поля.
words-board-error-notALetter = «{ $character }» — не літера від A до Z.
words-board-error-notSquare =
    { $tiles ->
        [one] Із { $tiles } літери квадрат не вийде. Для прямокутника пиши кожен ряд із нового рядка.
        [few] Із { $tiles } літер квадрат не вийде. Для прямокутника пиши кожен ряд із нового рядка.
       *[many] Із { $tiles } літер квадрат не вийде. Для прямокутника пиши кожен ряд із нового рядка.
    }
words-board-error-unevenRows =
    { $found ->
        [one] У ряду { $row } — { $found } літера, а в першому — { $expected }.
        [few] У ряду { $row } — { $found } літери, а в першому — { $expected }.
       *[many] У ряду { $row } — { $found } літер, а в першому — { $expected }.
    }
words-board-error-tooBig = Це поле { $width }×{ $height }, а найбільше — 8×8.
words-board-error-wrongSize = Із літер виходить { $width }×{ $height }, а над ними вказано інший розмір.
words-board-error-several = Тут більше ніж одне поле. Розв’язуй по одному.
words-board-error-tooLong = Надто довго для поля.
words-error-refused = «{ $word }» не зараховується.
words-error-path = Ці плитки не утворюють шляху.
words-error-recipe = Поле буває від 4×4 до 8×8, а вага літери — від 1 до 5.
words-error-minutes = Гра триває від 1 до 5 хвилин.
words-error-shortest = Найкоротше слово має від 2 до 4 літер.
words-error-noReroll = У цьому режимі немає перекиду.
words-error-hintsOff = У цій грі підказки вимкнено.
words-error-nothingToHint = Усі слова на цьому полі вже знайдено.
words-error-dailyPlayed = Спробу на полі цього дня вже використано.
words-error-nothingToPractise = Пропущених слів для тренування ще немає.
words-error-record = Запис цієї гри не відповідає правилам.
