// The browser's file picker and downloads.

/** Call it in a click. It gives nothing if the player backs out. */
export function choose(): Promise<File | undefined> {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  // Safari forgets an input that isn't in the page.
  document.body.append(input);
  return new Promise<File | undefined>((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files?.[0]);
    // Older browsers don't say when the picker is closed.
    addEventListener("pointerdown", () => resolve(undefined), { once: true });
    input.click();
  }).finally(() => input.remove());
}

export function save(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari asks the player first, and reads the file only then.
  setTimeout(() => URL.revokeObjectURL(href), 10 * 60_000);
}
