### Model-translated from English. To correct a message, see docs/translating.md.

daily-title-hunt = Günün Avı
daily-title-words = Günün tahtası
daily-title-blocks = Günün blokları
daily-title-ice = Günün sahası
daily-unplayed-hunt = Hepsini bul. Süre yok.
daily-unplayed-words = 3 dakika, tek hak
daily-unplayed-blocks = Bir bulmaca, tek hak
daily-unplayed-ice = Bir kurtarma, tek hak
daily-state-inProgress = Sürüyor
daily-state-deleted = Oynandı
daily-found-all = { $total } kelimenin hepsi
daily-found = { $found }/{ $total } kelime
daily-points = { $count } puan
daily-rescued = { $rounds } turda kurtuldu
daily-lost = { $round }. turda kaybedildi
daily-today = Günün oyunları
daily-letters = AVLA
daily-calendar = Takvim
daily-calendar-streak =
    { $days ->
        [0] Takvim, henüz seri yok
       *[other] Takvim, { $days } günlük seri
    }
daily-streak = { $days } günlük seri
