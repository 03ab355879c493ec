### Model-translated from English. To correct a message, see docs/translating.md.

blocks-new-game = Yeni oyun
blocks-new-game-detail = Klasik, 1. bölümden
blocks-load-game = Oyunu yükle
blocks-nothing-saved = Henüz kayıt yok
blocks-puzzle-detail = Tek tahtalık SameGame
blocks-instructions = Nasıl oynanır
blocks-replace-title =
    { $what ->
        [puzzle] Kayıtlı bulmacan değiştirilsin mi?
        [level] Kayıtlı bölümün değiştirilsin mi?
       *[game] Kayıtlı oyunun değiştirilsin mi?
    }
blocks-replace-body =
    { $what ->
        [puzzle] Yerine yeni bir bulmaca gelir ve skoru kaybolur.
        [level] Yerine yeni bir bölüm gelir ve skoru kaybolur.
       *[game] Yerine yeni bir oyun gelir ve skoru kaybolur.
    }
blocks-replace = Değiştir
blocks-player-title = Adın ne?
blocks-player-label = Ad
blocks-player-detail = Sonraki oyunundan itibaren skorlarının yanında yazar. En çok { $longest } karakter.
blocks-player-too-long = Bu { $length } karakter; en çok { $longest } olabilir.
blocks-player-save = Kaydet
blocks-board = Tahta
blocks-cell-empty = boş
blocks-kind-plain =
    { $colour ->
        [red] kırmızı daire
        [yellow] sarı üçgen
        [blue] mavi karo
        [green] yeşil kare
        [lilac] mor yıldız
       *[grey] gri çarpı
    }
blocks-kind-ice =
    { $colour ->
        [red] buzda kırmızı daire
        [yellow] buzda sarı üçgen
        [blue] buzda mavi karo
        [green] buzda yeşil kare
        [lilac] buzda mor yıldız
       *[grey] buzda gri çarpı
    }
blocks-kind-eliminator =
    { $colour ->
        [red] kırmızı silici
        [yellow] sarı silici
        [blue] mavi silici
        [green] yeşil silici
        [lilac] mor silici
       *[grey] gri silici
    }
blocks-kind-multiplier =
    { $colour ->
        [red] kırmızı çarpan
        [yellow] sarı çarpan
        [blue] mavi çarpan
        [green] yeşil çarpan
        [lilac] mor çarpan
       *[grey] gri çarpan
    }
blocks-kind-paint =
    { $colour ->
        [red] kırmızı boya
        [yellow] sarı boya
        [blue] mavi boya
        [green] yeşil boya
        [lilac] mor boya
       *[grey] gri boya
    }
blocks-kind-bomb = bomba
blocks-kind-rowBlast = sıra roketi
blocks-kind-columnBlast = sütun roketi
blocks-kind-wild = joker blok
blocks-kind-stone = taş
blocks-kind-gem = mücevher
blocks-cell-alone = tek başına
blocks-cell-turns = { $count } bloğu boyar
blocks-cell-group = { $count } blokluk grup, { $points } puan
blocks-cell-destroys = { $count } bloğu yok eder, { $points } puan
blocks-cell-thaws = { $count } bloğu çözer
blocks-cell-paints = { $count } bloğu boyar
blocks-hinted = İpucu: { $cell }, { $column }. sütun, alttan { $row }. sıra.
blocks-line-coming = Sıradaki: { $cell }, { $column }. sütun, alttan { $row }. sıra.
blocks-event-burst = { $count } blok, { $points } puan.
blocks-event-thawed = { $count } blok çözüldü.
blocks-event-painted = { $count } blok boyandı.
blocks-event-collected = { $count } mücevher indi.
blocks-event-earned =
    { $boost ->
        [brush] Bir Fırça kazandın.
       *[drop] Bir Maşa kazandın.
    }
blocks-taken-back = Geri alındı. { $score } puan.
blocks-level = Bölüm { $level }
blocks-heading-endless = Sonsuz { $level }
blocks-heading-daily = Günlük bulmaca
blocks-heading-puzzle = { $width }×{ $height } bulmaca
blocks-assisted = yardımlı
blocks-live = canlı
blocks-par = Par { $par }
blocks-left = { $count } blok kaldı
blocks-progress = { $level }. bölüm için { $destroyed }/{ $quota } blok
blocks-board-cleared = Tahta temizlendi
blocks-quota-met = Kota doldu
blocks-quota-met-bonus = Kota doldu. Boş tahta 1.000 ekler
blocks-pause = Duraklat
blocks-hint = İpucu
blocks-undo = Geri al
blocks-redo = Yinele
blocks-restart = Baştan başla
blocks-thinking = Düşünüyor…
blocks-hint-fails-level = En iyisi bu, ama geçmez
blocks-hint-fails-puzzle = En iyisi bu, ama bitmez
blocks-hint-ringed = Halkalı grubu dene
blocks-maybe-unclearable = Belki temizlenmez
blocks-tap-group = Bir gruba dokun
blocks-tap-again = Yeniden dokun
blocks-paints = Boyar
blocks-count = { $count } blok
blocks-refusal-stone = Taşı yalnızca özel blok kırar
blocks-refusal-ice = Buzun yanında bir grup kır
blocks-refusal-gem = Mücevherin altını aç
blocks-refusal-lone = Tek blok kırılmaz
blocks-assist-hint-title = İpucu kullanılsın mı?
blocks-assist-hint-action = İpucu kullan
blocks-assist-undo-title = Bu hamle geri alınsın mı?
blocks-assist-undo-action = Hamleyi geri al
blocks-assist-levels = Bu oyun yardımlı diye işaretlenecek. Skorlarında kalır ama gönderilemez.
blocks-assist-daily = Sonucun yardımlı diye işaretlenecek ve gönderilemeyecek.
blocks-assist-adventure = İpucuyla bu deneme en çok iki yıldız kazanır.
blocks-assist-endless = Bu oyun skorlarında yardımlı diye işaretlenecek.
blocks-assist-puzzle = Bu bulmaca skorlarında yardımlı diye işaretlenecek.
blocks-paused = Duraklatıldı
blocks-resume = Devam et
blocks-quit = Kaydet ve çık
blocks-level-cleared = { $level }. bölüm tertemiz!
blocks-level-passed = { $level }. bölüm geçildi
blocks-passed-detail = { $count } blok, { $points } puan
blocks-next-level = Sonraki bölüm
blocks-no-groups = Grup kalmadı
blocks-to-go = { $count } blok daha gerek.
blocks-clearable = Bu tahta baştan başlanırsa temizlenebilir.
blocks-unclearable = Çözücü bu tahtayı temizlemenin yolunu bulamadı.
blocks-step-back = Bir adım geri
blocks-start-over = Baştan başla
blocks-finish = Bu skorla bitir
blocks-game-over = Oyun bitti
blocks-puzzle-cleared = Bulmaca tertemiz!
blocks-puzzle-finished = Bulmaca bitti
blocks-failed-goal = Bölüm { $level }: { $shortfall }
blocks-failed-quota = Bölüm { $level }: kotaya { $count } blok kaldı
blocks-par-exactly = Tam par
blocks-par-above = Parın { $points } üstünde
blocks-par-below = Parın { $points } altında
blocks-place-best = Yeni rekor! { $count } oyunda { $rank } sıra
blocks-place-tie = Rekorunu egale ettin: { $count } oyunda { $rank } sıra
blocks-place = { $count } skorun içinde { $rank } sıra
blocks-to-menu = Menüye dön
blocks-play-again = Yine oyna
blocks-line-title = En iyi yol
blocks-line-best = Bulunan en iyi: { $score }
blocks-line-matched = Sen de ulaştın!
blocks-line-yours = Sen: { $score }
blocks-line-position = { $made }/{ $count } hamle
blocks-line-back = Önceki hamle
blocks-line-forward = Sonraki hamle
blocks-line-play = Oynat
blocks-puzzle = Bulmaca
blocks-puzzle-about = Her yeni bulmaca temizlenebilir. Geri al, Yinele ve Baştan başla serbesttir; çözücünün skoru pardır.
blocks-puzzle-size = Boyut
blocks-puzzle-colours = Renk
blocks-puzzle-new = Yeni bulmaca
blocks-puzzle-continue = Devam et
blocks-puzzle-code = Bulmaca kodu
blocks-puzzle-code-detail = Birinin paylaştığı tahtayı oyna.
blocks-puzzle-open = Aç
blocks-share = Paylaş
blocks-share-puzzle-title = Bu bulmacayı paylaş
blocks-share-puzzle-body = Bunu açan ya da Bulmaca’ya giren herkese aynı tahta gelir.
blocks-scores-unsent = { $score } puanlık en iyi oyunun sıralamada yok.
blocks-scores-top = En iyi skorları göster
blocks-scores-again = Bu tahtayı oyna
blocks-scores-which = Hangi skorlar
blocks-tab-levels = Klasik
blocks-tab-endless = Sonsuz
blocks-tab-puzzle = Bulmaca
blocks-tab-online = Sıralama
blocks-scores-local = Skorların
blocks-scores-nameless = Anonim
blocks-scores-none = Henüz skor yok
blocks-scores-none-detail = Bir oyun bitir, burada görünsün.
blocks-scores-play = Oyna
blocks-no-name = Belirlenmedi
blocks-tap-twice = Kırmak için iki kez dokun
blocks-tap-twice-detail = İlk dokunuş grubu seçer ve puanını gösterir
blocks-reset = Yerel skorları sıfırla
blocks-reset-title = Yerel skorların sıfırlansın mı?
blocks-reset-body = Klasik, Sonsuz ve Bulmaca skorların kalıcı olarak silinir. Macera yıldızları, günlük sonuçlar, kayıtlı oyunlar, ayarlar ve çevrim içi skorlar kalır.
blocks-reset-action = Sıfırla
blocks-reset-done = Yerel skorların silindi.
blocks-error-noGroup = Orada grup yok.
blocks-error-notOpen = Bu şu an yapılamaz.
blocks-error-cancelled = Arama durduruldu.
blocks-error-badSetup = Bulmaca 5, 10 ya da 15 blok eninde, 3 ile 5 arası renkte olur.
blocks-error-noSuchLevel = Macera’da böyle bir bölüm yok.
blocks-error-noEffect = Bu güç o bloğa bir şey yapmaz.
blocks-error-wrongBoard = { $level }. bölüm hazırlanamadı.
blocks-error-badCode = Bu bir bulmaca kodu değil. Kod on iki harf ve rakamdan oluşur: yazım hatası ya da eksik var mı bak.
blocks-error-newerCode = Bu kod daha yeni bir Adjoin’den. Oynamak için güncelle.
