// What only the browser build says.

export const text = {
  elsewhere: {
    title: "Adjoin is open in another tab",
    body: "One tab at a time has your games. Bring them here, and every move comes with them.",
    action: "Play here",
  },
  memory: {
    before: {
      title: "This browser won't keep your games",
      body: "You can play, but your games go when this tab closes or reloads. That happens in a private window, in an old browser, and at an address that doesn't start with https.",
      cancel: "Play anyway",
    },
    after: {
      title: "This game won't be kept",
      body: "Export your games to a file, which any Adjoin can import.",
      cancel: "Not now",
    },
    home: { title: "Export your games", detail: "This browser won't keep them" },
    export: "Export",
  },
  update: { title: "Update Adjoin", detail: "A new version is ready, and your games are kept" },
  install: {
    title: "Keep Adjoin",
    body: "Install it, and it opens like any app, with or without a connection.",
    byHand:
      "Safari clears a site's games after a week away. Tap Share, then Add to Home Screen, and they stay. The app there starts empty: bring these with Export and Import, under Your data.",
    action: "Install",
    dismiss: "No thanks",
  },
};
