### Model-translated from English. To correct a message, see docs/translating.md.

ice-expeditions = Экспедиции
ice-set-out = В путь
ice-gold-line = Смотреть путь к золоту
ice-expedition-saved = { $expedition }, раунд { $round }
ice-tally-none =
    { $count ->
        [one] { $count } готовое поле, с медалями за скорость
        [few] { $count } готовых поля, с медалями за скорость
       *[many] { $count } готовых полей, с медалями за скорость
    }
ice-tally = Пройдено { $won } из { $count }
ice-tally-gold = Пройдено { $won } из { $count }, с золотом: { $gold }
ice-medal =
    { $medal ->
        [gold] Золото
        [silver] Серебро
       *[bronze] Бронза
    }
ice-medal-won =
    { $medal ->
        [gold] Золотая медаль.
        [silver] Серебряная медаль.
       *[bronze] Бронзовая медаль.
    }
ice-medal-best =
    { $medal ->
        [gold] Золото
        [silver] Серебро
       *[bronze] Бронза
    }, за { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[many] { $rounds } раундов
    }
ice-medal-next =
    { $medal ->
        [gold] Золото — за победу не позже раунда { $round }.
       *[silver] Серебро — за победу не позже раунда { $round }.
    }
ice-target =
    { $medal ->
        [gold] Золото: по раунд { $round }
       *[silver] Серебро: по раунд { $round }
    }
ice-target-bronze = Бронза за любую победу
ice-story-light-name = Первый луч
ice-story-light-idea = Маленькое доброе поле
ice-story-light-briefing = Снег неглубокий, погода ясная. Ищи вместе с двумя напарниками, а потом созови их.
ice-story-bridge-name = Узкий мост
ice-story-bridge-idea = Переходите по одному
ice-story-bridge-briefing = Все три части лежат за мостом из льдин, каждая из которых держит лишь одного. Следи, где заканчиваешь ход.
ice-story-rope-name = Одна верёвка
ice-story-rope-idea = Кругом полыньи, а запасной нет
ice-story-rope-briefing = На каждой третьей льдине полынья, а единственная верёвка у Фрейи. Береги её от воды и держи рядом.
ice-story-snow-name = Глубокий снег
ice-story-snow-idea = Найдите лопаты
ice-story-snow-briefing = Снега здесь до пяти слоёв, а строить умеет только Апути. Стоит заглянуть туда, где мелко, рядом со стартом.
ice-story-ring-name = Кольцо
ice-story-ring-idea = Два пути вокруг лагуны
ice-story-ring-briefing = Посередине открытая вода. Разделитесь, обыщите оба берега и встретьтесь на той стороне.
ice-story-whiteout-name = Белая мгла
ice-story-whiteout-idea = Метель каждый раунд
ice-story-whiteout-briefing = Буря не стихает. Каждый ход, законченный вне иглу, стоит жизни.
ice-story-thin-name = Тонкий лёд
ice-story-thin-idea = Почти ничто не выдержит всех
ice-story-thin-briefing = Прочных льдин только две: та, где вы начинаете, и та, которую надо найти. Не толпитесь.
ice-story-swim-name = Холодный заплыв
ice-story-swim-idea = Гидрокостюмы есть, верёвки нет
ice-story-swim-briefing = Вытащить тебя некому. Но у старта лежат три гидрокостюма, а в нём шаг вслепую стоит лишь времени.
ice-story-shelter-name = Без укрытия
ice-story-shelter-idea = Три Полярника и ни одного иглу
ice-story-shelter-briefing = Строить никто не умеет, а метель налетает каждый второй раунд. Ваши жизни — это часы, и отмотать их может только еда.
ice-story-capes-name = Три мыса
ice-story-capes-idea = На конце каждого — по части
ice-story-capes-briefing = Обходить мысы по очереди некогда. Отправь на каждый по паре и верни всех до темноты.
ice-story-crowd-name = Толпа
ice-story-crowd-idea = Десятеро на слабом льду
ice-story-crowd-briefing = Восемь ботов ищут быстро. Труднее собрать десятерых, когда льдины держат двоих или троих.
ice-story-night-name = Долгая ночь
ice-story-night-idea = Путь далёк, а времени мало
ice-story-night-briefing = Части лежат в дальнем конце длинного рыхлого поля, а бури почти не стихают. Проверять каждый шаг будет некогда.
