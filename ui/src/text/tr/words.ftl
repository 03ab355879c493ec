### Model-translated from English. To correct a message, see docs/translating.md.

words-points = { $count } puan
words-words = { $count } kelime
words-fact-hunt =
    { $size ->
        [small] Küçük Av
        [medium] Orta Av
       *[large] Büyük Av
    }
words-fact-sized = { $ruleSet } { $size }
words-fact-minutes =
    { $count ->
        [0] süresiz
       *[other] { $count } dakika
    }
words-fact-gaining = { $count } dakika ve artan
words-fact-full-list = tam liste
words-fact-shortest = en az { $count } harf
words-fact-arranged = dizilmiş
words-fact-as-rolled = düştüğü gibi
words-fact-english-weights = İngilizce ağırlıkları
words-fact-english-weights-but = { $changes } dışında İngilizce ağırlıkları
words-fact-equal-weights-but = { $changes } dışında eşit ağırlıklar
words-fact-weights = ağırlıklar { $digits }
words-fact-practice = alıştırma
words-fact-helped = yardımlı
words-fact-hints = ipuçları
words-fact-bonus-tiles = bonus taşlar
words-fact-hidden-words = gizli kelimeler
words-fact-runs = zincirler
words-fact-point-a-letter = harf başına bir puan
words-fact-all-words = tüm kelimeler
words-fact-everyday = 1.000 gündelik kelime
words-fact-about = yaklaşık { $count } kelime
words-fact-rerolls = { $count } yenileme
words-rule-set = Mod
words-board = Tahta
words-menu-play = Oyna
words-menu-settings = Ayarlar
words-menu-how-to-play = Nasıl oynanır
words-menu-practice = Alıştırma
words-menu-practice-detail = Kaçırdığın kelimeler için bir Av
words-menu-challenge = Meydan okumaya katıl
words-menu-challenge-detail = Bir arkadaşın bağlantısı ya da kodu
words-menu-solve = Tahta çöz
words-menu-solve-detail = Kendi tahtandaki her kelime
words-menu-replacing-title = Süren bir oyun var
words-menu-replacing-body = Yenisine başlarsan o biter ve skoru olduğu gibi kaydedilir.
words-menu-replacing-action = Bitir ve başla
words-play-time = Süre
words-play-to-find = Kalan
words-play-score = Skor
words-play-reroll = Yenile
words-play-reroll-for = { $cost } puana yenile
words-play-rerolled = Yeni tahta. Skor { $score }.
words-play-quit = Bitir
words-play-quit-title = Bu oyun bitsin mi?
words-play-quit-body = Burada biter ve { $score } puanla kaydedilir.
words-play-quit-body-unplayed = Hiçbir şey oynamadığın için kaydedilmeyecek.
words-play-keep-playing = Oynamayı sürdür
words-play-pause = Duraklat
words-play-paused = Duraklatıldı
words-play-resume = Devam et
words-play-leave = Kaydet ve çık
words-play-submit = Gönder
words-play-take-back = Bir harfi geri al
words-play-word = Şu anki kelime
words-play-hint = İpucu
words-play-hinted = İpucu: { $length } harf, başı { $start }
words-play-hint-length = İpucu: { $length } harf
words-play-played = Oynanan kelimeler
words-play-found = { $word }, { $points } puan. Skor { $score }.
words-play-gained = +{ $seconds } sn
words-play-seconds-left = { $count } saniye kaldı
words-play-ahead = { $score } puanı geçtin
words-play-to-beat = Geçilecek: { $score }
words-play-to-practise =
    { $count ->
        [0] Kaçırdığın kelimelerin hepsini buldun
       *[other] Kaçırdıklarından { $count } kelime kaldı
    }
words-play-words-left = Kalan yaygın kelimeler
words-letters = { $count } harf
words-play-aim = Bulabildiğin kadar kelime bul
words-play-example = OYUN
words-play-ways = Sürükle, dokun ya da yaz
words-play-ways-touch = Sürükle ya da dokun
words-play-how-to = Komşu harfleri, çaprazlar dahil, en az { $shortest } harfli kelimelerde birleştir.
words-play-now-submit = Harf ekle ya da Gönder
words-play-not-on-board = Tahtada yok
words-refused-tooShort = Çok kısa: en az { $shortest } harf
words-refused-alreadyFound = Zaten bulundu
words-refused-notAWord = Kelime değil
words-refused-outsideList = Kelime ama gündelik değil
words-miss-apart = Harfler değmeli: mavi bir taş seç
words-miss-used = Bu taş zaten kelimede
words-ending-timeUp = Süre doldu
words-ending-finished = Hepsini buldun
words-ending-quit = Oyun bitti
words-tile-next = sıradaki olabilir
words-tile-faded = solmuş
words-tile-hinted = ipucu
words-result-play-again = Yeniden oyna
words-result-new-board = Yeni tahta
words-result-done = Tamam
words-standing-only = İlk oyunun: { $name }
words-standing-best = En iyi oyunun: { $name }
words-standing-tied = Rekorunu egale ettin: { $name }
words-standing-behind = { $name } için rekorun { $best }
words-standing-replay = Tekrar oyunu: bu tahtayı görmüştün, bu yüzden rekorlara sayılmaz
words-friend-beaten = Arkadaşının { $score } puanını geçtin
words-friend-matched = Arkadaşının { $score } puanını yakaladın
words-friend-unbeaten = Arkadaşının { $score } puanını geçemedin
words-code-beaten = Koddaki { $score } puanı geçtin
words-code-matched = Koddaki { $score } puanı yakaladın
words-code-unbeaten = Koddaki { $score } puanı geçemedin
words-result-english = İngilizcenin harfleriyle oyna
words-result-english-detail = Daha az J, Q, X ve Z, daha çok kelime
words-figure-size = Tahta boyutu
words-figure-minutes = Dakika
words-figure-no-clock = Süresiz
words-figure-words = Kelime
words-figure-rerolls = Yenileme
words-figure-best-word = En iyi kelime
words-figure-none = Yok
words-figure-possible = En yüksek olası
words-figure-played = Oynandığı zaman: { $when }
words-result-challenge = Meydan oku
words-result-challenge-body = Bu, geçilecek skorunla birlikte aynı oyunu verir. Kelimelerin hiçbirini göstermez.
words-shared-title = Adjoin Kelimeler: { $name }
words-shared-dare = { $result }. Geçebilir misin?
words-result-delete = Oyunu sil
words-result-delete-title = Bu oyun silinsin mi?
words-result-delete-body = Kelimeleri istatistiklerinden de çıkar. Bu geri alınamaz.
words-result-damaged-title = Bu oyun hasarlı
words-result-damaged-body = Açılamıyor. Silersen skoru ve kelimeleri rekorlarından çıkar. Diğer oyunların güvende.
words-history-filter = Filtrele
words-history-any = Tümü
words-history-size = Tahta boyutu
words-history-minutes = Dakika
words-history-no-clock = Yok
words-history-daily = Günlük
words-history-late = Geç oynandı
words-history-helped = Yardımlı
words-history-replay = Tekrar
words-history-no-games = Henüz oyun yok
words-history-no-games-detail = Bir Kelimeler oyunu bitir, burada görünsün.
words-history-no-matches = Eşleşen oyun yok
words-history-no-matches-detail = Başka bir filtre dene.
words-history-search = Kelimelerinde ara
words-history-word = Kelime
words-history-times-played = Oynanma sayısı
words-history-no-words = Henüz kelime yok
words-history-no-words-detail = Oynadığın her kelime, oyunu bitince burada sayılır.
words-history-no-such-word = Hiçbir kelimende bu geçmiyor
words-history-no-such-word-detail = Daha az harf dene.
words-history-scores = Skor
words-history-shares = Bulunan yaygın kelimelerin oranı
words-history-lengths = Tüm oyunlarda kelime uzunlukları
words-history-game = Oyun
words-history-letters = Harf
words-history-word-count = Kelime
words-history-latest =
    { $count ->
        [1] Son oyunun
       *[other] Son { $count } oyunun
    }
words-history-bests = En iyiler
words-settings-title = Kelimeler ayarları
words-settings-size = Tahta boyutu
words-settings-clock = Süre
words-clock-fixed = Sabit
words-clock-gaining = Artan
words-clock-untimed = Yok
words-settings-gaining-detail = Her kelime, harf başına bir saniye ekler
words-settings-minutes = Dakika
words-settings-shortest = En kısa kelime
words-settings-letters = Harfler
words-settings-arranged = Dizilmiş
words-settings-as-rolled = Düştüğü gibi
words-settings-arranged-detail = Gelen harfler daha çok kelime çıksın diye yer değiştirir
words-settings-as-rolled-detail = Harfler düştükleri yerde kalır
words-settings-full-list = Tam kelime listesi
words-settings-full-list-detail = 1.000 gündelik kelimenin yerine
words-settings-mouse = Fare
words-mouse-click = Her harfe tıkla
words-mouse-glide = Kaydır
words-mouse-detail-click = Harflere tıkla, sonra Gönder. Sürüklemek ve yazmak da olur.
words-mouse-detail-glide = İlk harfe tıkla, diğerlerinin üzerinden geç, sonuncuya tıkla.
words-settings-weights = Harf ağırlıkları
words-settings-weights-detail = Ünlüler ya da ünsüzler arasında, ağırlığı 5 olan harf 1 olandan beş kat sık gelir.
words-settings-english = İngilizce
words-settings-equal = Eşit
words-settings-help = Oyunda yardım
words-settings-help-detail = Yardımlı oyun Rekorlar’da işaretlenir. Günün tahtasında yardım yoktur.
words-settings-words-left = Uzunluğa göre kalan kelimeler
words-settings-fade = Biten taşları soldur
words-settings-fade-detail = Bir taş artık hiçbir yaygın kelimeye gerekmediğinde
words-settings-hints = İpucu düğmesi
words-settings-hints-detail = Bir kelimenin başladığı yeri, sonra devamını gösterir
words-settings-reset = Rekorları ve istatistikleri sıfırla
words-settings-reset-title = Tüm Kelimeler rekorları sıfırlansın mı?
words-settings-reset-body = Bitmiş tüm oyunlar, kelime istatistiklerin ve serin silinir. Bu geri alınamaz.
words-settings-reset-action = Hepsini sil
words-settings-reset-done = Kelimeler rekorların boş.
words-practice-about = Son 50 oyununda en çok kaçırdığın yaygın kelimeler. Alıştırma, birkaçını ipuçlu ve süresiz özel bir Ava saklar.
words-practice-start = Bunları çalış
words-practice-misses = { $count } kez kaçtı
words-practice-none = Henüz çalışılacak bir şey yok
words-practice-none-detail = Bir iki oyun oyna; kaçırdığın kelimeler burada biriksin.
words-challenge-title = Bir meydan okuma
words-challenge-how =
    { $timed ->
        [true] Arkadaşınla aynı tahtada, komşu harflerin üzerinden sürükleyerek kelimeler kur. Süre, kabul edince başlar.
       *[false] Arkadaşınla aynı tahtada, komşu harflerin üzerinden sürükleyerek kelimeler kur. Süre yok.
    }
words-challenge-code = Meydan okuma kodu
words-challenge-detail = Bağlantıyı, kodu ya da geldiği mesajın tamamını yapıştır.
words-challenge-none = Henüz kodun yok mu?
words-challenge-how-to-send = Bir oyun bitir ve Meydan oku’yu seç. Arkadaşın aynı tahtayı oynar.
words-challenge-to-beat = { $score } puanı geç
words-challenge-start = Kabul et
words-challenge-seen = Bu tahtayı gördün; oyunun tekrar oyunu olacak ve rekorlara sayılmayacak.
words-challenge-replay = Yeniden oyna
words-solve-letters = Tahtanın harfleri
words-solve-detail = Sıra sıra yaz; Qu için q kullan. Kare değilse her sırayı ayrı satıra yaz. En çok 8×8.
words-solve-example =
    Örneğin:
    star
    qien
    ulto
    damp
words-solve-solve = Çöz
words-daily-about-hunt = Herkese aynı tahta. Süre olmadan tüm kelimelerini bul: dilediğin gibi çık ve dön. Avlar hafta boyunca büyür.
words-daily-about-words = Herkese aynı 4×4 tahta. Üç dakikan ve tek hakkın var; harfleri gördüğün anda başlar.
words-daily-of-day =
    { $hunt ->
        [true] Günlük Av, { $day }
       *[false] Günlük tahta, { $day }
    }
words-daily-open =
    { $hunt ->
        [true] Günün Avına git
       *[false] Günün tahtasına git
    }
