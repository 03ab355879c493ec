### Destructo-Block's tutorial and instructions. A special is a block with a power, such as a bomb.

blocks-tutorial = Tutorial
blocks-tutorial-offer = Play the tutorial?
blocks-tutorial-offer-newcomer = Seven small boards, in about two minutes. Level 1 follows.
blocks-tutorial-offer-again = Seven small boards, in about two minutes. Your saved game is left alone.
blocks-tutorial-accept = Play the tutorial
blocks-tutorial-decline = Just play
blocks-tutorial-step = Tutorial, { $lesson } of { $count }
blocks-tutorial-next = Next
blocks-tutorial-missed = Not quite
blocks-tutorial-again = Try again
blocks-tutorial-ready = You're ready
blocks-tutorial-start = Start level 1
blocks-tutorial-done = Done
blocks-tutorial-skip = Skip
blocks-tutorial-leave = Leave the tutorial

## Lessons. A ring marks the group to tap. "Twice" is for the setting Tap twice to break.

blocks-lesson-strayed = Carry on your own way, or Undo to see the ring again.
blocks-lesson-again = Some blocks were left alone. Follow the ring, and they will meet.
blocks-lesson-group-title = That's a group
blocks-lesson-group-1 = Blocks of one colour that share a side are a group. Tap the red one to break it.
blocks-lesson-group-2 = Press a group to see its points, and let go to break it.
blocks-lesson-group-twice-1 = Blocks of one colour that share a side are a group. Tap the red one twice to break it.
blocks-lesson-group-twice-2 = Tap a group to see its points, and tap it again to break it.
blocks-lesson-group-learnt = A group is two or more. A lone block can't be broken.
blocks-lesson-falling-title = Blocks fall
blocks-lesson-falling-1 = Blocks fall when those under them go. Break the red row.
blocks-lesson-falling-2 = Now break the yellow pair, and the blues will land together.
blocks-lesson-falling-3 = Four blues have met. Break them.
blocks-lesson-falling-learnt = Nothing refills, so each tap decides what meets next.
blocks-lesson-sliding-title = Columns slide
blocks-lesson-sliding-1 = When a whole column is empty, the rest slide left. Break the yellow column.
blocks-lesson-sliding-2 = The two green groups have become one. Break it.
blocks-lesson-sliding-learnt = Columns slide only into one that is wholly empty.
blocks-lesson-multiplier-title = Bigger is better
blocks-lesson-multiplier-1 = Each red group is worth 6 × 5 = 30. Join them first, by breaking the blues.
blocks-lesson-multiplier-2 = Twelve together are worth 12 × 11 = 132. Break them!
blocks-lesson-multiplier-learnt = Twice the blocks score four times the points. An empty board adds 1,000.
blocks-lesson-multiplier-again = Apart, the reds scored 60. Break the blues first, and they score 132.
blocks-lesson-bomb-title = The bomb
blocks-lesson-bomb-1 = A bomb needs no neighbour. Tap it to destroy the 3×3 around it.
blocks-lesson-bomb-2 = Now finish the rest.
blocks-lesson-bomb-learnt = Save it for lone blocks that nothing else can reach.
blocks-lesson-eliminator-title = The eliminator
blocks-lesson-eliminator-1 = An eliminator destroys every block of its colour. Tap the red star.
blocks-lesson-eliminator-2 = With the reds gone, the blues are one group.
blocks-lesson-eliminator-learnt = Specials score just 1 a block, but they count towards the quota.
blocks-lesson-quota-title = The quota
blocks-lesson-quota-1 =
    { $quota ->
        [one] To pass a level, fill the bar before you run out of groups. You have { $destroyed } of { $quota } block.
       *[other] To pass a level, fill the bar before you run out of groups. You have { $destroyed } of { $quota } blocks.
    }
blocks-lesson-quota-learnt = Meet each level's quota to go on. Every level can be passed.
blocks-lesson-quota-again = That's short of the quota, which would end a real game. Try another order.

## Instructions. $twice is the setting Tap twice to break.

blocks-rule-groups-title = Break groups
blocks-rule-groups-body =
    { $twice ->
        [true] A group is two or more blocks of one colour that share sides. Tap one to see its points, and tap it again to break it.
       *[false] A group is two or more blocks of one colour that share sides. Press one to see its points, and let go to break it. Slide off to change your mind.
    }
blocks-rule-falling-title = Fall, then slide
blocks-rule-falling-body = Blocks fall into the gap. If a column is wholly empty, those to its right slide left. Nothing refills.
blocks-rule-score-title = Go big
blocks-rule-score-body = A group scores its size times one less: 2 for a pair, 20 for five, 90 for ten. An empty board adds 1,000.
blocks-rule-bomb-title = Bomb
blocks-rule-bomb-body = It destroys the 3×3 around it, and sets off an eliminator caught in the blast. Specials need no neighbour, and score 1 a block.
blocks-rule-eliminator-title = Colour eliminator
blocks-rule-eliminator-body = It destroys every block of the colour that it shows.
blocks-rule-quota-title = Pass the level
blocks-rule-quota-body = A level ends when no group or special is left. If you have destroyed its quota, you go on with your score. If not, the game is over. Every level can be passed.
blocks-rule-help-title = Hint, Undo and Best line
blocks-rule-help-body = Hint and Undo mark a game as assisted: it stays in your scores, but can't be submitted. After a level, Best line shows the best play that the solver finds for that board, and marks nothing.
blocks-rule-puzzle-title = Puzzle
blocks-rule-puzzle-body = The standard SameGame: one board, with no specials or quota. A group scores its size less two, squared, and an empty board 1,000. Undo, Redo and Restart are free, and par is the solver's score. Medals go by the points from groups alone.
blocks-rule-adventure-title = Adventure and Endless
blocks-rule-adventure-body = Each level has a goal, some within a count of taps, and an empty board adds 100. In Adventure, meeting the goal wins a star and a high score wins two more. Undo and Restart are free there, and you may leave one level for later. Endless goes on until you miss a goal.
blocks-rule-blasts-title = Row and column blasts
blocks-rule-wild-title = Wild block
# It follows the lesson on wild blocks. The largest is a group.
blocks-rule-wild-more = Tapping it breaks the largest.
blocks-rule-multiplier-title = Multiplier
blocks-rule-stone-title = Stone
blocks-rule-ice-title = Ice
blocks-rule-paint-title = Paint
blocks-rule-gem-title = Gem
blocks-rule-gem-body = Nothing destroys a gem. Clear what is under it, and it is yours when it reaches the floor.
blocks-rule-boosts-title = Boosts
blocks-rule-boosts-body = In Adventure and Endless, a group of 12 earns a Drop, which takes one coloured block out. A group of 18 earns a Brush, which turns one to another colour. Using either takes a tap.
blocks-rule-keys-title = Keyboard
# The keys are the same in every language.
blocks-rule-keys-body =
    { $twice ->
        [true] Arrow keys move, and Space selects, then breaks. H is Hint, U is Undo, B is Boosts, and Escape pauses. In a puzzle, R is Redo.
       *[false] Arrow keys move, and Space breaks. H is Hint, U is Undo, B is Boosts, and Escape pauses. In a puzzle, R is Redo.
    }
