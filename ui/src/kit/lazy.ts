import { withText } from "../text/bundle.svelte";
import { RequestError } from "./command";
import { inBrowser } from "./platform";

/** The build wraps each `import()` in this, with the areas of text that its module names. */
export async function lazily<Module>(module: Promise<Module>, areas: string[]): Promise<Module> {
  try {
    return await withText(module, areas);
  } catch (caught) {
    if (!inBrowser) throw caught;
    // Browsers word a failed download each in their own way.
    console.warn(caught);
    throw new RequestError({ kind: "notDownloaded" });
  }
}
