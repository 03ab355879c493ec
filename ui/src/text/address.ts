import { folder } from "virtual:text";
import type { Language } from "./languages";

export function addressOf(language: Language, area: string): string {
  return new URL(`${folder}/${language}/${area}.js`, document.baseURI).href;
}
