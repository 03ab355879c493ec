### Model-translated from English. To correct a message, see docs/translating.md.

blocks-adventure = Macera
blocks-adventure-new = Altı dünyada altmış bölüm
blocks-adventure-begun = Bölüm { $level } · { $stars } yıldız
blocks-endless = Sonsuz
blocks-endless-detail = Her tür blok, gitgide daha zor
blocks-new-run = Yeni oyun
blocks-daily-about = Herkese aynı tek bulmaca. Tek hakkın var, Geri al yok.
blocks-world-blasts-name = Fişek Tarlaları
blocks-world-blasts-brings = Sıra ve sütun roketleri
blocks-world-blasts-lesson = Roket, gösterdiği sırayı ya da sütunu yok eder ve oradaki özel blokları tetikler.
blocks-world-wild-name = Yaban Ormanı
blocks-world-wild-brings = Joker bloklar
blocks-world-wild-lesson = Joker, değdiği her gruba katılır ve onu öbür yana uzatır.
blocks-world-multiplier-name = Altın Kumullar
blocks-world-multiplier-brings = Çarpanlar
blocks-world-multiplier-lesson = Çarpan, grubunun puanını üçe katlar. Kırmadan önce grubu büyüt.
blocks-world-stone-name = Eski Taş Ocağı
blocks-world-stone-brings = Taş
blocks-world-stone-lesson = Taş hiçbir gruba katılmaz. Onu yalnızca özel bloklar yok eder; boşa harcama.
blocks-world-ice-name = Donmuş Göl
blocks-world-ice-brings = Buz
blocks-world-ice-lesson = Buzdaki blok hiçbir gruba katılmaz. Yanında bir grup kırarsan çözülür.
blocks-world-paint-name = Boyalı Kasaba
blocks-world-paint-brings = Boya
blocks-world-paint-lesson = Boyaya dokun; kendisi ve çevresindeki sekiz blok onun rengine dönsün.
blocks-next-world =
    { $world ->
        [blasts] Fişek Tarlaları’na geç
        [wild] Yaban Ormanı’na geç
        [multiplier] Altın Kumullar’a geç
        [stone] Eski Taş Ocağı’na geç
        [ice] Donmuş Göl’e geç
       *[paint] Boyalı Kasaba’ya geç
    }
blocks-first-lesson = Kırmak için bitişik bloklara dokun. Roket, gösterdiği sırayı ya da sütunu yok eder.
blocks-map = Harita
blocks-replay = Tekrar oyna
blocks-play-level = { $level }. bölümü oyna
blocks-continue-level = { $level }. bölüme devam et
blocks-last-level = Bu son bölümdü. Sonsuz buradan devam eder.
blocks-map-passed = Bölüm { $level }, 3 yıldızdan { $stars } tanesi, rekor { $score } puan
blocks-map-locked = Bölüm { $level }, kilitli
blocks-stars = { $count } yıldızdan { $won } tanesi
blocks-star-unassisted = Üçüncü yıldız için ipuçsuz oynamalısın
blocks-stars-all = Üç yıldız birden!
blocks-star-next = Sonraki yıldız { $score } puanda
blocks-result = { $score } puan
blocks-result-best = { $score } puan · rekor { $best }
blocks-task-quota = { $count } blok kır
blocks-task-quota-more = { $count } blok daha kır
blocks-task-score = { $count } puan topla
blocks-task-score-more = { $count } puan daha topla
blocks-task-colour =
    { $colour ->
        [red] Tüm kırmızıları temizle: { $count } kaldı
        [yellow] Tüm sarıları temizle: { $count } kaldı
        [blue] Tüm mavileri temizle: { $count } kaldı
        [green] Tüm yeşilleri temizle: { $count } kaldı
        [lilac] Tüm morları temizle: { $count } kaldı
       *[grey] Tüm grileri temizle: { $count } kaldı
    }
blocks-task-gems =
    { $count ->
        [1] Mücevheri indir
       *[other] { $count } mücevheri indir
    }
blocks-goal-met = Hedef tamam
blocks-goal-met-star = Hedef tamam. Yıldız { $score } puanda
blocks-taps-left = { $count } hamle kaldı
blocks-short-quota = { $count } blok eksik
blocks-short-score = { $count } puan eksik
blocks-short-colour =
    { $colour ->
        [red] { $count } kırmızı blok kaldı
        [yellow] { $count } sarı blok kaldı
        [blue] { $count } mavi blok kaldı
        [green] { $count } yeşil blok kaldı
        [lilac] { $count } mor blok kaldı
       *[grey] { $count } gri blok kaldı
    }
blocks-short-gems = { $count } mücevher hâlâ yukarıda
blocks-out-of-taps = Hamle bitti
blocks-may-win-more = Bölüm geçildi; bir güç daha fazlasını kazandırabilir.
blocks-end-run = Oyunu bitir
blocks-boosts = Güçler
blocks-boost-use = Güç kullan
blocks-boosts-held = Güçler, { $count } tane var
blocks-drop-held = Maşa: { $count } tane
blocks-drop-about = Renkli bir bloğu çıkarır. 12’li grup bir tane kazandırır.
blocks-drop = Bir blok çıkar
blocks-drop-aim = Çıkacak bloğa dokun
blocks-brush-held = Fırça: { $count } tane
blocks-brush-about = Bir bloğun rengini değiştirir. 18’li grup bir tane kazandırır.
blocks-brush =
    { $colour ->
        [red] Bir bloğu kırmızı daire yap
        [yellow] Bir bloğu sarı üçgen yap
        [blue] Bir bloğu mavi karo yap
        [green] Bir bloğu yeşil kare yap
        [lilac] Bir bloğu mor yıldız yap
       *[grey] Bir bloğu gri çarpı yap
    }
blocks-brush-aim =
    { $colour ->
        [red] Kırmızı olacak bloğa dokun
        [yellow] Sarı olacak bloğa dokun
        [blue] Mavi olacak bloğa dokun
        [green] Yeşil olacak bloğa dokun
        [lilac] Mor olacak bloğa dokun
       *[grey] Gri olacak bloğa dokun
    }
blocks-boost-put-back = Gücü geri koy
blocks-boost-missed = Onda işe yaramaz
blocks-medal =
    { $medal ->
        [none] Madalya yok
        [bronze] Bronz madalya
        [silver] Gümüş madalya
       *[gold] Altın madalya
    }
blocks-medal-detail =
    { $medal ->
        [none] Gruplardan { $points } · bronz için { $next }
        [bronze] Bronz madalya: gruplardan { $points } · gümüş için { $next }
        [silver] Gümüş madalya: gruplardan { $points } · altın için { $next }
       *[gold] Altın madalya: gruplardan { $points }
    }
blocks-same-board = Aynı tahta
blocks-share-adventure-title = Bu bölümü paylaş
blocks-share-adventure-body = Bunu açan, bölümü hemen oynayabilir.
blocks-share-adventure-result = Destructo-Block Macera, bölüm { $level }: { $score } puan { $stars }
blocks-share-endless-title = Bu oyunu paylaş
blocks-share-endless-body = Bunu açana aynı bölümler gelir.
blocks-share-endless-result = Destructo-Block Sonsuz, bölüm { $level }: { $score } puan
