// The catalogue of text for players has a file for each area, so that each loads with its area.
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

export { describeAppError } from "../kit/errors";
