### Model-translated from English. To correct a message, see docs/translating.md.

languages-title = Taal van de woorden
languages-change = Taal van de woorden: { $name }
languages-detail = Elke taal heeft eigen records, oefeningen en dagborden.
languages-here = Op dit apparaat
languages-own = Je eigen lijsten
languages-more = Te downloaden
languages-attested = Deze taal heeft meer woordvormen dan in een lijst passen. Alleen vormen uit alledaagse teksten tellen.
languages-not-listed = Niet in deze lijst
languages-keyboard = Typ een woord
languages-look-up = Opzoeken in Wiktionary
languages-words-gone = De woordenlijst van dit spel staat niet op dit apparaat, dus je ziet alleen de woorden die je vond.
languages-words-get = Woordenlijst ophalen
languages-solve-detail = Rij voor rij. Is het niet vierkant, zet dan elke rij op een eigen regel. Tot 8×8.
languages-error-notALetter = ‘{ $character }’ is geen letter van deze taal.
languages-error-noSuchLanguage = Deze versie van Adjoin heeft geen woorden in die taal.
languages-error-noWords = Deze lijst heeft te weinig woorden voor dat spel.
languages-error-packClosed = De woordenlijst van dit spel staat niet op dit apparaat.
