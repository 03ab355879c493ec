### Model-translated from English. To correct a message, see docs/translating.md.

link-share = Paylaş
link-qr-code = Telefon kamerası için bağlantının QR kodu
link-share-failed = Paylaşılamadı. Bunun yerine bağlantıyı kopyala.
link-in-play-title = Bu bağlantı açılsın mı?
link-in-play-body = Oyunun duraklatıldı ve kaydedildi. Ana ekrandan devam edebilirsin.
link-in-room-body = Yerin korunur. “Arkadaşlarla oyna” bölümünden geri dönebilirsin.
link-in-play-open = Bağlantıyı aç
link-in-play-cancel = Burada kal
link-broken-screen = Paylaşılan bağlantı
link-broken-title = Bu bağlantı çalışmıyor
link-broken-body = Yolda kesilmiş ya da değişmiş; ya da daha yeni bir Adjoin gerekiyor. Yeniden iste ve tamamını aç.
link-broken-home = Oyunlara git
