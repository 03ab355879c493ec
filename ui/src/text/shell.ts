// The catalogue of text for players has a file for each area, so that each loads with its area.
import type { AppError, StorageReason } from "../bindings/shared";
import { count } from "../kit/format";

export const text = {
  app: "Adjoin",
  tagline: "Games about what touches what",
  back: "Back",
  cancel: "Cancel",
  close: "Close",
  copy: "Copy",
  copied: "Copied",
  copyFailed: "Copying didn't work. Select the text and copy it yourself.",
  continue: "Continue",
  inPlay: "In play",
  openInApp: "Open in the app",
  loading: "Loading…",
  failed: "That didn't work",
  tryAgain: "Try again",
  showMore: "Show more",
  statistics: "Statistics",
  noFigures: "Finish a game, and its figures appear here.",
  inProgress: {
    title: "Games in progress",
    detail: (more: number): string => `${count(more, "more game")} to come back to`,
  },
  settings: {
    title: "Settings",
    ofGame: (game: string): string => `${game} settings`,
    sound: "Sound",
    effects: "Sound effects",
    music: "Music",
    mute: "Mute",
    haptics: "Vibration",
    look: "Look",
    theme: "Theme",
    themes: { system: "System", light: "Light", dark: "Dark" },
    reduceMotion: "Reduce motion",
    reduceMotionDetail: "Turns animation off, whatever the system says",
  },
  data: { title: "Your data", detail: "Export, import and backups" },
  about: {
    title: "About",
    version: (version: string): string => `Version ${version}`,
    privacy:
      "Adjoin works offline, and has no adverts, accounts or tracking. It sends nothing unless you open a leaderboard or submit a score, which sends that game and your name to the leaderboard's server. If your device backs up its apps, that backup may include your games.",
    licence: "It is free software, under the MIT licence or the Apache licence 2.0, as you choose.",
    notices: "Licences and credits",
  },
};

const storage: Record<StorageReason, string> = {
  diskFull: "Storage is full, so that wasn't saved. Free some space and try again.",
  readOnly: "Adjoin can't write to its data folder. Check its permissions and try again.",
  busy: "Another copy of Adjoin is using your games. Close it and try again.",
  damaged: "Adjoin's data is damaged and can't be read. Nothing has been deleted.",
  tooNew: "Your games were saved by a newer Adjoin, and are untouched. Update to open them.",
  other: "Adjoin couldn't read or save its data. Try again.",
};

export function describeAppError(error: AppError): string {
  switch (error.kind) {
    case "stale":
      return "The game has moved on. Try again.";
    case "over":
      return "That game is over.";
    case "paused":
      return "The game is paused.";
    case "timeUp":
      return "Time is up.";
    case "noSuchGame":
      return "That game is no longer here.";
    case "savedGame":
      return "A game of this kind is already in progress.";
    case "unreadable":
      return "That game can't be opened by this version of Adjoin. Your other games are safe.";
    case "gameTooNew":
      return "That game was saved by a newer Adjoin, and is untouched. Update to open it.";
    case "notYours":
      return "That move is another player's to make.";
    case "badName":
      return "A name has 16 characters at most.";
    case "invalidPreference":
      return "That setting is out of range.";
    case "notDownloaded":
      return "Part of Adjoin hasn't been downloaded yet. Check your connection and try again.";
    case "storage":
      return storage[error.reason];
    case "badRequest":
    case "internal":
      return `Something went wrong in Adjoin: ${error.detail}`;
  }
}
