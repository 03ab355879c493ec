import { withText } from "../text/bundle.svelte";
import { RequestError } from "./command";

/** The build wraps each `import()` in this, with the areas of text that its module names. */
export async function lazily<Module>(module: Promise<Module>, areas: string[]): Promise<Module> {
  try {
    return await withText(module, areas);
  } catch (caught) {
    // The installed app has every file.
    if (import.meta.env.MODE !== "web") throw caught;
    // Browsers word a failed download each in their own way.
    console.warn(caught);
    throw new RequestError({ kind: "notDownloaded" });
  }
}
