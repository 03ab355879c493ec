### Model-translated from English. To correct a message, see docs/translating.md.

link-share = Condividi
link-qr-code = Il link come codice QR, per la fotocamera di un telefono
link-share-failed = La condivisione non è riuscita. Copia il link.
link-in-play-title = Aprire questo link?
link-in-play-body = La partita è in pausa e salvata. Puoi riprenderla dalla schermata iniziale.
link-in-room-body = Il tuo posto resta riservato. Puoi tornarci da «Gioca con gli amici».
link-in-play-open = Apri il link
link-in-play-cancel = Resta qui
link-broken-screen = Link condiviso
link-broken-title = Questo link non funziona
link-broken-body = È stato troncato o modificato per strada, oppure richiede un Adjoin più recente. Fattelo rimandare e aprilo per intero.
link-broken-home = Vai ai giochi
