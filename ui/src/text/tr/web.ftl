### Model-translated from English. To correct a message, see docs/translating.md.

web-elsewhere-title = Adjoin başka bir sekmede açık
web-elsewhere-body = Oyunların aynı anda tek sekmede olur. Buraya getir, tüm hamleler de gelsin.
web-elsewhere-action = Burada oyna
web-elsewhere-screen = Büyük ekran
web-memory-before-title = Bu tarayıcı oyunlarını saklamayacak
web-memory-before-body = Oynayabilirsin ama bu sekme kapanınca ya da yenilenince oyunların gider. Bu; gizli pencerede, eski bir tarayıcıda ve https ile başlamayan bir adreste olur.
web-memory-before-cancel = Yine de oyna
web-memory-after-title = Bu oyun saklanmayacak
web-memory-after-body = Oyunlarını, her Adjoin’in içe aktarabileceği bir dosyaya aktar.
web-memory-after-cancel = Şimdi değil
web-memory-home-title = Oyunlarını dışa aktar
web-memory-home-detail = Bu tarayıcı onları saklamayacak
web-memory-export = Dışa aktar
web-update-title = Adjoin’i güncelle
web-update-detail = Yeni sürüm hazır; oyunların korunur
web-install-title = Adjoin sende kalsın
web-install-body = Yükle; bağlantı olsun olmasın, her uygulama gibi açılsın.
web-install-by-hand = Safari, bir hafta girilmeyen sitenin oyunlarını siler. Paylaş’a, sonra Ana Ekrana Ekle’ye dokunursan kalırlar. Oradaki uygulama boş başlar: bunları Verilerin altındaki Dışa aktar ve İçe aktar ile taşı.
web-install-action = Yükle
web-install-dismiss = İstemem
