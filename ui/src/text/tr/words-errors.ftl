### Model-translated from English. To correct a message, see docs/translating.md.

words-wait-today = Bu, günün tahtalarından biri ve tek hakkını henüz kullanmadın.
words-wait-unfinished = Bu, hâlâ oynadığın bir günlük tahta. Önce oyununu bitir.
words-wait-toCome = Bu, buraya henüz gelmemiş bir günün tahtası. O gün oyna.
words-wait-openElsewhere = Bu tahtanın günü burada bitti ama daha batıda bitmedi. O gün her yerde bitince açılır.
words-code-error-missing = Bunda kod yok. Kodlar ADJ ile başlar.
words-code-error-mistyped = Bu kod yanlış yazılmış ya da eksik. Aslıyla karşılaştır.
words-code-error-tooNew = Bu kod daha yeni bir Adjoin’den. Oynamak için güncelle.
words-board-error-empty = Önce tahtanın harflerini yaz.
words-board-error-notALetter = “{ $character }” bu alfabenin bir harfi değil.
words-board-error-notSquare = { $tiles } harf kare oluşturmaz. Dikdörtgen için her sırayı ayrı satıra yaz.
words-board-error-unevenRows = { $row }. sırada { $found } harf var ama ilkinde { $expected } var.
words-board-error-tooBig = Bu tahta { $width }×{ $height }; en büyüğü 8×8 olabilir.
words-board-error-wrongSize = Harfler { $width }×{ $height } ediyor; bu, üstlerindeki boyut değil.
words-board-error-several = Bu birden fazla tahta. Birer birer çöz.
words-board-error-tooLong = Bu, bir tahta için çok fazla uzun.
words-error-refused = “{ $word }” sayılmıyor.
words-error-path = Bu taşlar bir yol oluşturmuyor.
words-error-recipe = Tahta 4×4 ile 8×8, harf ağırlığı 1 ile 5 arasında olur.
words-error-minutes = Bir oyun 1 ile 5 dakika arası sürer.
words-error-shortest = En kısa kelime 2 ile 4 harf arasında olur.
words-error-noReroll = Bu modda tahta yenilenmez.
words-error-hintsOff = Bu oyunda ipuçları kapalı.
words-error-nothingToHint = Bu tahtadaki her kelimeyi buldun.
words-error-dailyPlayed = O günün tahtasındaki hakkını kullandın.
words-error-nothingToPractise = Henüz çalışılacak kaçmış kelime yok.
words-error-record = Bu oyunun kaydı kurallara uymuyor.
