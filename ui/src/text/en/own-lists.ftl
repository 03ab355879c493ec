## A player's own word lists, such as a class's spelling words.

lists-none = No lists yet
lists-none-detail = Add a class's spelling words, a club's word list or a spelling dictionary, and play on boards made of its words.
lists-add = Add a list
lists-words =
    { $count ->
        [one] { $count } word
       *[other] { $count } words
    }

## Adding a list. An "entry" is anything in the list, whether or not it turns out to be a word.

lists-name = Name
# The name of a list that the player gave none.
lists-unnamed = My list
lists-language = Language of the words
lists-entries = Words
lists-entries-detail = Type or paste them, one on each line or with commas between.
lists-file = Choose a file
lists-file-detail = Text, CSV or JSON, or a Hunspell dictionary's .dic and .aff files together. The limit is { $most } words and { $megabytes } MB.
lists-file-drop = Don't use this file
# The label of a choice between the next two.
lists-take = Which words of a line?
lists-take-all = All of them
lists-take-first = Only the first
lists-entry-count =
    { $count ->
        [one] { $count } entry
       *[other] { $count } entries
    }
lists-save = Save the list
lists-working = Working…
lists-file-error-tooLarge = That is too large. A list's files may have { $megabytes } MB at most.
lists-file-error-notText = That isn't a text file. Save it as text or CSV in UTF-8, or copy its words and paste them here.
lists-file-error-noDic = An .aff file has no words of its own. Choose it together with its .dic file.
lists-file-error-tooManyForms = That dictionary makes more than { $most } words. Choose its .dic file alone to get the words without their endings.
lists-file-error-unreadable = That file couldn't be read.
lists-error-noWords = None of these entries is a word that can be played.
lists-error-tooMany = A list may have { $most } entries at most.
lists-error-tooBig = That list is too big to keep. Try a shorter one.
lists-error-tooSlow = That list can't be played: so many runs of letters are words in it that a board would take too long to search.
lists-error-noAlphabet = This version of Adjoin doesn't have that list's language.

## The report on a new list. Examples follow each line.

lists-left-out = Left out
lists-repeats =
    { $count ->
        [one] { $count } repeat was merged.
       *[other] { $count } repeats were merged.
    }
lists-flaw-phrase =
    { $count ->
        [one] { $count } entry has more than one word
       *[other] { $count } entries have more than one word
    }
lists-flaw-sign =
    { $count ->
        [one] { $count } entry has a hyphen, an apostrophe, a digit or another sign
       *[other] { $count } entries have a hyphen, an apostrophe, a digit or another sign
    }
lists-flaw-foreignLetter =
    { $count ->
        [one] { $count } entry has a letter that this language's tiles lack
       *[other] { $count } entries have a letter that this language's tiles lack
    }
lists-flaw-undecoded =
    { $count ->
        [one] { $count } entry has a letter that couldn't be read. Save the file as UTF-8, or paste its words
       *[other] { $count } entries have letters that couldn't be read. Save the file as UTF-8, or paste its words
    }
lists-flaw-short =
    { $count ->
        [one] { $count } entry has only one letter
       *[other] { $count } entries have only one letter
    }
lists-flaw-long =
    { $count ->
        [one] { $count } entry has more than 25 letters
       *[other] { $count } entries have more than 25 letters
    }
lists-flaw-loneQ =
    { $count ->
        [one] { $count } entry has a Q without a U, and the tile is Qu
       *[other] { $count } entries have a Q without a U, and the tile is Qu
    }
lists-flaw-name =
    { $count ->
        [one] { $count } entry is a name or an abbreviation
       *[other] { $count } entries are names or abbreviations
    }

## One list

lists-choose = Play with this list
lists-choose-detail = Any rule set, with only these words
lists-boards = Boards
lists-boards-detail = Between them, these boards hide every word of the list.
lists-board = Board { $number }
lists-play = Play
lists-share = Share
lists-link-too-long = This list is too long for a link. Split it in two to share its boards.
lists-deal-again = Deal other boards
lists-too-long-to-share = A list of up to 100 words can also be shared by a link.
lists-share-title = Share this board
lists-share-body = The link carries the board and the whole list, so nobody needs an account or a file.
lists-remove = Delete the list
lists-remove-title = Delete “{ $name }”?
lists-remove-body = The games that you played with it stay in your records.

## A board that came by a link

lists-invitation =
    { $hidden ->
        [one] This board hides { $hidden } word of the list. Join touching letters to spell it.
       *[other] This board hides { $hidden } words of the list. Join touching letters to spell them.
    }
lists-whole = See the whole list
lists-link-error-missing = There is no word list in that link.
lists-link-error-mistyped = That link is mistyped or cut short. Ask for it again, and copy all of it.
lists-link-error-tooNew = That link is from a newer version of Adjoin.
