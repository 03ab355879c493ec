## Language packs: the word lists that Words is played with. $language is a language's name, as a list would show it.

packs-title = Word languages
packs-summary = Download and remove word lists
packs-intro = English is built in. Each other language is one download, and then works offline.
packs-here = On this device
packs-more = More languages
# $size is like “2.1 MB”.
packs-facts =
    { $count ->
        [one] { $count } word · { $size }
       *[other] { $count } words · { $size }
    }
packs-older = An older version, for older games
packs-download = Download
packs-download-named = Download: { $language }
packs-remove = Remove
packs-remove-named = Remove: { $language }
packs-remove-body = Your games and records in this language stay. To play or review one, download the words again.
packs-from-file = Install from a file
packs-installed = Ready to play: { $language }
packs-offer = The words of this language aren't on this device yet. They are one download, and then work offline.
packs-offer-older = This game uses another version of this language's words.
packs-offer-own = This game uses someone's own word list, which isn't on this device. Import the list again, or ask for its link.
packs-no-site = This copy of Adjoin has nowhere to download from. Add a server in Settings, or install the language from a file.
packs-downloading = Downloading…
packs-other-file = That file holds other words than this game needs.
packs-failed-unreachable = The download failed. Check your connection, and try again.
packs-failed-absent = That site doesn't have these words.
packs-failed-spoilt = The download arrived damaged. Try again.
packs-bad-notAPack = That file isn't an Adjoin language pack.
packs-bad-tooNew = That pack needs a newer version of Adjoin.
packs-bad-damaged = That pack is damaged.
packs-bad-other = That isn't the pack that was asked for.
packs-bad-tooBig = That file is too big to be a language pack.
packs-bad-tooSlow = That pack would make games too slow.
packs-bad-empty = That pack has no words.
packs-credits = Each language's words are data under a licence of their own.
