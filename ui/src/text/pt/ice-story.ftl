### Model-translated from English. To correct a message, see docs/translating.md.

ice-name = { $name }
ice-floe = Placa { $floe }
ice-label-stable = firme
ice-label-max = máx. { $count }
ice-label-held = mín. { $count }
ice-label-solid = inteira
ice-floe-igloo = Um iglu.
ice-floe-snow =
    { $count ->
        [one] { $count } camada de neve.
       *[other] { $count } camadas de neve.
    }
ice-floe-bare = Gelo nu.
ice-footing-unknown = Não sondada: pode ter um buraco.
ice-footing-chance = Não sondada: { $chance } de chance de buraco.
ice-footing-held = Já aguentou { $count }.
ice-footing-solid = Aguenta pelo menos 1.
ice-footing-unstable = Instável: só aguenta { $count }.
ice-footing-stable = Firme.
ice-footing-hole = Tem um buraco.
ice-floe-item =
    { $item ->
        [shovel] No gelo: uma pá.
        [rope] No gelo: uma corda.
        [wetsuit] No gelo: um traje de mergulho.
        [food] No gelo: comida.
        [pistol] No gelo: a pistola.
        [flare] No gelo: o foguete.
       *[cartridge] No gelo: o cartucho.
    }
ice-floe-searched = Já vasculhada.
ice-floe-meeting = O ponto de encontro.
ice-floe-swimmers = Na água: { $names }.
ice-floe-standing = Aqui: { $names }.
ice-lives =
    { $count ->
        [one] { $lives } de { $count } vida
       *[other] { $lives } de { $count } vidas
    }
ice-character-person =
    { $count ->
        [one] { $lives } de { $count } vida, em { $floe }.
       *[other] { $lives } de { $count } vidas, em { $floe }.
    }
ice-character-computer =
    { $count ->
        [one] Computador, { $lives } de { $count } vida, em { $floe }.
       *[other] Computador, { $lives } de { $count } vidas, em { $floe }.
    }
ice-swimming = Na água.
ice-swimming-turns =
    { $count ->
        [one] Na água: resta { $count } turno.
       *[other] Na água: restam { $count } turnos.
    }
ice-sheltered = No abrigo.
ice-bag-empty = Não leva nada.
ice-bag = Leva { $items }.
ice-bag-item =
    { $item ->
        [shovel]
            { $count ->
                [1] uma pá
               *[other] { $count } pás
            }
        [rope]
            { $count ->
                [1] uma corda
               *[other] { $count } cordas
            }
        [wetsuit]
            { $count ->
                [1] um traje de mergulho
               *[other] { $count } trajes de mergulho
            }
        [food]
            { $count ->
                [1] comida
               *[other] { $count } porções de comida
            }
        [pistol] a pistola
        [flare] o foguete
       *[cartridge] o cartucho
    }
ice-parts-missing = Falta desenterrar { $parts }
ice-part =
    { $item ->
        [pistol] a pistola
        [flare] o foguete
       *[cartridge] o cartucho
    }
ice-parts-found = As três peças foram achadas
ice-peril =
    { $count ->
        [1] { $names } está na água!
       *[other] { $names } estão na água!
    }
ice-peril-at =
    { $count ->
        [1] { $names } está na água em { $floe }!
       *[other] { $names } estão na água em { $floe }!
    }
ice-peril-turns =
    { $turns ->
        [1] Este é o último turno para ajudar.
       *[other] Restam { $turns } turnos para ajudar.
    }
ice-peril-helper =
    { $actions ->
        [one] { $name } ({ $actions } ação)
       *[other] { $name } ({ $actions } ações)
    }
ice-peril-helpers =
    { $count ->
        [1] { $names } consegue chegar lá.
       *[other] { $names } conseguem chegar lá.
    }
ice-peril-helpless = Do jeito que está, ninguém com corda chega lá.
ice-frost-own = A nevasca desta rodada vai tirar sua última vida!
ice-frost = A nevasca desta rodada vai tirar a última vida de { $names }!
ice-frost-build-own = Faça um iglu aqui para se salvar.
ice-frost-build = Faça um iglu aqui para salvar { $names }.
ice-frost-remedy-own = Vá para um iglu, ou coma.
ice-frost-remedy = Só um iglu ou comida resolve.
ice-outcome-won = O foguete subiu na rodada { $round }, e um navio o viu.
ice-outcome-drowned = { $name } se afogou: ninguém ajudou a tempo.
ice-outcome-outOfReach = { $name } se afogou: ninguém com corda chegaria a tempo.
ice-outcome-froze = { $name } perdeu a última vida na nevasca.
ice-outcome-polarNight = A rodada { $round } acabou, e a noite polar caiu.
ice-outcome-givenUp = A busca acabou na rodada { $round }. Veja o que a neve escondia.
ice-event-moved = { $name } foi para { $floe }.
ice-event-climbed = { $name } subiu em { $floe }.
ice-event-cleared =
    { $count ->
        [one] { $name } tirou { $count } camada em { $floe }.
       *[other] { $name } tirou { $count } camadas em { $floe }.
    }
ice-event-uncovered =
    { $item ->
        [shovel] Apareceu em { $floe }: uma pá!
        [rope] Apareceu em { $floe }: uma corda!
        [wetsuit] Apareceu em { $floe }: um traje de mergulho!
        [food] Apareceu em { $floe }: comida!
        [pistol] Apareceu em { $floe }: a pistola!
        [flare] Apareceu em { $floe }: o foguete!
       *[cartridge] Apareceu em { $floe }: o cartucho!
    }
ice-event-dug =
    { $item ->
        [shovel] { $name } desenterrou uma pá em { $floe }.
        [rope] { $name } desenterrou uma corda em { $floe }.
        [wetsuit] { $name } desenterrou um traje de mergulho em { $floe }.
        [food] { $name } desenterrou comida em { $floe }.
        [pistol] { $name } desenterrou a pistola em { $floe }.
        [flare] { $name } desenterrou o foguete em { $floe }.
       *[cartridge] { $name } desenterrou o cartucho em { $floe }.
    }
ice-event-rescued = { $name } puxou { $other } para { $floe }.
ice-event-built = { $name } fez um iglu em { $floe }.
ice-event-removed = { $name } tirou o iglu de { $floe }.
ice-surveyed-hole = { $name } sondou { $floe }: um buraco.
ice-surveyed-stable = { $name } sondou { $floe }: firme.
ice-surveyed-unstable = { $name } sondou { $floe }: aguenta { $count }.
ice-around-nothing = { $name } sondou em volta de { $floe }: nenhum perigo novo.
ice-around-holes =
    { $holes ->
        [one] { $name } sondou em volta de { $floe }: { $holes } buraco.
       *[other] { $name } sondou em volta de { $floe }: { $holes } buracos.
    }
ice-around-weak =
    { $weak ->
        [one] { $name } sondou em volta de { $floe }: { $weak } placa fraca.
       *[other] { $name } sondou em volta de { $floe }: { $weak } placas fracas.
    }
ice-around-both =
    { $name } sondou em volta de { $floe }: { $holes ->
        [one] { $holes } buraco
       *[other] { $holes } buracos
    } e { $weak ->
        [one] { $weak } placa fraca
       *[other] { $weak } placas fracas
    }.
ice-event-ate = { $name } comeu.
ice-event-assembled = { $name } disparou o foguete!
ice-event-passed = { $name } passou a vez.
ice-event-marked = { $name } marcou { $floe } como ponto de encontro.
ice-event-unmarked = A bandeira foi retirada.
ice-event-undone = Uma ação foi desfeita.
ice-event-capsized = { $floe } virou: só aguenta { $count }.
ice-event-fell = { $name } caiu na água em { $floe }!
ice-event-skipped = { $name } está na água e perdeu a vez.
ice-event-blizzard = Veio uma nevasca!
ice-event-chilled = { $name } perdeu uma vida: ficou com { $count }.
ice-event-igloosCollapsed = Os iglus desabaram.
ice-round-began = Começou a rodada { $round }.
ice-mistake-fall = Ele pôs { $name } na água, sem corda ao alcance.
ice-mistake-missedRescue = Até então, ainda dava para salvar { $name }.
ice-mistake-exposure = Ele deixou { $name } com a última vida, sem abrigo nem comida ao alcance.
ice-mistake-tooLate = Depois dele, nem uma equipe que conhecesse o campo terminaria antes de escurecer.
ice-reason-rescue = Para salvar { $name }.
ice-reason-climbOut = Para voltar ao gelo.
ice-reason-shelter = Para se abrigar da nevasca.
ice-reason-shelterTeammate = Para abrigar { $name }.
ice-reason-staySheltered = Para esperar a nevasca no iglu.
ice-reason-heal = Para recuperar uma vida.
ice-reason-fetch =
    { $item ->
        [shovel] Para pegar uma pá e tirar neve mais rápido.
        [rope] Para pegar uma corda, útil em resgates.
        [wetsuit] Para pegar um traje de mergulho, que protege na água.
        [food] Para pegar comida, contra o frio.
        [pistol] Para pegar a pistola.
        [flare] Para pegar o foguete.
       *[cartridge] Para pegar o cartucho.
    }
ice-reason-search = Para chegar aonde ninguém procurou.
ice-reason-uncover = Para ver o que há sob a neve.
ice-reason-checkFooting = Para ter certeza de que o gelo aguenta.
ice-reason-scout = Para achar gelo seguro para todos.
ice-reason-trustWetsuit = Com o traje, vale o risco.
ice-reason-trustRope = Para ganhar tempo, mesmo com o risco de cair.
ice-reason-chance = Não há tempo para sondar.
ice-reason-proposeMeeting = Todas as peças foram achadas, e esta placa é segura.
ice-reason-gather = Para chegar ao ponto de encontro.
ice-reason-awaitTeam = Para esperar os outros na bandeira.
ice-reason-stayNear = Para ficar perto de { $name }.
ice-reason-rest = Nada mais vale a pena.
ice-reason-finish = Todos estão aqui, com as três peças.
ice-news-blizzard = Nevasca!
ice-toll-none = Todos estavam abrigados.
ice-toll-all = Todos perderam uma vida.
ice-toll-named =
    { $count ->
        [1] { $names } perdeu uma vida.
       *[other] { $names } perderam uma vida.
    }
ice-toll-many = { $count } perderam uma vida.
ice-news-fell =
    { $count ->
        [1] { $names } caiu!
       *[other] { $names } caíram!
    }
ice-news-fell-many = { $count } caíram!
ice-news-capsized = { $floe } virou.
ice-news-hole = { $floe } tem um buraco.
ice-news-rescued = { $name } saiu!
ice-news-rescuer = Graças a { $name }.
ice-news-dug =
    { $item ->
        [pistol] { $name } pegou a pistola!
        [flare] { $name } pegou o foguete!
       *[cartridge] { $name } pegou o cartucho!
    }
ice-news-parts = { $found } de 3 peças.
ice-recap-blizzard = Veio uma nevasca.
ice-recap-found =
    { $item ->
        [shovel] { $name } achou uma pá em { $floe }.
        [rope] { $name } achou uma corda em { $floe }.
        [wetsuit] { $name } achou um traje de mergulho em { $floe }.
        [food] { $name } achou comida em { $floe }.
        [pistol] { $name } achou a pistola em { $floe }.
        [flare] { $name } achou o foguete em { $floe }.
       *[cartridge] { $name } achou o cartucho em { $floe }.
    }
ice-recap-marked = { $name } chamou todos para { $floe }.
ice-recap-cleared =
    { $surveyed ->
        [true] { $name } sondou e tirou neve em { $floe }.
       *[false] { $name } tirou neve em { $floe }.
    }
ice-recap-moved =
    { $surveyed ->
        [true] { $name } sondou e foi para { $floe }.
       *[false] { $name } foi para { $floe }.
    }
ice-recap-stayed =
    { $surveyed ->
        [true] { $name } sondou e está em { $floe }.
       *[false] { $name } está em { $floe }.
    }
ice-deed-parts = Desenterrou { $parts }.
ice-deed-saved =
    { $count ->
        [1] Salvou { $other }.
       *[other] Salvou { $other } { $count } vezes.
    }
ice-deed-fired = Disparou o sinalizador.
ice-deed-fell =
    { $count ->
        [1] Caiu na água.
       *[other] Caiu na água { $count } vezes.
    }
ice-deed-igloos =
    { $count ->
        [one] Fez { $count } iglu.
       *[other] Fez { $count } iglus.
    }
ice-deed-layers =
    { $count ->
        [one] Tirou { $count } camada de neve.
       *[other] Tirou { $count } camadas de neve.
    }
ice-deed-surveys =
    { $count ->
        [one] Sondou { $count } vez.
       *[other] Sondou { $count } vezes.
    }
ice-deed-none = Ficou de vigia.
