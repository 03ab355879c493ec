### Model-translated from English. To correct a message, see docs/translating.md.

words-rank-beginner = Çaylak
words-rank-spotter = Gözcü
words-rank-seeker = İzci
words-rank-wordsmith = Kalemşor
words-rank-master = Usta
words-rank-legend = Efsane
words-goal-rank = Rütbe
words-goal-top = En üst rütbe
words-goal-quicker = Efsane daha hızlıdır
words-goal-next = { $rank } için { $points }
words-goal-pace = Efsane olmak için kelime başına ortalama { $seconds } saniye tuttur
words-goal-short = { $rank } için { $points } puan eksik
words-goal-no-higher = Daha yüksek rütbe yok
words-goal-reached = Yeni rütbe: { $rank }
words-praise-bonus = Bonus kelime
words-praise-theme = Tema kelimesi
words-praise-longWord = Uzun kelime!
words-praise-rare = Nadir buluş!
words-praise-medium = Güzel
words-praise-large = Harika!
words-praise-huge = Muhteşem!
words-hunt-pitch =
    Hepsini bul.
    Süre yok.
words-hunt-size = Avın boyutu
words-hunt-size-small = Küçük
words-hunt-size-medium = Orta
words-hunt-size-large = Büyük
words-hunt-aim = { $total } kelimenin hepsini bul
words-hunt-how-to = En az 4 komşu harfi birleştir. Taştaki sayı, orada kaç kelime başladığını gösterir.
words-hunt-flawless = Efsane olmak için çabuk ve ipuçsuz bitir
words-hunt-stuck = Takıldın mı? Ampul ipucu verir
words-hunt-found = Bulunan
words-hunt-to-go = { $count } kelime kaldı.
words-hunt-found-all = { $total } kelimenin hepsi
words-hunt-found-some = { $found }/{ $total } kelime
words-hunt-starts = { $count } kelime başlatır
words-hunt-letters = Harf
words-hunt-left = Kalan
words-hunt-left-of =
    { $count ->
        [0] Hepsi bulundu
       *[other] { $count } kaldı
    }
words-hunt-lengths = Kalan kelimeler: { $lengths }
words-hunt-length =
    { $count ->
        [0] { $length } harfli yok
       *[other] { $length } harfli { $count } tane
    }
words-hunt-list = Kelimelerin
words-hunt-hint-for = { $length } harfli bir kelime için ipucu
words-hunt-hint-cost = İpucunun gösterdiği her harf, kelimesinden bir puan düşer.
words-hunt-bonus = Bonus
words-hunt-bonus-words = Bonus kelimeler
words-hunt-hints = İpuçları
words-hunt-quit-body = Oyun burada { $found }/{ $total } kelimeyle biter ve kalanları görürsün. Sonra bitirmek için kaydet ve çık.
words-hunt-bigger =
    { $size ->
        [medium] Orta bir Av dene
       *[large] Büyük bir Av dene
    }
words-hunt-another = Yeni Av
words-rush-pitch =
    Bonusları kovala.
    İki dakika.
words-rush-aim-theme = Temanın kelimelerini bul
words-rush-aim-long = Uzun kelimeyi bul
words-rush-how-to = En az 3 komşu harfi birleştir. Hızlı buldukça puanların katlanır.
words-rush-long-word = Uzun kelime
words-theme-animals = Hayvanlar
words-theme-birds = Kuşlar
words-theme-body = Vücut
words-theme-clothes = Giysiler
words-theme-colours = Renkler
words-theme-drinks = İçecekler
words-theme-feelings = Duygular
words-theme-food = Yiyecekler
words-theme-home = Evde
words-theme-jobs = Meslekler
words-theme-landscape = Doğa
words-theme-music = Müzik
words-theme-plants = Bitkiler
words-theme-sea = Deniz
words-theme-sport = Spor
words-theme-tools = Aletler
words-theme-travel = Yolculuk
words-theme-weather = Hava
words-rush-blank = { $length } harf, ilk harfi { $first }
words-rush-is-missed = kaçtı
words-bonus-tag-doubleLetter = 2H
words-bonus-tag-tripleLetter = 3H
words-bonus-tag-doubleWord = 2K
words-bonus-doubleLetter = iki kat harf
words-bonus-tripleLetter = üç kat harf
words-bonus-doubleWord = iki kat kelime
words-rush-run =
    { $count ->
        [0] Zincir yok
       *[other] Zincir { $count }
    }
words-rush-raised = Zincir: puanlar { $multiplier } katı.
