### Model-translated from English. To correct a message, see docs/translating.md.

languages-title = Ordens språk
languages-change = Ordens språk: { $name }
languages-detail = Varje språk har egna rekord, övningar och dagsbräden.
languages-here = På den här enheten
languages-own = Dina egna listor
languages-more = Att hämta
languages-attested = Språket har fler ordformer än någon lista rymmer. Bara de som finns i vardaglig text räknas.
languages-not-listed = Inte med i ordlistan
languages-keyboard = Skriv ett ord
languages-look-up = Slå upp i Wiktionary
languages-words-gone = Spelets ordlista finns inte på enheten, så bara orden du hittade visas.
languages-words-get = Hämta ordlistan
languages-solve-detail = Rad för rad. Om det inte är kvadratiskt, skriv varje rad för sig. Upp till 8×8.
languages-error-notALetter = ”{ $character }” är ingen bokstav i det här språket.
languages-error-noSuchLanguage = Den här versionen av Adjoin har inga ord på det språket.
languages-error-noWords = Listan har för få ord för det spelet.
languages-error-packClosed = Spelets ordlista finns inte på enheten.
