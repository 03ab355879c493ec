### Model-translated from English. To correct a message, see docs/translating.md.

link-share = Teilen
link-qr-code = Der Link als QR-Code für die Handykamera
link-share-failed = Teilen hat nicht geklappt. Kopiere stattdessen den Link.
link-in-play-title = Diesen Link öffnen?
link-in-play-body = Dein Spiel ist pausiert und gespeichert. Du kannst es von der Startseite aus fortsetzen.
link-in-room-body = Dein Platz bleibt dir erhalten. Unter „Mit Freunden spielen“ kommst du zurück.
link-in-play-open = Link öffnen
link-in-play-cancel = Hierbleiben
link-broken-screen = Geteilter Link
link-broken-title = Dieser Link funktioniert nicht
link-broken-body = Er wurde unterwegs gekürzt oder verändert, oder er braucht ein neueres Adjoin. Lass ihn dir noch einmal schicken und öffne ihn ganz.
link-broken-home = Zu den Spielen
