### Model-translated from English. To correct a message, see docs/translating.md.

blocks-tutorial = Навчання
blocks-tutorial-offer = Пройти навчання?
blocks-tutorial-offer-newcomer = Сім маленьких полів, близько двох хвилин. Далі — рівень 1.
blocks-tutorial-offer-again = Сім маленьких полів, близько двох хвилин. Збережена гра лишиться як є.
blocks-tutorial-accept = Пройти навчання
blocks-tutorial-decline = Одразу грати
blocks-tutorial-step = Навчання, { $lesson } із { $count }
blocks-tutorial-next = Далі
blocks-tutorial-missed = Не зовсім
blocks-tutorial-again = Ще раз
blocks-tutorial-ready = Можна грати
blocks-tutorial-start = Почати рівень 1
blocks-tutorial-done = Готово
blocks-tutorial-skip = Пропустити
blocks-tutorial-leave = Вийти з навчання
blocks-lesson-strayed = Грай по-своєму або скасуй хід, щоб знову побачити обвідку.
blocks-lesson-again = Кілька блоків лишилося без пари. Іди за обвідкою, і вони зустрінуться.
blocks-lesson-group-title = Це група
blocks-lesson-group-1 = Блоки одного кольору зі спільною стороною — це група. Натисни на червону, щоб розбити її.
blocks-lesson-group-2 = Затисни групу, щоб побачити її очки, і відпусти, щоб розбити.
blocks-lesson-group-twice-1 = Блоки одного кольору зі спільною стороною — це група. Натисни на червону двічі, щоб розбити її.
blocks-lesson-group-twice-2 = Натисни на групу, щоб побачити її очки, і ще раз, щоб розбити.
blocks-lesson-group-learnt = У групі два блоки або більше. Самотній не розбити.
blocks-lesson-falling-title = Блоки падають
blocks-lesson-falling-1 = Блоки падають, коли під ними порожньо. Розбий червоний ряд.
blocks-lesson-falling-2 = Тепер розбий жовту пару, і сині опиняться поруч.
blocks-lesson-falling-3 = Чотири сині зустрілися. Розбий їх.
blocks-lesson-falling-learnt = Нових блоків не буде, тож кожен хід вирішує, що опиниться поруч.
blocks-lesson-sliding-title = Стовпці зсуваються
blocks-lesson-sliding-1 = Коли стовпець порожніє, решта зсувається ліворуч. Розбий жовтий стовпець.
blocks-lesson-sliding-2 = Дві зелені групи стали однією. Розбий її.
blocks-lesson-sliding-learnt = Стовпці зсуваються лише на місце зовсім порожнього.
blocks-lesson-multiplier-title = Що більше, то краще
blocks-lesson-multiplier-1 = Кожна червона група дає 6 × 5 = 30. Спершу з’єднай їх, розбивши сині.
blocks-lesson-multiplier-2 = Дванадцять разом дають 12 × 11 = 132. Розбивай!
blocks-lesson-multiplier-learnt = Удвічі більше блоків — учетверо більше очок. Порожнє поле додає 1000.
blocks-lesson-multiplier-again = Окремо червоні дали 60. Розбий спершу сині, і вони дадуть 132.
blocks-lesson-bomb-title = Бомба
blocks-lesson-bomb-1 = Бомбі не потрібен сусід. Натисни на неї, щоб знести квадрат 3×3 довкола.
blocks-lesson-bomb-2 = Тепер розбий решту.
blocks-lesson-bomb-learnt = Бережи її для самотніх блоків, до яких інакше не дістатися.
blocks-lesson-eliminator-title = Нищівник
blocks-lesson-eliminator-1 = Нищівник прибирає всі блоки свого кольору. Натисни на червону зірку.
blocks-lesson-eliminator-2 = Червоних немає, і сині стали однією групою.
blocks-lesson-eliminator-learnt = Спецблоки дають лише 1 очко за блок, зате допомагають виконати норму.
blocks-lesson-quota-title = Норма
blocks-lesson-quota-1 =
    { $quota ->
        [one] Щоб пройти рівень, заповни шкалу, поки не скінчилися групи. У тебе { $destroyed } із { $quota } блока.
        [few] Щоб пройти рівень, заповни шкалу, поки не скінчилися групи. У тебе { $destroyed } із { $quota } блоків.
       *[many] Щоб пройти рівень, заповни шкалу, поки не скінчилися групи. У тебе { $destroyed } із { $quota } блоків.
    }
blocks-lesson-quota-learnt = Виконуй норму рівня, щоб іти далі. Кожен рівень можна пройти.
blocks-lesson-quota-again = Це менше за норму: справжня гра скінчилася б. Спробуй в іншому порядку.
blocks-rule-groups-title = Розбивай групи
blocks-rule-groups-body =
    { $twice ->
        [true] Група — це два або більше блоків одного кольору зі спільними сторонами. Натисни на неї, щоб побачити очки, і ще раз, щоб розбити.
       *[false] Група — це два або більше блоків одного кольору зі спільними сторонами. Затисни її, щоб побачити очки, і відпусти, щоб розбити. Якщо передумаєш, відведи палець убік.
    }
blocks-rule-falling-title = Униз, потім ліворуч
blocks-rule-falling-body = Блоки падають у порожнечу. Якщо стовпець зовсім порожній, ті, що праворуч, зсуваються ліворуч. Нових блоків не буде.
blocks-rule-score-title = Цілься у великі
blocks-rule-score-body = Очки за групу — її розмір, помножений на число на один менше: 2 за пару, 20 за п’ять, 90 за десять. Порожнє поле додає 1000.
blocks-rule-bomb-title = Бомба
blocks-rule-bomb-body = Зносить квадрат 3×3 довкола себе й запускає зачеплений нищівник. Спецблокам не потрібен сусід, і вони дають 1 очко за блок.
blocks-rule-eliminator-title = Нищівник кольору
blocks-rule-eliminator-body = Прибирає всі блоки того кольору, який на ньому показано.
blocks-rule-quota-title = Пройди рівень
blocks-rule-quota-body = Рівень закінчується, коли не лишилося ні груп, ні спецблоків. Якщо норму виконано, ти йдеш далі зі своїм рахунком. Якщо ні, гру закінчено. Кожен рівень можна пройти.
blocks-rule-help-title = Порада, Назад і Найкращі ходи
blocks-rule-help-body = Після Поради чи ходу Назад гра дістає позначку «з допомогою»: вона лишиться у твоїх результатах, але надіслати її не можна. Після рівня Найкращі ходи покажуть найкращий розв’язок, який знайшов комп’ютер, і позначки за це не буде.
blocks-rule-puzzle-title = Задача
blocks-rule-puzzle-body = Стандартна SameGame: одне поле, без спецблоків і норми. Очки за групу — її розмір мінус два, у квадраті, а за порожнє поле — 1000. Назад, Уперед і Заново безплатні, а еталон — це рахунок комп’ютера. Для медалей важать лише очки за групи.
blocks-rule-adventure-title = Пригода і Марафон
blocks-rule-adventure-body = Кожен рівень має мету, часом із лімітом ходів, а порожнє поле додає 100. У Пригоді мета дає зірку, а високий рахунок — ще дві. Назад і Заново там безплатні, а один рівень можна відкласти на потім. Марафон триває до першої недосягнутої мети.
blocks-rule-blasts-title = Ракети по ряду і стовпцю
blocks-rule-wild-title = Джокер
blocks-rule-wild-more = Натискання на нього розбиває найбільшу з груп.
blocks-rule-multiplier-title = Множник
blocks-rule-stone-title = Камінь
blocks-rule-ice-title = Лід
blocks-rule-paint-title = Фарба
blocks-rule-gem-title = Самоцвіт
blocks-rule-gem-body = Самоцвіт не знищити. Прибери все під ним, і він твій, щойно впаде на дно.
blocks-rule-boosts-title = Бонуси
blocks-rule-boosts-body = У Пригоді й Марафоні група з 12 блоків дає Гумку, яка прибирає один кольоровий блок. Група з 18 дає Пензель, який перефарбовує один блок. Кожен бонус забирає хід.
blocks-rule-keys-title = Клавіатура
blocks-rule-keys-body =
    { $twice ->
        [true] Стрілки рухають курсор, пробіл вибирає, потім розбиває. H — Порада, U — Назад, B — Бонуси, Escape — пауза. У задачі R — Уперед.
       *[false] Стрілки рухають курсор, пробіл розбиває. H — Порада, U — Назад, B — Бонуси, Escape — пауза. У задачі R — Уперед.
    }
