### Model-translated from English. To correct a message, see docs/translating.md.

ice-name = { $name }
ice-floe = Kütle { $floe }
ice-label-stable = sağlam
ice-label-max = maks { $count }
ice-label-held = min { $count }
ice-label-solid = dolu
ice-floe-igloo = Bir iglo.
ice-floe-snow = { $count } kat kar.
ice-floe-bare = Çıplak buz.
ice-footing-unknown = Yoklanmadı: delik olabilir.
ice-footing-chance = Yoklanmadı: delik olasılığı { $chance }.
ice-footing-held = { $count } kişi taşıdı.
ice-footing-solid = En az 1 kişi taşır.
ice-footing-unstable = Dengesiz: yalnızca { $count } kişi taşır.
ice-footing-stable = Sağlam.
ice-footing-hole = Delik var.
ice-floe-item =
    { $item ->
        [shovel] İçinde donmuş: kürek.
        [rope] İçinde donmuş: ip.
        [wetsuit] İçinde donmuş: dalış giysisi.
        [food] İçinde donmuş: yiyecek.
        [pistol] İçinde donmuş: tabanca.
        [flare] İçinde donmuş: fişek.
       *[cartridge] İçinde donmuş: kovan.
    }
ice-floe-searched = Arandı.
ice-floe-meeting = Buluşma yeri.
ice-floe-swimmers = Suda: { $names }.
ice-floe-standing = Burada: { $names }.
ice-lives = { $lives }/{ $count } can
ice-character-person = { $lives }/{ $count } can, { $floe } konumunda.
ice-character-computer = Bilgisayar, { $lives }/{ $count } can, { $floe } konumunda.
ice-swimming = Suda.
ice-swimming-turns = Suda: { $count } sıra kaldı.
ice-sheltered = Barınakta.
ice-bag-empty = Bir şey taşımıyor.
ice-bag = Taşıdıkları: { $items }.
ice-bag-item =
    { $item ->
        [shovel] { $count } kürek
        [rope] { $count } ip
        [wetsuit] { $count } dalış giysisi
        [food] { $count } yiyecek
        [pistol] tabanca
        [flare] fişek
       *[cartridge] kovan
    }
ice-parts-missing = Daha kazılacaklar: { $parts }
ice-part =
    { $item ->
        [pistol] tabanca
        [flare] fişek
       *[cartridge] kovan
    }
ice-parts-found = Üç parça da bulundu
ice-peril = { $names } suda!
ice-peril-at = { $names }, { $floe } konumunda suda!
ice-peril-turns =
    { $turns ->
        [1] Yardım için son sıra.
       *[other] Yardım için { $turns } sıra kaldı.
    }
ice-peril-helper = { $name } ({ $actions } eylem)
ice-peril-helpers = { $names } yetişebilir.
ice-peril-helpless = Şu durumda ipi olan kimse yetişemiyor.
ice-frost-own = Bu turun tipisi son canını alacak!
ice-frost = Bu turun tipisinde { $names } son canını kaybedecek!
ice-frost-build-own = Kurtulmak için buraya iglo yap.
ice-frost-build = Buraya iglo yap da { $names } kurtulsun.
ice-frost-remedy-own = Bir igloya ulaş ya da ye.
ice-frost-remedy = Yalnızca iglo ya da yiyecek kurtarabilir.
ice-outcome-won = Fişek { $round }. turda yükseldi ve bir gemi onu gördü.
ice-outcome-drowned = { $name } boğuldu: kimse zamanında çıkarmadı.
ice-outcome-outOfReach = { $name } boğuldu: ipi olan kimse zamanında yetişemezdi.
ice-outcome-froze = { $name } son canını tipide kaybetti.
ice-outcome-polarNight = { $round }. tur bitti ve kutup gecesi çöktü.
ice-outcome-givenUp = Arama { $round }. turda bitti. İşte karın sakladıkları.
ice-event-moved = { $name }, { $floe } konumuna gitti.
ice-event-climbed = { $name }, { $floe } konumunda sudan çıktı.
ice-event-cleared = { $name }, { $floe } konumunda { $count } kat kar küredi.
ice-event-uncovered =
    { $item ->
        [shovel] { $floe } konumunda açığa çıktı: kürek!
        [rope] { $floe } konumunda açığa çıktı: ip!
        [wetsuit] { $floe } konumunda açığa çıktı: dalış giysisi!
        [food] { $floe } konumunda açığa çıktı: yiyecek!
        [pistol] { $floe } konumunda açığa çıktı: tabanca!
        [flare] { $floe } konumunda açığa çıktı: fişek!
       *[cartridge] { $floe } konumunda açığa çıktı: kovan!
    }
ice-event-dug =
    { $item ->
        [shovel] { $name }, { $floe } konumunda bir kürek çıkardı.
        [rope] { $name }, { $floe } konumunda bir ip çıkardı.
        [wetsuit] { $name }, { $floe } konumunda bir dalış giysisi çıkardı.
        [food] { $name }, { $floe } konumunda yiyecek çıkardı.
        [pistol] { $name }, { $floe } konumunda tabancayı çıkardı.
        [flare] { $name }, { $floe } konumunda fişeği çıkardı.
       *[cartridge] { $name }, { $floe } konumunda kovanı çıkardı.
    }
ice-event-rescued = { $name } ipi çekti; { $other }, { $floe } konumuna çıktı.
ice-event-built = { $name }, { $floe } konumunda iglo yaptı.
ice-event-removed = { $name }, { $floe } konumundaki igloyu kaldırdı.
ice-surveyed-hole = { $name }, { $floe } konumunu yokladı: delik.
ice-surveyed-stable = { $name }, { $floe } konumunu yokladı: sağlam.
ice-surveyed-unstable = { $name }, { $floe } konumunu yokladı: { $count } kişi taşır.
ice-around-nothing = { $name }, { $floe } çevresini yokladı: yeni tehlike yok.
ice-around-holes = { $name }, { $floe } çevresini yokladı: { $holes } delik.
ice-around-weak = { $name }, { $floe } çevresini yokladı: { $weak } zayıf kütle.
ice-around-both = { $name }, { $floe } çevresini yokladı: { $holes } delik ve { $weak } zayıf kütle.
ice-event-ate = { $name } yemek yedi.
ice-event-assembled = { $name } fişeği ateşledi!
ice-event-passed = { $name } sırasını bitirdi.
ice-event-marked = { $name }, { $floe } konumunu buluşma yeri yaptı.
ice-event-unmarked = Bayrak kaldırıldı.
ice-event-undone = Bir eylem geri alındı.
ice-event-capsized = { $floe } devrildi: yalnızca { $count } kişi taşıyor.
ice-event-fell = { $name }, { $floe } konumunda suya düştü!
ice-event-skipped = { $name } suda; bir sıra kaçırdı.
ice-event-blizzard = Tipi vurdu!
ice-event-chilled = { $name } bir can kaybetti: { $count } kaldı.
ice-event-igloosCollapsed = İglolar çöktü.
ice-round-began = { $round }. tur başladı.
ice-mistake-fall = Bu adımla { $name } suya düştü ve yakında ip yoktu.
ice-mistake-missedRescue = O ana kadar { $name } hâlâ çıkarılabilirdi.
ice-mistake-exposure = Bu adımla { $name } son canıyla, barınaktan ve yiyecekten uzakta kaldı.
ice-mistake-tooLate = Ondan sonra sahayı bilen bir takım bile karanlıktan önce bitiremezdi.
ice-reason-rescue = { $name } kurtulsun diye.
ice-reason-climbOut = Buza geri çıkmak için.
ice-reason-shelter = Tipiden korunmak için.
ice-reason-shelterTeammate = { $name } barınsın diye.
ice-reason-staySheltered = Tipiyi igloda geçirmek için.
ice-reason-heal = Bir can kazanmak için.
ice-reason-fetch =
    { $item ->
        [shovel] Daha hızlı küremek üzere kürek almak için.
        [rope] Kurtarmalarda kullanmak üzere ip almak için.
        [wetsuit] Suda güvende olmak üzere dalış giysisi almak için.
        [food] Soğuğa karşı yiyecek almak için.
        [pistol] Tabancayı almak için.
        [flare] Fişeği almak için.
       *[cartridge] Kovanı almak için.
    }
ice-reason-search = Aranmamış kara ulaşmak için.
ice-reason-uncover = Karın altında ne olduğunu görmek için.
ice-reason-checkFooting = Buzun taşıdığından emin olmak için.
ice-reason-scout = Herkese güvenli buz bulmak için.
ice-reason-trustWetsuit = Dalış giysisi varken riske değer.
ice-reason-trustRope = Zaman kazanmak için; düşme riskine değer.
ice-reason-chance = Yoklayacak zaman yok.
ice-reason-proposeMeeting = Tüm parçalar bulundu ve bu kütle güvenli.
ice-reason-gather = Buluşma yerine varmak için.
ice-reason-awaitTeam = Diğerlerini bayrakta beklemek için.
ice-reason-stayNear = { $name } yakında olsun diye.
ice-reason-rest = Yapmaya değer başka bir şey yok.
ice-reason-finish = Herkes burada, üç parça da tamam.
ice-news-blizzard = Tipi!
ice-toll-none = Herkes barınaktaydı.
ice-toll-all = Herkes bir can kaybetti.
ice-toll-named = { $names } bir can kaybetti.
ice-toll-many = { $count } kişi bir can kaybetti.
ice-news-fell = { $names } suya düştü!
ice-news-fell-many = { $count } kişi suya düştü!
ice-news-capsized = { $floe } devrildi.
ice-news-hole = { $floe } delik.
ice-news-rescued = { $name } çıktı!
ice-news-rescuer = Kurtaran: { $name }.
ice-news-dug =
    { $item ->
        [pistol] { $name } tabancayı aldı!
        [flare] { $name } fişeği aldı!
       *[cartridge] { $name } kovanı aldı!
    }
ice-news-parts = { $found }/3 parça.
ice-recap-blizzard = Tipi vurdu.
ice-recap-found =
    { $item ->
        [shovel] { $name }, { $floe } konumunda bir kürek buldu.
        [rope] { $name }, { $floe } konumunda bir ip buldu.
        [wetsuit] { $name }, { $floe } konumunda bir dalış giysisi buldu.
        [food] { $name }, { $floe } konumunda yiyecek buldu.
        [pistol] { $name }, { $floe } konumunda tabancayı buldu.
        [flare] { $name }, { $floe } konumunda fişeği buldu.
       *[cartridge] { $name }, { $floe } konumunda kovanı buldu.
    }
ice-recap-marked = { $name } herkesi { $floe } konumuna çağırdı.
ice-recap-cleared =
    { $surveyed ->
        [true] { $name } yokladı ve { $floe } konumunda kar küredi.
       *[false] { $name } { $floe } konumunda kar küredi.
    }
ice-recap-moved =
    { $surveyed ->
        [true] { $name } yokladı ve { $floe } konumuna gitti.
       *[false] { $name } { $floe } konumuna gitti.
    }
ice-recap-stayed =
    { $surveyed ->
        [true] { $name } yokladı ve { $floe } konumunda duruyor.
       *[false] { $name } { $floe } konumunda duruyor.
    }
ice-deed-parts = Çıkardıkları: { $parts }.
ice-deed-saved =
    { $count ->
        [1] Sayesinde { $other } kurtuldu.
       *[other] Sayesinde { $other } { $count } kez kurtuldu.
    }
ice-deed-fired = Tabancayı ateşledi.
ice-deed-fell =
    { $count ->
        [1] Suya düştü.
       *[other] { $count } kez suya düştü.
    }
ice-deed-igloos = { $count } iglo yaptı.
ice-deed-layers = { $count } kat kar küredi.
ice-deed-surveys = { $count } yoklama yaptı.
ice-deed-none = Nöbet tuttu.
