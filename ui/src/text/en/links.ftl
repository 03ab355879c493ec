### Sharing a link, and following one.

link-share = Share
link-qr-code = The link as a QR code, for a phone's camera
link-share-failed = Sharing didn't work. Copy the link instead.
link-in-play-title = Open this link?
link-in-play-body = Your game is paused and saved. You can continue it from the home screen.
link-in-room-body = Your place is kept. You can come back to it under Play with friends.
link-in-play-open = Open the link
link-in-play-cancel = Stay here
link-broken-screen = Shared link
link-broken-title = This link doesn't work
link-broken-body = It was cut short or changed on its way here, or it needs a newer Adjoin. Ask for it again, and open the whole of it.
link-broken-home = Go to the games
