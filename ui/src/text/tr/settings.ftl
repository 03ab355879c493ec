### Model-translated from English. To correct a message, see docs/translating.md.

statistics-none = Bir oyun bitir, sayıları burada görünsün.
settings-of-game = { $game } ayarları
settings-language = Dil
settings-language-device = Cihazla aynı ({ $language })
settings-language-translated = Bu çeviriyi bir dil modeli yaptı. Düzeltmek için Adjoin’in kaynak kodundaki docs/translating.md dosyasına bak.
settings-sound = Ses
settings-effects = Ses efektleri
settings-music = Müzik
settings-mute = Sessiz
settings-haptics = Titreşim
settings-look = Görünüm
settings-theme = Tema
settings-theme-system = Sistem
settings-theme-light = Açık
settings-theme-dark = Koyu
settings-reduce-motion = Hareketi azalt
settings-reduce-motion-detail = Sistem ne derse desin animasyonları kapatır
about-version = Sürüm { $version }
about-privacy = Adjoin çevrim dışı çalışır; reklam, hesap ya da izleme yoktur. Bir sıralamayı açmadıkça ya da skor göndermedikçe hiçbir şey göndermez; skor gönderince o oyun ve adın sıralama sunucusuna gider. Cihazın uygulamalarını yedekliyorsa o yedek oyunlarını içerebilir.
about-licence = Özgür yazılımdır; dilersen MIT, dilersen Apache 2.0 lisansıyla.
about-notices = Lisanslar ve katkılar
