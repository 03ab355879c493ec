### Model-translated from English. To correct a message, see docs/translating.md.

ice-name = { $name }
ice-floe = Témpano { $floe }
ice-label-stable = estable
ice-label-max = máx. { $count }
ice-label-held = mín. { $count }
ice-label-solid = entero
ice-floe-igloo = Un iglú.
ice-floe-snow =
    { $count ->
        [one] { $count } capa de nieve.
       *[other] { $count } capas de nieve.
    }
ice-floe-bare = Hielo desnudo.
ice-footing-unknown = Sin sondear: puede tener un agujero.
ice-footing-chance = Sin sondear: { $chance } de riesgo de agujero.
ice-footing-held = Ha aguantado a { $count }.
ice-footing-solid = Aguanta al menos a 1.
ice-footing-unstable = Inestable: solo aguanta a { $count }.
ice-footing-stable = Estable.
ice-footing-hole = Tiene un agujero.
ice-floe-item =
    { $item ->
        [shovel] En el hielo: una pala.
        [rope] En el hielo: una cuerda.
        [wetsuit] En el hielo: un neopreno.
        [food] En el hielo: comida.
        [pistol] En el hielo: la pistola.
        [flare] En el hielo: la bengala.
       *[cartridge] En el hielo: el cartucho.
    }
ice-floe-searched = Registrado.
ice-floe-meeting = El punto de reunión.
ice-floe-swimmers = En el agua: { $names }.
ice-floe-standing = Aquí: { $names }.
ice-lives =
    { $count ->
        [one] { $lives } de { $count } vida
       *[other] { $lives } de { $count } vidas
    }
ice-character-person =
    { $count ->
        [one] { $lives } de { $count } vida, en { $floe }.
       *[other] { $lives } de { $count } vidas, en { $floe }.
    }
ice-character-computer =
    { $count ->
        [one] Ordenador, { $lives } de { $count } vida, en { $floe }.
       *[other] Ordenador, { $lives } de { $count } vidas, en { $floe }.
    }
ice-swimming = En el agua.
ice-swimming-turns =
    { $count ->
        [one] En el agua: queda { $count } turno.
       *[other] En el agua: quedan { $count } turnos.
    }
ice-sheltered = A cubierto.
ice-bag-empty = No lleva nada.
ice-bag = Lleva { $items }.
ice-bag-item =
    { $item ->
        [shovel]
            { $count ->
                [one] una pala
               *[other] { $count } palas
            }
        [rope]
            { $count ->
                [one] una cuerda
               *[other] { $count } cuerdas
            }
        [wetsuit]
            { $count ->
                [one] un neopreno
               *[other] { $count } neoprenos
            }
        [food]
            { $count ->
                [one] una ración
               *[other] { $count } raciones
            }
        [pistol] la pistola
        [flare] la bengala
       *[cartridge] el cartucho
    }
ice-parts-missing = Falta excavar: { $parts }
ice-part =
    { $item ->
        [pistol] la pistola
        [flare] la bengala
       *[cartridge] el cartucho
    }
ice-parts-found = Ya están las tres piezas
ice-peril =
    { $count ->
        [one] ¡{ $names } está en el agua!
       *[other] ¡{ $names } están en el agua!
    }
ice-peril-at =
    { $count ->
        [one] ¡{ $names } está en el agua en { $floe }!
       *[other] ¡{ $names } están en el agua en { $floe }!
    }
ice-peril-turns =
    { $turns ->
        [one] Es el último turno para ayudar.
       *[other] Quedan { $turns } turnos para ayudar.
    }
ice-peril-helper =
    { $actions ->
        [one] { $name } ({ $actions } acción)
       *[other] { $name } ({ $actions } acciones)
    }
ice-peril-helpers =
    { $count ->
        [one] { $names } puede llegar.
       *[other] { $names } pueden llegar.
    }
ice-peril-helpless = Tal como están las cosas, nadie con cuerda puede llegar.
ice-frost-own = ¡La ventisca de esta ronda te quitará la última vida!
ice-frost =
    { $count ->
        [one] ¡La ventisca de esta ronda le quitará la última vida a { $names }!
       *[other] ¡La ventisca de esta ronda les quitará la última vida a { $names }!
    }
ice-frost-build-own = Haz un iglú aquí para salvarte.
ice-frost-build = Haz un iglú aquí para salvar a { $names }.
ice-frost-remedy-own = Llega a un iglú, o come.
ice-frost-remedy = Hace falta un iglú o comida.
ice-outcome-won = La bengala subió en la ronda { $round }, y un barco la vio.
ice-outcome-drowned = { $name } se ahogó: el rescate no llegó a tiempo.
ice-outcome-outOfReach = { $name } se ahogó: nadie con cuerda podía llegar a tiempo.
ice-outcome-froze = { $name } perdió su última vida en la ventisca.
ice-outcome-polarNight = Acabó la ronda { $round } y cayó la noche polar.
ice-outcome-givenUp = La búsqueda acabó en la ronda { $round }. Esto es lo que ocultaba la nieve.
ice-event-moved = { $name } fue a { $floe }.
ice-event-climbed = { $name } salió del agua en { $floe }.
ice-event-cleared =
    { $count ->
        [one] { $name } quitó { $count } capa en { $floe }.
       *[other] { $name } quitó { $count } capas en { $floe }.
    }
ice-event-uncovered =
    { $item ->
        [shovel] Hallazgo en { $floe }: ¡una pala!
        [rope] Hallazgo en { $floe }: ¡una cuerda!
        [wetsuit] Hallazgo en { $floe }: ¡un neopreno!
        [food] Hallazgo en { $floe }: ¡comida!
        [pistol] Hallazgo en { $floe }: ¡la pistola!
        [flare] Hallazgo en { $floe }: ¡la bengala!
       *[cartridge] Hallazgo en { $floe }: ¡el cartucho!
    }
ice-event-dug =
    { $item ->
        [shovel] { $name } excavó una pala en { $floe }.
        [rope] { $name } excavó una cuerda en { $floe }.
        [wetsuit] { $name } excavó un neopreno en { $floe }.
        [food] { $name } excavó comida en { $floe }.
        [pistol] { $name } excavó la pistola en { $floe }.
        [flare] { $name } excavó la bengala en { $floe }.
       *[cartridge] { $name } excavó el cartucho en { $floe }.
    }
ice-event-rescued = { $name } subió a { $other } a { $floe }.
ice-event-built = { $name } hizo un iglú en { $floe }.
ice-event-removed = { $name } quitó el iglú de { $floe }.
ice-surveyed-hole = { $name } sondeó { $floe }: un agujero.
ice-surveyed-stable = { $name } sondeó { $floe }: estable.
ice-surveyed-unstable = { $name } sondeó { $floe }: aguanta a { $count }.
ice-around-nothing = { $name } sondeó en torno a { $floe }: ningún peligro nuevo.
ice-around-holes =
    { $holes ->
        [one] { $name } sondeó en torno a { $floe }: { $holes } agujero.
       *[other] { $name } sondeó en torno a { $floe }: { $holes } agujeros.
    }
ice-around-weak =
    { $weak ->
        [one] { $name } sondeó en torno a { $floe }: { $weak } témpano frágil.
       *[other] { $name } sondeó en torno a { $floe }: { $weak } témpanos frágiles.
    }
ice-around-both =
    { $name } sondeó en torno a { $floe }: { $holes ->
        [one] { $holes } agujero
       *[other] { $holes } agujeros
    } y { $weak ->
        [one] { $weak } témpano frágil
       *[other] { $weak } témpanos frágiles
    }.
ice-event-ate = { $name } comió.
ice-event-assembled = ¡{ $name } disparó la bengala!
ice-event-passed = { $name } terminó su turno.
ice-event-marked = { $name } marcó { $floe } como punto de reunión.
ice-event-unmarked = Se quitó la bandera.
ice-event-undone = Se deshizo una acción.
ice-event-capsized = { $floe } volcó: solo aguanta a { $count }.
ice-event-fell = ¡{ $name } cayó al agua en { $floe }!
ice-event-skipped = { $name } está en el agua y perdió un turno.
ice-event-blizzard = ¡Llegó una ventisca!
ice-event-chilled =
    { $count ->
        [one] { $name } perdió una vida: le queda { $count }.
       *[other] { $name } perdió una vida: le quedan { $count }.
    }
ice-event-igloosCollapsed = Los iglús se derrumbaron.
ice-round-began = Empezó la ronda { $round }.
ice-mistake-fall = Dejó a { $name } en el agua, sin ninguna cuerda cerca.
ice-mistake-missedRescue = Hasta entonces, aún se podía sacar a { $name }.
ice-mistake-exposure = Dejó a { $name } con una sola vida, sin refugio ni comida cerca.
ice-mistake-tooLate = Después de él, ni un equipo que conociera la banquisa habría acabado antes del anochecer.
ice-reason-rescue = Para salvar a { $name }.
ice-reason-climbOut = Para volver al hielo.
ice-reason-shelter = Para refugiarse de la ventisca.
ice-reason-shelterTeammate = Para dar refugio a { $name }.
ice-reason-staySheltered = Para pasar la ventisca en el iglú.
ice-reason-heal = Para recuperar una vida.
ice-reason-fetch =
    { $item ->
        [shovel] Para conseguir una pala y quitar nieve más rápido.
        [rope] Para conseguir una cuerda para los rescates.
        [wetsuit] Para conseguir un neopreno y no ahogarse.
        [food] Para conseguir comida contra el frío.
        [pistol] Para conseguir la pistola.
        [flare] Para conseguir la bengala.
       *[cartridge] Para conseguir el cartucho.
    }
ice-reason-search = Para llegar a nieve sin registrar.
ice-reason-uncover = Para ver qué hay bajo la nieve.
ice-reason-checkFooting = Para asegurarse de que el hielo aguanta.
ice-reason-scout = Para hallar hielo seguro para todos.
ice-reason-trustWetsuit = Con neopreno, el riesgo compensa.
ice-reason-trustRope = Para ganar tiempo, que compensa el riesgo de caer.
ice-reason-chance = No hay tiempo para sondear.
ice-reason-proposeMeeting = Ya están todas las piezas, y este témpano es seguro.
ice-reason-gather = Para llegar al punto de reunión.
ice-reason-awaitTeam = Para esperar a los demás en la bandera.
ice-reason-stayNear = Para quedarse cerca de { $name }.
ice-reason-rest = No vale la pena hacer nada más.
ice-reason-finish = Están todos, con las tres piezas.
ice-news-blizzard = ¡Ventisca!
ice-toll-none = Todos estaban a cubierto.
ice-toll-all = Todos perdieron una vida.
ice-toll-named =
    { $count ->
        [one] { $names } perdió una vida.
       *[other] { $names } perdieron una vida.
    }
ice-toll-many = { $count } perdieron una vida.
ice-news-fell =
    { $count ->
        [one] ¡{ $names } cayó al agua!
       *[other] ¡{ $names } cayeron al agua!
    }
ice-news-fell-many = ¡{ $count } cayeron al agua!
ice-news-capsized = { $floe } volcó.
ice-news-hole = { $floe } tiene un agujero.
ice-news-rescued = ¡{ $name } está fuera!
ice-news-rescuer = Gracias a { $name }.
ice-news-dug =
    { $item ->
        [pistol] ¡{ $name } tiene la pistola!
        [flare] ¡{ $name } tiene la bengala!
       *[cartridge] ¡{ $name } tiene el cartucho!
    }
ice-news-parts = { $found } de 3 piezas.
ice-recap-blizzard = Llegó una ventisca.
ice-recap-found =
    { $item ->
        [shovel] { $name } halló una pala en { $floe }.
        [rope] { $name } halló una cuerda en { $floe }.
        [wetsuit] { $name } halló un neopreno en { $floe }.
        [food] { $name } halló comida en { $floe }.
        [pistol] { $name } halló la pistola en { $floe }.
        [flare] { $name } halló la bengala en { $floe }.
       *[cartridge] { $name } halló el cartucho en { $floe }.
    }
ice-recap-marked = { $name } llamó a todos a { $floe }.
ice-recap-cleared =
    { $surveyed ->
        [true] { $name } sondeó y quitó nieve en { $floe }.
       *[false] { $name } quitó nieve en { $floe }.
    }
ice-recap-moved =
    { $surveyed ->
        [true] { $name } sondeó y fue a { $floe }.
       *[false] { $name } fue a { $floe }.
    }
ice-recap-stayed =
    { $surveyed ->
        [true] { $name } sondeó y está en { $floe }.
       *[false] { $name } está en { $floe }.
    }
ice-deed-parts = Excavó { $parts }.
ice-deed-saved =
    { $count ->
        [1] Salvó a { $other }.
        [2] Salvó a { $other } dos veces.
       *[other] Salvó a { $other } { $count } veces.
    }
ice-deed-fired = Disparó la bengala.
ice-deed-fell =
    { $count ->
        [1] Cayó al agua.
        [2] Cayó al agua dos veces.
       *[other] Cayó al agua { $count } veces.
    }
ice-deed-igloos =
    { $count ->
        [one] Hizo { $count } iglú.
       *[other] Hizo { $count } iglús.
    }
ice-deed-layers =
    { $count ->
        [one] Quitó { $count } capa de nieve.
       *[other] Quitó { $count } capas de nieve.
    }
ice-deed-surveys =
    { $count ->
        [one] Hizo { $count } sondeo.
       *[other] Hizo { $count } sondeos.
    }
ice-deed-none = Montó guardia.
