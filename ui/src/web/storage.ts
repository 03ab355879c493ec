// The worker's folder in the origin's private file system.
import type { Failure } from "./messages";

/** Sites under different paths of one host may be different versions, so each has its own. */
const FOLDER = `adjoin${new URL("..", location.href).pathname.replaceAll("/", "-")}`;

/** Only a worker has this, and TypeScript knows the page's types. */
interface SyncFile extends FileSystemFileHandle {
  createSyncAccessHandle(): Promise<{ getSize(): unknown; close(): unknown }>;
}

/** Has `persist` take the folder. If there are games in it, no failure is `noStorage`. */
export async function openFolder(
  persist: (folder: string) => Promise<void>,
): Promise<Failure | null> {
  let root: FileSystemDirectoryHandle | undefined;
  let isNew = true;
  try {
    root = await navigator.storage.getDirectory();
    isNew = await root.getDirectoryHandle(FOLDER).then(
      () => false,
      ({ name }: DOMException) => name === "NotFoundError",
    );
    if (isNew && !(await isSynchronous(root))) return "noStorage";
    await persist(FOLDER);
    return null;
  } catch (error) {
    if (isNew) return "noStorage";
    const text = String(error);
    if (text.includes("QuotaExceededError")) return "diskFull";
    return /NoModificationAllowedError|InvalidStateError/.test(text) ? "busy" : "other";
  }
}

/** SQLite can't wait for a file, which it would have to before Safari 16.4 and Chrome 108. */
async function isSynchronous(root: FileSystemDirectoryHandle): Promise<boolean> {
  const name = `${FOLDER}trial`;
  const file = (await root.getFileHandle(name, { create: true })) as SyncFile;
  const handle = await file.createSyncAccessHandle();
  const size = handle.getSize();
  await size;
  await handle.close();
  await root.removeEntry(name);
  return typeof size === "number";
}
