### Model-translated from English. To correct a message, see docs/translating.md.

words-mode-hunt = Av
words-mode-rush = Depar
words-mode-classic = Klasik
words-mode-bigDice = Büyük Zar
words-mode-wordCube = WordCube
words-mode-daily = Günlük tahta
words-mode-dailyHunt = Günlük Av
words-mode-late = Geçmiş tahta
words-mode-lateHunt = Geçmiş Av
words-mode-challenge = Meydan okuma
words-mode-practice = Alıştırma
words-mode-live = Canlı
words-title = Kelimeler
words-tagline = Her kelimeyi avla ya da zamanla yarış
words-records = Rekorlar
words-statistics = Kelime istatistiği
words-progress = İlerleme
words-headlines-best = En iyi skor
words-headlines-favourite = En çok oynanan
words-headlines-streak = Seri
words-streak-days = { $count } gün
words-saved = { $mode }, { $score } puan
words-saved-hunt = { $mode }, { $found }/{ $total } kelime
words-saved-named = Kelimeler: { $saved }
words-own-list = Kendi listen
