### Model-translated from English. To correct a message, see docs/translating.md.

ice-title = Ice Field
ice-tagline = İşaret tabancasını birlikte bulun
ice-results = Sonuçlar
ice-card-saved = Ice Field, { $round }. tur
ice-figure-won = Galibiyet
ice-figure-lost = Yenilgi
ice-figure-fewest = En az tur
ice-figure-watched = İzlenen
ice-figure-medals = Madalya
