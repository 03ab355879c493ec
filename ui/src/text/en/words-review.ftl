### The review of a board, and How to play.

words-review-title = Review
# Names the tabs that follow, for a screen reader.
words-review-show = Show
words-review-learn = Learn
words-review-found = Found { $count }
words-review-missed = Missed { $count }
words-review-worth-learning = Worth learning
words-review-near-misses = Near misses
# Each leads into a list of words.
words-lesson-longWord = The hidden long word
words-lesson-theme = Theme words that you missed
words-lesson-biggest = The best word that you missed
words-lesson-family = Find one, and you have them all
words-lesson-staple = Its letters turn up on many boards
words-lesson-endings = You found { $found }, and missed
words-lesson-anagrams = You found { $found }, whose letters also make
words-review-rare = Rare words ({ $count })
words-review-bonus = Bonus words ({ $count })
# This and the next five are said of one word.
words-role-bonus = bonus
words-role-theme = theme
words-role-longWord = long word
words-review-is-rare = rare
words-review-is-found = found
words-review-is-missed = missed
words-review-list = Words on this board
words-review-none = No words here.
words-review-choose = Choose a word to see its path and meaning.
words-review-no-definition = Adjoin has no definition of this word.
# After an inflected word: "ran, from run".
words-review-from = from { $headword }
words-part-noun = noun
words-part-verb = verb
words-part-adjective = adjective
words-part-adverb = adverb
words-part-pronoun = pronoun
words-part-determiner = determiner
words-part-preposition = preposition
words-part-conjunction = conjunction
words-part-interjection = interjection
words-review-place = row { $row } column { $column }
# Describes a picture of a board, where the English word QUIET is traced.
words-guide-example = Quiet: Qu, I, E, then down to T
words-guide-words = Make words
words-guide-words-1 = Each letter must touch the one before it: sideways, up, down or diagonally. Blue tiles show where you can go next.
words-guide-words-2 = A word can't use a tile twice, and counts once a board.
words-guide-words-3 = Qu is one tile, and counts as two letters.
words-guide-words-4 = A refused word costs nothing, so try anything.
words-guide-hunt = Hunt
words-guide-hunt-1 = Find every common word of four letters or more. There is no clock: leave when you like, and come back.
words-guide-hunt-2 = The number on a tile is how many of the words left can start there. A tile fades when none of them needs it.
words-guide-hunt-3 = One long word is always hidden. Rarer words are a bonus of 2 points, and are never needed.
words-guide-hunt-4 = A word scores a point a letter. A hint shows a word's first tile, then the next, for a point each.
words-guide-rush = Rush
words-guide-rush-1 = Two minutes, and words of three letters or more. A word scores the numbers on its tiles, and 5 for each letter after the fourth.
words-guide-rush-2 = 2L and 3L double and triple a letter, and 2W doubles the word.
words-guide-rush-3 = Each board hides words on a theme, worth 20 points and 5 seconds each, or one long word, worth 50 points and 15 seconds.
words-guide-rush-4 = Find each word within 8 seconds of the last to build a run: points double from its third word, and triple from its seventh.
words-guide-ranks = Ranks
words-guide-ranks-1 = Every game climbs from Beginner through Spotter, Seeker, Wordsmith and Master to Legend.
words-guide-ranks-2 = The steps are set for each board and clock, so a poor board is no excuse and a rich one no gift.
words-guide-entering = Four ways to enter a word
words-guide-entering-1 = Drag across the letters and let go. Drag backwards to take one back.
words-guide-entering-2 = Tap or click each letter, then Submit. Tap the last one again to take it back.
words-guide-entering-3 = Type, then press Enter. Backspace takes back a letter, and Escape the word. Arrow keys and Space pick tiles too.
words-guide-entering-4 = Glide, with a mouse: click the first letter, move over the rest, and click the last. It is on in WordCube, and a setting elsewhere.
words-guide-more = Three more rule sets
words-guide-more-1 = Classic: a point a letter, against the clock. A re-roll deals a new board for 5 points, while the clock runs on.
words-guide-more-2 = Big Dice: no clock. Find the everyday words on a roll of 25 dice, and quit when you've had enough.
words-guide-more-3 = WordCube: the same dice, two minutes, and words of four letters or more.
words-guide-scoring-title = Points in Big Dice and WordCube
words-guide-scoring-letters = Letters
words-guide-scoring-points = Points
