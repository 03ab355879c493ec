### Model-translated from English. To correct a message, see docs/translating.md.

blocks-title = Destructo-Block
blocks-tagline = Grupları kır, bölümü geç
blocks-scores = Skorlar
blocks-continue = Destructo-Block: { $saved }
blocks-saved-level = Bölüm { $level }, { $score } puan
blocks-saved-adventure = Macera, bölüm { $level }, { $score } puan
blocks-saved-endless = Sonsuz, bölüm { $level }, { $score } puan
blocks-saved-daily = Günlük bulmaca, { $score } puan
blocks-saved-puzzle = Bulmaca, { $score } puan
blocks-headline-best = En iyi skor
blocks-headline-level = Ulaşılan bölüm
blocks-headline-stars = Macera yıldızları
blocks-headline-bestEndless = Sonsuz rekoru
blocks-headline-levelEndless = Sonsuz bölümü
blocks-headline-puzzles = Bulmacalar
blocks-headline-atPar = Par ya da üstü
