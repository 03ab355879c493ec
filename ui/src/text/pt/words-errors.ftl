### Model-translated from English. To correct a message, see docs/translating.md.

words-wait-today = Essa é uma das grades de hoje, e você ainda não fez sua tentativa.
words-wait-unfinished = Essa é uma grade do dia que você ainda está jogando. Termine a partida antes.
words-wait-toCome = Essa é a grade de um dia que ainda não chegou aqui. Jogue no dia.
words-wait-openElsewhere = O dia dessa grade acabou aqui, mas não mais a oeste. Ela abre quando o dia acabar em todo lugar.
words-code-error-missing = Não há código aí. Um código começa com ADJ.
words-code-error-mistyped = Esse código tem um erro ou está incompleto. Compare com o original.
words-code-error-tooNew = Esse código é de um Adjoin mais novo. Atualize para jogar.
words-board-error-empty = Digite primeiro as letras da grade.
words-board-error-notALetter = “{ $character }” não é uma letra de A a Z.
words-board-error-notSquare =
    { $tiles ->
        [one] { $tiles } letra não forma um quadrado. Para um retângulo, ponha cada fileira em uma linha.
       *[other] { $tiles } letras não formam um quadrado. Para um retângulo, ponha cada fileira em uma linha.
    }
words-board-error-unevenRows =
    { $found ->
        [one] A fileira { $row } tem { $found } letra, mas a primeira tem { $expected }.
       *[other] A fileira { $row } tem { $found } letras, mas a primeira tem { $expected }.
    }
words-board-error-tooBig = Essa grade é { $width }×{ $height }, e a maior é 8×8.
words-board-error-wrongSize = As letras formam { $width }×{ $height }, que não é o tamanho indicado acima.
words-board-error-several = Isso é mais de uma grade. Resolva uma por vez.
words-board-error-tooLong = Isso é longo demais para uma grade.
words-error-refused = “{ $word }” não vale.
words-error-path = Essas peças não formam um caminho.
words-error-recipe = Uma grade vai de 4×4 a 8×8, e um peso, de 1 a 5.
words-error-minutes = Uma partida dura de 1 a 5 minutos.
words-error-shortest = A palavra mais curta tem de 2 a 4 letras.
words-error-noReroll = Estas regras não têm troca de grade.
words-error-hintsOff = As dicas estão desligadas nesta partida.
words-error-nothingToHint = Você achou todas as palavras desta grade.
words-error-dailyPlayed = Você já fez sua tentativa na grade desse dia.
words-error-nothingToPractise = Ainda não há palavras para treinar.
words-error-record = O registro dessa partida não segue as regras.
