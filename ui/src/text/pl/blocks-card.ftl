### Model-translated from English. To correct a message, see docs/translating.md.

blocks-title = Destructo-Block
blocks-tagline = Rozbijaj grupy, czyść planszę
blocks-scores = Wyniki
blocks-continue = Destructo-Block: { $saved }
blocks-saved-level =
    { $score ->
        [one] Poziom { $level }, { $score } punkt
        [few] Poziom { $level }, { $score } punkty
       *[many] Poziom { $level }, { $score } punktów
    }
blocks-saved-adventure =
    { $score ->
        [one] Przygoda, poziom { $level }, { $score } punkt
        [few] Przygoda, poziom { $level }, { $score } punkty
       *[many] Przygoda, poziom { $level }, { $score } punktów
    }
blocks-saved-endless =
    { $score ->
        [one] Bez końca, poziom { $level }, { $score } punkt
        [few] Bez końca, poziom { $level }, { $score } punkty
       *[many] Bez końca, poziom { $level }, { $score } punktów
    }
blocks-saved-daily =
    { $score ->
        [one] Zagadka dnia, { $score } punkt
        [few] Zagadka dnia, { $score } punkty
       *[many] Zagadka dnia, { $score } punktów
    }
blocks-saved-puzzle =
    { $score ->
        [one] Zagadka, { $score } punkt
        [few] Zagadka, { $score } punkty
       *[many] Zagadka, { $score } punktów
    }
blocks-headline-best = Najlepszy wynik
blocks-headline-level = Najwyższy poziom
blocks-headline-stars = Gwiazdki w Przygodzie
blocks-headline-bestEndless = Rekord Bez końca
blocks-headline-levelEndless = Poziom Bez końca
blocks-headline-puzzles = Zagadki
blocks-headline-atPar = Wzorzec lub lepiej
