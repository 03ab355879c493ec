### Model-translated from English. To correct a message, see docs/translating.md.

ice-name =
    { $name ->
        [Siku] Сику
        [Aputi] Апути
        [Nuka] Нука
        [Ivalu] Ивалу
        [Malik] Малик
        [Ukaleq] Укалек
        [Panik] Паник
        [Qillaq] Хиллак
        [Taqqiq] Таккик
        [Kunuk] Кунук
        [Otto] Отто
        [Freya] Фрейя
        [Hugo] Юго
        [Cleo] Лео
        [Rolf] Рольф
        [Greta] Грета
        [Jonas] Йонас
        [Edith] Эдит
        [Bruno] Бруно
        [Vera] Вера
       *[other] { $name }
    }
ice-floe = Льдина { $floe }
ice-label-stable = прочная
ice-label-max = макс. { $count }
ice-label-held = мин. { $count }
ice-label-solid = целая
ice-floe-igloo = Иглу.
ice-floe-snow =
    { $count ->
        [one] { $count } слой снега.
        [few] { $count } слоя снега.
       *[many] { $count } слоёв снега.
    }
ice-floe-bare = Голый лёд.
ice-footing-unknown = Не проверена: может быть полынья.
ice-footing-chance = Не проверена: риск полыньи { $chance }.
ice-footing-held = Уже выдержала { $count }.
ice-footing-solid = Выдержит хотя бы 1.
ice-footing-unstable = Шаткая: выдержит только { $count }.
ice-footing-stable = Прочная.
ice-footing-hole = Здесь полынья.
ice-floe-item =
    { $item ->
        [shovel] Во льду: лопата.
        [rope] Во льду: верёвка.
        [wetsuit] Во льду: гидрокостюм.
        [food] Во льду: еда.
        [pistol] Во льду: пистолет.
        [flare] Во льду: ракета.
       *[cartridge] Во льду: патрон.
    }
ice-floe-searched = Обыскана.
ice-floe-meeting = Место сбора.
ice-floe-swimmers = В воде: { $names }.
ice-floe-standing = Здесь: { $names }.
ice-lives =
    { $count ->
        [one] { $lives } из { $count } жизни
        [few] { $lives } из { $count } жизней
       *[many] { $lives } из { $count } жизней
    }
ice-character-person =
    { $count ->
        [one] { $lives } из { $count } жизни, на { $floe }.
        [few] { $lives } из { $count } жизней, на { $floe }.
       *[many] { $lives } из { $count } жизней, на { $floe }.
    }
ice-character-computer =
    { $count ->
        [one] Бот, { $lives } из { $count } жизни, на { $floe }.
        [few] Бот, { $lives } из { $count } жизней, на { $floe }.
       *[many] Бот, { $lives } из { $count } жизней, на { $floe }.
    }
ice-swimming = В воде.
ice-swimming-turns =
    { $count ->
        [one] В воде: ещё { $count } ход.
        [few] В воде: ещё { $count } хода.
       *[many] В воде: ещё { $count } ходов.
    }
ice-sheltered = В укрытии.
ice-bag-empty = Ничего не несёт.
ice-bag = Несёт { $items }.
ice-bag-item =
    { $item ->
        [shovel]
            { $count ->
                [1] лопату
                [one] { $count } лопату
                [few] { $count } лопаты
               *[many] { $count } лопат
            }
        [rope]
            { $count ->
                [1] верёвку
                [one] { $count } верёвку
                [few] { $count } верёвки
               *[many] { $count } верёвок
            }
        [wetsuit]
            { $count ->
                [1] гидрокостюм
                [one] { $count } гидрокостюм
                [few] { $count } гидрокостюма
               *[many] { $count } гидрокостюмов
            }
        [food]
            { $count ->
                [1] еду
                [one] { $count } порцию еды
                [few] { $count } порции еды
               *[many] { $count } порций еды
            }
        [pistol] пистолет
        [flare] ракету
       *[cartridge] патрон
    }
ice-parts-missing = Осталось выкопать { $parts }
ice-part =
    { $item ->
        [pistol] пистолет
        [flare] ракету
       *[cartridge] патрон
    }
ice-parts-found = Все три части найдены
ice-peril = { $names } в воде!
ice-peril-at = { $names } в воде у { $floe }!
ice-peril-turns =
    { $turns ->
        [1] Это последний ход, чтобы помочь.
        [one] На помощь остался { $turns } ход.
        [few] На помощь осталось { $turns } хода.
       *[many] На помощь осталось { $turns } ходов.
    }
ice-peril-helper =
    { $actions ->
        [one] { $name } ({ $actions } действие)
        [few] { $name } ({ $actions } действия)
       *[many] { $name } ({ $actions } действий)
    }
ice-peril-helpers =
    { $count ->
        [1] Может успеть: { $names }.
       *[other] Могут успеть: { $names }.
    }
ice-peril-helpless = Пока никто с верёвкой туда не успевает.
ice-frost-own = Метель в этом раунде отнимет у тебя последнюю жизнь!
ice-frost =
    { $count ->
        [1] { $names } потеряет последнюю жизнь в метели этого раунда!
       *[other] { $names } потеряют последнюю жизнь в метели этого раунда!
    }
ice-frost-build-own = Построй здесь иглу, чтобы спастись.
ice-frost-build = Построй здесь иглу. В опасности: { $names }.
ice-frost-remedy-own = Доберись до иглу или поешь.
ice-frost-remedy = Спасёт только иглу или еда.
ice-outcome-won = Ракета взлетела в раунде { $round }, и её заметили с корабля.
ice-outcome-drowned = { $name } тонет: помощь не пришла вовремя.
ice-outcome-outOfReach = { $name } тонет: никто с верёвкой не мог успеть.
ice-outcome-froze = { $name } теряет в метели последнюю жизнь.
ice-outcome-polarNight = Раунд { $round } закончился, и настала полярная ночь.
ice-outcome-givenUp = Поиски прекращены в раунде { $round }. Вот что скрывал снег.
ice-event-moved = { $name } идёт на { $floe }.
ice-event-climbed = { $name } вылезает на { $floe }.
ice-event-cleared =
    { $count ->
        [one] { $name } убирает { $count } слой на { $floe }.
        [few] { $name } убирает { $count } слоя на { $floe }.
       *[many] { $name } убирает { $count } слоёв на { $floe }.
    }
ice-event-uncovered =
    { $item ->
        [shovel] Находка на { $floe }: лопата!
        [rope] Находка на { $floe }: верёвка!
        [wetsuit] Находка на { $floe }: гидрокостюм!
        [food] Находка на { $floe }: еда!
        [pistol] Находка на { $floe }: пистолет!
        [flare] Находка на { $floe }: ракета!
       *[cartridge] Находка на { $floe }: патрон!
    }
ice-event-dug =
    { $item ->
        [shovel] { $name } выкапывает лопату на { $floe }.
        [rope] { $name } выкапывает верёвку на { $floe }.
        [wetsuit] { $name } выкапывает гидрокостюм на { $floe }.
        [food] { $name } выкапывает еду на { $floe }.
        [pistol] { $name } выкапывает пистолет на { $floe }.
        [flare] { $name } выкапывает ракету на { $floe }.
       *[cartridge] { $name } выкапывает патрон на { $floe }.
    }
ice-event-rescued = { $name } бросает верёвку, и { $other } выбирается на { $floe }.
ice-event-built = { $name } строит иглу на { $floe }.
ice-event-removed = { $name } сносит иглу на { $floe }.
ice-surveyed-hole = { $name } проверяет { $floe }: полынья.
ice-surveyed-stable = { $name } проверяет { $floe }: прочная.
ice-surveyed-unstable = { $name } проверяет { $floe }: выдержит { $count }.
ice-around-nothing = { $name } проверяет лёд вокруг { $floe }: новых опасностей нет.
ice-around-holes =
    { $holes ->
        [one] { $name } проверяет лёд вокруг { $floe }: { $holes } полынья.
        [few] { $name } проверяет лёд вокруг { $floe }: { $holes } полыньи.
       *[many] { $name } проверяет лёд вокруг { $floe }: { $holes } полыней.
    }
ice-around-weak =
    { $weak ->
        [one] { $name } проверяет лёд вокруг { $floe }: { $weak } слабая льдина.
        [few] { $name } проверяет лёд вокруг { $floe }: { $weak } слабые льдины.
       *[many] { $name } проверяет лёд вокруг { $floe }: { $weak } слабых льдин.
    }
ice-around-both =
    { $name } проверяет лёд вокруг { $floe }: { $holes ->
        [one] { $holes } полынья
        [few] { $holes } полыньи
       *[many] { $holes } полыней
    } и { $weak ->
        [one] { $weak } слабая льдина
        [few] { $weak } слабые льдины
       *[many] { $weak } слабых льдин
    }.
ice-event-ate = { $name } ест.
ice-event-assembled = { $name } запускает ракету!
ice-event-passed = { $name } заканчивает ход.
ice-event-marked = { $name } назначает сбор на { $floe }.
ice-event-unmarked = Флаг убран.
ice-event-undone = Действие отменено.
ice-event-capsized = Льдина { $floe } переворачивается: она держит только { $count }.
ice-event-fell = { $name } падает в воду у { $floe }!
ice-event-skipped = { $name } в воде и пропускает ход.
ice-event-blizzard = Налетает метель!
ice-event-chilled = { $name } теряет жизнь: остаётся { $count }.
ice-event-igloosCollapsed = Иглу рушатся.
ice-round-began = Начинается раунд { $round }.
ice-mistake-fall = Из-за него { $name } оказывается в воде, а верёвки рядом нет.
ice-mistake-missedRescue = До этого шага { $name } ещё может спастись.
ice-mistake-exposure = После него { $name } остаётся с последней жизнью, без укрытия и еды поблизости.
ice-mistake-tooLate = После него даже команда, знающая поле, не успела бы до темноты.
ice-reason-rescue = { $name } ждёт спасения.
ice-reason-climbOut = Чтобы вернуться на лёд.
ice-reason-shelter = Чтобы укрыться от метели.
ice-reason-shelterTeammate = { $name } нуждается в укрытии.
ice-reason-staySheltered = Чтобы переждать метель в иглу.
ice-reason-heal = Чтобы вернуть жизнь.
ice-reason-fetch =
    { $item ->
        [shovel] За лопатой, чтобы быстрее убирать снег.
        [rope] За верёвкой, чтобы спасать.
        [wetsuit] За гидрокостюмом, чтобы не бояться воды.
        [food] За едой, от холода.
        [pistol] За пистолетом.
        [flare] За ракетой.
       *[cartridge] За патроном.
    }
ice-reason-search = Чтобы дойти до необысканного снега.
ice-reason-uncover = Чтобы узнать, что под снегом.
ice-reason-checkFooting = Чтобы убедиться, что лёд выдержит.
ice-reason-scout = Чтобы найти надёжный лёд для всех.
ice-reason-trustWetsuit = В гидрокостюме можно рискнуть.
ice-reason-trustRope = Чтобы выиграть время: оно стоит риска упасть.
ice-reason-chance = Проверять некогда.
ice-reason-proposeMeeting = Все части найдены, а эта льдина надёжна.
ice-reason-gather = Чтобы дойти до места сбора.
ice-reason-awaitTeam = Чтобы дождаться остальных у флага.
ice-reason-stayNear = Чтобы держаться там, где { $name }.
ice-reason-rest = Больше делать нечего.
ice-reason-finish = Все здесь, и все три части тоже.
ice-news-blizzard = Метель!
ice-toll-none = Все были в укрытии.
ice-toll-all = Все теряют по жизни.
ice-toll-named =
    { $count ->
        [1] { $names } теряет жизнь.
       *[other] { $names } теряют по жизни.
    }
ice-toll-many =
    { $count ->
        [one] { $count } человек теряет по жизни.
        [few] { $count } человека теряют по жизни.
       *[many] { $count } человек теряют по жизни.
    }
ice-news-fell =
    { $count ->
        [1] { $names } падает в воду!
       *[other] { $names } падают в воду!
    }
ice-news-fell-many =
    { $count ->
        [one] { $count } человек в воде!
        [few] { $count } человека в воде!
       *[many] { $count } человек в воде!
    }
ice-news-capsized = Льдина { $floe } перевернулась.
ice-news-hole = На { $floe } полынья.
ice-news-rescued = { $name } снова на льду!
ice-news-rescuer = Спасает { $name }.
ice-news-dug =
    { $item ->
        [pistol] { $name } достаёт пистолет!
        [flare] { $name } достаёт ракету!
       *[cartridge] { $name } достаёт патрон!
    }
ice-news-parts = { $found } из 3 частей.
ice-recap-blizzard = Налетает метель.
ice-recap-found =
    { $item ->
        [shovel] { $name } находит лопату на { $floe }.
        [rope] { $name } находит верёвку на { $floe }.
        [wetsuit] { $name } находит гидрокостюм на { $floe }.
        [food] { $name } находит еду на { $floe }.
        [pistol] { $name } находит пистолет на { $floe }.
        [flare] { $name } находит ракету на { $floe }.
       *[cartridge] { $name } находит патрон на { $floe }.
    }
ice-recap-marked = { $name } зовёт всех на { $floe }.
ice-recap-cleared =
    { $surveyed ->
        [true] { $name } проверяет лёд и убирает снег на { $floe }.
       *[false] { $name } убирает снег на { $floe }.
    }
ice-recap-moved =
    { $surveyed ->
        [true] { $name } проверяет лёд и идёт на { $floe }.
       *[false] { $name } идёт на { $floe }.
    }
ice-recap-stayed =
    { $surveyed ->
        [true] { $name } проверяет лёд и стоит на { $floe }.
       *[false] { $name } стоит на { $floe }.
    }
ice-deed-parts = Выкапывает { $parts }.
ice-deed-saved =
    { $count ->
        [1] Бросает верёвку, и { $other } спасается.
        [2] Бросает верёвку, и { $other } спасается дважды.
        [one] Бросает верёвку, и { $other } спасается { $count } раз.
        [few] Бросает верёвку, и { $other } спасается { $count } раза.
       *[many] Бросает верёвку, и { $other } спасается { $count } раз.
    }
ice-deed-fired = Стреляет из ракетницы.
ice-deed-fell =
    { $count ->
        [1] Падает в воду.
        [2] Дважды падает в воду.
        [one] Падает в воду { $count } раз.
        [few] Падает в воду { $count } раза.
       *[many] Падает в воду { $count } раз.
    }
ice-deed-igloos = Строит { $count } иглу.
ice-deed-layers =
    { $count ->
        [one] Убирает { $count } слой снега.
        [few] Убирает { $count } слоя снега.
       *[many] Убирает { $count } слоёв снега.
    }
ice-deed-surveys =
    { $count ->
        [one] Проверяет лёд { $count } раз.
        [few] Проверяет лёд { $count } раза.
       *[many] Проверяет лёд { $count } раз.
    }
ice-deed-none = Стоит в дозоре.
