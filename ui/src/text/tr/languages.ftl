### Model-translated from English. To correct a message, see docs/translating.md.

languages-title = Kelimelerin dili
languages-change = Kelimelerin dili: { $name }
languages-detail = Her dilin kendi rekorları, alıştırması ve günlük tahtaları vardır.
languages-here = Bu cihazda
languages-own = Kendi listelerin
languages-more = İndirilecekler
languages-attested = Bu dilde hiçbir listeye sığmayacak kadar çok kelime biçimi var. Yalnızca gündelik yazılarda geçenler sayılır.
languages-not-listed = Bu listede yok
languages-keyboard = Bir kelime yaz
languages-look-up = Vikisözlük’te ara
languages-words-gone = Bu oyunun kelime listesi bu cihazda yok; bu yüzden yalnızca bulduğun kelimeler gösteriliyor.
languages-words-get = Kelime listesini al
languages-solve-detail = Sıra sıra yaz. Kare değilse her sırayı ayrı satıra yaz. En çok 8×8.
languages-error-notALetter = “{ $character }” bu kelimelerin dilinde bir harf değil.
languages-error-noSuchLanguage = Adjoin’in bu sürümünde o dilde kelime yok.
languages-error-noWords = Bu listede o oyun için çok az kelime var.
languages-error-packClosed = Bu oyunun kelime listesi bu cihazda yok.
