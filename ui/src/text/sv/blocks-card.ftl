### Model-translated from English. To correct a message, see docs/translating.md.

blocks-title = Destructo-Block
blocks-tagline = Krossa grupper, rensa nivån
blocks-scores = Poäng
blocks-continue = Destructo-Block: { $saved }
blocks-saved-level = Nivå { $level }, { $score } poäng
blocks-saved-adventure = Äventyr, nivå { $level }, { $score } poäng
blocks-saved-endless = Oändlig, nivå { $level }, { $score } poäng
blocks-saved-daily = Dagspussel, { $score } poäng
blocks-saved-puzzle = Pussel, { $score } poäng
blocks-headline-best = Bästa poäng
blocks-headline-level = Högsta nivå
blocks-headline-stars = Stjärnor i Äventyr
blocks-headline-bestEndless = Bäst i Oändlig
blocks-headline-levelEndless = Nivå i Oändlig
blocks-headline-puzzles = Pussel
blocks-headline-atPar = Par eller bättre
