### What Home and Statistics say of Destructo-Block.

# The game's name, which stays as it is.
blocks-title = Destructo-Block
blocks-tagline = Break groups, clear the level
blocks-scores = Scores
# $saved is one of the messages below.
blocks-continue = Destructo-Block: { $saved }
blocks-saved-level =
    { $score ->
        [one] Level { $level }, { $score } point
       *[other] Level { $level }, { $score } points
    }
blocks-saved-adventure =
    { $score ->
        [one] Adventure level { $level }, { $score } point
       *[other] Adventure level { $level }, { $score } points
    }
blocks-saved-endless =
    { $score ->
        [one] Endless level { $level }, { $score } point
       *[other] Endless level { $level }, { $score } points
    }
blocks-saved-daily =
    { $score ->
        [one] Daily puzzle, { $score } point
       *[other] Daily puzzle, { $score } points
    }
blocks-saved-puzzle =
    { $score ->
        [one] Puzzle, { $score } point
       *[other] Puzzle, { $score } points
    }

## Labels of figures

blocks-headline-best = Best score
blocks-headline-level = Level reached
blocks-headline-stars = Adventure stars
blocks-headline-bestEndless = Best in Endless
blocks-headline-levelEndless = Endless level
blocks-headline-puzzles = Puzzles
# Par, as in golf, is the score to match: the computer's on the same board.
blocks-headline-atPar = Par or better
