### Model-translated from English. To correct a message, see docs/translating.md.

data-move-title = Taşı ya da kopyasını sakla
data-move-about = Dışa aktarma, tüm oyunlarını ve ayarlarını tek dosyaya koyar. Başka bir cihazda içe aktarınca oradakilere eklenir.
data-export = Dışa aktar
data-import = İçe aktar
data-exported = { $count } oyun ve ayarların dışa aktarıldı
data-damaged-left-out = { $count } hasarlı oyun dışarıda bırakıldı.
data-bring-back = Geri getir
data-imported = İçe aktarıldı
data-nothing-new = Yeni bir şey yok
data-no-games = Bu dosyada oyun yok.
data-imported-added = { $count } oyun eklendi.
data-imported-updated = { $count } oyun güncellendi.
data-imported-settings = { $count } ayar uygulandı.
data-imported-lists = Eklenen kelime listesi: { $count }.
data-imported-known = { $count } oyun zaten buradaydı.
data-imported-forked = { $count } oyun iki cihazda farklı sürdürülmüş. İkisi de saklandı.
data-imported-sharesAMode = Artık aynı türden birden fazla oyun sürüyor. Hepsi ana ekranda, Süren oyunlar altında.
data-imported-leftOut = Burada sildiğin ya da bıraktığın { $count } oyun dışarıda bırakıldı.
data-sheets-title = Hesap tablosu için
data-sheets-about = Bir tabloyu CSV dosyası olarak kaydet.
data-sheet-wordsRecords = Kelimeler rekorları
data-sheet-wordStatistics = Kelime istatistikleri
data-sheet-blocksScores = Destructo-Block skorları
data-sheet-iceResults = Ice Field sonuçları
data-sheets-done = { $count } satır kaydedildi
data-backups-title = Yedekler
data-backups-about = Adjoin sen oynarken oyunlarını yedekler ve hasarı kendi onarır. Bu yedekler bu cihazda kalır: başka yerde kopya tutmak için dışa aktar.
data-backups-none = Burada { $games } oyun var. Henüz yedek yok.
data-backups-last = Burada { $games } oyun var. Son yedek: { $when }.
data-backups-error = Son yedekleme başarısız oldu. { $reason }
data-backups-folder = Her şey şurada tutulur:
data-backups-now = Şimdi yedekle
data-backups-done = Yedeklendi
data-working-export = Dışa aktarılıyor…
data-working-import = İçe aktarılıyor…
data-working-backup = Yedekleniyor…
data-failed-export = Hiçbir şey dışa aktarılmadı
data-failed-import = Hiçbir şey içe aktarılmadı
data-failed-backup = Yedek alınmadı
data-cancelled = İptal edildi
data-saved-unreadable = Geçen sefer açılmadı
data-saved-delete = Sil: { $game }
data-saved-delete-title = Bu oyun silinsin mi?
data-saved-delete-body = { $game }. Rekorlarına sayılmayacak.
data-saved-delete-action = Sil
data-saved-none-title = Süren oyun yok
data-saved-none-detail = Bıraktığın oyun seni burada bekler.
data-loss-nothing = Oyunların güvende
data-loss-games = Bazı oyunlar kayboldu
data-loss-changes = Son değişikliklerin kayboldu
data-loss-unknown = Oyunların hasar gördü
data-repaired-whole =
    { $file ->
        [damaged] Oyunlarını tutan dosya hasarlıydı; Adjoin hiçbir şey kaybetmeden onardı.
       *[missing] Oyunlarını tutan dosya kayıptı; Adjoin hiçbir şey kaybetmeden onardı.
    }
data-repaired-games =
    { $file ->
        [damaged] Oyunlarını tutan dosya hasarlıydı ve { $count } oyun kurtarılamadı.
       *[missing] Oyunlarını tutan dosya kayıptı ve { $count } oyun kurtarılamadı.
    }
data-repaired-games-since =
    { $file ->
        [damaged] Oyunlarını tutan dosya hasarlıydı. { $when } tarihli yedekten sonra oynanan en az { $count } oyun kurtarılamadı; o zamandan beri sildiklerin de geri gelmiş olabilir.
       *[missing] Oyunlarını tutan dosya kayıptı. { $when } tarihli yedekten sonra oynanan en az { $count } oyun kurtarılamadı; o zamandan beri sildiklerin de geri gelmiş olabilir.
    }
data-repaired-moves =
    { $file ->
        [damaged] Oyunlarını tutan dosya hasarlıydı; içindeki bazı oyunlar ve hamleler eksik olabilir.
       *[missing] Oyunlarını tutan dosya kayıptı; içindeki bazı oyunlar ve hamleler eksik olabilir.
    }
data-repaired-moves-since =
    { $file ->
        [damaged] Oyunlarını tutan dosya hasarlıydı. { $when } tarihli yedekten sonraki oyunlar ve hamleler eksik olabilir; o zamandan beri sildiklerin de geri gelmiş olabilir.
       *[missing] Oyunlarını tutan dosya kayıptı. { $when } tarihli yedekten sonraki oyunlar ve hamleler eksik olabilir; o zamandan beri sildiklerin de geri gelmiş olabilir.
    }
data-repaired-set-aside = Hasarlı dosya şurada saklandı:
data-error-notAnExport = Bu, Adjoin’in dışa aktardığı bir dosya değil. Adı adjoin-2026-12-25.json gibi olan bir dosya ara.
data-error-exportTooNew = Bu dosya daha yeni bir Adjoin’den. İçe aktarmak için bunu güncelle.
data-error-tooLarge = Dosya, Adjoin’in sınırı olan { $gigabytes } GB’tan büyük.
data-error-partTooLarge = Bu dosyanın { $megabytes } MB’tan büyük bir parçası var; dışa aktarılan hiçbir dosyada böyle olmaz.
data-error-cutShort = Bu dosya yarım kalmış. Yeniden kopyala ya da dışa aktar.
data-error-settingsTooLarge = Bu dosyanın ayarları { $kilobytes } KB’tan fazla yer tutuyor; dışa aktarılan hiçbir dosyada böyle olmaz.
data-error-tooManyForks = Bu dosyada bir oyunun sürüm sayısı, Adjoin’in sınırı olan { $most } sürümü aşıyor.
data-error-notUtf8 = Bu dosya ANSI gibi başka bir kodlamayla yeniden kaydedilmiş. UTF-8 olarak kaydet ya da yeniden dışa aktar.
data-error-malformed = Bu dosya hasarlı. Yeniden kopyala ya da dışa aktar.
data-error-malformed-at = Bu dosyanın { $line }. satırı hasarlı. Yeniden kopyala ya da dışa aktar.
data-error-badGame = Bu dosyadaki { $number }. oyun hasarlı ya da daha yeni bir Adjoin’den. Yeniden dışa aktar ya da bunu güncelle.
data-error-diskFull = Orada yer yok. Başka bir yer seç.
data-error-readOnly = Adjoin’in oraya erişim izni yok. Başka bir yer seç.
data-error-file = Bu dosya kullanılamıyor ({ $detail }).
data-error-working = Başka bir dışa ya da içe aktarma hâlâ sürüyor.
