### Model-translated from English. To correct a message, see docs/translating.md.

ice-name =
    { $name ->
        [Siku] Сіку
        [Aputi] Апуті
        [Nuka] Нука
        [Ivalu] Івалу
        [Malik] Малік
        [Ukaleq] Укалек
        [Panik] Панік
        [Qillaq] Хіллак
        [Taqqiq] Таккік
        [Kunuk] Кунук
        [Otto] Отто
        [Freya] Фрея
        [Hugo] Юго
        [Cleo] Лео
        [Rolf] Рольф
        [Greta] Грета
        [Jonas] Йонас
        [Edith] Едіт
        [Bruno] Бруно
        [Vera] Віра
       *[other] { $name }
    }
ice-floe = Крижина { $floe }
ice-label-stable = міцна
ice-label-max = макс. { $count }
ice-label-held = мін. { $count }
ice-label-solid = ціла
ice-floe-igloo = Іглу.
ice-floe-snow =
    { $count ->
        [one] { $count } шар снігу.
        [few] { $count } шари снігу.
       *[many] { $count } шарів снігу.
    }
ice-floe-bare = Гола крига.
ice-footing-unknown = Не перевірена: може бути ополонка.
ice-footing-chance = Не перевірена: ризик ополонки { $chance }.
ice-footing-held = Уже витримала { $count }.
ice-footing-solid = Витримає принаймні 1.
ice-footing-unstable = Хитка: витримає лише { $count }.
ice-footing-stable = Міцна.
ice-footing-hole = Тут ополонка.
ice-floe-item =
    { $item ->
        [shovel] У кризі: лопата.
        [rope] У кризі: мотузка.
        [wetsuit] У кризі: гідрокостюм.
        [food] У кризі: їжа.
        [pistol] У кризі: пістолет.
        [flare] У кризі: ракета.
       *[cartridge] У кризі: патрон.
    }
ice-floe-searched = Обшукана.
ice-floe-meeting = Місце збору.
ice-floe-swimmers = У воді: { $names }.
ice-floe-standing = Тут: { $names }.
ice-lives =
    { $count ->
        [one] { $lives } із { $count } життя
        [few] { $lives } із { $count } життів
       *[many] { $lives } із { $count } життів
    }
ice-character-person =
    { $count ->
        [one] { $lives } із { $count } життя, на { $floe }.
        [few] { $lives } із { $count } життів, на { $floe }.
       *[many] { $lives } із { $count } життів, на { $floe }.
    }
ice-character-computer =
    { $count ->
        [one] Бот, { $lives } із { $count } життя, на { $floe }.
        [few] Бот, { $lives } із { $count } життів, на { $floe }.
       *[many] Бот, { $lives } із { $count } життів, на { $floe }.
    }
ice-swimming = У воді.
ice-swimming-turns =
    { $count ->
        [one] У воді: ще { $count } хід.
        [few] У воді: ще { $count } ходи.
       *[many] У воді: ще { $count } ходів.
    }
ice-sheltered = В укритті.
ice-bag-empty = Нічого не несе.
ice-bag = Несе { $items }.
ice-bag-item =
    { $item ->
        [shovel]
            { $count ->
                [1] лопату
                [one] { $count } лопату
                [few] { $count } лопати
               *[many] { $count } лопат
            }
        [rope]
            { $count ->
                [1] мотузку
                [one] { $count } мотузку
                [few] { $count } мотузки
               *[many] { $count } мотузок
            }
        [wetsuit]
            { $count ->
                [1] гідрокостюм
                [one] { $count } гідрокостюм
                [few] { $count } гідрокостюми
               *[many] { $count } гідрокостюмів
            }
        [food]
            { $count ->
                [1] їжу
                [one] { $count } порцію їжі
                [few] { $count } порції їжі
               *[many] { $count } порцій їжі
            }
        [pistol] пістолет
        [flare] ракету
       *[cartridge] патрон
    }
ice-parts-missing = Лишилося викопати { $parts }
ice-part =
    { $item ->
        [pistol] пістолет
        [flare] ракету
       *[cartridge] патрон
    }
ice-parts-found = Усі три частини знайдено
ice-peril = { $names } у воді!
ice-peril-at = { $names } у воді біля { $floe }!
ice-peril-turns =
    { $turns ->
        [1] Це останній хід, щоб допомогти.
        [one] На допомогу лишився { $turns } хід.
        [few] На допомогу лишилося { $turns } ходи.
       *[many] На допомогу лишилося { $turns } ходів.
    }
ice-peril-helper =
    { $actions ->
        [one] { $name } ({ $actions } дія)
        [few] { $name } ({ $actions } дії)
       *[many] { $name } ({ $actions } дій)
    }
ice-peril-helpers =
    { $count ->
        [1] Може устигнути: { $names }.
       *[other] Можуть устигнути: { $names }.
    }
ice-peril-helpless = Поки що ніхто з мотузкою туди не встигає.
ice-frost-own = Хуртовина цього раунду забере в тебе останнє життя!
ice-frost =
    { $count ->
        [1] { $names } втратить останнє життя в хуртовині цього раунду!
       *[other] { $names } втратять останнє життя в хуртовині цього раунду!
    }
ice-frost-build-own = Зведи тут іглу, щоб урятуватися.
ice-frost-build = Зведи тут іглу. У небезпеці: { $names }.
ice-frost-remedy-own = Дістанься до іглу або поїж.
ice-frost-remedy = Врятує лише іглу або їжа.
ice-outcome-won = Ракета злетіла в раунді { $round }, і її помітили з корабля.
ice-outcome-drowned = { $name } тоне: допомога не прийшла вчасно.
ice-outcome-outOfReach = { $name } тоне: ніхто з мотузкою не міг устигнути.
ice-outcome-froze = { $name } втрачає в хуртовині останнє життя.
ice-outcome-polarNight = Раунд { $round } скінчився, і настала полярна ніч.
ice-outcome-givenUp = Пошуки припинено в раунді { $round }. Ось що ховав сніг.
ice-event-moved = { $name } іде на { $floe }.
ice-event-climbed = { $name } вилазить на { $floe }.
ice-event-cleared =
    { $count ->
        [one] { $name } знімає { $count } шар на { $floe }.
        [few] { $name } знімає { $count } шари на { $floe }.
       *[many] { $name } знімає { $count } шарів на { $floe }.
    }
ice-event-uncovered =
    { $item ->
        [shovel] Знахідка на { $floe }: лопата!
        [rope] Знахідка на { $floe }: мотузка!
        [wetsuit] Знахідка на { $floe }: гідрокостюм!
        [food] Знахідка на { $floe }: їжа!
        [pistol] Знахідка на { $floe }: пістолет!
        [flare] Знахідка на { $floe }: ракета!
       *[cartridge] Знахідка на { $floe }: патрон!
    }
ice-event-dug =
    { $item ->
        [shovel] { $name } викопує лопату на { $floe }.
        [rope] { $name } викопує мотузку на { $floe }.
        [wetsuit] { $name } викопує гідрокостюм на { $floe }.
        [food] { $name } викопує їжу на { $floe }.
        [pistol] { $name } викопує пістолет на { $floe }.
        [flare] { $name } викопує ракету на { $floe }.
       *[cartridge] { $name } викопує патрон на { $floe }.
    }
ice-event-rescued = { $name } кидає мотузку, і { $other } вибирається на { $floe }.
ice-event-built = { $name } зводить іглу на { $floe }.
ice-event-removed = { $name } зносить іглу на { $floe }.
ice-surveyed-hole = { $name } перевіряє { $floe }: ополонка.
ice-surveyed-stable = { $name } перевіряє { $floe }: міцна.
ice-surveyed-unstable = { $name } перевіряє { $floe }: витримає { $count }.
ice-around-nothing = { $name } перевіряє кригу довкола { $floe }: нових небезпек немає.
ice-around-holes =
    { $holes ->
        [one] { $name } перевіряє кригу довкола { $floe }: { $holes } ополонка.
        [few] { $name } перевіряє кригу довкола { $floe }: { $holes } ополонки.
       *[many] { $name } перевіряє кригу довкола { $floe }: { $holes } ополонок.
    }
ice-around-weak =
    { $weak ->
        [one] { $name } перевіряє кригу довкола { $floe }: { $weak } слабка крижина.
        [few] { $name } перевіряє кригу довкола { $floe }: { $weak } слабкі крижини.
       *[many] { $name } перевіряє кригу довкола { $floe }: { $weak } слабких крижин.
    }
ice-around-both =
    { $name } перевіряє кригу довкола { $floe }: { $holes ->
        [one] { $holes } ополонка
        [few] { $holes } ополонки
       *[many] { $holes } ополонок
    } і { $weak ->
        [one] { $weak } слабка крижина
        [few] { $weak } слабкі крижини
       *[many] { $weak } слабких крижин
    }.
ice-event-ate = { $name } їсть.
ice-event-assembled = { $name } запускає ракету!
ice-event-passed = { $name } закінчує хід.
ice-event-marked = { $name } призначає збір на { $floe }.
ice-event-unmarked = Прапор знято.
ice-event-undone = Дію скасовано.
ice-event-capsized = Крижина { $floe } перекидається: вона тримає лише { $count }.
ice-event-fell = { $name } падає у воду біля { $floe }!
ice-event-skipped = { $name } у воді й пропускає хід.
ice-event-blizzard = Налітає хуртовина!
ice-event-chilled = { $name } втрачає життя: лишається { $count }.
ice-event-igloosCollapsed = Іглу руйнуються.
ice-round-began = Починається раунд { $round }.
ice-mistake-fall = Через нього { $name } опиняється у воді, а мотузки поруч немає.
ice-mistake-missedRescue = До цього кроку { $name } ще може врятуватися.
ice-mistake-exposure = Після нього { $name } лишається з останнім життям, без укриття та їжі поблизу.
ice-mistake-tooLate = Після нього навіть команда, що знає поле, не встигла б до темряви.
ice-reason-rescue = { $name } чекає на порятунок.
ice-reason-climbOut = Щоб повернутися на кригу.
ice-reason-shelter = Щоб сховатися від хуртовини.
ice-reason-shelterTeammate = { $name } потребує укриття.
ice-reason-staySheltered = Щоб перечекати хуртовину в іглу.
ice-reason-heal = Щоб повернути життя.
ice-reason-fetch =
    { $item ->
        [shovel] По лопату, щоб швидше чистити сніг.
        [rope] По мотузку, щоб рятувати.
        [wetsuit] По гідрокостюм, щоб не боятися води.
        [food] По їжу, від холоду.
        [pistol] По пістолет.
        [flare] По ракету.
       *[cartridge] По патрон.
    }
ice-reason-search = Щоб дійти до необшуканого снігу.
ice-reason-uncover = Щоб дізнатися, що під снігом.
ice-reason-checkFooting = Щоб упевнитися, що крига витримає.
ice-reason-scout = Щоб знайти надійну кригу для всіх.
ice-reason-trustWetsuit = У гідрокостюмі можна ризикнути.
ice-reason-trustRope = Щоб виграти час: він вартий ризику впасти.
ice-reason-chance = Перевіряти ніколи.
ice-reason-proposeMeeting = Усі частини знайдено, а ця крижина надійна.
ice-reason-gather = Щоб дійти до місця збору.
ice-reason-awaitTeam = Щоб дочекатися решти біля прапора.
ice-reason-stayNear = Щоб триматися там, де { $name }.
ice-reason-rest = Більше нічого робити.
ice-reason-finish = Усі тут, і всі три частини теж.
ice-news-blizzard = Хуртовина!
ice-toll-none = Усі були в укритті.
ice-toll-all = Усі втрачають по життю.
ice-toll-named =
    { $count ->
        [1] { $names } втрачає життя.
       *[other] { $names } втрачають по життю.
    }
ice-toll-many =
    { $count ->
        [one] { $count } людина втрачає по життю.
        [few] { $count } людини втрачають по життю.
       *[many] { $count } людей втрачають по життю.
    }
ice-news-fell =
    { $count ->
        [1] { $names } падає у воду!
       *[other] { $names } падають у воду!
    }
ice-news-fell-many =
    { $count ->
        [one] { $count } людина у воді!
        [few] { $count } людини у воді!
       *[many] { $count } людей у воді!
    }
ice-news-capsized = Крижина { $floe } перекинулася.
ice-news-hole = На { $floe } ополонка.
ice-news-rescued = { $name } знову на кризі!
ice-news-rescuer = Рятує { $name }.
ice-news-dug =
    { $item ->
        [pistol] { $name } дістає пістолет!
        [flare] { $name } дістає ракету!
       *[cartridge] { $name } дістає патрон!
    }
ice-news-parts = { $found } із 3 частин.
ice-recap-blizzard = Налітає хуртовина.
ice-recap-found =
    { $item ->
        [shovel] { $name } знаходить лопату на { $floe }.
        [rope] { $name } знаходить мотузку на { $floe }.
        [wetsuit] { $name } знаходить гідрокостюм на { $floe }.
        [food] { $name } знаходить їжу на { $floe }.
        [pistol] { $name } знаходить пістолет на { $floe }.
        [flare] { $name } знаходить ракету на { $floe }.
       *[cartridge] { $name } знаходить патрон на { $floe }.
    }
ice-recap-marked = { $name } кличе всіх на { $floe }.
ice-recap-cleared =
    { $surveyed ->
        [true] { $name } перевіряє кригу й чистить сніг на { $floe }.
       *[false] { $name } чистить сніг на { $floe }.
    }
ice-recap-moved =
    { $surveyed ->
        [true] { $name } перевіряє кригу та йде на { $floe }.
       *[false] { $name } іде на { $floe }.
    }
ice-recap-stayed =
    { $surveyed ->
        [true] { $name } перевіряє кригу й стоїть на { $floe }.
       *[false] { $name } стоїть на { $floe }.
    }
ice-deed-parts = Викопує { $parts }.
ice-deed-saved =
    { $count ->
        [1] Кидає мотузку, і { $other } рятується.
        [2] Кидає мотузку, і { $other } рятується двічі.
        [one] Кидає мотузку, і { $other } рятується { $count } раз.
        [few] Кидає мотузку, і { $other } рятується { $count } рази.
       *[many] Кидає мотузку, і { $other } рятується { $count } разів.
    }
ice-deed-fired = Стріляє з ракетниці.
ice-deed-fell =
    { $count ->
        [1] Падає у воду.
        [2] Двічі падає у воду.
        [one] Падає у воду { $count } раз.
        [few] Падає у воду { $count } рази.
       *[many] Падає у воду { $count } разів.
    }
ice-deed-igloos = Зводить { $count } іглу.
ice-deed-layers =
    { $count ->
        [one] Знімає { $count } шар снігу.
        [few] Знімає { $count } шари снігу.
       *[many] Знімає { $count } шарів снігу.
    }
ice-deed-surveys =
    { $count ->
        [one] Перевіряє кригу { $count } раз.
        [few] Перевіряє кригу { $count } рази.
       *[many] Перевіряє кригу { $count } разів.
    }
ice-deed-none = Стоїть на варті.
