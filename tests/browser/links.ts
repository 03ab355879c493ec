/** Follows a link while the page is open. `path` is such as `/c/CODE`. */
export async function follow({ page }, path) {
  await page.locator("main").waitFor();
  await page.evaluate((path) => void (location.hash = path), path);
}

/** Loads the page afresh at a link, with no history behind it. */
export async function startAt(app, path) {
  await app.open();
  const [address] = app.page.url().split("#");
  await app.page.goto("about:blank");
  await app.page.goto(`${address}#${path}`);
}
