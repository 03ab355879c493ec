// What the core takes from its worker. `crates/web/src/host.rs` imports these.
import type { FromWorker, Request } from "./messages";

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/** The export or import under way. */
export const job: Pick<Request, "file" | "whileWanted"> = {};

export const post = (message: FromWorker): void => postMessage(message);
export const publish = (json: string): void => post({ kind: "event", json });
export const panicked = (detail: string): void => post({ kind: "panicked", detail });

export const monotonicMs = (): number => performance.now();
export const random = (bytes: number): Uint8Array => crypto.getRandomValues(new Uint8Array(bytes));

export function sleep(ms: number): Promise<unknown> {
  return new Promise((wake) => {
    if (ms > 0) return void setTimeout(wake, ms);
    // A timer would take 4 ms, which a search can't spare between its steps.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => wake(port1.close());
    port2.postMessage(null);
  });
}

/** The answer has no body if it is longer than `mostBytes`. */
export async function send(
  method: string,
  url: string,
  headers: string,
  body: Uint8Array<ArrayBuffer>,
  patienceMs: number,
  mostBytes: number,
): Promise<{ status: number; body?: Uint8Array }> {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), patienceMs);
  const { status, body: stream } = await fetch(url, {
    method,
    headers: JSON.parse(headers) as [string, string][],
    body: body.length > 0 ? body : null,
    credentials: "omit",
    referrerPolicy: "no-referrer",
    // The secret goes only to the server that the player named.
    redirect: "error",
    signal: stop.signal,
  });
  const [reader, parts] = [stream?.getReader(), [] as Uint8Array<ArrayBuffer>[]];
  for (let size = 0, part; (part = (await reader?.read())?.value); parts.push(part)) {
    if ((size += part.length) > mostBytes) return { status };
  }
  return { status, body: new Uint8Array(await new Blob(parts).arrayBuffer()) };
}

const fetching = new Map<string, Promise<Uint8Array>>();

/** Starts a download that a request is about to need. */
export function fetchAhead(name: string): Promise<Uint8Array> {
  const bytes =
    fetching.get(name) ??
    fetch(new URL(name, location.href)).then(async (it) => new Uint8Array(await it.arrayBuffer()));
  fetching.set(name, bytes);
  bytes.catch(() => fetching.delete(name));
  return bytes;
}

/** Requests that need the same pack share one download. */
export function readPack(name: string): Promise<Uint8Array> {
  return fetchAhead(name).finally(() => fetching.delete(name));
}

export const chosenSize = (): number | undefined => job.file?.size;

export function readChosen(at: number, length: number): Uint8Array {
  const part = job.file?.slice(at, at + length) ?? new Blob();
  return new Uint8Array(new FileReaderSync().readAsArrayBuffer(part));
}

export const toBlob = (bytes: Uint8Array<ArrayBuffer>): Blob => new Blob([bytes]);

export function download(name: string, parts: Blob[]): void {
  const type = name.endsWith(".csv") ? "text/csv" : "application/json";
  post({ kind: "download", name, file: new Blob(parts, { type }) });
}

export function isJobCancelled(): boolean {
  return job.whileWanted !== undefined && !canRead(job.whileWanted) && canRead(OWN_BLOB);
}

/** If even this can't be read, the host's policy forbids it, and that is not the player cancelling. */
const OWN_BLOB = URL.createObjectURL(new Blob());

function canRead(url: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}
