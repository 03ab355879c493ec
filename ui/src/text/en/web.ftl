### What only the browser build says.

web-elsewhere-title = Adjoin is open in another tab
web-elsewhere-body = One tab at a time has your games. Bring them here, and every move comes with them.
web-elsewhere-action = Play here
web-elsewhere-screen = Big screen
web-memory-before-title = This browser won't keep your games
web-memory-before-body = You can play, but your games go when this tab closes or reloads. That happens in a private window, in an old browser, and at an address that doesn't start with https.
web-memory-before-cancel = Play anyway
web-memory-after-title = This game won't be kept
web-memory-after-body = Export your games to a file, which any Adjoin can import.
web-memory-after-cancel = Not now
web-memory-home-title = Export your games
web-memory-home-detail = This browser won't keep them
web-memory-export = Export
web-update-title = Update Adjoin
web-update-detail = A new version is ready, and your games are kept
web-install-title = Keep Adjoin
web-install-body = Install it, and it opens like any app, with or without a connection.
# Share and Add to Home Screen are Safari's own labels. Export, Import and Your data are Adjoin's.
web-install-by-hand = Safari clears a site's games after a week away. Tap Share, then Add to Home Screen, and they stay. The app there starts empty: bring these with Export and Import, under Your data.
web-install-action = Install
web-install-dismiss = No thanks
