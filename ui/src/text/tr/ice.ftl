### Model-translated from English. To correct a message, see docs/translating.md.

ice-role-inuit = İnuit
ice-role-explorer = Kâşif
ice-control-person = İnsan
ice-control-computer = Bilgisayar
ice-difficulty-easy = Kolay
ice-difficulty-normal = Normal
ice-difficulty-hard = Zor
ice-team-of = { $size } kişilik takım
ice-field-kind =
    { $difficulty ->
        [easy] Kolay, { $size } kişilik takım
        [normal] Normal, { $size } kişilik takım
       *[hard] Zor, { $size } kişilik takım
    }
ice-thin-walls = İnce Duvarlar
ice-thin-walls-rule = iglolar her tipiden sonra çöker.
ice-polar-night = Kutup Gecesi
ice-polar-night-rule = { $round }. tur bitince takım kaybeder.
ice-act-move = Git
ice-act-moveBlind = Kör adım
ice-act-clearSnow = Kar küre
ice-act-dig = Kaz
ice-act-rescue = Kurtar: { $name }
ice-act-buildIgloo = İglo yap
ice-act-removeIgloo = İglo kaldır
ice-act-survey = Yokla
ice-act-eat = Ye
ice-act-assemble = Birleştir
ice-act-endTurn = Sırayı bitir
ice-act-undo = Geri al
ice-act-mark = Burada buluş
ice-act-unmark = Bayrağı kaldır
ice-act-consult = Hamle öner
ice-help-blind = Buzun taşıyıp taşımayacağını kimse bilmiyor. Yoklamak gösterir.
ice-help-move = Bu kütlenin seni taşıdığı biliniyor.
ice-help-shovel = Küreğin 2 kat alır.
ice-help-clearSnow = 1 kat alır.
ice-help-dig = Eşyayı çantana koyar.
ice-help-rescue = Onu senin kütlene çeker.
ice-help-buildIgloo = Buradaki herkesi korur ve tüm karı harcar; eşya varsa açığa çıkar.
ice-help-removeIgloo = Burayı kazmanı sağlar.
ice-help-survey =
    { $role ->
        [explorer] Tüm çevrendeki delikleri ve taşıma gücünü gösterir.
       *[inuit] Bu kütledeki delikleri ve taşıma gücünü gösterir.
    }
ice-help-eat = Bir can verir.
ice-help-assemble = Fişeği ateşler ve oyunu kazandırır.
ice-help-mark = Bedava. Bayrak durdukça bilgisayar arkadaşların oraya gelip bekler.
ice-ask-hole-title = Deliğe basılsın mı?
ice-ask-hole-body = Suya düşeceksin ve sıran bitecek.
ice-ask-hole-action = Bas
ice-ask-overload-title = Kütle fazla yüklensin mi?
ice-ask-overload-body = Bir kişi daha taşıyamaz. Üstündeki herkes suya düşecek.
ice-ask-overload-action = Yükle
ice-ask-lastRope-title = Son iple kör adım atılsın mı?
ice-ask-lastRope-body = Bu kütle seni taşımayabilir ve başka kimsede seni çıkaracak ip yok. Yoklamak gösterir.
ice-ask-lastRope-action = Riske gir
ice-ask-consult-title = Öneri istensin mi?
ice-ask-consult-body = Bu güne ait sonucun yardımlı diye işaretlenecek ve sıralamaya giremeyecek. Serine yine sayılır.
ice-ask-consult-action = Öner
ice-ask-reset-title = Tüm Ice Field sonuçları silinsin mi?
ice-ask-reset-body = Bitmiş her oyun, tekrarı ve madalyası kalıcı olarak silinir. Kayıtlı oyun kalır.
ice-ask-reset-action = Sil
ice-ask-replace-title = Kayıtlı oyunundan vazgeçiyor musun?
ice-ask-replace-body = Yeni oyuna başlamak kayıtlı olanı bitirir.
ice-ask-replace-action = Yeniden başla
ice-ask-giveUp-title = Pes mi ediyorsun?
ice-ask-giveUp-body = Oyun biter ve saha açılır.
ice-ask-giveUp-action = Oyunu bitir
ice-stake-daily = Bu günün sahasındaki tek hakkın bu.
ice-stake-expedition = Bu Seferi yeniden deneyebilirsin.
ice-stake-unbegun = Hiç hamle yapılmadığı için sonuçlarına girmeyecek.
ice-stake-watched = Yalnızca izledin; yenilgi sayılmaz.
ice-stake-loss = Yenilgi sayılır.
ice-play = Oyna
ice-new-game = Yeni oyun
ice-continue = Devam et
ice-saved = Kayıtlı oyunun, { $round }. turda
ice-players-people =
    { $people ->
        [1] Sen, { $difficulty }
       *[other] { $people } kişi, { $difficulty }
    }
ice-players-computers = { $computers } bilgisayar, { $difficulty }
ice-players-both =
    { $people ->
        [1] Sen ve { $computers } bilgisayar arkadaş, { $difficulty }
       *[other] { $people } kişi ve { $computers } bilgisayar arkadaş, { $difficulty }
    }
ice-set-up = Takım seç
ice-set-up-detail = 3 ile 10 arası karakter ve zorluk
ice-tutorial = Eğitim
ice-tutorial-detail = Üç kısa turda öğren
ice-code = Arkadaşının sahası
ice-code-detail = Kod ya da bağlantıyla
ice-rules = Kurallar
ice-first-title = Buzda ilk seferin mi?
ice-first-body = İşaret tabancasının üç parçasını bul, sonra ateşlemek için tek buz kütlesinde toplan. Kar delik saklar; basmadan önce yokla. Eğitim bunu iki dakikada gösterir.
ice-first-decline = Hemen oyna
ice-daily-about = Herkese aynı saha, aynı hava ve tek hak. Siku, Freya ve Nuka’yı oynarsın. Önce az tur, sonra çok kalan can üste çıkar.
ice-code-label = Kod ya da bağlantı
ice-code-brings = Aynı sahayı, takımı ve havayı getirir.
ice-code-play = Bu sahayı oyna
ice-share = Bu sahayı paylaş
ice-share-body = Arkadaşına aynı saha, takım ve hava gelir; hiçbir şey açık olmaz.
ice-share-field = Ice Field: { $field }.
ice-share-won = { $round }. turda kurtuldu.
ice-share-lost = { $round }. turda kaybedildi.
ice-difficulty = Zorluk
ice-about-easy = İnce kar, az delik, yedek bir ip ve herkese yiyecek.
ice-about-normal = Zayıf buz, art arda tipiler ve her adımı yoklamaya yetmeyen zaman.
ice-about-hard = Aynısı daha geniş sahada: daha çok delik, daha derin kar, yiyecek yok.
ice-roles = İnuit’in 5 canı vardır ve iglo yapar. Kâşifin 4 canı vardır ve tüm çevresini bir kerede yoklar.
ice-add = Karakter ekle
ice-remove = Karakter çıkar
ice-role-of = { $number }. karakterin rolü
ice-player-of = { $number }. karakteri oynayan
ice-no-inuit = İnuit olmadan kimse barınak yapamaz.
ice-no-people = Yalnızca izleyeceksin; bu oyun galibiyet ve yenilgilerine sayılmayacak.
ice-start = Başla
ice-field = Buz sahası
ice-team = Takım
ice-actions = Eylemler
ice-log = Günlük
ice-suggested = Öneri: { $action }.
ice-recap = Sırandan beri
ice-pause = Duraklat
ice-skip = Atla
ice-zoom-in = Yakınlaştır
ice-whole-field = Tüm sahayı göster
ice-choose-floe = Önce ok tuşlarıyla ya da N ile bir kütle seç.
ice-not-your-turn = Bir bilgisayar arkadaşın oynuyor.
ice-stalled = Bilgisayar arkadaşların bekliyor. { $why }
ice-while-waiting = Bakmak ya da takımı çağırmak için bir kütle seç.
ice-round = Tur { $round }
ice-round-limited = Tur { $round }/{ $last }
ice-blizzard-short =
    { $rounds ->
        [1] Tipi bu tur
       *[other] Tipiye { $rounds } tur
    }
ice-blizzard-long =
    { $rounds ->
        [1] Tipi bu turdan sonra
       *[other] Tipiye { $rounds } tur kaldı
    }
ice-gun = İşaret tabancası { $found }/3
ice-actions-left = { $count } eylem kaldı
ice-your-turn = Sıra sende
ice-turn-of = Sıra: { $name }
ice-paused = Duraklatıldı
ice-hazards = Bu sahada { $holes } delik ve { $unstable } dengesiz kütle var; bunların hiçbiri { $strongest } kişiden fazlasını taşımaz.
ice-resume = Devam et
ice-leave = Kaydet ve çık
ice-leave-tutorial = Eğitimden çık
ice-give-up = Pes et
ice-ending-given-up = Pes ettin
ice-ending-won = Kurtuldunuz!
ice-ending-lost = Takım kayboldu
ice-play-again = Yine oyna
ice-retry = Yine dene
ice-next-field = Sonraki saha
ice-play-another = Başka oyna
ice-first-game = Gerçek oyun
ice-replay = İzle
ice-menu = Menü
ice-deeds = Kim ne yaptı
ice-replay-opening = Sahanın ilk hâli ve karın sakladığı her şey.
ice-replay-given-up = Takım burada, { $round }. turda pes etti.
ice-replay-before = Ondan önce: { $sentences }
ice-replay-lost = Oyunu bu adım kaybettirdi.
ice-replay-losing-step = Kaybettiren adıma git
ice-replay-move = Hamle
ice-replay-position = { $step }/{ $steps }
ice-replay-previous = Önceki hamle
ice-replay-next = Sonraki hamle
ice-replay-play = Oynat
ice-replay-close = Tekrarı kapat
ice-column-difficulty = Zorluk
ice-column-team = Takım
ice-column-won = Gal.
ice-column-lost = Yen.
ice-column-fewest = En az tur
ice-results-games = Bir oyunu izle
ice-free-play = Serbest oyun
ice-daily-field = Günlük saha
ice-tag-first-rules = ilk kurallar
ice-tag-watched = izlendi
ice-tag-assisted = yardımlı
ice-tag-live = canlı
ice-fate =
    { $fate ->
        [won] { $round }. turda kurtuluş
        [drowned] { $round }. turda boğulma
        [froze] { $round }. turda donma
        [polarNight] { $round }. turda kutup gecesi
       *[gaveUp] { $round }. turda pes edildi
    }
ice-results-none = Henüz bitmiş oyun yok
ice-results-none-detail = Galibiyet ve yenilgilerin, her oyunun tekrarıyla burada olacak.
ice-reset = Tüm sonuçları sil
ice-pace = Bilgisayar arkadaşların hızı
ice-pace-detail = Atla, her zaman sonraki insanın sırasına geçer.
ice-pace-slow = Yavaş
ice-pace-steady = Orta
ice-pace-quick = Hızlı
ice-error-teamSize = Takım 3 ile 10 karakterden oluşur.
ice-error-brokenField = Bu oyunun sahası hasarlı.
ice-error-wrongField = Bu oyunun sahası değiştirilmiş.
ice-error-noSuchExpedition = Böyle bir Sefer yok.
ice-error-givenTeam = Bu saha kendi takımıyla gelir.
ice-error-badCode = Bu, tam bir Ice Field kodu değil. Kesilmiş ya da yanlış yazılmış olabilir.
ice-error-newerCode = Bu kod daha yeni bir Adjoin’den. Oynamak için güncelle.
ice-error-nothingToNote = Bu oyunda öneriler serbest.
ice-error-notNoted = Öneri, günlük sahayı yardımlı yapar; bu yüzden önce sorulur.
ice-error-ended = Oyun bitti.
ice-error-notOver = Bir oyun ancak bitince izlenebilir.
ice-error-outOfTurn = Sıra başkasında.
ice-error-noSuchFloe = Böyle bir kütle yok.
ice-error-noSuchCharacter = Böyle bir karakter yok.
ice-error-notAdjacent = Orası çok uzak: kütlene komşu olmalı.
ice-error-inTheWater = Sudayken yalnızca çıkabilir ya da bekleyebilirsin.
ice-error-noSnow = Burada kar yok.
ice-error-snowHere = Burada kar var. Önce küre.
ice-error-iglooHere = Burada iglo var. Bir İnuit kaldırabilir.
ice-error-noIgloo = Burada iglo yok.
ice-error-nothingToDig = Buradaki çıplak buz boş.
ice-error-notInuit = Yalnızca İnuitler iglo yapar ve kaldırır.
ice-error-noRope = Kurtarmak için ip gerekir.
ice-error-notSwimming = O suda değil.
ice-error-alreadySurveyed = Burayı yoklamak yeni bir şey göstermez.
ice-error-noFood = Yiyeceğin yok.
ice-error-fullLives = Canların tam.
ice-error-partsMissing = Takıma tabanca, fişek ve kovan gerekiyor.
ice-error-someoneSwimming = Suda biri var.
ice-error-teamApart = Herkes aynı kütlede olmalı.
ice-error-nothingToUndo = Geri alma sıra içinde kalır ve öğrenilen bir şeyin öncesine gitmez.
ice-error-unfitToMeet = Bu kütle tüm takımı taşıyamaz.
ice-error-followTheLesson = Eğitimin aklında başka bir şey var.
