### Model-translated from English. To correct a message, see docs/translating.md.

daily-name-hunt = Günlük Av
daily-name-words = Günlük tahta
daily-name-blocks = Günlük bloklar
daily-name-ice = Günlük saha
daily-hints =
    { $count ->
        [0] ipuçsuz
       *[other] { $count } ipucu
    }
daily-replay = tekrar oyunu
daily-blocks-left =
    { $count ->
        [0] tahta temizlendi
       *[other] { $count } blok kaldı
    }
daily-lives-left = { $count } can kaldı
daily-assisted = yardımlı
daily-was-late = geç oynandı
daily-start = Başla
daily-review = Oyununu incele
daily-late = Geç oynandı
daily-will-be-late = Bu gün geçti. Oyunun geç oynandı diye işaretlenir; seriye ve sıralamaya sayılmaz.
daily-seen = Bu tahtayı daha önce gördün. Bugünkü hakkın serini sürdürür ama tekrar oyunudur: rekorlara ve sıralamaya sayılmaz.
daily-try-inProgress = Oyunun duraklatıldı, seni bekliyor.
daily-try-deleted = Buradaki hakkını kullandın ve kaydı silindi.
daily-tomorrow =
    { $kind ->
        [hunt] Yarın yeni bir Av var.
        [words] Yarın yeni bir tahta var.
        [blocks] Yarın yeni bir bulmaca var.
       *[ice] Yarın yeni bir saha var.
    }
daily-to-come = O gün buraya henüz gelmedi
daily-to-come-detail = Oyunları { $day } tarihinde açılır.
daily-no-such-day = Bu bağlantı bir günlük oyuna gitmiyor
daily-no-such-day-detail = Yarıda kesilmiş olabilir. Yeniden iste ya da bugününkünü oyna.
daily-play-today = Bugününküne git
daily-paused-today =
    { $kind ->
        [hunt] Günün Avında duraklatılmış başka bir oyun var
        [words] Günün tahtasında duraklatılmış başka bir oyun var
        [blocks] Günün bulmacasında duraklatılmış başka bir oyun var
       *[ice] Günün sahasında duraklatılmış başka bir oyun var
    }
daily-paused-yesterday =
    { $kind ->
        [hunt] Dünkü Av duraklatıldı
        [words] Dünkü tahta duraklatıldı
        [blocks] Dünkü bulmaca duraklatıldı
       *[ice] Dünkü saha duraklatıldı
    }
daily-paused-on =
    { $kind ->
        [hunt] { $day } tarihli Av duraklatıldı
        [words] { $day } tarihli tahta duraklatıldı
        [blocks] { $day } tarihli bulmaca duraklatıldı
       *[ice] { $day } tarihli saha duraklatıldı
    }
daily-finish-it = Onu bitir
daily-replacing-body = Buna başlarsan o oyun biter ve olduğu gibi kaydedilir.
daily-replacing-action = Bitir ve başla
daily-calendar-note = Günlük oyunlardan herhangi biri serini sürdürür. Kaçırdığını oynamak için geçmiş bir gün seç: geç oynandı diye işaretlenir.
daily-earlier = Önceki ay
daily-later = Sonraki ay
daily-games-played = { $count } oyun oynandı
daily-games-late = { $count } oyun geç oynandı
daily-not-played = Henüz oynanmadı
daily-streak-name = Seri
daily-best-name = En iyi seri
daily-days = { $count } gün
daily-share = Paylaş
daily-share-title = Sonucunu paylaş
daily-share-body = Hiçbir şeyi ele vermez; bağlantı aynı oyunu açar.
daily-shared =
    { $kind ->
        [hunt] Adjoin günlük Av, { $day }
        [words] Adjoin günlük tahta, { $day }
        [blocks] Adjoin günlük bloklar, { $day }
       *[ice] Adjoin günlük saha, { $day }
    }
daily-shared-late =
    { $kind ->
        [hunt] Adjoin günlük Av, { $day } (geç oynandı)
        [words] Adjoin günlük tahta, { $day } (geç oynandı)
        [blocks] Adjoin günlük bloklar, { $day } (geç oynandı)
       *[ice] Adjoin günlük saha, { $day } (geç oynandı)
    }
