### Model-translated from English. To correct a message, see docs/translating.md.

blocks-tutorial = Eğitim
blocks-tutorial-offer = Eğitimi oynar mısın?
blocks-tutorial-offer-newcomer = Yaklaşık iki dakikada yedi küçük tahta. Ardından 1. bölüm gelir.
blocks-tutorial-offer-again = Yaklaşık iki dakikada yedi küçük tahta. Kayıtlı oyununa dokunulmaz.
blocks-tutorial-accept = Eğitimi oyna
blocks-tutorial-decline = Hemen oyna
blocks-tutorial-step = Eğitim, { $lesson }/{ $count }
blocks-tutorial-next = İleri
blocks-tutorial-missed = Tam olmadı
blocks-tutorial-again = Yeniden dene
blocks-tutorial-ready = Hazırsın
blocks-tutorial-start = 1. bölüme başla
blocks-tutorial-done = Tamam
blocks-tutorial-skip = Atla
blocks-tutorial-leave = Eğitimden çık
blocks-lesson-strayed = Bildiğin gibi devam et ya da halkayı yine görmek için geri al.
blocks-lesson-again = Bazı bloklar tek kaldı. Halkayı izlersen buluşurlar.
blocks-lesson-group-title = İşte bir grup
blocks-lesson-group-1 = Kenarı ortak olan aynı renk bloklar bir gruptur. Kırmak için kırmızıya dokun.
blocks-lesson-group-2 = Puanını görmek için gruba bas, kırmak için bırak.
blocks-lesson-group-twice-1 = Kenarı ortak olan aynı renk bloklar bir gruptur. Kırmak için kırmızıya iki kez dokun.
blocks-lesson-group-twice-2 = Puanını görmek için gruba dokun, kırmak için yeniden dokun.
blocks-lesson-group-learnt = Grup en az iki bloktur. Tek blok kırılmaz.
blocks-lesson-falling-title = Bloklar düşer
blocks-lesson-falling-1 = Alttakiler gidince bloklar düşer. Kırmızı sırayı kır.
blocks-lesson-falling-2 = Şimdi sarı çifti kır; maviler yan yana düşsün.
blocks-lesson-falling-3 = Dört mavi buluştu. Kır onları.
blocks-lesson-falling-learnt = Yeni blok gelmez; her dokunuş sonra neyin buluşacağını belirler.
blocks-lesson-sliding-title = Sütunlar kayar
blocks-lesson-sliding-1 = Bir sütun tamamen boşalınca diğerleri sola kayar. Sarı sütunu kır.
blocks-lesson-sliding-2 = İki yeşil grup birleşti. Kır onu.
blocks-lesson-sliding-learnt = Sütunlar yalnızca tamamen boş bir sütuna kayar.
blocks-lesson-multiplier-title = Büyüğü makbul
blocks-lesson-multiplier-1 = Her kırmızı grup 6 × 5 = 30 eder. Önce mavileri kırıp onları birleştir.
blocks-lesson-multiplier-2 = On ikisi birlikte 12 × 11 = 132 eder. Kır onları!
blocks-lesson-multiplier-learnt = İki kat blok, dört kat puan getirir. Boş tahta 1.000 ekler.
blocks-lesson-multiplier-again = Kırmızılar ayrı ayrı 60 getirdi. Önce mavileri kırarsan 132 getirirler.
blocks-lesson-bomb-title = Bomba
blocks-lesson-bomb-1 = Bombaya komşu gerekmez. Çevresindeki 3×3 alanı yok etmek için dokun.
blocks-lesson-bomb-2 = Şimdi kalanları bitir.
blocks-lesson-bomb-learnt = Onu başka hiçbir şeyin ulaşamadığı tek bloklara sakla.
blocks-lesson-eliminator-title = Silici
blocks-lesson-eliminator-1 = Silici, kendi rengindeki her bloğu yok eder. Kırmızı yıldıza dokun.
blocks-lesson-eliminator-2 = Kırmızılar gidince maviler tek grup oldu.
blocks-lesson-eliminator-learnt = Özel bloklar blok başına yalnızca 1 getirir ama kotaya sayılır.
blocks-lesson-quota-title = Kota
blocks-lesson-quota-1 = Bölümü geçmek için gruplar bitmeden çubuğu doldur. Şu an { $destroyed }/{ $quota } blok.
blocks-lesson-quota-learnt = İlerlemek için her bölümün kotasını doldur. Her bölüm geçilebilir.
blocks-lesson-quota-again = Kota dolmadı; gerçek bir oyun burada biterdi. Başka bir sıra dene.
blocks-rule-groups-title = Grupları kır
blocks-rule-groups-body =
    { $twice ->
        [true] Grup, kenarları ortak, aynı renkte en az iki bloktur. Puanını görmek için dokun, kırmak için yeniden dokun.
       *[false] Grup, kenarları ortak, aynı renkte en az iki bloktur. Puanını görmek için bas, kırmak için bırak. Vazgeçmek için dışarı kaydır.
    }
blocks-rule-falling-title = Önce düşer, sonra kayar
blocks-rule-falling-body = Bloklar boşluğa düşer. Bir sütun tamamen boşalırsa sağındakiler sola kayar. Yeni blok gelmez.
blocks-rule-score-title = Büyük oyna
blocks-rule-score-body = Grup, blok sayısı çarpı bir eksiği kadar puan getirir: çift 2, beşli 20, onlu 90. Boş tahta 1.000 ekler.
blocks-rule-bomb-title = Bomba
blocks-rule-bomb-body = Çevresindeki 3×3 alanı yok eder ve patlamaya yakalanan siliciyi tetikler. Özel bloklara komşu gerekmez; blok başına 1 getirirler.
blocks-rule-eliminator-title = Renk silici
blocks-rule-eliminator-body = Gösterdiği renkteki her bloğu yok eder.
blocks-rule-quota-title = Bölümü geç
blocks-rule-quota-body = Grup ya da özel blok kalmayınca bölüm biter. Kotayı doldurduysan skorunla devam edersin. Dolduramadıysan oyun biter. Her bölüm geçilebilir.
blocks-rule-help-title = İpucu, Geri al ve En iyi yol
blocks-rule-help-body = İpucu ve Geri al, oyunu yardımlı yapar: skorlarında kalır ama gönderilemez. Bölümden sonra En iyi yol, çözücünün o tahtada bulduğu en iyi oyunu gösterir ve hiçbir şeyi işaretlemez.
blocks-rule-puzzle-title = Bulmaca
blocks-rule-puzzle-body = Standart SameGame: özel blok ve kota olmayan tek tahta. Grup, blok sayısının iki eksiğinin karesini, boş tahta 1.000 puan getirir. Geri al, Yinele ve Baştan başla serbesttir; par, çözücünün skorudur. Madalyalar yalnızca grup puanlarına göre verilir.
blocks-rule-adventure-title = Macera ve Sonsuz
blocks-rule-adventure-body = Her bölümün bir hedefi, bazılarının hamle sınırı vardır; boş tahta 100 ekler. Macera’da hedef bir yıldız, yüksek skor iki yıldız daha kazandırır. Orada Geri al ve Baştan başla serbesttir; bir bölümü sonraya bırakabilirsin. Sonsuz, bir hedefi kaçırana kadar sürer.
blocks-rule-blasts-title = Sıra ve sütun roketleri
blocks-rule-wild-title = Joker blok
blocks-rule-wild-more = Ona dokunmak en büyük grubu kırar.
blocks-rule-multiplier-title = Çarpan
blocks-rule-stone-title = Taş
blocks-rule-ice-title = Buz
blocks-rule-paint-title = Boya
blocks-rule-gem-title = Mücevher
blocks-rule-gem-body = Mücevheri hiçbir şey yok edemez. Altını temizle; yere ulaşınca senindir.
blocks-rule-boosts-title = Güçler
blocks-rule-boosts-body = Macera ve Sonsuz’da 12’li grup, renkli bir bloğu çıkaran bir Maşa kazandırır. 18’li grup, bir bloğun rengini değiştiren bir Fırça kazandırır. İkisi de bir hamle harcar.
blocks-rule-keys-title = Klavye
blocks-rule-keys-body =
    { $twice ->
        [true] Ok tuşları gezer, Boşluk önce seçer, sonra kırar. H İpucu, U Geri al, B Güçler’dir; Escape duraklatır. Bulmacada R Yinele’dir.
       *[false] Ok tuşları gezer, Boşluk kırar. H İpucu, U Geri al, B Güçler’dir; Escape duraklatır. Bulmacada R Yinele’dir.
    }
