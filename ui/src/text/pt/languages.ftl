### Model-translated from English. To correct a message, see docs/translating.md.

languages-title = Idioma das palavras
languages-change = Idioma das palavras: { $name }
languages-detail = Cada idioma tem seus próprios recordes, treino e grades do dia.
languages-here = Neste aparelho
languages-own = Suas listas
languages-more = Para baixar
languages-attested = Este idioma tem mais formas de palavras do que cabem em uma lista. Só valem as que aparecem em textos do dia a dia.
languages-not-listed = Não está nesta lista
languages-keyboard = Digite uma palavra
languages-look-up = Procurar no Wikcionário
languages-words-gone = A lista desta partida não está no aparelho, então só aparecem as palavras que você achou.
languages-words-get = Baixar a lista
languages-solve-detail = Fileira por fileira. Se não for quadrada, ponha cada fileira em uma linha. Até 8×8.
languages-error-notALetter = “{ $character }” não é uma letra deste idioma.
languages-error-noSuchLanguage = Esta versão do Adjoin não tem palavras nesse idioma.
languages-error-noWords = Esta lista tem poucas palavras para esse jogo.
languages-error-packClosed = A lista de palavras desta partida não está no aparelho.
