// What the page and its worker say to each other. Arguments, replies and events travel as JSON.

export interface Request {
  name: string;
  args: string;
  /** The file that the player chose. */
  file?: Blob;
  /** The address of a blob that the page revokes to cancel the job. A busy worker hears no message. */
  whileWanted?: string;
}

export type ToWorker =
  | { kind: "open"; persist: boolean; forWords: boolean; unstored?: string }
  | ({ kind: "call"; id: number } & Request)
  | { kind: "close" };

/** Why the core isn't running: it wasn't fetched, this browser can't store, or its store won't open. */
export type Failure = "notDownloaded" | "noStorage" | "busy" | "diskFull" | "other";

export type FromWorker =
  | { kind: "opened"; failure: Failure | null }
  | { kind: "reply"; id: number; failed: boolean; json: string }
  | { kind: "event"; json: string }
  | { kind: "download"; name: string; file: Blob }
  | { kind: "panicked"; detail: string }
  /** `unstored` is a game, such as a tutorial, for the next worker to go on with. */
  | { kind: "closed"; unstored?: string };
