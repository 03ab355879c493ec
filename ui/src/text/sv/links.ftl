### Model-translated from English. To correct a message, see docs/translating.md.

link-share = Dela
link-qr-code = Länken som QR-kod, för en mobilkamera
link-share-failed = Det gick inte att dela. Kopiera länken i stället.
link-in-play-title = Öppna länken?
link-in-play-body = Ditt spel är pausat och sparat. Du kan fortsätta från startsidan.
link-in-room-body = Din plats sparas. Du kan komma tillbaka via Spela med vänner.
link-in-play-open = Öppna länken
link-in-play-cancel = Stanna här
link-broken-screen = Delad länk
link-broken-title = Länken fungerar inte
link-broken-body = Den kapades eller ändrades på vägen, eller kräver ett nyare Adjoin. Be om den igen och öppna hela länken.
link-broken-home = Till spelen
