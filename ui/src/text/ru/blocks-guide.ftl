### Model-translated from English. To correct a message, see docs/translating.md.

blocks-tutorial = Обучение
blocks-tutorial-offer = Пройти обучение?
blocks-tutorial-offer-newcomer = Семь маленьких полей, около двух минут. Потом — уровень 1.
blocks-tutorial-offer-again = Семь маленьких полей, около двух минут. Сохранённая игра останется как есть.
blocks-tutorial-accept = Пройти обучение
blocks-tutorial-decline = Сразу играть
blocks-tutorial-step = Обучение, { $lesson } из { $count }
blocks-tutorial-next = Дальше
blocks-tutorial-missed = Не совсем
blocks-tutorial-again = Ещё раз
blocks-tutorial-ready = Можно играть
blocks-tutorial-start = Начать уровень 1
blocks-tutorial-done = Готово
blocks-tutorial-skip = Пропустить
blocks-tutorial-leave = Выйти из обучения
blocks-lesson-strayed = Играй по-своему или отмени ход, чтобы снова увидеть обводку.
blocks-lesson-again = Несколько блоков осталось без пары. Следуй за обводкой, и они встретятся.
blocks-lesson-group-title = Это группа
blocks-lesson-group-1 = Блоки одного цвета с общей стороной — это группа. Нажми на красную, чтобы разбить её.
blocks-lesson-group-2 = Зажми группу, чтобы увидеть её очки, и отпусти, чтобы разбить.
blocks-lesson-group-twice-1 = Блоки одного цвета с общей стороной — это группа. Нажми на красную дважды, чтобы разбить её.
blocks-lesson-group-twice-2 = Нажми на группу, чтобы увидеть её очки, и ещё раз, чтобы разбить.
blocks-lesson-group-learnt = В группе два блока или больше. Одиночный не разбить.
blocks-lesson-falling-title = Блоки падают
blocks-lesson-falling-1 = Блоки падают, когда под ними пусто. Разбей красный ряд.
blocks-lesson-falling-2 = Теперь разбей жёлтую пару, и синие окажутся рядом.
blocks-lesson-falling-3 = Четыре синих встретились. Разбей их.
blocks-lesson-falling-learnt = Новых блоков не будет, так что каждый ход решает, что окажется рядом.
blocks-lesson-sliding-title = Столбцы сдвигаются
blocks-lesson-sliding-1 = Когда столбец пустеет, остальные сдвигаются влево. Разбей жёлтый столбец.
blocks-lesson-sliding-2 = Две зелёные группы стали одной. Разбей её.
blocks-lesson-sliding-learnt = Столбцы сдвигаются только на место совсем пустого.
blocks-lesson-multiplier-title = Чем больше, тем лучше
blocks-lesson-multiplier-1 = Каждая красная группа даёт 6 × 5 = 30. Сначала соедини их, разбив синие.
blocks-lesson-multiplier-2 = Двенадцать вместе дают 12 × 11 = 132. Разбивай!
blocks-lesson-multiplier-learnt = Вдвое больше блоков — вчетверо больше очков. Пустое поле добавляет 1000.
blocks-lesson-multiplier-again = Порознь красные дали 60. Разбей сначала синие, и они дадут 132.
blocks-lesson-bomb-title = Бомба
blocks-lesson-bomb-1 = Бомбе не нужен сосед. Нажми на неё, чтобы снести квадрат 3×3 вокруг.
blocks-lesson-bomb-2 = Теперь разбей остальное.
blocks-lesson-bomb-learnt = Береги её для одиночных блоков, до которых иначе не добраться.
blocks-lesson-eliminator-title = Уничтожитель
blocks-lesson-eliminator-1 = Уничтожитель убирает все блоки своего цвета. Нажми на красную звезду.
blocks-lesson-eliminator-2 = Красных нет, и синие стали одной группой.
blocks-lesson-eliminator-learnt = Спецблоки дают всего 1 очко за блок, зато помогают выполнить норму.
blocks-lesson-quota-title = Норма
blocks-lesson-quota-1 =
    { $quota ->
        [one] Чтобы пройти уровень, заполни шкалу, пока не кончились группы. У тебя { $destroyed } из { $quota } блока.
        [few] Чтобы пройти уровень, заполни шкалу, пока не кончились группы. У тебя { $destroyed } из { $quota } блоков.
       *[many] Чтобы пройти уровень, заполни шкалу, пока не кончились группы. У тебя { $destroyed } из { $quota } блоков.
    }
blocks-lesson-quota-learnt = Выполняй норму уровня, чтобы идти дальше. Любой уровень можно пройти.
blocks-lesson-quota-again = Это меньше нормы: настоящая игра бы закончилась. Попробуй в другом порядке.
blocks-rule-groups-title = Разбивай группы
blocks-rule-groups-body =
    { $twice ->
        [true] Группа — это два или больше блоков одного цвета с общими сторонами. Нажми на неё, чтобы увидеть очки, и ещё раз, чтобы разбить.
       *[false] Группа — это два или больше блоков одного цвета с общими сторонами. Зажми её, чтобы увидеть очки, и отпусти, чтобы разбить. Если передумаешь, уведи палец в сторону.
    }
blocks-rule-falling-title = Вниз, потом влево
blocks-rule-falling-body = Блоки падают в пустоту. Если столбец совсем пуст, те, что правее, сдвигаются влево. Новых блоков не будет.
blocks-rule-score-title = Играй по-крупному
blocks-rule-score-body = Очки за группу — её размер, умноженный на число на один меньше: 2 за пару, 20 за пять, 90 за десять. Пустое поле добавляет 1000.
blocks-rule-bomb-title = Бомба
blocks-rule-bomb-body = Сносит квадрат 3×3 вокруг себя и запускает задетый уничтожитель. Спецблокам не нужен сосед, и они дают 1 очко за блок.
blocks-rule-eliminator-title = Уничтожитель цвета
blocks-rule-eliminator-body = Убирает все блоки того цвета, который на нём показан.
blocks-rule-quota-title = Пройди уровень
blocks-rule-quota-body = Уровень кончается, когда не осталось ни групп, ни спецблоков. Если норма выполнена, ты идёшь дальше со своим счётом. Если нет, игра окончена. Любой уровень можно пройти.
blocks-rule-help-title = Совет, Отмена и Лучшие ходы
blocks-rule-help-body = После Совета или Отмены игра получает пометку «с помощью»: она останется в твоих результатах, но отправить её нельзя. После уровня Лучшие ходы покажут лучшее решение, которое нашёл компьютер, и пометки за это не будет.
blocks-rule-puzzle-title = Задача
blocks-rule-puzzle-body = Стандартная SameGame: одно поле, без спецблоков и нормы. Очки за группу — её размер минус два, в квадрате, а за пустое поле — 1000. Отмена, Вернуть и Заново бесплатны, а эталон — это счёт компьютера. Для медалей важны только очки за группы.
blocks-rule-adventure-title = Приключение и Марафон
blocks-rule-adventure-body = У каждого уровня есть цель, иногда с лимитом ходов, а пустое поле добавляет 100. В Приключении цель даёт звезду, а высокий счёт — ещё две. Отмена и Заново там бесплатны, а один уровень можно отложить на потом. Марафон идёт до первой невыполненной цели.
blocks-rule-blasts-title = Ракеты по ряду и столбцу
blocks-rule-wild-title = Джокер
blocks-rule-wild-more = Нажатие на него разбивает самую большую из групп.
blocks-rule-multiplier-title = Множитель
blocks-rule-stone-title = Камень
blocks-rule-ice-title = Лёд
blocks-rule-paint-title = Краска
blocks-rule-gem-title = Самоцвет
blocks-rule-gem-body = Самоцвет не уничтожить. Убери всё под ним, и он твой, как только упадёт на дно.
blocks-rule-boosts-title = Бонусы
blocks-rule-boosts-body = В Приключении и Марафоне группа из 12 блоков даёт Ластик, который убирает один цветной блок. Группа из 18 даёт Кисть, которая перекрашивает один блок. Каждый бонус тратит ход.
blocks-rule-keys-title = Клавиатура
blocks-rule-keys-body =
    { $twice ->
        [true] Стрелки двигают курсор, пробел выбирает, потом разбивает. H — Совет, U — Отмена, B — Бонусы, Escape — пауза. В задаче R — Вернуть.
       *[false] Стрелки двигают курсор, пробел разбивает. H — Совет, U — Отмена, B — Бонусы, Escape — пауза. В задаче R — Вернуть.
    }
