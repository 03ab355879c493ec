### Model-translated from English. To correct a message, see docs/translating.md.

ice-expeditions = Експедиції
ice-set-out = У путь
ice-gold-line = Дивитися шлях до золота
ice-expedition-saved = { $expedition }, раунд { $round }
ice-tally-none =
    { $count ->
        [one] { $count } готове поле, із медалями за швидкість
        [few] { $count } готові поля, із медалями за швидкість
       *[many] { $count } готових полів, із медалями за швидкість
    }
ice-tally = Пройдено { $won } із { $count }
ice-tally-gold = Пройдено { $won } із { $count }, із золотом: { $gold }
ice-medal =
    { $medal ->
        [gold] Золото
        [silver] Срібло
       *[bronze] Бронза
    }
ice-medal-won =
    { $medal ->
        [gold] Золота медаль.
        [silver] Срібна медаль.
       *[bronze] Бронзова медаль.
    }
ice-medal-best =
    { $medal ->
        [gold] Золото
        [silver] Срібло
       *[bronze] Бронза
    }, за { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунди
       *[many] { $rounds } раундів
    }
ice-medal-next =
    { $medal ->
        [gold] Золото — за перемогу не пізніше раунду { $round }.
       *[silver] Срібло — за перемогу не пізніше раунду { $round }.
    }
ice-target =
    { $medal ->
        [gold] Золото: по раунд { $round }
       *[silver] Срібло: по раунд { $round }
    }
ice-target-bronze = Бронза за будь-яку перемогу
ice-story-light-name = Перший промінь
ice-story-light-idea = Маленьке лагідне поле
ice-story-light-briefing = Сніг неглибокий, погода ясна. Шукай разом із двома напарниками, а потім склич їх.
ice-story-bridge-name = Вузький міст
ice-story-bridge-idea = Переходьте по одному
ice-story-bridge-briefing = Усі три частини лежать за мостом із крижин, кожна з яких тримає лише одного. Пильнуй, де закінчуєш хід.
ice-story-rope-name = Одна мотузка
ice-story-rope-idea = Скрізь ополонки, а запасної нема
ice-story-rope-briefing = На кожній третій крижині ополонка, а єдина мотузка у Фреї. Бережи її від води й тримай поруч.
ice-story-snow-name = Глибокий сніг
ice-story-snow-idea = Знайдіть лопати
ice-story-snow-briefing = Снігу тут до п’яти шарів, а будувати вміє лише Апуті. Варто зазирнути туди, де мілко, біля старту.
ice-story-ring-name = Кільце
ice-story-ring-idea = Два шляхи довкола лагуни
ice-story-ring-briefing = Посередині відкрита вода. Розділіться, обшукайте обидва береги й зустріньтеся на тому боці.
ice-story-whiteout-name = Біла імла
ice-story-whiteout-idea = Хуртовина щораунду
ice-story-whiteout-briefing = Буря не вщухає. Кожен хід, закінчений поза іглу, коштує життя.
ice-story-thin-name = Тонка крига
ice-story-thin-idea = Майже ніщо не витримає всіх
ice-story-thin-briefing = Міцних крижин лише дві: та, де ви починаєте, і та, яку треба знайти. Не юрмтеся.
ice-story-swim-name = Холодний заплив
ice-story-swim-idea = Гідрокостюми є, мотузки нема
ice-story-swim-briefing = Витягти тебе нікому. Та біля старту лежать три гідрокостюми, а в такому крок наосліп коштує лише часу.
ice-story-shelter-name = Без укриття
ice-story-shelter-idea = Три Полярники й жодного іглу
ice-story-shelter-briefing = Будувати ніхто не вміє, а хуртовина налітає кожен другий раунд. Ваші життя — це годинник, і відмотати його може лише їжа.
ice-story-capes-name = Три миси
ice-story-capes-idea = У кінці кожного — по частині
ice-story-capes-briefing = Обходити миси по черзі ніколи. Відправ на кожен по парі й поверни всіх до темряви.
ice-story-crowd-name = Натовп
ice-story-crowd-idea = Десятеро на слабкій кризі
ice-story-crowd-briefing = Вісім ботів шукають швидко. Важче зібрати десятьох, коли крижини тримають двох чи трьох.
ice-story-night-name = Довга ніч
ice-story-night-idea = Шлях далекий, а часу мало
ice-story-night-briefing = Частини лежать у дальньому кінці довгого крихкого поля, а бурі майже не вщухають. Перевіряти кожен крок буде ніколи.
