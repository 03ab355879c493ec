### Model-translated from English. To correct a message, see docs/translating.md.

ice-expeditions = Expedições
ice-set-out = Partir
ice-gold-line = Ver o caminho do ouro
ice-expedition-saved = { $expedition }, na rodada { $round }
ice-tally-none =
    { $count ->
        [one] { $count } campo fixo, com medalhas por rapidez
       *[other] { $count } campos fixos, com medalhas por rapidez
    }
ice-tally = Vencidas: { $won } de { $count }
ice-tally-gold = Vencidas: { $won } de { $count }, { $gold } com ouro
ice-medal =
    { $medal ->
        [gold] Ouro
        [silver] Prata
       *[bronze] Bronze
    }
ice-medal-won =
    { $medal ->
        [gold] Medalha de ouro.
        [silver] Medalha de prata.
       *[bronze] Medalha de bronze.
    }
ice-medal-best =
    { $medal ->
        [gold] Ouro
        [silver] Prata
       *[bronze] Bronze
    }, em { $rounds ->
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    }
ice-medal-next =
    { $medal ->
        [gold] O ouro é para quem vence até a rodada { $round }.
       *[silver] A prata é para quem vence até a rodada { $round }.
    }
ice-target =
    { $medal ->
        [gold] Ouro até a rodada { $round }
       *[silver] Prata até a rodada { $round }
    }
ice-target-bronze = Bronze por qualquer vitória
ice-story-light-name = Primeira luz
ice-story-light-idea = Um campo pequeno e gentil
ice-story-light-briefing = A neve é rasa e o tempo está bom. Procure com seus dois colegas e depois reúna todos.
ice-story-bridge-name = A ponte estreita
ice-story-bridge-idea = Um de cada vez
ice-story-bridge-briefing = As três peças estão depois de uma ponte de placas que só aguentam uma pessoa cada. Cuidado com onde você termina o turno.
ice-story-rope-name = Uma corda
ice-story-rope-idea = Buracos por toda parte, sem reserva
ice-story-rope-briefing = Uma placa em cada três tem buraco, e Freya tem a única corda. Mantenha-a seca e por perto.
ice-story-snow-name = Neve funda
ice-story-snow-idea = Achem as pás
ice-story-snow-briefing = A neve chega a cinco camadas, e só Aputi sabe construir. Vale olhar os trechos rasos perto do início.
ice-story-ring-name = O anel
ice-story-ring-idea = Dois caminhos em volta da lagoa
ice-story-ring-briefing = O meio é água aberta. Dividam-se, vasculhem as duas margens e se encontrem do outro lado.
ice-story-whiteout-name = Tudo branco
ice-story-whiteout-idea = Uma nevasca por rodada
ice-story-whiteout-briefing = A tempestade nunca passa. Cada turno que termina fora de um iglu custa uma vida.
ice-story-thin-name = Gelo fino
ice-story-thin-idea = Quase nada aguenta todos
ice-story-thin-briefing = Todas as placas são instáveis, menos duas: a do início e uma que vocês precisam achar. Não se amontoem.
ice-story-swim-name = Banho gelado
ice-story-swim-idea = Trajes de mergulho, sem corda
ice-story-swim-briefing = Ninguém pode puxar você. Mas há três trajes de mergulho perto do início, e com um deles um passo às cegas só custa tempo.
ice-story-shelter-name = Sem abrigo
ice-story-shelter-idea = Três guias e nenhum iglu
ice-story-shelter-briefing = Ninguém sabe construir, e vem uma nevasca a cada duas rodadas. As vidas são o relógio, e só a comida o faz voltar.
ice-story-capes-name = Três cabos
ice-story-capes-idea = Uma peça na ponta de cada
ice-story-capes-briefing = Não há tempo para ir a um cabo por vez. Mande uma dupla a cada um e traga todos de volta antes de escurecer.
ice-story-crowd-name = A multidão
ice-story-crowd-idea = Dez no gelo fraco
ice-story-crowd-briefing = Oito computadores procuram rápido. O difícil é reunir dez por placas que aguentam dois ou três.
ice-story-night-name = A longa noite
ice-story-night-idea = Muito caminho, pouco tempo
ice-story-night-briefing = As peças estão no fim de um campo longo e podre, e as nevascas mal dão trégua. Não vai dar tempo de sondar cada passo.
