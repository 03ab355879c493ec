// Fetches a pack for the core, which checks it and keeps it.
import { builtSite, site } from "../kit/site";
import { call, errorOf } from "./api";

export type Outcome = "kept" | "unreachable" | "absent" | "spoilt";

/** The core's own limit. A host that sends more isn't sending a pack. */
const MOST_BYTES = 16 << 20;

/** In a checkout, the page's own server makes each pack when it is asked for. */
export async function packSite(): Promise<string | null> {
  return import.meta.env.DEV ? `${location.origin}/` : site();
}

/** A server may have only a leaderboard, so the site that the app was built with is asked next. */
export async function download(
  id: string,
  from: string,
  signal: AbortSignal,
  progress: (bytes: number) => void,
): Promise<Outcome> {
  const outcome = await fetchFrom(id, from, signal, progress);
  const next = builtSite();
  return outcome === "kept" || !next || next === from
    ? outcome
    : fetchFrom(id, next, signal, progress);
}

async function fetchFrom(
  id: string,
  from: string,
  signal: AbortSignal,
  progress: (bytes: number) => void,
): Promise<Outcome> {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  try {
    const answer = await fetch(`${from}packs/${id}.pack`, {
      signal,
      // The core keeps it, and a retry mustn't be given the same bad copy.
      cache: "no-store",
      credentials: "omit",
      referrerPolicy: "no-referrer",
    });
    if (!answer.ok) return answer.status === 404 ? "absent" : "unreachable";
    const reader = answer.body?.getReader();
    for (let bytes = 0, part; (part = (await reader?.read())?.value); parts.push(part)) {
      if ((bytes += part.length) > MOST_BYTES) return "spoilt";
      progress(bytes);
    }
  } catch {
    return "unreachable";
  }
  try {
    await call("packs_add", { id, file: await base64(new Blob(parts)) });
    return "kept";
  } catch (caught) {
    if (errorOf(caught).kind === "badPack") return "spoilt";
    throw caught;
  }
}

function base64(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error ?? new Error());
    reader.readAsDataURL(file);
  });
}
