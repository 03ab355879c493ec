### The language of the words in Words, which may differ from that of the screens.

languages-title = Language of the words
# A button. $name is a language's name, as a list would show it, or the name of a player's own list.
languages-change = Language of the words: { $name }
languages-detail = Each language has its own records, practice and daily boards.
languages-here = On this device
languages-own = Your own lists
languages-more = To download
languages-attested = This language has more word forms than any list can hold. Only those found in everyday writing count.
# In place of “Not a word”, in such a language or with an own list. Keep it short.
languages-not-listed = Not in this word list
# Names a text field for a screen reader.
languages-keyboard = Type a word
languages-look-up = Look it up in Wiktionary
languages-words-gone = This game's word list isn't on this device, so only the words that you found are shown.
languages-words-get = Get the word list
languages-solve-detail = Row by row. Unless it is square, put each row on its own line. Up to 8×8.
languages-error-notALetter = “{ $character }” isn't a letter of these words' language.
languages-error-noSuchLanguage = This version of Adjoin has no words in that language.
languages-error-noWords = This list has too few words for that game.
languages-error-packClosed = This game's word list isn't on this device.
