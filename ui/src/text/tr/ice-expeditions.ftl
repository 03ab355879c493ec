### Model-translated from English. To correct a message, see docs/translating.md.

ice-expeditions = Seferler
ice-set-out = Yola çık
ice-gold-line = Altına giden yolu izle
ice-expedition-saved = { $expedition }, { $round }. turda
ice-tally-none = { $count } hazır saha; hıza madalya var
ice-tally = { $won }/{ $count } kazanıldı
ice-tally-gold = { $won }/{ $count } kazanıldı, { $gold } tanesi altınla
ice-medal =
    { $medal ->
        [gold] Altın
        [silver] Gümüş
       *[bronze] Bronz
    }
ice-medal-won =
    { $medal ->
        [gold] Altın madalya.
        [silver] Gümüş madalya.
       *[bronze] Bronz madalya.
    }
ice-medal-best =
    { $medal ->
        [gold] Altın, { $rounds } turda
        [silver] Gümüş, { $rounds } turda
       *[bronze] Bronz, { $rounds } turda
    }
ice-medal-next =
    { $medal ->
        [gold] Altın için en geç { $round }. turda kazan.
       *[silver] Gümüş için en geç { $round }. turda kazan.
    }
ice-target =
    { $medal ->
        [gold] { $round }. tura kadar altın
       *[silver] { $round }. tura kadar gümüş
    }
ice-target-bronze = Her galibiyete bronz
ice-story-light-name = İlk Işık
ice-story-light-idea = Küçük, uysal bir saha
ice-story-light-briefing = Kar ince, hava güzel. İki takım arkadaşınla ara, sonra onları topla.
ice-story-bridge-name = Dar Köprü
ice-story-bridge-idea = Teker teker geçin
ice-story-bridge-briefing = Üç parça da her kütlesi tek kişi taşıyan bir köprünün ötesinde. Sıranı nerede bitirdiğine dikkat et.
ice-story-rope-name = Tek İp
ice-story-rope-idea = Her yer delik, yedek yok
ice-story-rope-briefing = Üç kütleden biri delik ve tek ip Freya’da. Onu kuru ve yakında tut.
ice-story-snow-name = Derin Kar
ice-story-snow-idea = Kürekleri bul
ice-story-snow-briefing = Kar beş kata kadar çıkıyor ve yalnızca Aputi iglo yapabiliyor. Başlangıcın yakınındaki ince karlı yerlere bakmaya değer.
ice-story-ring-name = Halka
ice-story-ring-idea = Lagünün çevresinde iki yol
ice-story-ring-briefing = Ortası açık su. Ayrılın, iki kıyıyı da arayın ve karşı tarafta buluşun.
ice-story-whiteout-name = Beyaz Karanlık
ice-story-whiteout-idea = Her tur tipi
ice-story-whiteout-briefing = Fırtına hiç dinmiyor. İglo dışında biten her sıra bir cana mal olur.
ice-story-thin-name = İnce Buz
ice-story-thin-idea = Hepinizi taşıyan yok gibi
ice-story-thin-briefing = İkisi dışında her kütle dengesiz: başladığınız ve bulmanız gereken. Yığılmayın.
ice-story-swim-name = Soğuk Yüzüş
ice-story-swim-idea = Dalış giysisi var, ip yok
ice-story-swim-briefing = Seni kimse çekip çıkaramaz. Ama başlangıcın yanında üç dalış giysisi var; onlardan biriyle kör adım yalnızca zaman kaybettirir.
ice-story-shelter-name = Barınak Yok
ice-story-shelter-idea = Üç Kâşif var, iglo yok
ice-story-shelter-briefing = Kimse iglo yapamıyor ve iki turda bir tipi vuruyor. Saatiniz canlarınız; onu yalnızca yiyecek geri sarar.
ice-story-capes-name = Üç Burun
ice-story-capes-idea = Her birinin ucunda bir parça
ice-story-capes-briefing = Burunları sırayla gezecek zaman yok. Her birine iki kişi gönder ve karanlıktan önce geri getir.
ice-story-crowd-name = Kalabalık
ice-story-crowd-idea = Zayıf buzda on kişi
ice-story-crowd-briefing = Sekiz bilgisayar arkadaşın hızlı arar. Zor olan, iki üç kişi taşıyan kütlelerden on kişiyi bir araya getirmek.
ice-story-night-name = Uzun Gece
ice-story-night-idea = Yol uzun, zaman az
ice-story-night-briefing = Parçalar uzun, çürük bir sahanın en ucunda ve fırtınalar pek ara vermiyor. Her adımı yoklayacak zamanın olmayacak.
