/** Follows a link while the page is open. `path` is such as `/c/CODE`. */
export async function follow({ page }, path) {
  await page.locator("main").waitFor();
  await page.evaluate((path) => void (location.hash = path), path);
}
