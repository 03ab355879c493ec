const activity = window.androidActivity;

async function inWebView(message: string): Promise<void> {
  // As text, since some apps drop the text that comes beside a `url`.
  await navigator.share({ text: message }).catch((caught: unknown) => {
    const dismissed = caught instanceof DOMException && caught.name === "AbortError";
    if (!dismissed) throw caught;
  });
}

/** Opens the system's share sheet, where there is one. Android's web view can't by itself. */
export const shareSheet: ((message: string) => Promise<void>) | null = activity
  ? async (message) => activity.share(message)
  : "share" in navigator
    ? inWebView
    : null;
