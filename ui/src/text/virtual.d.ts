// Made by `ui/vite.text.ts`.
declare module "virtual:text" {
  /** Holds `<language>/<area>.js`, beside the page. */
  export const folder: string;
  /** All but Home's, which are together in "start". */
  export const areas: string[];
}
