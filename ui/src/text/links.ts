export const text = {
  share: "Share",
  qrCode: "The link as a QR code, for a phone's camera",
  shareFailed: "Sharing didn't work. Copy the link instead.",
  inPlay: {
    title: "Open this link?",
    body: "Your game is paused and saved. You can continue it from the home screen.",
    open: "Open the link",
    cancel: "Stay here",
  },
  broken: {
    screen: "Shared link",
    title: "This link doesn't work",
    body: "It was cut short or changed on its way here, or it needs a newer Adjoin. Ask for it again, and open the whole of it.",
    home: "Go to the games",
  },
};
